//go:build !js

package window

import (
	"runtime"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"ringcube/internal/files"
	"ringcube/internal/picture/scene"
	"ringcube/internal/screen"
	"ringcube/internal/ui/widget"
	"ringcube/internal/window/poll"
)

var namedKeys = map[ebiten.Key]widget.Key{
	ebiten.KeyArrowLeft: widget.Left, ebiten.KeyArrowRight: widget.Right,
	ebiten.KeyArrowUp: widget.Up, ebiten.KeyArrowDown: widget.Down,
	ebiten.KeyHome: widget.Home, ebiten.KeyEnd: widget.End,
	ebiten.KeyPageUp: widget.PageUp, ebiten.KeyPageDown: widget.PageDown,
	ebiten.KeyEnter: widget.Enter, ebiten.KeyNumpadEnter: widget.Enter,
	ebiten.KeyF11: widget.F11, ebiten.KeyF5: widget.F11,
	ebiten.KeyEscape: widget.Escape, ebiten.KeyTab: widget.Tab,
	ebiten.KeyBackspace: widget.Backspace, ebiten.KeyDelete: widget.Delete,
}

// places are what the keys that can turn the cube type on a US keyboard.
var places = func() map[ebiten.Key]string {
	typed := map[ebiten.Key]string{
		ebiten.KeySemicolon: ";", ebiten.KeyComma: ",", ebiten.KeyPeriod: ".", ebiten.KeySlash: "/",
	}
	for key := ebiten.KeyA; key <= ebiten.KeyZ; key++ {
		typed[key] = strings.ToLower(key.String())
	}
	for key := ebiten.KeyDigit0; key <= ebiten.KeyDigit9; key++ {
		typed[key] = string(rune('0' + key - ebiten.KeyDigit0))
	}
	return typed
}()

var buttons = [poll.NumButtons]ebiten.MouseButton{
	widget.LeftButton:   ebiten.MouseButtonLeft,
	widget.RightButton:  ebiten.MouseButtonRight,
	widget.MiddleButton: ebiten.MouseButtonMiddle,
}

func (d *desktop) listen(in *screen.Input, picture *scene.Scene) {
	keys := pollKeys()
	d.ime.filter(&keys)
	in.Composition = d.ime.composition
	in.Pointer = scene.Pt(ebiten.CursorPositionF())
	in.Shift = keys.Shift
	in.Events = in.Events[:0]

	clickable := func(p scene.Point) bool {
		return picture != nil && picture.Hit(p.Mul(1/picture.Scale)) != scene.Target{}
	}
	for _, e := range d.mouse.Events(in.Now, in.Pointer, pollButtons(), clickable) {
		e.Shift, e.Ctrl = keys.Shift, keys.Ctrl
		in.Events = append(in.Events, e)
	}
	if x, y := ebiten.Wheel(); x != 0 || y != 0 {
		scroll := widget.Event{Kind: widget.Scroll, At: in.Pointer, Wheel: -x - y, Shift: keys.Shift, Ctrl: keys.Ctrl}
		in.Events = append(in.Events, scroll)
	}
	for _, e := range d.keyboard.Events(in.Now, keys) {
		e.At = in.Pointer
		in.Events = append(in.Events, e)
	}
	if d.keyboard.Withheld() {
		d.ime.discard()
	}
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		in.Events = append(in.Events, widget.Event{Kind: widget.Drop, At: in.Pointer, Files: files.In(dropped)})
	}
}

func pollButtons() (state [poll.NumButtons]poll.Button) {
	for i, button := range buttons {
		state[i] = poll.Button{
			Pressed:  inpututil.IsMouseButtonJustPressed(button),
			Released: inpututil.IsMouseButtonJustReleased(button),
			Down:     ebiten.IsMouseButtonPressed(button),
		}
	}
	return state
}

func pollKeys() poll.Keys {
	keys := poll.Keys{
		Chars:    ebiten.AppendInputChars(nil),
		Down:     func(id int) bool { return inpututil.KeyPressDuration(ebiten.Key(id)) > 0 },
		Ctrl:     ebiten.IsKeyPressed(ebiten.KeyControl),
		Shift:    ebiten.IsKeyPressed(ebiten.KeyShift),
		Alt:      ebiten.IsKeyPressed(ebiten.KeyAlt),
		Super:    ebiten.IsKeyPressed(ebiten.KeyMeta),
		CtrlDown: stillDown(ebiten.KeyControlLeft, ebiten.KeyControlRight),
		CapsLock: ebiten.IsCapsLockOn(),
	}
	if runtime.GOOS == "darwin" && keys.Super { // Command does what Ctrl does elsewhere
		keys.Ctrl, keys.Super = true, false
		keys.CtrlDown = stillDown(ebiten.KeyMetaLeft, ebiten.KeyMetaRight)
	}
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		// KeyName is fatal for a key that the keymap lacks, which one that has been pressed cannot be.
		pressed := poll.Key{ID: int(key), Named: namedKeys[key], Place: places[key], Label: ebiten.KeyName(key)}
		if key == ebiten.KeySpace {
			pressed.Label = " "
		}
		keys.Pressed = append(keys.Pressed, pressed)
	}
	return keys
}

// stillDown is for modifiers, which ebiten counts as down for all of the frame in which they come up.
func stillDown(left, right ebiten.Key) bool {
	down := func(key ebiten.Key) bool { return ebiten.IsKeyPressed(key) && !inpututil.IsKeyJustReleased(key) }
	return down(left) || down(right)
}
