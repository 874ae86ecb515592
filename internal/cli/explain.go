package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/chain"
	"ringcube/internal/study/explain"
	"ringcube/internal/text"
)

// not prose: commands to type
const (
	explainUse     = "explain MOVES"
	explainExample = `  ringcube explain "R U"
  ringcube explain "[R2: [R' B' R, F2]]" --json`
)

const explainHelp text.Phrase = `A calculator for the cube group. Prints the expansion, simplified form, inverse
and lengths of a sequence; its order; its cycles of stickers, corners and edges;
its parity; and the smallest group of Thistlethwaite's chain that holds it.`

// movesShown keeps a long expansion from pushing the other rows off the screen.
const movesShown = 500

const labelColumns = 11

type explainCommand struct {
	Env
	asJSON bool
}

func newExplainCommand(env Env) *cobra.Command {
	c := &explainCommand{Env: env}
	limitHelp := text.New("Sequences are cut after %d moves, except with --json.", movesShown)
	cmd := &cobra.Command{
		Use:     explainUse,
		Short:   text.Say("Say what a sequence does"),
		Long:    paragraphs(explainHelp, limitHelp),
		Example: explainExample,
		Args:    atMostOne,
		RunE:    c.run,
	}
	jsonFlag(cmd, &c.asJSON)
	return cmd
}

func (c *explainCommand) run(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return misuse(cmd, "give the moves to explain")
	}
	moves, err := c.moves(cmd.Context(), args[0])
	if err != nil {
		return c.fail(err, c.asJSON)
	}
	s := algebra.Effect(moves...)
	if c.asJSON {
		return c.printJSON(newExplanationJSON(moves, s))
	}
	rows := slices.Concat(explain.MoveRows(moves, movesShown), explain.Of(s).Rows())
	rows = append(rows, explain.NewRow("Facelets", s.String()))
	for _, row := range rows {
		if err := c.println(row.Label+padding(row.Label, labelColumns), row.Text); err != nil {
			return err
		}
	}
	return nil
}

// An explanationJSON has the keys that scripts depend on. Its lists are never null.
type explanationJSON struct {
	Moves        string      `json:"moves"`
	Simplified   string      `json:"simplified"`
	Inverse      string      `json:"inverse"`
	Facelets     string      `json:"facelets"`
	HTM          int         `json:"htm"`
	QTM          int         `json:"qtm"`
	Order        int         `json:"order"`
	Cycles       [][]string  `json:"cycles"`
	CycleType    []int       `json:"cycle_type"`
	CornerCycles [][]string  `json:"corner_cycles"`
	EdgeCycles   [][]string  `json:"edge_cycles"`
	CentreCycles [][]string  `json:"centre_cycles"`
	Twists       []twistJSON `json:"twists"`
	Flips        []string    `json:"flips"`
	Parity       parityJSON  `json:"parity"`
	Subgroup     string      `json:"subgroup"`
}

type twistJSON struct {
	Corner string `json:"corner"`
	Twist  int    `json:"twist"`
}

type parityJSON struct {
	Corners string `json:"corners"`
	Edges   string `json:"edges"`
}

// parityValues are for scripts, so they are the same in every language.
var parityValues = [2]string{"even", "odd"}

// newExplanationJSON describes the moves and their effect s.
func newExplanationJSON(moves cube.Moves, s cube.State) explanationJSON {
	e := explain.Of(s)
	out := explanationJSON{
		Moves:        moves.String(),
		Simplified:   algebra.Simplify(moves).String(),
		Inverse:      moves.Inverse().String(),
		Facelets:     s.String(),
		HTM:          algebra.HTM.Length(moves),
		QTM:          algebra.QTM.Length(moves),
		Order:        e.Order,
		Cycles:       [][]string{},
		CycleType:    append([]int{}, e.CycleType...),
		CornerCycles: slotCycles(e.Corners),
		EdgeCycles:   slotCycles(e.Edges),
		CentreCycles: slotCycles(e.Centres),
		Twists:       []twistJSON{},
		Flips:        []string{},
		Parity:       parityJSON{parityValues[e.Invariants.CornerParity], parityValues[e.Invariants.EdgeParity]},
		Subgroup:     chain.Modern.Name(e.Level),
	}
	for _, cycle := range e.Cycles {
		out.Cycles = append(out.Cycles, algebra.StickerNames(cycle))
	}
	for _, turn := range e.Corners.Turned {
		out.Twists = append(out.Twists, twistJSON{turn.Slot, turn.Amount})
	}
	for _, turn := range e.Edges.Turned {
		out.Flips = append(out.Flips, turn.Slot)
	}
	return out
}

// slotCycles returns the cycles of the pieces that leave their slots.
func slotCycles(o explain.Orbit) [][]string {
	cycles := [][]string{}
	for _, c := range o.Cycles {
		if len(c.Slots) > 1 {
			cycles = append(cycles, c.Slots)
		}
	}
	return cycles
}
