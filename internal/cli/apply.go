package cli

import (
	"github.com/spf13/cobra"

	"ringcube/internal/text"
)

// not prose: commands to type
const (
	applyUse     = "apply MOVES"
	applyExample = `  ringcube apply "R U R' U'"
  ringcube apply "[F: [R, U]]" --from "U2 M"`
)

const applyHelp text.Phrase = `Makes the moves and prints the 54 stickers, each as the letter of its home face.
Slice turns, wide turns and rotations move the centres too.`

type applyCommand struct {
	Env
	from string
}

func newApplyCommand(env Env) *cobra.Command {
	c := &applyCommand{Env: env}
	cmd := &cobra.Command{
		Use:     applyUse,
		Short:   text.Say("Turn a cube and print its 54 stickers"),
		Long:    paragraphs(applyHelp, positionHelp),
		Example: applyExample,
		Args:    atMostOne,
		RunE:    c.run,
	}
	fromFlag(cmd, &c.from)
	c.orderFlag(cmd)
	return cmd
}

func (c *applyCommand) run(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return misuse(cmd, "give the moves to make")
	}
	if err := oneStdin(cmd, args, c.from); err != nil {
		return err
	}
	start, err := c.position("--from", c.from)
	if err != nil {
		return err
	}
	moves, err := c.moves(cmd.Context(), args[0])
	if err != nil {
		return err
	}
	return c.println(start.State().Apply(moves...))
}
