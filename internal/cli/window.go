package cli

import (
	"github.com/spf13/cobra"

	"ringcube/cube"
	"ringcube/internal/document"
	"ringcube/internal/text"
)

// not prose: commands to type
const (
	windowUse     = "ringcube [POSITION | FILE.ringcube]"
	windowExample = `  ringcube
  ringcube "R U R' U'"
  ringcube class.ringcube
  ringcube --play "[R, U]6"
  ringcube scramble | ringcube solve -`
)

const windowHelp text.Phrase = `Opens a window in which to turn a Rubik's cube and watch it being solved, as a
net, as nine rings and in 3D. The commands need no display.`

// windowCommand is the root: the program's name with no command after it.
type windowCommand struct {
	Env
	play string
}

func newWindowCommand(env Env) *cobra.Command {
	c := &windowCommand{Env: env}
	cmd := &cobra.Command{
		Use:     windowUse,
		Short:   text.Say("A Rubik's cube and its nine rings, side by side"),
		Long:    paragraphs(windowHelp, positionHelp),
		Example: windowExample,
		Args:    cobra.MatchAll(misspelt, atMostOne),
		RunE:    c.run,
	}
	cmd.Flags().StringVar(&c.play, "play", "", text.Say("put `MOVES` on the timeline"))
	c.orderFlag(cmd)
	return cmd
}

func (c *windowCommand) run(cmd *cobra.Command, args []string) error {
	if err := oneStdin(cmd, args, c.play); err != nil {
		return err
	}
	if len(args) == 1 && document.IsPagesFile(args[0]) {
		return c.openPages(cmd, args[0])
	}
	if len(args) == 1 && !cmd.Flags().Changed("play") {
		if _, found, err := document.ReadLink(args[0]); found {
			return c.openLink(args[0], err)
		}
	}
	var launch Launch
	if len(args) == 1 {
		position, err := c.position("", args[0])
		if err != nil {
			return err
		}
		launch.Position = position
	}
	if cmd.Flags().Changed("play") {
		play, _, err := c.sequence(cmd.Context(), "--play", c.play)
		if err != nil {
			return err
		}
		launch.Play = play
		launch.takeSetup()
	}
	return c.Open(launch)
}

func (c *windowCommand) openPages(cmd *cobra.Command, path string) error {
	if cmd.Flags().Changed("play") {
		return misuse(cmd, "--play does not go with a document")
	}
	launch, err := readPages(path)
	if err != nil {
		return err
	}
	return c.Open(launch)
}

func (c *windowCommand) openLink(link string, fault error) error {
	if fault != nil {
		return unreadable{fault}
	}
	return c.Open(Launch{Link: link})
}

// takeSetup moves the start of a link that is to be played to the end of the position.
func (l *Launch) takeSetup() {
	if !l.Play.HasStart {
		return
	}
	position := cube.Reading{Start: l.Play.Start, HasStart: true, Colours: l.Play.Colours}
	if before := l.Position; before != nil {
		position.Start = before.State().Then(l.Play.Start)
		position.Colours = before.Colours
		position.Notes = before.Notes
	}
	l.Position = &position
	l.Play.Start = cube.State{}
	l.Play.HasStart = false
}

// misspelt returns an error if the first argument of the root command is a word
// meant as a command rather than a position.
func misspelt(cmd *cobra.Command, args []string) error {
	if cmd.HasParent() || len(args) == 0 || !isWord(args[0]) {
		return nil
	}
	if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
		return misuse(cmd, "unknown command %q; did you mean %s?", args[0], text.Join("%v or %v", near...))
	}
	return misuse(cmd, "%q is neither a command nor a position", args[0])
}
