package cli

import (
	"math/rand/v2"

	"github.com/spf13/cobra"

	"ringcube/internal/solve"
	"ringcube/internal/text"
)

// not prose: commands to type
const (
	scrambleUse     = "scramble"
	scrambleExample = `  ringcube scramble
  ringcube scramble --count 100 --seed 7 > scrambles.txt`
)

const scrambleHelp text.Phrase = `Picks a position, each as likely as any other, and prints moves that lead to it
from the solved cube: one sequence a line.`

type scrambleCommand struct {
	Env
	count, seed int64
}

func newScrambleCommand(env Env) *cobra.Command {
	c := &scrambleCommand{Env: env}
	cmd := &cobra.Command{
		Use:     scrambleUse,
		Short:   text.Say("Print moves that lead to a random position"),
		Long:    paragraphs(scrambleHelp),
		Example: scrambleExample,
		RunE:    c.run,
	}
	flags := cmd.Flags()
	flags.Int64Var(&c.count, "count", 1, text.Say("print `N` scrambles"))
	flags.Int64Var(&c.seed, "seed", 0,
		text.Say("give the same scrambles for the same integer `S` (default: a random one)"))
	return cmd
}

func (c *scrambleCommand) run(cmd *cobra.Command, args []string) error {
	if len(args) > 0 {
		return misuse(cmd, "scramble takes no arguments; for several, use --count")
	}
	if c.count < 0 {
		return misuse(cmd, "--count cannot be negative")
	}
	if !cmd.Flags().Changed("seed") {
		c.seed = rand.Int64()
	}
	rng := rand.New(rand.NewPCG(uint64(c.seed), 0))
	bar := c.newResultsBar(text.Say("scrambling"), c.count)
	defer bar.clear()
	for done := range c.count {
		if err := cmd.Context().Err(); err != nil {
			return err
		}
		moves, err := solve.Scramble(cmd.Context(), rng)
		if err != nil {
			return err
		}
		if err := c.println(moves); err != nil {
			return err
		}
		bar.reach(done + 1)
	}
	return nil
}
