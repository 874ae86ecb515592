package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"ringcube/internal/algebra/subgroup"
)

const graphMaxMemory = 16384 // MB

func graphCommand(env Env) *cobra.Command {
	var (
		moves, metricName string
		depth, memory     int
		asJSON            bool
	)
	cmd := &cobra.Command{
		Use:   "graph --moves GENERATORS",
		Short: "Count the positions that some moves reach",
		Long: `Prints the exact order of the subgroup that some sequences generate, and how many
positions lie at each depth. The count stops when the next depth would not fit in
--memory, and says how deep it got.`,
		Example: `  ringcube graph --moves "U,D" --metric qtm
  ringcube graph --moves "R,U" --depth 8 --json
  ringcube graph --moves "[R, U], D"`,
		RunE: func(cmd *cobra.Command, args []string) error {
			metric, known := map[string]subgroup.Metric{"htm": subgroup.HTM, "qtm": subgroup.QTM}[strings.ToLower(metricName)]
			switch {
			case len(args) > 0 || !cmd.Flags().Changed("moves"):
				return misuse(cmd, `give the generators as one argument after --moves, such as --moves "R,U"`)
			case !known:
				return misuse(cmd, "--metric must be htm or qtm, not %q", metricName)
			case depth < 0:
				return misuse(cmd, "--depth cannot be negative")
			case memory < 1 || memory > graphMaxMemory:
				return misuse(cmd, "--memory must be from 1 to %d", graphMaxMemory)
			case !cmd.Flags().Changed("depth"):
				depth = -1
			}
			gens, err := subgroup.ParseGenerators(moves)
			if err != nil {
				if err = (&inputError{"--moves", moves, err}); asJSON {
					return errors.Join(err, env.printJSON(map[string]string{"error": err.Error()}))
				}
				return err
			}
			group := subgroup.NewGroup(gens)
			bar := env.bar("counting", -1, isTerminal(env.Stderr))
			census, err := group.Count(cmd.Context(), metric, subgroup.Limits{Depth: depth, Memory: memory << 20}, func(c subgroup.Census) {
				bar.describe(fmt.Sprintf("counting depth %d", len(c.Depths)))
				bar.reach(int64(len(c.Depths)))
			})
			bar.clear()
			if err != nil {
				return err
			}
			if census.Full {
				defer env.tell(fmt.Sprintf("note: counted to depth %d; the next does not fit in the memory limit of %d MB (--memory)", len(census.Depths)-1, memory))
			}
			if asJSON {
				return env.printJSON(struct {
					Order    string `json:"order"`
					Depths   []int  `json:"depths"`
					Complete bool   `json:"complete"`
				}{group.Order().String(), census.Depths, census.Complete})
			}
			_, err = fmt.Fprintf(env.Stdout, "Order   %v\nMetric  %v\n\n%s", group.Order(), metric, depthTable(census))
			return err
		},
	}
	cmd.Flags().StringVar(&moves, "moves", "", "the `generators`: sequences with commas between")
	cmd.Flags().StringVar(&metricName, "metric", "htm", "htm: any power of a generator is one step; qtm: only it and its inverse")
	cmd.Flags().IntVar(&depth, "depth", 0, "stop after this depth")
	cmd.Flags().IntVar(&memory, "memory", 256, "the most memory to use, in `MB`")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object")
	return cmd
}

func depthTable(c subgroup.Census) string {
	const row = "%5v %11v %11v\n"
	table, total := fmt.Appendf(nil, row, "Depth", "Positions", "Total"), 0
	for depth, count := range c.Depths {
		total += count
		table = fmt.Appendf(table, row, depth, count, total)
	}
	if !c.Complete {
		table = append(table, "    …\n"...)
	}
	return string(table)
}
