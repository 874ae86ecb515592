package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"ringcube/cube"
)

func windowCommand(env Env) *cobra.Command {
	var play string
	cmd := &cobra.Command{
		Use:   "ringcube [POSITION]",
		Short: "A Rubik's cube and its nine rings, side by side",
		Long: `Opens a window in which to turn a Rubik's cube and watch it being solved, as a
net, as nine rings and in 3D. The commands need no display.

` + positionHelp,
		Example: `  ringcube
  ringcube "R U R' U'"
  ringcube --play "[R, U]6"
  ringcube scramble | ringcube solve -`,
		Args: func(cmd *cobra.Command, args []string) error {
			if err := misspelt(cmd, args); err != nil {
				return err
			}
			return atMostOne(cmd, args)
		},
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if err := oneStdin(cmd, args, play); err != nil {
				return err
			}
			var launch Launch
			if len(args) == 1 {
				if launch.Position, err = env.position("", args[0]); err != nil {
					return err
				}
			}
			if cmd.Flags().Changed("play") {
				if launch.Play, _, err = env.sequence("--play", play); err != nil {
					return err
				}
				launch.takeSetup()
			}
			return env.Open(launch)
		},
	}
	cmd.Flags().StringVar(&play, "play", "", "put `MOVES` on the timeline")
	env.orderFlag(cmd)
	return cmd
}

// takeSetup moves the start of a link that is to be played to the end of the position.
func (l *Launch) takeSetup() {
	if !l.Play.HasStart {
		return
	}
	position := cube.Reading{Start: l.Play.Start, HasStart: true, Colours: l.Play.Colours}
	if before := l.Position; before != nil {
		position.Start, position.Colours, position.Notes = before.State().Then(l.Play.Start), before.Colours, before.Notes
	}
	l.Position, l.Play.Start, l.Play.HasStart = &position, cube.State{}, false
}

// misspelt returns an error if the first argument of the root command is a word
// meant as a command rather than a position.
func misspelt(cmd *cobra.Command, args []string) error {
	if cmd.HasParent() || len(args) == 0 || !isWord(args[0]) {
		return nil
	}
	if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
		return misuse(cmd, "unknown command %q; did you mean %s?", args[0], strings.Join(near, " or "))
	}
	return misuse(cmd, "%q is neither a command nor a position", args[0])
}
