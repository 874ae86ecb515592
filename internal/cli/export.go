package cli

import (
	"context"

	"github.com/spf13/cobra"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/document"
	"ringcube/internal/picture/export"
	"ringcube/internal/picture/player"
	"ringcube/internal/picture/scene"
	"ringcube/internal/picture/style"
	"ringcube/internal/solve"
	"ringcube/internal/text"
)

// not prose: commands to type
const (
	exportUse     = "export MOVES -o FILE"
	exportExample = `  ringcube export "R U R' U'" -o trigger.gif
  ringcube export "R U R'" --at 2.5 --view rings --cycles --theme light -o turn.svg
  ringcube export "F' U' R'" --from "R U F" -o solution.html
  ringcube export class.ringcube -o class.html`
)

const exportHelp text.Phrase = `Draws the moves as the window does, with no display. A .png or .svg is the last
frame; a .gif is the animation, at 25 frames a second. Comments in the moves name
the stages in the caption. An .html is a handout to print: of the moves one by one,
or of the pages of a .ringcube file given in their place.`

var exportThemes = map[string]*style.Theme{"dark": &style.Dark, "light": &style.Light}

type exportCommand struct {
	Env
	job                 export.Job
	from, output, theme string
	only                string
}

func newExportCommand(env Env) *cobra.Command {
	c := &exportCommand{Env: env}
	cmd := &cobra.Command{
		Use:     exportUse,
		Short:   text.Say("Write a picture, an animation or a printable sheet"),
		Long:    paragraphs(exportHelp, positionHelp),
		Example: exportExample,
		Args:    atMostOne,
		RunE:    c.run,
	}
	flags := cmd.Flags()
	job := &c.job
	flags.StringVarP(&c.output, "output", "o", "", text.Say("write to `FILE`, which ends in .png, .svg, .gif or .html"))
	flags.StringVar(&job.View, "view", export.DefaultView, text.Say("draw this `VIEW`: %s (net and rings), %v or %s",
		export.DefaultView, export.ViewNames(), export.AllViews))
	flags.IntVar(&job.Width, "width", export.DefaultWidth, text.Say("make the picture `PX` pixels wide"))
	flags.BoolVar(&job.Numbers, "numbers", false, text.Say("number the stickers"))
	flags.BoolVar(&job.Wheels, "cycles", false,
		text.Say("draw the cycles of all the moves or, with --at or in a GIF, those of the current one"))
	flags.BoolVar(&job.TrueColours, "true-colours", false,
		text.Say("in a slow turn, neither fade still stickers nor colour the cycles"))
	flags.StringVar(&c.theme, "theme", "dark", text.Say("use this `THEME`: dark or light"))
	flags.DurationVar(&job.TurnTime, "turn-time", export.DefaultTurnTime, text.Say("in a GIF, take `D` over each move"))
	flags.Float64Var(&job.At, "at", 0,
		text.Say("draw the frame after `N` moves; 2.5 is halfway through the third (default: the last)"))
	flags.BoolVar(&job.Sheet, "sheet", false, text.Say("draw a printable sheet, move by move"))
	flags.StringVar(&c.only, "only", "", text.Say("grey all but `WHAT`, which is as for solve"))
	fromFlag(cmd, &c.from)
	c.orderFlag(cmd)
	return cmd
}

func (c *exportCommand) run(cmd *cobra.Command, args []string) error {
	if err := c.checkFlags(cmd, args); err != nil {
		return err
	}
	goal, err := parseOnly(cmd, c.only)
	if err != nil {
		return err
	}
	if document.IsPagesFile(args[0]) {
		pages, err := readPages(args[0])
		if err != nil {
			return err
		}
		return c.writeHandout(cmd, pages, c.output)
	}
	line, err := c.timeline(cmd.Context(), args[0])
	if err != nil {
		return err
	}
	job := c.job
	job.Line = line
	job.Ignored = solve.Ignored(goal, line.At(0), cube.State{})
	job.Theme = exportThemes[c.theme]
	if !cmd.Flags().Changed("at") {
		job.At = -1 // the last frame
	}
	format := export.FormatOf(c.output)
	if err := job.Check(format); err != nil {
		return misuse(cmd, "%v", err)
	}
	bar := c.newBar(text.Say("drawing"), fractionSteps, format == export.GIF)
	defer bar.clear()
	job.Progress = func(done float64) { bar.reach(int64(done * fractionSteps)) }
	return c.withFonts(func(lacks func([]rune)) error {
		job.Lacks = lacks
		return job.WriteFile(cmd.Context(), c.output)
	})
}

func (c *exportCommand) checkFlags(cmd *cobra.Command, args []string) error {
	format := export.FormatOf(c.output)
	manyFrames := c.job.Sheet || format == export.GIF || format == export.HTML
	switch {
	case len(args) == 0:
		return misuse(cmd, `give the moves to draw, or "" for none`)
	case c.output == "":
		return misuse(cmd, "give the file to write with -o")
	case exportThemes[c.theme] == nil:
		return misuse(cmd, "--theme is dark or light, not %q", c.theme)
	case c.job.Width == 0 || c.job.TurnTime <= 0:
		return misuse(cmd, "--width and --turn-time must be more than 0")
	case c.job.At < 0:
		return misuse(cmd, "--at cannot be negative")
	case cmd.Flags().Changed("at") && manyFrames:
		return misuse(cmd, "--at picks one frame, so it does not go with a .gif, an .html or --sheet")
	}
	return oneStdin(cmd, args, c.from)
}

// timeline reads the moves and their start. A link's setup is part of the start, and is not played.
func (c *exportCommand) timeline(ctx context.Context, moves string) (*player.Timeline, error) {
	from, err := c.position("--from", c.from)
	if err != nil {
		return nil, err
	}
	turns, _, err := c.sequence(ctx, "", moves)
	if err != nil {
		return nil, err
	}
	stages := turns.Stages
	if stages == nil {
		stages = []cube.Stage{{Moves: turns.Moves}}
	}
	start := from.State().Then(turns.Start)
	return player.NewTimeline(player.Typed, start, from.Colours, algebra.AsTyped(stages...)...), nil
}

// withFonts lends the system's fonts to some drawing, and afterwards names what they lacked.
func (env Env) withFonts(draw func(lacks func([]rune)) error) error {
	scene.Borrow(env.Fonts(text.Current()), func() {})
	var boxes export.Boxes
	err := draw(boxes.Add)
	if err == nil && boxes != nil {
		env.note("", boxes.Note().String())
	}
	return err
}
