package poll

import (
	"strings"
	"testing"
	"time"

	"ringcube/internal/picture/scene"
	"ringcube/internal/ui/widget"
)

// frame describes the keys pressed as "place:label", or by name. A * follows one that is still down.
func frame(chars, pressed string) Keys {
	keys := Keys{Chars: []rune(chars)}
	down := map[int]bool{}
	for word := range strings.FieldsSeq(pressed) {
		name, isDown := strings.CutSuffix(word, "*")
		key := Key{ID: int(name[0]), Named: widget.Key(name)}
		if place, label, types := strings.Cut(name, ":"); types {
			key = Key{ID: key.ID, Place: place, Label: label}
		}
		if name == "Ctrl" {
			keys.Ctrl, keys.CtrlDown = true, isDown
			continue
		}
		down[key.ID] = isDown
		keys.Pressed = append(keys.Pressed, key)
	}
	keys.Down = func(id int) bool { return down[id] }
	return keys
}

func chords(k *Keyboard, frames ...Keys) string {
	var all []string
	for _, keys := range frames {
		for _, e := range k.Events(time.Time{}.Add(time.Second), keys) {
			if !e.Repeat {
				all = append(all, string(e.Chord()))
			}
		}
	}
	return strings.Join(all, " ")
}

func TestWhatAFrameOfKeysMeans(t *testing.T) {
	super := frame("r", "r:r")
	super.Super = true
	inField := frame("", "r:r")
	inField.InField = true
	for _, c := range []struct {
		what   string
		frames []Keys
		want   string
	}{
		{"a Russian layout", []Keys{frame("к", "r:к"), frame("", "Ctrl* z:я")}, "r Ctrl+Z"},
		{"Dvorak", []Keys{frame("", "Ctrl* z:;"), frame("", "Ctrl /:z"), frame("r", "o:r")}, "Ctrl+Z r"},
		{"Super", []Keys{super}, ""},
		{"a held key", []Keys{frame("r", "r:r*"), frame("rr", ""), frame("r", "r:r")}, "r r"},
		{"Ctrl let go first", []Keys{frame("", "Ctrl* z:z*"), frame("z", "")}, "Ctrl+Z"},
		{"a key struck twice", []Keys{frame("rr", "r:r")}, "r r"},
		{"an input method's delay", []Keys{frame("", "r:r*"), frame("r", "")}, "r"},
		{"an input method that keeps the keys", []Keys{frame("", "r:r"), frame("", "u:u"), frame("如", "")}, "r u 如"},
		{"and hands them over at the end", []Keys{frame("", "r:r"), frame("", "u:u"), frame("ru", "")}, "r u"},
		{"an input method in a field", []Keys{inField}, ""},
		{"letters beside a chord", []Keys{frame("ruf", "Ctrl f:f* r:r u:u z:z")}, "r u Ctrl+Z f"},
		{"Ctrl still down", []Keys{frame("r", "Ctrl* a:a r:r")}, "r Ctrl+A"},
		{"Ctrl down already", []Keys{frame("", "Ctrl*"), frame("r", "Ctrl r:r z:z")}, "Ctrl+Z r"},
		{"a key that is up before one that is down", []Keys{frame("r", "Enter r:r*")}, "Enter r"},
		{"paste and Enter", []Keys{frame("", "Ctrl Enter v:v")}, "Ctrl+V Enter"},
		{"nothing to tell by", []Keys{frame("r", "Ctrl Enter a:a r:r")}, "Ctrl+A r Enter"},
	} {
		if got := chords(&Keyboard{}, c.frames...); got != c.want {
			t.Errorf("%s: got %q, want %q", c.what, got, c.want)
		}
	}
}

func TestAHeldArrowRepeatsUntilItComesUp(t *testing.T) {
	var k Keyboard
	now := time.Unix(1, 0)
	held := frame("", "→*")
	events := len(k.Events(now, held))
	held.Pressed = nil
	for range 10 {
		now = now.Add(100 * time.Millisecond)
		events += len(k.Events(now, held))
	}
	events += len(k.Events(now.Add(time.Second), frame("", "")))
	if events != 8 || k.Repeating() {
		t.Errorf("%d events; repeating: %v", events, k.Repeating())
	}
}

func TestWhereAClickIsPut(t *testing.T) {
	type step struct {
		milliseconds int
		x            float64
		Button
	}
	press := Button{Pressed: true, Down: true}
	release := Button{Released: true}
	click := Button{Pressed: true, Released: true}
	clickable := func(p scene.Point) bool { return p.X < 100 }
	for _, c := range []struct {
		what           string
		steps          []step
		press, release float64
	}{
		{"a move just after the release", []step{{0, 10, press}, {80, 50, release}}, 10, 10},
		{"a move just after the whole click", []step{{0, 10, Button{}}, {16, 500, click}}, 10, 10},
		{"a jump to another control", []step{{0, 10, Button{}}, {16, 50, click}}, 50, 50},
		{"a tap on nothing after a click", []step{{0, 10, click}, {900, 500, click}}, 500, 500},
		{"a quick drag", []step{{0, 10, press}, {16, 30, Button{Down: true}}, {32, 50, release}}, 10, 50},
		{"a hold, a jump and a release", []step{{0, 10, press}, {500, 50, release}}, 10, 50},
	} {
		m := Mouse{last: scene.Pt(1000, 0)}
		at := map[widget.Kind]float64{}
		for _, s := range c.steps {
			now := time.UnixMilli(int64(s.milliseconds))
			for _, e := range m.Events(now, scene.Pt(s.x, 0), [NumButtons]Button{s.Button}, clickable) {
				at[e.Kind] = e.At.X
			}
		}
		if at[widget.Press] != c.press || at[widget.Release] != c.release {
			t.Errorf("%s: pressed at %v and released at %v", c.what, at[widget.Press], at[widget.Release])
		}
	}
}

func TestAKeyThatAnInputMethodKeptDoesNotSwallowALaterLetter(t *testing.T) {
	var k Keyboard
	now := time.Unix(1e9, 0)
	k.Events(now, frame("", "r:r"))
	committed := frame("R", "")
	committed.InField = true
	if events := k.Events(now.Add(time.Minute), committed); len(events) != 1 || events[0].Text != "R" {
		t.Errorf("got %v", events)
	}
}

func TestAPointerThatLeapsAndPressesAtOnceIsAFinger(t *testing.T) {
	for wait, finger := range map[time.Duration]bool{16 * time.Millisecond: true, 200 * time.Millisecond: false} {
		var m Mouse
		now, at := time.Unix(1, 0), scene.Pt(300, 300)
		anywhere := func(scene.Point) bool { return true }
		m.Events(now, at, [NumButtons]Button{}, anywhere)
		events := m.Events(now.Add(wait), at, [NumButtons]Button{{Pressed: true, Down: true}}, anywhere)
		if events[0].Touch != finger {
			t.Errorf("a press %v after the leap: %+v", wait, events[0])
		}
	}
}
