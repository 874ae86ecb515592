package window

import (
	"time"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"ringcube/internal/picture/scene"
	"ringcube/internal/screen"
	"ringcube/internal/ui/widget"
)

var namedKeys = map[ebiten.Key]widget.Key{
	ebiten.KeyArrowLeft: widget.Left, ebiten.KeyArrowRight: widget.Right,
	ebiten.KeyArrowUp: widget.Up, ebiten.KeyArrowDown: widget.Down,
	ebiten.KeyHome: widget.Home, ebiten.KeyEnd: widget.End,
	ebiten.KeyEnter: widget.Enter, ebiten.KeyNumpadEnter: widget.Enter,
	ebiten.KeyF11: widget.F11, ebiten.KeyF5: widget.F11,
	ebiten.KeyEscape: widget.Escape, ebiten.KeyTab: widget.Tab,
	ebiten.KeyBackspace: widget.Backspace, ebiten.KeyDelete: widget.Delete,
}

var buttons = [...]ebiten.MouseButton{
	widget.LeftButton:   ebiten.MouseButtonLeft,
	widget.RightButton:  ebiten.MouseButtonRight,
	widget.MiddleButton: ebiten.MouseButtonMiddle,
}

// ebiten repeats characters but not keys.
const repeatAfter, repeatEvery = 400 * time.Millisecond, 45 * time.Millisecond

// A listener turns ebiten's polled state into events.
type listener struct {
	chars    []rune
	keys     []ebiten.Key
	down     [len(buttons)]bool
	held     ebiten.Key
	repeat   widget.Event // of the held key
	repeatAt time.Time    // zero if no key is held
}

func (l *listener) listen(in *screen.Input) {
	in.Pointer = scene.Pt(ebiten.CursorPositionF())
	in.Shift = ebiten.IsKeyPressed(ebiten.KeyShift)
	in.Events = in.Events[:0]
	base := widget.Event{At: in.Pointer, Shift: in.Shift}
	base.Ctrl = ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta)
	l.mouse(in, base)
	l.keyboard(in, base)
	if files := ebiten.DroppedFiles(); files != nil {
		in.Events = append(in.Events, widget.Event{Kind: widget.Drop, At: in.Pointer, Files: files})
	}
}

func (l *listener) mouse(in *screen.Input, e widget.Event) {
	for i, button := range buttons {
		e.Button = widget.Button(i)
		pressed := inpututil.IsMouseButtonJustPressed(button)
		released := inpututil.IsMouseButtonJustReleased(button)
		// Both may have happened since the last frame, in either order.
		for range 2 {
			switch {
			case l.down[i] && (released || !pressed && !ebiten.IsMouseButtonPressed(button)):
				e.Kind, released = widget.Release, false
			case !l.down[i] && pressed:
				e.Kind, pressed = widget.Press, false
			default:
				continue
			}
			l.down[i] = !l.down[i]
			in.Events = append(in.Events, e)
		}
	}
	if x, y := ebiten.Wheel(); x != 0 || y != 0 {
		e.Kind, e.Wheel = widget.Scroll, -x-y
		in.Events = append(in.Events, e)
	}
}

func (l *listener) keyboard(in *screen.Input, base widget.Event) {
	// The order within a frame is unknown. Ctrl+A before typing and Enter after
	// it are the likely ones.
	l.keys = inpututil.AppendJustPressedKeys(l.keys[:0])
	for _, key := range l.keys {
		if name := letter(key); base.Ctrl && name != "" && !ebiten.IsKeyPressed(ebiten.KeyAlt) { // AltGr is Ctrl+Alt
			l.press(in, base, key, name)
		}
	}
	l.chars = ebiten.AppendInputChars(l.chars[:0])
	for _, r := range l.chars {
		// Each letter says for itself whether Shift was down.
		shift := unicode.IsUpper(r) != ebiten.IsCapsLockOn()
		typed := widget.Event{Kind: widget.Type, At: base.At, Text: string(r), Shift: shift, Code: placeOf(r)}
		in.Events = append(in.Events, typed)
	}
	for _, enter := range [2]bool{false, true} {
		for _, key := range l.keys {
			if name, ok := namedKeys[key]; ok && enter == (name == widget.Enter) {
				l.press(in, base, key, name)
			}
		}
	}
	switch {
	case l.repeatAt.IsZero():
	case !ebiten.IsKeyPressed(l.held) || inpututil.IsKeyJustReleased(l.held):
		l.repeatAt = time.Time{}
	case !in.Now.Before(l.repeatAt):
		l.repeat.At = base.At
		l.repeatAt = in.Now.Add(repeatEvery)
		in.Events = append(in.Events, l.repeat)
	}
}

func (l *listener) press(in *screen.Input, e widget.Event, key ebiten.Key, name widget.Key) {
	e.Kind, e.Key = widget.KeyDown, name
	in.Events = append(in.Events, e)
	l.held, l.repeat = key, e
	l.repeatAt = time.Time{}
	switch name {
	case widget.Left, widget.Right, widget.Up, widget.Down, widget.Backspace, widget.Delete, widget.Tab, "Z", "Y":
		l.repeatAt = in.Now.Add(repeatAfter)
	}
}

// letter returns the capital or digit on a key in the user's layout, or in the
// US layout if theirs is not Latin.
func letter(key ebiten.Key) widget.Key {
	name := ebiten.KeyName(key)
	switch {
	case key == ebiten.KeyDigit0:
		return "0"
	case len(name) == 1 && unicode.IsLetter(rune(name[0])):
		return widget.Key(unicode.ToUpper(rune(name[0])))
	case ebiten.KeyA <= key && key <= ebiten.KeyZ:
		return widget.Key(key.String())
	}
	return ""
}

// placeOf returns the US name of the key that types r in the user's layout.
// Going by characters keeps the order of keys struck within one frame.
func placeOf(r rune) string {
	for key := range ebiten.KeyMax + 1 {
		if ebiten.KeyName(key) == string(unicode.ToLower(r)) {
			return key.String()
		}
	}
	return ""
}
