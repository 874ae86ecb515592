package cli

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/chain"
	"ringcube/internal/study/explain"
)

// movesShown keeps a long expansion from pushing the other rows off the screen.
const movesShown = 500

func explainCommand(env Env) *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "explain MOVES",
		Short: "Say what a sequence does",
		Long: fmt.Sprintf(`A calculator for the cube group. Prints the expansion, simplified form, inverse
and lengths of a sequence; its order; its cycles of stickers, corners and edges;
its parity; and the smallest group of Thistlethwaite's chain that holds it.

Sequences are cut after %d moves, except with --json.`, movesShown),
		Example: `  ringcube explain "R U"
  ringcube explain "[R2: [R' B' R, F2]]" --json`,
		Args: atMostOne,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return misuse(cmd, "give the moves to explain")
			}
			r, err := env.moves("", args[0])
			switch {
			case err != nil && asJSON:
				return errors.Join(err, env.printJSON(map[string]string{"error": err.Error()}))
			case err != nil:
				return err
			}
			s := cube.State{}.Apply(r.Moves...)
			if asJSON {
				return env.printJSON(explanation(r.Moves, s))
			}
			rows := slices.Concat(explain.MoveRows(r.Moves, movesShown), explain.Of(s).Rows(),
				[]explain.Row{{Label: "Facelets", Text: s.String()}})
			for _, row := range rows {
				if _, err := fmt.Fprintf(env.Stdout, "%-11s %s\n", row.Label, row.Text); err != nil {
					return err
				}
			}
			return nil
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object")
	return cmd
}

// explanation returns the moves and their effect s with the keys that scripts depend on.
func explanation(moves cube.Moves, s cube.State) any {
	type twist struct {
		Corner string `json:"corner"`
		Twist  int    `json:"twist"`
	}
	type parity struct {
		Corners string `json:"corners"`
		Edges   string `json:"edges"`
	}
	e := explain.Of(s)
	cycles, twists, flips := [][]string{}, []twist{}, []string{}
	for _, cycle := range e.Cycles {
		cycles = append(cycles, stickerNames(cycle))
	}
	for _, t := range e.Corners.Turned {
		twists = append(twists, twist{t.Slot, t.Amount})
	}
	for _, t := range e.Edges.Turned {
		flips = append(flips, t.Slot)
	}
	return struct {
		Moves        string     `json:"moves"`
		Simplified   string     `json:"simplified"`
		Inverse      string     `json:"inverse"`
		Facelets     string     `json:"facelets"`
		HTM          int        `json:"htm"`
		QTM          int        `json:"qtm"`
		Order        int        `json:"order"`
		Cycles       [][]string `json:"cycles"`
		CycleType    []int      `json:"cycle_type"`
		CornerCycles [][]string `json:"corner_cycles"`
		EdgeCycles   [][]string `json:"edge_cycles"`
		CentreCycles [][]string `json:"centre_cycles"`
		Twists       []twist    `json:"twists"`
		Flips        []string   `json:"flips"`
		Parity       parity     `json:"parity"`
		Subgroup     string     `json:"subgroup"`
	}{
		moves.String(), algebra.Simplify(moves).String(), moves.Inverse().String(), s.String(),
		algebra.HTM.Length(moves), algebra.QTM.Length(moves), e.Order, cycles, append([]int{}, e.CycleType...),
		slotCycles(e.Corners), slotCycles(e.Edges), slotCycles(e.Centres), twists, flips,
		parity{explain.Parity(e.Invariants.CornerParity), explain.Parity(e.Invariants.EdgeParity)},
		chain.Modern.Name(e.Level),
	}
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
