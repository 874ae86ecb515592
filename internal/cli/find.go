package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/study/find"
)

func findCommand(env Env) *cobra.Command {
	var moves string
	var o find.Options
	cmd := &cobra.Command{
		Use:   "find TARGET",
		Short: "Search for sequences with a given effect",
		Long: `Prints the sequences that have an effect, shortest first. Any power of a
generator, a slice too, is one move. TARGET is a POSITION, or any of these:

  (UL UF DR)       the piece at UL goes to UF, and so on, first letter to first letter
  UFR+ UBR- UF+    a twist clockwise, a twist anticlockwise, a flip
  ?UF ?U ?corners  don't care about a piece, a layer, or corners, edges or centres
  ...              don't care about the rest

` + positionHelp,
		Example: `  ringcube find "(UL UF DR)" --moves "R,U" --max-length 10
  ringcube find "UF+ UB+" --moves "M,U" --limit 3
  ringcube find "(UFR UBR UFL) ?edges"`,
		Args: atMostOne,
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case len(args) == 0:
				return misuse(cmd, `give the effect to find, such as "(UL UF DR)"`)
			case o.Limit < 1:
				return misuse(cmd, "--limit must be at least 1")
			case o.MaxLength < 0 || o.MaxLength > find.MaxLength:
				return misuse(cmd, "--max-length must be from 0 to %d", find.MaxLength)
			}
			var gens []subgroup.Generator
			if cmd.Flags().Changed("moves") {
				var err error
				if gens, err = subgroup.ParseGenerators(moves); err != nil {
					return &inputError{"--moves", moves, err}
				}
			}
			target, err := env.findTarget(args[0])
			if err != nil {
				return err
			}
			if gens == nil {
				gens = find.Turns(target)
			}
			search, err := find.New(target, gens)
			if err != nil {
				return err
			}
			if !cmd.Flags().Changed("max-length") {
				o.MaxLength = search.UsualLength()
			}
			return env.printFinds(cmd, search, o)
		},
	}
	cmd.Flags().StringVar(&moves, "moves", "", "the `GENERATORS` allowed, with commas between (default: the faces, and the slices if centres move)")
	cmd.Flags().IntVar(&o.MaxLength, "max-length", 0, "try sequences of up to `N` moves (default: what takes seconds, from 12 for six faces to 20 for two)")
	cmd.Flags().IntVar(&o.Limit, "limit", 10, "stop after `N` sequences")
	env.orderFlag(cmd)
	return cmd
}

func (env Env) findTarget(arg string) (find.Target, error) {
	text, err := env.argument(arg)
	if err != nil {
		return find.Target{}, err
	}
	target, notes, err := find.Parse(text, string(env.order))
	if env.note("", notes); err != nil {
		return target, &inputError{"", text, err}
	}
	return target, nil
}

func (env Env) printFinds(cmd *cobra.Command, search *find.Search, o find.Options) error {
	bar, found := env.bar("searching", -1, isTerminal(env.Stderr)), false
	defer bar.clear()
	o.Progress = func(length int, done float64) {
		bar.describe(fmt.Sprintf("length %d of %d: %.0f%%", length, o.MaxLength, 100*done))
	}
	o.Found = func(r find.Result) error {
		bar.clear()
		found = true
		_, err := fmt.Fprintln(env.Stdout, r.Moves)
		return err
	}
	if err := search.Run(cmd.Context(), o); err != nil || found {
		return err
	}
	return fmt.Errorf("no sequence up to length %d has this effect, though a longer one does; raise --max-length", o.MaxLength)
}
