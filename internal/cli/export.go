package cli

import (
	"github.com/spf13/cobra"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/export"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/style"
)

var exportThemes = map[string]*style.Theme{"dark": &style.Dark, "light": &style.Light}

func exportCommand(env Env) *cobra.Command {
	var job export.Job
	var from, output, theme string
	cmd := &cobra.Command{
		Use:   "export MOVES -o FILE",
		Short: "Write a picture, an animation or a printable sheet",
		Long: `Draws the moves as the window does, with no display. A .png or .svg is the last
frame; a .gif is the animation, at 25 frames a second. Comments in the moves name
the stages in the caption.

` + positionHelp,
		Example: `  ringcube export "R U R' U'" -o trigger.gif
  ringcube export "R U R'" --at 2.5 --view rings --cycles --theme light -o turn.svg
  ringcube export "F' U' R'" --from "R U F" --sheet -o solution.png`,
		Args: atMostOne,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			format, at := export.FormatOf(output), cmd.Flags().Changed("at")
			switch job.Theme = exportThemes[theme]; {
			case len(args) == 0:
				return misuse(cmd, `give the moves to draw, or "" for none`)
			case output == "":
				return misuse(cmd, "give the file to write with -o")
			case job.Theme == nil:
				return misuse(cmd, "--theme is dark or light, not %q", theme)
			case job.Width == 0 || job.TurnTime <= 0:
				return misuse(cmd, "--width and --turn-time must be more than 0")
			case job.At < 0:
				return misuse(cmd, "--at cannot be negative")
			case at && (job.Sheet || format == export.GIF):
				return misuse(cmd, "--at picks one frame, so it does not go with a .gif or --sheet")
			case !at:
				job.At = -1
			}
			if err := oneStdin(cmd, args, from); err != nil {
				return err
			}
			if job.Line, err = env.timeline(from, args[0]); err != nil {
				return err
			}
			if err := job.Check(format); err != nil {
				return misuse(cmd, "%v", err)
			}
			const steps = 1000
			bar := env.bar("drawing", steps, isTerminal(env.Stderr) && format == export.GIF)
			defer bar.clear()
			job.Progress = func(done float64) { bar.reach(int64(done * steps)) }
			return job.WriteFile(cmd.Context(), output)
		},
	}
	flags := cmd.Flags()
	flags.StringVarP(&output, "output", "o", "", "write to `FILE`, which ends in .png, .svg or .gif")
	flags.StringVar(&from, "from", "", "start from `POSITION` instead of the solved cube")
	flags.StringVar(&job.View, "view", "both", "draw this `VIEW`: both (net and rings), net, rings, cube or all")
	flags.IntVar(&job.Width, "width", export.DefaultWidth, "make the picture `PX` pixels wide")
	flags.BoolVar(&job.Numbers, "numbers", false, "number the stickers")
	flags.BoolVar(&job.Cycles, "cycles", false, "draw the cycles of the current move as arrows")
	flags.StringVar(&theme, "theme", "dark", "use this `THEME`: dark or light")
	flags.DurationVar(&job.TurnTime, "turn-time", export.DefaultTurnTime, "in a GIF, take `D` over each move")
	flags.Float64Var(&job.At, "at", 0, "draw the frame after `N` moves; 2.5 is halfway through the third (default: the last)")
	flags.BoolVar(&job.Sheet, "sheet", false, "draw a printable sheet, move by move")
	env.orderFlag(cmd)
	return cmd
}

// timeline reads the moves and their start. A link's setup is part of the start, and is not played.
func (env Env) timeline(from, moves string) (*player.Timeline, error) {
	start, err := env.position("--from", from)
	if err != nil {
		return nil, err
	}
	turns, _, err := env.sequence("", moves)
	if err != nil {
		return nil, err
	}
	stages := turns.Stages
	if stages == nil {
		stages = []cube.Stage{{Moves: turns.Moves}}
	}
	return player.NewTimeline(player.Typed, start.State().Then(turns.Start), start.Colours, algebra.AsTyped(stages...)...), nil
}
