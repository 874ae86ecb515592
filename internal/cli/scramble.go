package cli

import (
	"fmt"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"ringcube/solver"
)

func scrambleCommand(env Env) *cobra.Command {
	var count, seed int64
	cmd := &cobra.Command{
		Use:   "scramble",
		Short: "Print moves that lead to a random position",
		Long: `Picks a position, each as likely as any other, and prints moves that lead to it
from the solved cube: one sequence a line.`,
		Example: `  ringcube scramble
  ringcube scramble --count 100 --seed 7 > scrambles.txt`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				return misuse(cmd, "scramble takes no arguments; for several, use --count")
			}
			if count < 0 {
				return misuse(cmd, "--count cannot be negative")
			}
			if !cmd.Flags().Changed("seed") {
				seed = rand.Int64()
			}
			rng := rand.New(rand.NewPCG(uint64(seed), 0))
			bar := env.progress("scrambling", count)
			defer bar.clear()
			for done := range count {
				if err := cmd.Context().Err(); err != nil {
					return err
				}
				moves, err := solver.Scramble(cmd.Context(), rng)
				if err != nil {
					return err
				}
				if _, err := fmt.Fprintln(env.Stdout, moves); err != nil {
					return err
				}
				bar.reach(done + 1)
			}
			return nil
		},
	}
	cmd.Flags().Int64Var(&count, "count", 1, "print `N` scrambles")
	cmd.Flags().Int64Var(&seed, "seed", 0, "give the same scrambles for the same integer `S` (default: a random one)")
	return cmd
}
