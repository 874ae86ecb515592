package learn

import (
	"cmp"

	"ringcube/cube"
	"ringcube/internal/document"
	"ringcube/internal/picture/player"
	"ringcube/internal/screen"
	"ringcube/internal/screen/mycube"
	"ringcube/internal/study/lesson"
)

// A myCubeCopy is the lessons' own My cube. It follows the user's until something is painted on it.
type myCubeCopy struct {
	env    *screen.Env
	screen screen.Screen
	copied document.Stickers // what it had from the user's
}

func newMyCubeCopy(env *screen.Env) *myCubeCopy {
	return &myCubeCopy{env: env, screen: mycube.New(env)}
}

func (c *myCubeCopy) users() *document.MyCube {
	return c.env.Peek(document.MyCubeScreen).(*document.MyCube)
}

// own returns the work done on the copy, or nil if it is still only a copy.
// A solution being followed counts for as long as the user has the same cube.
func (c *myCubeCopy) own() *document.MyCube {
	work := c.screen.Save().(*document.MyCube)
	painted := work.Stickers != c.copied
	following := work.Guide != nil && work.Stickers == c.users().Stickers
	if painted || following {
		return work
	}
	return nil
}

func (c *myCubeCopy) restore(work *document.MyCube) {
	if work == nil {
		return
	}
	c.copied = c.users().Stickers
	c.screen.Restore(work)
}

func (c *myCubeCopy) work() *document.MyCube { return cmp.Or(c.own(), c.users()) }

// open returns the screen, brought up to date.
func (c *myCubeCopy) open() screen.Screen {
	if c.own() == nil {
		work := c.users()
		c.screen.Restore(work)
		c.copied = work.Stickers
	}
	return c.screen
}

// cubeFor returns the cube that a step starts from: the user's real one, if it asks for that and there is one.
func (c *myCubeCopy) cubeFor(step *lesson.Step) cube.Reading {
	if step.Show["own"] {
		if reading, ok := realCube(c.work().Stickers); ok {
			return reading
		}
	}
	return cube.Reading{Start: step.From, Colours: player.StandardColours}
}

// realCube reads some stickers, if they decide a whole cube that turns can solve.
func realCube(stickers document.Stickers) (cube.Reading, bool) {
	study := stickers.Sheet().Study()
	painting, complete := study.Sheet.Painting()
	if !complete {
		return cube.Reading{}, false
	}
	reading, err := painting.Read()
	return reading, err == nil
}
