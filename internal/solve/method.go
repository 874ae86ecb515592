package solve

import (
	"context"
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/chain"
	"ringcube/internal/text"
)

// methods lists every method, the default first. Each is described in a file of its own.
var methods = []*Method{
	twoPhase,
	shortest,
	modernThistlethwaite,
	originalThistlethwaite,
	kloosterman,
	Beginner,
	cfop,
	roux,
	edgesFirst,
	cornersFirst,
	heise,
}

// A Method is a way to solve, with all that the library, the command line and
// the menu need to know of it. Methods are shared, and must not be changed.
type Method struct {
	Name         string      // for flags and files, such as "twophase"
	Title, About text.Phrase // for the menu
	// Quarters is how the menu offers the method in QTM. It is nil unless the method can minimise that.
	Quarters *Variant
	// Descent is nil unless the method's stages go down a chain of groups.
	Descent *Descent
	// Shortens says that the method gives ever shorter answers while Options.Time lasts.
	Shortens bool
	// Proves says that the method searches for a proof, which may take minutes.
	Proves bool
	// ByHand says that the method is one for people, which gives Steps and heeds Options.First.
	ByHand bool

	run runner
	// largeTables returns the tables that are worth keeping on disk. It is nil if there are none.
	largeTables func(algebra.Metric) largeTables
	// heading heads one stage of a solution on the timeline. If it is nil, stages are numbered.
	heading func(s Solution, stage int) text.Message
}

// A runner is given a reachable position with its centres at home, and options that name the method.
type runner func(context.Context, cube.State, Options) (Solution, error)

// A Variant is a second line of the menu for the same method.
type Variant struct{ Title, About text.Phrase }

// A Descent is the groups that a method's stages go through.
type Descent struct {
	Chain  chain.Chain
	Levels []int // of the group that each stage starts in, and then of the last group
}

// Methods returns every method, the default first.
func Methods() []*Method { return slices.Clone(methods) }

// Named returns the method with exactly that name.
func Named(name string) (*Method, bool) {
	for _, m := range methods {
		if m.Name == name {
			return m, true
		}
	}
	return nil, false
}

// Names lists the methods' names, for a message.
func Names() text.Message { return NamesOf(func(*Method) bool { return true }, "%v, %v") }

// NamesOf lists the methods with an ability, joined by a phrase as in [text.Join].
func NamesOf(able func(*Method) bool, pair text.Phrase) text.Message {
	var names []string
	for _, m := range methods {
		if able(m) {
			names = append(names, m.Name)
		}
	}
	return text.Join(pair, names...)
}

// Searches reports whether the method chooses among answers, and so takes limits, a count and any goal.
func (m *Method) Searches() bool { return m.Shortens || m.Proves }

// String returns the method's name.
func (m *Method) String() string { return m.Name }
