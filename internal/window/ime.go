//go:build !js

package window

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2/exp/textinput"

	"ringcube/internal/picture/scene"
	"ringcube/internal/window/poll"
)

// An inputMethod lets the system compose text, as for Chinese, while a field has the keyboard.
type inputMethod struct {
	composer    textinput.Composer
	caret       scene.Rect // in pixels; empty when no field has the keyboard
	composition string
	committed   []rune
}

func newInputMethod() *inputMethod {
	m := &inputMethod{}
	m.composer.OnNewSession = func() *textinput.SessionOptions {
		r := m.caret
		return &textinput.SessionOptions{CaretBounds: image.Rect(int(r.X), int(r.Y), int(r.Right())+1, int(r.Bottom()))}
	}
	m.composer.OnComposition = func(c *textinput.Composition) { m.composition = c.Text() }
	m.composer.OnCommit = func(c *textinput.Commit) { m.committed = append(m.committed, []rune(c.Text())...) }
	return m
}

// filter puts the input method's text in place of the keys that made it.
func (m *inputMethod) filter(keys *poll.Keys) {
	keys.InField = !m.caret.Empty()
	if !keys.InField {
		return
	}
	composing := m.composition != ""
	m.update()
	composing = composing || m.composition != ""
	if composing {
		keys.Pressed = nil
	}
	if composing || m.committed != nil {
		keys.Chars = m.committed
	}
}

func (m *inputMethod) update() {
	m.committed = nil
	_, _ = m.composer.Update() // without an input method, plain typing still arrives as characters
}

// follow is told after each frame where the caret is.
func (m *inputMethod) follow(caret scene.Rect) {
	before := m.caret
	m.caret = caret
	switch {
	case caret == before, m.composition != "" && !caret.Empty():
	case caret.Empty():
		m.composer.Cancel()
	case before.Empty():
		m.discard()
		m.update()
	case caret.Y != before.Y || m.committed == nil: // after a commit the next session is open, and near enough
		m.composer.Cancel()
		m.update()
	}
}

// discard drops what the input method has made of keys that were commands. On X11 it takes them all the same.
func (m *inputMethod) discard() {
	for range 2 { // ebiten clears a cancelled composition when the next session starts
		m.update()
		m.composer.Cancel()
	}
}
