package cli

import (
	"context"
	"fmt"
	"math/big"
	"strings"

	"github.com/spf13/cobra"

	"ringcube/internal/algebra"
	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/pattern"
	"ringcube/internal/study/generators"
	"ringcube/internal/text"
)

// not prose: commands to type
const (
	graphUse     = "graph --moves GENERATORS"
	graphExample = `  ringcube graph --moves "U,D" --metric qtm
  ringcube graph --moves "R,U" --depth 8 --json
  ringcube graph --moves "R,U,F" --only corners
  ringcube graph --moves "[R, U], D"`
)

const graphHelp text.Phrase = `Prints the exact order of the subgroup that some sequences generate, and how many
positions lie at each depth. The count stops when the next depth would not fit in
--memory, and says how deep it got.`

// The values of --memory, in MB.
const (
	defaultMemory = 256
	maxMemory     = 16384
)

type graphCommand struct {
	Env
	generatorList string
	metricName    string
	only          string
	depth         int
	memory        int // in MB
	asJSON        bool
}

func newGraphCommand(env Env) *cobra.Command {
	c := &graphCommand{Env: env}
	cmd := &cobra.Command{
		Use:     graphUse,
		Short:   text.Say("Count the positions that some moves reach"),
		Long:    paragraphs(graphHelp),
		Example: graphExample,
		RunE:    c.run,
	}
	flags := cmd.Flags()
	flags.StringVar(&c.generatorList, "moves", "", text.Say("the `generators`: sequences with commas between"))
	flags.StringVar(&c.metricName, "metric", "htm",
		text.Say("htm: any power of a generator is one step; qtm: only it and its inverse"))
	flags.StringVar(&c.only, "only", "",
		text.Say("tell positions apart by just `WHAT`: pieces such as DF, or a step: %v", pattern.StepNames()))
	flags.IntVar(&c.depth, "depth", 0, text.Say("stop after this depth"))
	flags.IntVar(&c.memory, "memory", defaultMemory, text.Say("the most memory to use, in `MB`"))
	jsonFlag(cmd, &c.asJSON)
	return cmd
}

func (c *graphCommand) run(cmd *cobra.Command, args []string) error {
	metric, known := metrics[strings.ToLower(c.metricName)]
	switch {
	case len(args) > 0 || !cmd.Flags().Changed("moves"):
		return misuse(cmd, `give the generators as one argument after --moves, such as --moves "R,U"`)
	case !known:
		return misuse(cmd, "--metric must be htm or qtm, not %q", c.metricName)
	case c.depth < 0:
		return misuse(cmd, "--depth cannot be negative")
	case c.memory < 1 || c.memory > maxMemory:
		return misuse(cmd, "--memory must be from 1 to %v", text.Digits(maxMemory))
	}
	limits := subgroup.Limits{Depth: c.depth, Memory: c.memory << 20}
	if !cmd.Flags().Changed("depth") {
		limits.Depth = -1 // no limit
	}
	goal, err := parseOnly(cmd, c.only)
	if err != nil {
		return err
	}
	gens, err := parseGenerators(c.generatorList)
	if err != nil {
		return c.fail(err, c.asJSON)
	}
	space := subgroup.NewSpace(gens, generators.PartOf(goal))
	census, err := c.count(cmd.Context(), space, metric, limits)
	if err != nil {
		return err
	}
	err = c.print(space.Size(), generators.MetricName(gens, metric), census)
	if census.Full {
		c.note("", text.Say("counted to depth %v; the next does not fit in the memory limit of %v MB (--memory)",
			text.Digits(len(census.Depths)-1), text.Digits(c.memory)))
	}
	return err
}

func (c *graphCommand) count(
	ctx context.Context, space *subgroup.Space, metric algebra.Metric, limits subgroup.Limits,
) (subgroup.Census, error) {
	bar := c.newSpinner(text.Say("counting"))
	defer bar.clear()
	return space.Count(ctx, metric, limits, func(soFar subgroup.Census) {
		bar.describe(text.Say("counting depth %v", text.Digits(len(soFar.Depths))))
		bar.reach(int64(len(soFar.Depths)))
	})
}

// A censusJSON has the keys that scripts depend on.
type censusJSON struct {
	Order    string `json:"order"` // too large for a JSON number
	Depths   []int  `json:"depths"`
	Complete bool   `json:"complete"`
}

func (c *graphCommand) print(order *big.Int, metric string, census subgroup.Census) error {
	if c.asJSON {
		return c.printJSON(censusJSON{order.String(), census.Depths, census.Complete})
	}
	var table []byte
	addFact := func(label string, value any) {
		const columns = 7
		table = fmt.Appendln(table, label+padding(label, columns), value)
	}
	addDepth := func(cells ...any) {
		for i, columns := range []int{5, 11, 11} {
			cell := fmt.Sprint(cells[i])
			cells[i] = padding(cell, columns) + cell
		}
		table = fmt.Appendln(table, cells...)
	}
	addFact(text.Say("Order"), order)
	addFact(text.Say("Metric"), metric)
	table = append(table, '\n')
	addDepth(text.Say("Depth"), text.Say("Positions"), text.Say("Total"))
	total := 0
	for depth, count := range census.Depths {
		total += count
		addDepth(depth, count, total)
	}
	if !census.Complete {
		table = append(table, "    …\n"...)
	}
	_, err := c.Stdout.Write(table)
	return err
}
