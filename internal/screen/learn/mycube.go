package learn

import (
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

// painted returns the copy's work, or nil if it is still only a copy.
func (c *myCubeCopy) painted() *document.MyCube {
	if work := c.screen.Save().(*document.MyCube); work.Stickers != c.copied {
		return work
	}
	return nil
}

func (c *myCubeCopy) restore(work *document.MyCube) {
	if work != nil {
		c.copied = ""
		c.screen.Restore(work)
	}
}

func (c *myCubeCopy) work() *document.MyCube {
	if work := c.painted(); work != nil {
		return work
	}
	return c.env.Peek(document.MyCubeScreen).(*document.MyCube)
}

// open returns the screen, brought up to date.
func (c *myCubeCopy) open() screen.Screen {
	if c.painted() == nil {
		work := c.work()
		c.screen.Restore(work)
		c.copied = work.Stickers
	}
	return c.screen
}

// cubeFor returns the cube that a step starts from: the user's real one, if it asks for that and there is one.
func (c *myCubeCopy) cubeFor(step *lesson.Step) cube.Reading {
	if step.Show["own"] {
		study := c.work().Stickers.Sheet().Study()
		if painting, complete := study.Sheet.Painting(); complete {
			if reading, err := painting.Read(); err == nil {
				return reading
			}
		}
	}
	return cube.Reading{Start: step.From, Colours: player.StandardColours}
}
