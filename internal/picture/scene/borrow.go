package scene

import (
	"slices"
	"sync"
	"sync/atomic"
)

// A Lender finds a typeface of the system for a character that is not compiled in, or returns nil.
// It may be slow. It is called in the background, one call at a time.
type Lender func(r rune, w Weight) Typeface

// Borrow says where such characters come from. Until it is called they are boxes.
//
// Drawing never waits for the lender: a character is left blank until its typeface has been found, and then
// wake is called. Nothing is looked for until some text needs it.
func Borrow(lend Lender, wake func()) { fonts.Store(newFontCase(lend, wake)) }

// fonts are those of the whole process, since text is measured wherever there is a [Font].
var fonts atomic.Pointer[fontCase]

func init() { Borrow(nil, nil) }

type letter struct {
	char   rune
	weight Weight
}

// A fontCase remembers the glyph of each character beyond Latin-1.
type fontCase struct {
	lend Lender
	wake func()

	mu       sync.Mutex
	settled  sync.Cond // signalled when the queue is empty
	glyphs   map[letter]glyph
	borrowed [numWeights][]*face
	queue    []letter // to ask the lender for; the first is being asked
	answers  int      // how many the lender has given
	lacking  bool     // it has been asked for one that it did not have
}

func newFontCase(lend Lender, wake func()) *fontCase {
	c := &fontCase{lend: lend, wake: wake, glyphs: map[letter]glyph{}}
	c.settled.L = &c.mu
	return c
}

func (c *fontCase) glyph(l letter) glyph {
	c.mu.Lock()
	defer c.mu.Unlock()
	g, known := c.glyphs[l]
	if !known {
		g = c.firstLook(l)
		c.glyphs[l] = g
	}
	return g
}

// firstLook tries the typefaces at hand, and failing that asks the lender.
func (c *fontCase) firstLook(l letter) glyph {
	if g, ok := builtinGlyph(l.weight, l.char); ok || c.lend == nil {
		return g
	}
	if g, ok := glyphAmong(l.char, c.borrowed[l.weight]...); ok {
		return g
	}
	c.queue = append(c.queue, l)
	if len(c.queue) == 1 {
		go c.askLender()
	}
	return glyph{char: l.char, advance: boxFor(l.char).advance}
}

// askLender empties the queue.
func (c *fontCase) askLender() {
	defer c.wake()
	c.mu.Lock()
	defer c.mu.Unlock()
	for ; len(c.queue) > 0; c.queue = c.queue[1:] {
		l := c.queue[0]
		if _, ok := glyphAmong(l.char, c.borrowed[l.weight]...); !ok {
			c.mu.Unlock()
			lent := c.lend(l.char, l.weight)
			c.mu.Lock()
			if lent != nil {
				c.borrowed[l.weight] = append(c.borrowed[l.weight], &face{lent, true})
			}
		}
		c.answer(l)
	}
	c.settled.Broadcast()
}

func (c *fontCase) answer(l letter) {
	g, ok := glyphAmong(l.char, c.borrowed[l.weight]...)
	if !ok {
		g = boxFor(l.char)
		c.lacking = true
	}
	c.glyphs[l] = g
	c.answers++
}

// await returns, once the lender has answered all that it has been asked, how many answers that is.
func (c *fontCase) await() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	for len(c.queue) > 0 {
		c.settled.Wait()
	}
	return c.answers
}

// AnyMissing reports whether the lender has been asked for a character in vain. It is quick.
func AnyMissing() bool {
	c := fonts.Load()
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.lacking
}

// Missing returns the characters of some words that cannot be drawn. It waits for the lender.
func Missing(words string) []rune {
	var s Scene
	return s.Settle(func() { s.Shapes = []Shape{{Text: words}} })
}

// Settle is for a picture that is drawn only once. It calls draw, which builds the scene, until no character
// is waiting for a typeface. It returns those that are drawn as boxes.
func (s *Scene) Settle(draw func()) (lacking []rune) {
	c := fonts.Load()
	for before := -1; ; {
		answers := c.await()
		if answers == before {
			return lacking
		}
		before = answers
		draw()
		lacking = s.Boxes()
	}
}

// Boxes returns, in order, the characters of the scene that are known to have no font.
func (s *Scene) Boxes() (chars []rune) {
	for i := range s.Shapes {
		sh := &s.Shapes[i]
		for _, r := range sh.Text {
			if !sh.Font.Has(r) {
				chars = append(chars, r)
			}
		}
	}
	slices.Sort(chars)
	return slices.Compact(chars)
}
