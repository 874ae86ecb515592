package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"ringcube/internal/pattern"
	"ringcube/internal/solve"
	"ringcube/internal/study/sequence"
	"ringcube/internal/text"
)

// parseOnly reads the value of --only.
func parseOnly(cmd *cobra.Command, what string) (pattern.Goal, error) {
	if !cmd.Flags().Changed("only") {
		return pattern.Goal{}, nil
	}
	goal, err := pattern.ParseOnly(what)
	if err != nil {
		return goal, misuse(cmd, "--only: %v", err)
	}
	return goal, nil
}

// chooseGoal checks the flags that say what to reach and how, and reads the target.
func (c *solveCommand) chooseGoal(cmd *cobra.Command, args []string) error {
	given := cmd.Flags().Changed
	if _, err := parseOnly(cmd, c.options.Only); err != nil {
		return err
	}
	if given("moves") {
		if _, err := solve.ParseTurns(c.options.Moves + " "); err != nil { // an empty list would allow all
			return misuse(cmd, "--moves: %v", err)
		}
	}
	switch err := c.options.Check(); {
	case c.options.Count < 1 || c.options.Count > solve.MostAnswers:
		return misuse(cmd, "--count must be from 1 to %d", solve.MostAnswers)
	case err != nil:
		return misuse(cmd, "%v", err)
	case c.targetText == stdinName && (c.file == stdinName || slices.Contains(args, stdinName)):
		return oneStdin(cmd, []string{stdinName}, stdinName)
	case !given("to"):
		return nil
	}
	input, err := c.argument(c.targetText)
	if err != nil {
		return err
	}
	target, err := sequence.ReadTarget(input, string(c.order))
	c.note("--to", target.Notes...)
	if err != nil {
		return &inputError{"--to", input, err}
	}
	c.target = &target
	return nil
}

// goalNotes say what an answer falls short of.
func goalNotes(s solve.Solution, o solve.Options) (notes []string) {
	if o.Only != "" && !s.Optimal {
		notes = append(notes, text.Say("not proven shortest: the shortest has from %d to %d moves; "+
			"--method optimal goes on to a proof", s.AtLeast, len(s.Moves)))
	}
	if found := 1 + len(s.Others); found < o.Count && len(s.Moves) > 0 {
		notes = append(notes, text.Say("only %d of the %d answers asked for were found", found, o.Count))
	}
	return notes
}
