package window

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"strconv"
	"syscall/js"

	"ringcube/internal/app"
	"ringcube/internal/job"
	"ringcube/internal/picture/scene"
	"ringcube/internal/platform"
	"ringcube/internal/screen"
	"ringcube/internal/ui/widget"
)

// RunInPage runs the app for as long as the page lasts.
func RunInPage() {
	jobs := &job.Runner{Go: func(work func()) { go work() }, Adapt: platform.Breathing}
	g, err := newGame(context.Background(), page{}, app.Config{
		Launch:   app.Launch{Link: platform.Page.Call("firstLink").String()},
		Platform: platform.Browser(), Jobs: jobs, Window: strconv.Itoa(rand.IntN(1e6)),
	})
	if err != nil {
		panic(err) // the page says that the program has stopped
	}
	platform.Page.Call("connect", callback(g.waker.wake), callback(g.save))
	panic(run(g))
}

func callback(do func()) js.Func {
	return js.FuncOf(func(js.Value, []js.Value) any {
		do()
		return nil
	})
}

// save is for a page that is being closed or hidden, and may never have another frame.
func (g *game) save() {
	if g.app != nil {
		_ = g.app.Save() // there is nobody to tell
	}
}

// A page takes its input from the script, which sees each event in order. ebiten's would lose a quick tap,
// and keep the browser's own shortcuts from it.
type page struct{}

var eventKinds = map[string]widget.Kind{
	"press": widget.Press, "release": widget.Release, "scroll": widget.Scroll, "drop": widget.Drop,
	"link": widget.Link, "key": widget.KeyDown, "type": widget.Type,
}

// pageInput is what the script has gathered since the last frame.
type pageInput struct {
	Pointer     scene.Point
	Shift       bool
	Composition string
	Events      []struct {
		widget.Event
		Kind string
	}
}

func (page) listen(in *screen.Input, _ *scene.Scene) {
	var gathered pageInput
	if err := json.Unmarshal([]byte(platform.Page.Call("takeInput").String()), &gathered); err != nil {
		panic(err)
	}
	in.Pointer = gathered.Pointer
	in.Shift = gathered.Shift
	in.Composition = gathered.Composition
	in.Events = in.Events[:0]
	for _, e := range gathered.Events {
		e.Event.Kind = eventKinds[e.Kind]
		if e.Event.Kind == widget.Drop {
			e.Files = platform.FilesOf(platform.Page.Call("takeDrop"))
		}
		in.Events = append(in.Events, e.Event)
	}
}

func (page) follow(caret scene.Rect) {
	platform.Page.Call("frameDone", !caret.Empty(), caret.X, caret.Y, caret.H)
}

func (page) announce(notice string)  { platform.Page.Call("announce", notice) }
func (page) keyHeld() bool           { return false }
func (page) setTitle(title string)   { js.Global().Get("document").Set("title", title) }
func (page) setFullscreen(full bool) { platform.Page.Call("setFullscreen", full) }
