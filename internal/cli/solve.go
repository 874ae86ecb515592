package cli

import (
	"context"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/pattern"
	"ringcube/internal/solve"
	"ringcube/internal/text"
)

// not prose: commands to type
const (
	solveUse     = "solve {POSITION | - | --file FILE}"
	solveExample = `  ringcube solve "R U R' U'"
  ringcube solve BRFBUULRRBBDDRLLLUUDDUFFUBBRDDRDDDRRULFULFFFFRULFBLBBL
  ringcube solve "F2 U' L B D R2 U F' L2 D B' R" --method optimal
  ringcube solve "F2 U' L B D R2 U F' L2 D B' R" --only cross --count 3
  ringcube solve "F2 U' L B D R2 U F' L2 D B' R" --method cfop --first white
  ringcube solve "" --to "cube in a cube" --moves "U,R,F,D,L"
  ringcube solve --file positions.txt --json
  ringcube scramble --count 10 | ringcube solve - --method thistlethwaite-1981`
)

const (
	solveHelp text.Phrase = `Solves a cube as it is held. A file, or - for standard input, has one position a
line and gets one answer a line, in order; a bad line gets "error: …". A timer's
or a competition's export will do as it is, and so will one cube on many lines.`
	solveStatusHelp text.Phrase = "Exit status: 0 solved, 1 an impossible cube or no answer within the limits, " +
		"2 input that cannot be read."
)

// maxThreads bounds the lines that are held in memory at once.
const maxThreads = 1024

type solveCommand struct {
	Env
	file       string
	methodName string
	metricName string
	firstName  string
	targetText string
	target     *cube.Reading // nil without --to
	options    solve.Options
	inBatch    bool
	asJSON     bool
}

func newSolveCommand(env Env) *cobra.Command {
	c := &solveCommand{Env: env}
	cmd := &cobra.Command{
		Use:     solveUse,
		Short:   text.Say("Print moves that solve a position"),
		Long:    paragraphs(solveHelp, positionHelp, solveStatusHelp),
		Example: solveExample,
		Args:    atMostOne,
		RunE:    c.run,
	}
	shorteners := solve.NamesOf(shortens, "%v, %v")
	provers := solve.NamesOf(proves, "%v, %v")
	cores := min(runtime.GOMAXPROCS(0), maxThreads)
	flags := cmd.Flags()
	flags.StringVar(&c.file, "file", "", text.Say("solve each line of `FILE`; - is standard input"))
	flags.StringVar(&c.methodName, "method", solve.Methods()[0].Name, text.Say("solve by `METHOD`: %v", solve.Names()))
	flags.IntVar(&c.options.MaxLength, "max-length", 0,
		text.Say("%v: stop at the first solution of at most `N` moves; %v: give up beyond N", shorteners, provers))
	flags.DurationVar(&c.options.Time, "time", 0,
		text.Say("%v: keep shortening for `D` (10ms, 2s) a position; %v: give up after D", shorteners, provers))
	flags.StringVar(&c.metricName, "metric", "htm", text.Say(
		"what %v minimises, `htm|qtm`: a half turn is one move, or two", solve.NamesOf(countsQuarters, "%v or %v")))
	flags.StringVar(&c.targetText, "to", "",
		text.Say("reach this `POSITION`, or the library's pattern of this name, instead of the solved cube"))
	flags.StringVar(&c.options.Only, "only", "",
		text.Say("bring just `WHAT` home, by a shortest way, or the best found in half a minute: "+
			"pieces such as \"DF DFR\", or %v", pattern.StepNames()))
	flags.StringVar(&c.options.Moves, "moves", "", text.Say("turn only these `FACES`, as in \"U,R,F2\""))
	flags.StringVar(&c.firstName, "first", "", text.Say("methods for people: start from this `COLOUR`, such as white, "+
		"or from the best of any (default: the bottom as it is held)"))
	flags.IntVar(&c.options.Count, "count", 1, text.Say("for one position, give up to `N` answers, shortest first"))
	flags.IntVar(&c.options.Threads, "threads", cores, text.Say("use up to `N` cores"))
	flags.BoolVar(&c.asJSON, "json", false, text.Say("print one JSON object a line, with the stages"))
	c.orderFlag(cmd)
	return cmd
}

func shortens(m *solve.Method) bool       { return m.Shortens }
func byHand(m *solve.Method) bool         { return m.ByHand }
func proves(m *solve.Method) bool         { return m.Proves }
func countsQuarters(m *solve.Method) bool { return m.Quarters != nil }

func (c *solveCommand) run(cmd *cobra.Command, args []string) error {
	if err := c.chooseMethod(cmd); err != nil {
		return err
	}
	if err := c.chooseGoal(cmd, args); err != nil {
		return err
	}
	switch fromFile := cmd.Flags().Changed("file"); {
	case fromFile && len(args) == 1:
		return misuse(cmd, "give a position or --file, not both")
	case fromFile:
		return c.solveFile(cmd.Context(), c.file)
	case len(args) == 0:
		return misuse(cmd, "give a position, --file FILE, or - for standard input")
	case args[0] == stdinName:
		return c.solveFile(cmd.Context(), stdinName)
	}
	return c.solveArgument(cmd.Context(), args[0])
}

// chooseMethod puts the method and the metric into the options, if the flags suit them.
func (c *solveCommand) chooseMethod(cmd *cobra.Command) error {
	given := cmd.Flags().Changed
	methodName := strings.ToLower(c.methodName)
	metricName := strings.ToLower(c.metricName)
	method, knownMethod := solve.Named(methodName)
	metric, knownMetric := metrics[metricName]
	switch {
	case !knownMethod:
		return misuse(cmd, "unknown method %q; the methods are %v", methodName, solve.Names())
	case c.options.Threads < 1 || c.options.Threads > maxThreads:
		return misuse(cmd, "--threads must be from 1 to %v", text.Digits(maxThreads))
	case !knownMetric:
		return misuse(cmd, "unknown metric %q; the metrics are htm and qtm", metricName)
	case given("max-length") && c.options.MaxLength < 1:
		return misuse(cmd, "--max-length must be at least 1")
	case given("time") && c.options.Time <= 0:
		return misuse(cmd, "--time must be more than 0, such as 10ms or 2s")
	case metric == algebra.QTM && !countsQuarters(method):
		return misuse(cmd, "--metric qtm needs --method %v", solve.NamesOf(countsQuarters, "%v or %v"))
	case (given("max-length") || given("time")) && !method.Searches():
		return misuse(cmd, "--max-length and --time are for %v; %s has just one answer",
			solve.NamesOf((*solve.Method).Searches, "%v and %v"), method.Name)
	case given("first") && !method.ByHand:
		return misuse(cmd, "--first is for the methods that people learn: %v", solve.NamesOf(byHand, "%v, %v"))
	}
	if _, err := solve.FirstFaces(c.firstName, algebra.Faces); err != nil && given("first") {
		return misuse(cmd, "--first: %v", err)
	}
	c.options.Method = method
	c.options.Metric = metric
	return nil
}

func (c *solveCommand) solveArgument(ctx context.Context, input string) error {
	r, err := c.read("", input)
	a := c.solvePosition(ctx, r, err, c.options)
	if err := ctx.Err(); err != nil {
		return err
	}
	c.note("", a.notes...)
	if a.err != nil {
		return c.fail(a.err, c.asJSON)
	}
	return c.print(a)
}
