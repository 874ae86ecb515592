package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/text"
)

// not prose: commands to type
const (
	checkUse     = "check POSITION"
	checkExample = `  ringcube check BRFBUULRRBBDDRLLLUUDDUFFUBBRDDRDDDRRULFULFFFFRULFBLBBL
  ringcube check UUUUUUUUURRRRRRRRRFDFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB --json`
)

const (
	checkHelp text.Phrase = `Prints "ok" for a cube that turns can solve. For any other it prints every cause,
each single slip in the entry that would explain it, and advice for the real
cube. Stickers are named U1 to B9, row by row on each face.`
	checkStatusHelp text.Phrase = "Exit status: 0 a real cube, 1 an impossible cube, 2 input that cannot be read."
)

// repairsShown keeps the causes on the screen when dozens of repairs fit.
const repairsShown = 5

type checkCommand struct {
	Env
	asJSON bool
}

func newCheckCommand(env Env) *cobra.Command {
	c := &checkCommand{Env: env}
	cmd := &cobra.Command{
		Use:     checkUse,
		Short:   text.Say("Say whether a position is a real cube, and if not, why"),
		Long:    paragraphs(checkHelp, positionHelp, checkStatusHelp),
		Example: checkExample,
		Args:    atMostOne,
		RunE:    c.run,
	}
	jsonFlag(cmd, &c.asJSON)
	c.orderFlag(cmd)
	return cmd
}

func (c *checkCommand) run(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return misuse(cmd, "give the position to check")
	}
	v, err := c.check(args[0])
	if err != nil {
		return c.fail(err, c.asJSON)
	}
	if c.asJSON {
		err = c.printJSON(v)
	} else {
		err = c.println(v)
	}
	if err == nil && !v.OK {
		return reported(statusFailed)
	}
	return err
}

// check fails only if the argument cannot be read.
func (c *checkCommand) check(arg string) (verdict, error) {
	// JSON must show an empty list and not null.
	v := verdict{Causes: []string{}, Stickers: []string{}, Repairs: []repair{}, Advice: []string{}}
	r, err := c.position("", arg)
	if impossible, ok := errors.AsType[*cube.ImpossibleError](err); ok {
		err = v.add(impossible)
		return v, err
	}
	if err != nil {
		return verdict{}, err
	}
	v.OK = true
	v.Facelets = r.State().String()
	return v, nil
}

// A verdict is the answer of check, with the keys that scripts depend on.
type verdict struct {
	OK       bool     `json:"ok"`
	Facelets string   `json:"facelets,omitempty"`
	Causes   []string `json:"causes"`
	Stickers []string `json:"stickers"`
	Repairs  []repair `json:"repairs"`
	Advice   []string `json:"advice"`
}

type repair struct {
	Description string `json:"description"`
	Facelets    string `json:"facelets"`
}

func (v *verdict) add(e *cube.ImpossibleError) error {
	v.Causes = e.Causes
	v.Stickers = algebra.StickerNames(e.Places)
	v.Advice = append(v.Advice, e.Advice...)
	for _, r := range e.Repairs {
		after, err := r.Painting.Read()
		if err != nil {
			return err
		}
		v.Repairs = append(v.Repairs, repair{r.Description, after.Start.String()})
	}
	return nil
}

func (v verdict) String() string {
	if v.OK {
		return "ok" // scripts look for it, so it is the same in every language
	}
	var repairs []string
	for _, r := range v.Repairs[:min(len(v.Repairs), repairsShown)] {
		repairs = append(repairs, r.Description+"\n    "+r.Facelets)
	}
	if more := len(v.Repairs) - repairsShown; more > 0 {
		repairs = append(repairs, text.Say("and %d more, which --json lists", more))
	}
	repairsHeading := text.Say("Likely repair:")
	if len(v.Repairs) > 1 {
		repairsHeading = text.Say("%d repairs fit, likeliest first:", len(v.Repairs))
	}
	lines := slices.Concat(
		bulleted(text.Say("Impossible cube:"), v.Causes),
		bulleted(repairsHeading, repairs),
		bulleted(text.Say("Advice:"), v.Advice),
	)
	return strings.Join(lines, "\n")
}

// bulleted returns the lines of a list under its heading, or none for an empty list.
func bulleted(heading string, items []string) []string {
	if len(items) == 0 {
		return nil
	}
	lines := []string{heading}
	for _, item := range items {
		lines = append(lines, "  - "+item)
	}
	return lines
}
