// Package panel has the parts that several screens show: the views of a cube,
// the strip of moves, the transport, the pad, the field for moves, the menu of
// methods and the solver at work. Each is handed its player, and none knows
// which screen it is on.
package panel

import (
	"cmp"
	"math/rand/v2"
	"path/filepath"

	"ringcube/internal/document"
	"ringcube/internal/files"
	"ringcube/internal/job"
	"ringcube/internal/platform"
	"ringcube/internal/ui/widget"
)

// The top bar is a row of controls with a margin above and below.
const (
	BarHeight = widget.ButtonRow + 2*BarMargin
	BarMargin = widget.Gap + widget.Tight
	// belowBar is where what hangs from the bar begins.
	belowBar = BarHeight - widget.Gap + widget.Hair
)

// A Kit is what every panel of one window shares. It holds none of the user's work.
type Kit struct {
	UI       *widget.UI
	Jobs     *job.Runner
	Platform *platform.Platform
	Rand     *rand.Rand

	// Prefs may be changed in place, but a change of theme or colours then needs Recolour.
	Prefs  document.Preferences
	Scheme Scheme

	Notices   Notices
	Activity  Activity
	Cue       Cue
	Classroom bool // the window is full screen, for a projector
	// Follow goes where a link to a screen or a lesson leads.
	Follow func(link string)

	picking job.Job
}

// NewKit returns a kit with the default preferences.
func NewKit(p *platform.Platform, jobs *job.Runner, seed uint64) *Kit {
	k := &Kit{
		UI:       &widget.UI{Rows: widget.PointerRows},
		Jobs:     jobs,
		Platform: p,
		Rand:     rand.New(rand.NewPCG(seed, 0)),
		Prefs:    document.Defaults(),
		Follow:   func(string) {},
	}
	k.UI.Copy = k.copyText
	k.UI.Reserved = p.Reserved
	k.Activity.kit = k
	k.Recolour()
	return k
}

// ExportPath returns where to save a file with an extension. It is named by the moment, so that nothing is overwritten.
func (k *Kit) ExportPath(extension string) (string, error) {
	name := k.UI.Now.Format("ringcube-2006-01-02-150405.000") + extension
	if k.Platform.Diskless {
		return name, nil
	}
	folder, err := files.ExpandHome(cmp.Or(k.Prefs.Folder, "~"), k.Platform.Home)
	return filepath.Join(folder, name), err
}
