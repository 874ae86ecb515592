package dialog

import (
	"cmp"
	"context"
	"path/filepath"
	"strings"
	"time"

	"ringcube/internal/document"
	"ringcube/internal/files"
	"ringcube/internal/job"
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
	SaveID       widget.ID = "export.save" // PNG, SVG, GIF, sheet
	CopyID       widget.ID = "export.copy" // position, moves, link
	StopExportID widget.ID = "export.stop"
)

const stillWidth = 1600 // pixels

// A fileKind is something that can be saved.
type fileKind struct {
	label, tip text.Phrase
	suffix     string
	ofMoves    bool // it needs some
	sheet      bool
}

var fileKinds = []fileKind{
	{label: "PNG", tip: "The picture as it is now", suffix: ".png"},
	{label: "SVG", tip: "The same, as vector art", suffix: ".svg"},
	{label: "GIF", tip: "The whole timeline, animated", suffix: ".gif", ofMoves: true},
	{
		label: "Sheet", tip: "The moves one by one on the 3D cube; print it from a browser",
		suffix: "-sheet.svg", ofMoves: true, sheet: true,
	},
}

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

// Export is the dialog that saves and copies the Play screen's cube.
type Export struct {
	env    *screen.Env
	folder widget.Field
	layout int
	job    job.Job
	done   float64
	said   string // how the last export or copy ended
	failed bool
}

// NewExport returns the dialog.
func NewExport(env *screen.Env) *Export { return &Export{env: env} }

// Draw draws the dialog.
func (e *Export) Draw() {
	u := e.env.UI
	r := u.Dialog(text.Say("Export and copy"), formWidth, 4*formRow+3*widget.TextRow)
	var titles []text.Phrase
	for _, layout := range export.Layouts() {
		titles = append(titles, layout.Title)
	}
	e.layout = choose(u, labelledRow(u, &r, "Views"), LayoutID, e.layout, titles...)

	if e.folder.ID == "" {
		e.folder = widget.Field{ID: FolderID, Placeholder: "Your home folder"}
		e.folder.Text = e.env.Prefs.Folder
	}
	u.Field(labelledRow(u, &r, "Folder"), &e.folder)
	e.env.Prefs.Folder = strings.TrimSpace(e.folder.Text)

	timeline := e.env.Peek(document.PlayScreen).(*document.Play).Timeline
	hasMoves := len(timeline.Line.Moves) > 0
	row := labelledRow(u, &r, "Save")
	for i, kind := range fileKinds {
		button := widget.Labelled(SaveID, kind.label, kind.tip).At(i)
		if u.ButtonLeft(&row, button.If(!e.job.Active() && (hasMoves || !kind.ofMoves))) {
			e.save(kind, timeline)
		}
	}
	row = labelledRow(u, &r, "Copy")
	for i, kind := range copyKinds {
		if u.ButtonLeft(&row, widget.Labelled(CopyID, kind.label, "").At(i).If(hasMoves || !kind.ofMoves)) {
			e.copy(kind, timeline)
		}
	}
	e.drawStatus(r)
}

func (e *Export) drawStatus(r scene.Rect) {
	u := e.env.UI
	switch {
	case e.job.Active():
		row := r.CutTop(widget.ButtonRow, 0)
		if u.StopButton(row.CutRight(widget.StopWidth(), widget.Pad), StopExportID) {
			e.job.Cancel()
		}
		u.Meter(row, e.done)
	case e.failed:
		u.Paragraph(e.said, r, scene.Left, widget.Body, u.Theme.Bad)
	default:
		words := cmp.Or(e.said, text.Say("These take the cube and the timeline of the Play screen."))
		u.Paragraph(words, r, scene.Left, widget.Body, u.Theme.Soft)
	}
}

// report says how things went, in the dialog or, if that has been closed, on the screen.
func (e *Export) report(success string, err error) {
	e.said, e.failed = success, err != nil
	if e.failed {
		e.said = text.Sentence(err.Error())
	}
	switch {
	case e.env.UI.Popup != nil:
	case e.failed:
		e.env.Notices.Warn(err)
	default:
		e.env.Notices.Tell(success)
	}
}

func (e *Export) save(kind fileKind, timeline document.Timeline) {
	prefs := &e.env.Prefs
	folder, err := files.ExpandHome(cmp.Or(prefs.Folder, "~"), e.env.Platform.Home)
	if err != nil {
		e.report("", err)
		return
	}
	// Named by the moment, so that nothing is overwritten.
	path := filepath.Join(folder, e.env.UI.Now.Format("ringcube-2006-01-02-150405.000")+kind.suffix)
	picture := export.Job{
		Line: timeline.Line, At: timeline.Cursor, View: export.Layouts()[e.layout].Name, Width: stillWidth,
		Numbers: prefs.Numbers, Wheels: !prefs.TrueColours, TrueColours: prefs.TrueColours,
		Theme: e.env.UI.Theme, Sheet: kind.sheet,
	}
	if export.FormatOf(path) == export.GIF { // any larger or slower makes a large file
		picture.Width = export.DefaultWidth
		picture.TurnTime = min(time.Duration(prefs.Pace*float64(time.Second)), export.DefaultTurnTime)
	}
	e.done = 0
	e.env.Jobs.Start(&e.job, func(ctx context.Context, report func(func())) func() {
		picture.Progress = func(done float64) { report(func() { e.done = done }) }
		err := e.env.Platform.Export(picture, ctx, path)
		return func() { e.report(text.Say("Saved as %s", path), err) }
	})
}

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
