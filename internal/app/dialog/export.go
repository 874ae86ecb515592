package dialog

import (
	"context"
	"strings"

	"ringcube/internal/app/printer"
	"ringcube/internal/document"
	"ringcube/internal/picture/export"
	"ringcube/internal/picture/scene"
	"ringcube/internal/screen"
	"ringcube/internal/text"
	"ringcube/internal/ui/widget"
)

// The controls of the export dialog.
const (
	LayoutID     widget.ID = "export.layout"
	FolderID     widget.ID = "export.folder"
	SaveID       widget.ID = "export.save" // PNG, SVG, GIF, handout
	CopyID       widget.ID = "export.copy" // position, moves, link
	CopyLinkID   widget.ID = "export.link"
	StopExportID widget.ID = "export.stop"
)

// A copyKind is something that can be copied. Its text is made in the background.
type copyKind struct {
	label   text.Phrase
	ofMoves bool
	text    func(*Export, context.Context, document.Timeline) (string, error)
}

var copyKinds = []copyKind{
	{label: "Position", text: (*Export).position},
	{label: "Moves", text: (*Export).moves, ofMoves: true},
	{label: "Twizzle link", text: (*Export).link},
}

// Export is the dialog that saves and copies what is on the screen in sight.
type Export struct {
	host    *screen.Host
	env     *screen.Env
	printer func() printer.Printer
	folder  widget.Field
	layout  int // onScreen, or one more than an index of export.Layouts
	status  Status
}

// NewExport returns the dialog.
func NewExport(host *screen.Host, p func() printer.Printer) *Export {
	return &Export{host: host, env: host.Env, printer: p}
}

// onScreen is the layout that keeps the figure as the screen has it.
const onScreen = 0

// Draw draws the dialog.
func (e *Export) Draw() {
	widget.Form(e.env.UI, text.Say("Export and copy"), formWidth, 4*formRow+3*widget.TextRow, e.drawForm)
}

func (e *Export) drawForm(r *scene.Rect) {
	u := e.env.UI
	titles := []text.Phrase{"As on screen"}
	for _, layout := range export.Layouts() {
		titles = append(titles, layout.Title)
	}
	e.layout = choose(u, r, "Views", LayoutID, e.layout, titles...)
	if !e.env.Platform.Diskless {
		labelled(u, r, "Folder", e.drawFolder)
	}
	offer(u, r, "Save", e.saveActions()...)
	offer(u, r, "Copy", e.copyActions()...)
	e.status.Draw(u, r, StopExportID, text.Say("These take what is on the screen behind. "+
		"A GIF shows the net and the rings, unless other views are chosen."))
}

func (e *Export) drawFolder(r *scene.Rect) {
	u := e.env.UI
	if e.folder.ID == "" {
		e.folder = widget.Field{ID: FolderID, Placeholder: "Your home folder"}
		e.folder.Text = e.env.Prefs.Folder
	}
	u.Field(r.CutTop(u.ButtonRow, widget.Gap), &e.folder)
	e.env.Prefs.Folder = strings.TrimSpace(e.folder.Text)
}

func (e *Export) saveActions() (actions []widget.Action) {
	for i, kind := range fileKinds {
		possible := !e.status.Job.Active() && e.writerOf(kind.format) != nil
		button := widget.Labelled(SaveID, kind.label, kind.tip).At(i).If(possible)
		actions = append(actions, widget.Action{Control: button, Do: func() { e.save(kind.format) }})
	}
	return actions
}

func (e *Export) copyActions() (actions []widget.Action) {
	p := e.host.Shown.Player()
	for i, kind := range copyKinds {
		possible := p != nil && (len(p.Timeline().Moves) > 0 || !kind.ofMoves)
		actions = append(actions, widget.Action{
			Control: widget.Labelled(CopyID, kind.label, "").At(i).If(possible),
			Do:      func() { e.copy(kind, document.Timeline{Line: p.Timeline(), Cursor: p.Cursor()}) },
		})
	}
	if e.env.Platform.Address != nil {
		own := widget.Labelled(CopyLinkID, "Link to this screen", "It opens this cube, or this step of a lesson")
		actions = append(actions, widget.Action{Control: own, Do: e.CopyOwnLink})
	}
	return actions
}

// CopyOwnLink copies a link to the screen in sight. The platform must have an address.
func (e *Export) CopyOwnLink() {
	link := strings.TrimSuffix(e.env.Platform.Address.Page+"#"+document.Fragment(e.host.Shown.Save()), "#")
	written := func(*Export, context.Context, document.Timeline) (string, error) { return link, nil }
	e.copy(copyKind{text: written}, document.Timeline{})
}

// report says how things went, in the dialog or, if that has been closed, on the screen.
func (e *Export) report(success string, err error) { e.status.Report(e.env.Kit, success, err) }

func (e *Export) copy(kind copyKind, timeline document.Timeline) {
	e.env.Jobs.Hold(func(ctx context.Context) func() {
		copied, err := kind.text(e, ctx, timeline)
		if err == nil {
			err = e.env.Platform.WriteClipboard(copied)
		}
		return func() { e.report(text.Say("Copied."), err) }
	})
}

func (*Export) position(_ context.Context, t document.Timeline) (string, error) {
	return t.Position().String(), nil
}

func (*Export) moves(_ context.Context, t document.Timeline) (string, error) {
	return t.Line.Moves.String(), nil
}

// link finds moves that lead to the start, since a link's set-up must be moves.
func (e *Export) link(ctx context.Context, t document.Timeline) (string, error) {
	setUp, err := e.env.Platform.Solve.LeadingTo(ctx, t.Line.At(0))
	return export.Link(t.Line, setUp), err
}
