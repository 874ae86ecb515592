package cli

import (
	"context"
	"math"

	"github.com/spf13/cobra"

	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/pattern"
	"ringcube/internal/study/find"
	"ringcube/internal/text"
)

// not prose: commands to type
const (
	findUse     = "find TARGET"
	findExample = `  ringcube find "(UL UF DR)" --moves "R,U" --max-length 10
  ringcube find "UF+ UB+" --moves "M,U" --limit 3
  ringcube find "(UFR UBR UFL) ?edges"`
)

const findHelp text.Phrase = `Prints the sequences that have an effect, shortest first. Any power of a
generator, a slice too, is one move. TARGET is a POSITION, or any of these:

  (UL UF DR)       the piece at UL goes to UF, and so on, first letter to first letter
  UFR+ UBR- UF+    a twist clockwise, a twist anticlockwise, a flip
  ?UF ?U ?corners  don't care about a piece, a layer, or corners, edges or centres
  ...              don't care about the rest

The marks with ? may also follow a POSITION, as in "R U R' F2 ?U".`

type findCommand struct {
	Env
	generatorList string
	options       find.Options
}

func newFindCommand(env Env) *cobra.Command {
	c := &findCommand{Env: env}
	cmd := &cobra.Command{
		Use:     findUse,
		Short:   text.Say("Search for sequences with a given effect"),
		Long:    paragraphs(findHelp, positionHelp),
		Example: findExample,
		Args:    atMostOne,
		RunE:    c.run,
	}
	flags := cmd.Flags()
	flags.StringVar(&c.generatorList, "moves", "",
		text.Say("the `GENERATORS` allowed, with commas between (default: the faces, and the slices if centres move)"))
	flags.IntVar(&c.options.MaxLength, "max-length", 0,
		text.Say("try sequences of up to `N` moves (default: what takes seconds, from 12 for six faces to 20 for two)"))
	flags.IntVar(&c.options.Limit, "limit", 10, text.Say("stop after `N` sequences"))
	c.orderFlag(cmd)
	return cmd
}

func (c *findCommand) run(cmd *cobra.Command, args []string) error {
	switch {
	case len(args) == 0:
		return misuse(cmd, `give the effect to find, such as "(UL UF DR)"`)
	case c.options.Limit < 1:
		return misuse(cmd, "--limit must be at least 1")
	case c.options.MaxLength < 0 || c.options.MaxLength > find.MaxLength:
		return misuse(cmd, "--max-length must be from 0 to %d", find.MaxLength)
	}
	var allowed []subgroup.Generator
	if cmd.Flags().Changed("moves") {
		var err error
		allowed, err = parseGenerators(c.generatorList)
		if err != nil {
			return err
		}
	}
	target, err := c.target(args[0])
	if err != nil {
		return err
	}
	if allowed == nil {
		allowed = find.Turns(target)
	}
	search, err := find.New(target, allowed)
	if err != nil {
		return err
	}
	if !cmd.Flags().Changed("max-length") {
		c.options.MaxLength = search.UsualLength()
	}
	return c.printResults(cmd.Context(), search)
}

func (c *findCommand) target(arg string) (pattern.Pattern, error) {
	input, err := c.argument(arg)
	if err != nil {
		return pattern.Pattern{}, err
	}
	target, notes, err := find.Parse(input, string(c.order))
	c.note("", notes...)
	if err != nil {
		return target, &inputError{"", input, err}
	}
	return target, nil
}

func (c *findCommand) printResults(ctx context.Context, search *find.Search) error {
	bar := c.newSpinner(text.Say("searching"))
	defer bar.clear()
	found := false
	options := c.options
	options.Progress = func(length int, done float64) {
		percent := int(math.Round(100 * done))
		bar.describe(text.Say("length %d of %d: %d%%", length, options.MaxLength, percent))
	}
	options.Found = func(r find.Result) error {
		bar.clear()
		found = true
		return c.println(r.Moves)
	}
	err := search.Run(ctx, options)
	if err != nil || found {
		return err
	}
	return text.Errorf("no sequence up to length %d has this effect, though a longer one does; raise --max-length",
		options.MaxLength)
}
