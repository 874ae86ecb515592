package cli

import (
	"fmt"

	"github.com/spf13/cobra"
)

func applyCommand(env Env) *cobra.Command {
	var from string
	cmd := &cobra.Command{
		Use:   "apply MOVES",
		Short: "Turn a cube and print its 54 stickers",
		Long: `Makes the moves and prints the 54 stickers, each as the letter of its home face.
Slice turns, wide turns and rotations move the centres too.

` + positionHelp,
		Example: `  ringcube apply "R U R' U'"
  ringcube apply "[F: [R, U]]" --from "U2 M"`,
		Args: atMostOne,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return misuse(cmd, "give the moves to make")
			}
			if err := oneStdin(cmd, args, from); err != nil {
				return err
			}
			start, err := env.position("--from", from)
			if err != nil {
				return err
			}
			turns, err := env.moves("", args[0])
			if err != nil {
				return err
			}
			_, err = fmt.Fprintln(env.Stdout, start.State().Apply(turns.Moves...))
			return err
		},
	}
	cmd.Flags().StringVar(&from, "from", "", "start from `POSITION` instead of the solved cube")
	env.orderFlag(cmd)
	return cmd
}
