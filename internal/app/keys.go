package app

import (
	"slices"
	"strings"

	"ringcube/cube"
	"ringcube/internal/app/widget"
	"ringcube/internal/picture/scene"
)

// A binding is a line of the help, and what its keys do. The keys are chords
// as widget.Event spells them; a line about the mouse has no action.
type binding struct {
	keys   []string
	what   string
	action func(a *App, key int) // key is the index of the one pressed
}

func keys(chords ...string) []string { return chords }

func only(action func(*App)) func(*App, int) { return func(a *App, _ int) { action(a) } }

type chapter struct {
	title    string
	bindings []binding
}

// turnKeys are the keys that turn, and turnKeyMoves what they do.
const turnKeys = "udrlfbmesxyz"

var turnKeyMoves = mustParse("U D R L F B M E S x y z")

func commonControls() chapter {
	return chapter{"ANYWHERE", []binding{
		{keys("/", "Ctrl+L"), "Type moves, colours or a link", only((*App).focusEntry)},
		{keys("Ctrl+V"), "Paste into the field; or drop a file", only((*App).paste)},
		{keys("Esc"), "Stop, close or let go", only((*App).escape)},
		{keys("Tab"), "Go from control to control; Enter presses it", nil},
		{keys("Ctrl+E", "F11", "Ctrl+P"), "Export, classroom, settings", (*App).extra},
		{keys("?"), "This help", func(a *App, _ int) { a.popup = (*App).help }},
	}}
}

func playbackControls() chapter {
	return chapter{"PLAY", []binding{
		{keys("Space"), "Play or pause, also in mid-turn", only((*App).playOrPause)},
		{keys("←", "→"), "One move back or on", func(a *App, key int) { a.playerInSight().Step(2*key - 1) }},
		{keys("Shift+←", "Shift+→"), "A tenth of a move", func(a *App, key int) { a.playerInSight().Nudge(2*key - 1) }},
		{keys("Home", "End"), "To the start or the end", func(a *App, key int) { [...]func(){a.toStart, a.toEnd}[key]() }},
		{keys("↓", "↑"), "Slower or faster", func(a *App, key int) { a.faster(2*key - 1) }},
		{keys("Click a move"), "Go there; drag across moves to scrub", nil},
		{keys("Wheel"), "Scroll a long sequence", nil},
	}}
}

func turnControls(a *App) chapter {
	faces, others := binding{keys("u d r l f b"), "U D R L F B; with Shift, the inverse", nil}, binding{keys("m e s", "x y z"), "Turn a slice, or the whole cube", nil}
	if a.choices.Keys == "cstimer" {
		faces, others = binding{keys("IK DE JF SL HG WO"), "R L U D F B, and their inverses", nil}, binding{keys(";A TB PQ UM VR 5X"), "y x z r l M, and their inverses", nil}
	}
	return chapter{"TURN", []binding{
		{keys("Click"), "Turn that face, or the ring of that letter", nil},
		{keys("Right-click", "Shift+click"), "Turn it back", nil},
		{keys("Drag a sticker"), "Turn its layer; it snaps on release", nil},
		faces, others,
		{keys("Ctrl+Z"), "Undo", func(a *App, _ int) { a.player.Undo() }},
		{keys("Ctrl+Shift+Z", "Ctrl+Y"), "Redo", func(a *App, _ int) { a.player.Redo() }},
	}}
}

func playControls(a *App) []chapter {
	return []chapter{
		turnControls(a),
		{"SET UP AND SOLVE", []binding{
			{keys("Ctrl+R"), "Scramble", only((*App).scramble)},
			{keys("Ctrl+K"), "The library of algorithms", only((*App).toggleLibrary)},
			{keys("Ctrl+0"), "Reset", only((*App).reset)},
			{keys("Enter"), "Solve; in the field, play what is typed", only((*App).solve)},
		}},
		commonControls(),
		playbackControls(),
		{"LOOK", []binding{
			{keys("Point"), "Light a sticker, its piece and its rings", nil},
			{keys("p", "Ctrl+click"), "Pin that sticker and follow it", func(a *App, _ int) { a.stage.pointer.pin(a.stage.pointer.hovered) }},
			{keys("Drag beside the cube"), "See it from another side", nil},
			{keys("n", "c", "t", "o", "g"), "Numbers, cycles, trails, focus, recolour", func(a *App, key int) {
				on := [...]*bool{&a.stage.numbers, &a.stage.cycles, &a.stage.trails, a.focus(), &a.stage.recolour}[key]
				*on = !*on
			}},
			{keys("h"), "The morph from cube to net to rings", only((*App).toggleMorph)},
			{keys("i"), "Explain the position: cycles, order, parity", func(a *App, _ int) { a.details.open = !a.details.open }},
			{keys("Point at a cycle"), "Draw its arrows alone", nil},
		}},
	}
}

// shortcuts acts on a key that no control has taken.
func (a *App) shortcuts() {
	e := a.ui.Event
	chord := e.Chord()
	if chord == "" {
		return
	}
	if e.Key != widget.Escape {
		a.letGo(true)
	}
	if e.Kind == widget.Type && chord != "Space" {
		chord = strings.ToLower(chord)
	}
	if a.popup != nil {
		return
	}
	if m := a.turnOfKey(e, chord); m != (cube.Move{}) && a.onStage() {
		a.turn(m)
		return
	}
	for _, chapter := range a.screens[a.tab].controls(a) {
		for _, b := range chapter.bindings {
			if i := slices.Index(b.keys, chord); i >= 0 && b.action != nil {
				b.action(a, i)
				return
			}
		}
	}
}

// csTimerKeys go by a key's place, whatever is printed on it. The second of a pair is the inverse.
var csTimerKeys = func() map[string]cube.Move {
	keys, moves := map[string]cube.Move{}, mustParse("R L U D F B y x z r l M")
	for i, code := range strings.Fields("I K D E J F S L H G W O Semicolon A T B P Q U M V R Digit5 X") {
		keys[code] = inverseIf(i%2 == 1, moves[i/2])
	}
	return keys
}()

func (a *App) turnOfKey(e widget.Event, chord string) cube.Move {
	if a.choices.Keys == "cstimer" {
		return csTimerKeys[e.Code]
	}
	if i := strings.Index(turnKeys, chord); i >= 0 {
		return inverseIf(e.Shift, turnKeyMoves[i])
	}
	return cube.Move{}
}

func inverseIf(back bool, m cube.Move) cube.Move {
	if back {
		return m.Inverse()
	}
	return m
}

// escape ends the most recent thing that can be ended.
func (a *App) escape() {
	switch {
	case a.stage.pointer.drag != nil:
		a.letGo(false)
	case a.ui.Focus != scene.Target{}:
		a.ui.Focus = scene.Target{}
	case a.searching():
		a.stopSearch()
	case a.classroom:
		a.classroom = false
	default:
		if a.notice.text = ""; a.tab == playTab {
			a.stage.enlarged, a.stage.morph.on = noPane, false
		}
	}
}
