package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/solver"
)

// maxThreads bounds the lines that are held in memory at once.
const maxThreads = 1024

// A solving is one run of the solve command.
type solving struct {
	Env
	options solver.Options
	threads int
	json    bool
}

func solveCommand(env Env) *cobra.Command {
	s := solving{Env: env}
	var file string
	cmd := &cobra.Command{
		Use:   "solve {POSITION | - | --file FILE}",
		Short: "Print moves that solve a position",
		Long: `Solves a cube as it is held. A file, or - for standard input, has one position a
line and gets one answer a line, in order; a bad line gets "error: …".

` + positionHelp + `

Exit status: 0 solved, 1 an impossible cube or no answer within the limits, 2 input that cannot be read.`,
		Example: `  ringcube solve "R U R' U'"
  ringcube solve BRFBUULRRBBDDRLLLUUDDUFFUBBRDDRDDDRRULFULFFFFRULFBLBBL
  ringcube solve "F2 U' L B D R2 U F' L2 D B' R" --method optimal
  ringcube solve --file positions.txt --json
  ringcube scramble --count 10 | ringcube solve - --method thistlethwaite-1981`,
		Args: atMostOne,
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := s.checkFlags(cmd); err != nil {
				return err
			}
			switch fromFile := cmd.Flags().Changed("file"); {
			case fromFile && len(args) == 1:
				return misuse(cmd, "give a position or --file, not both")
			case fromFile:
				return s.file(cmd.Context(), file)
			case len(args) == 0:
				return misuse(cmd, "give a position, --file FILE, or - for standard input")
			case args[0] == "-":
				return s.file(cmd.Context(), "-")
			}
			return s.one(cmd.Context(), args[0])
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&file, "file", "", "solve each line of `FILE`; - is standard input")
	flags.StringVar((*string)(&s.options.Method), "method", string(solver.Methods()[0]), "solve by `METHOD`: "+methodNames())
	flags.IntVar(&s.options.MaxLength, "max-length", 0, "twophase: stop at the first solution of at most `N` moves; optimal: give up beyond N")
	flags.DurationVar(&s.options.Time, "time", 0, "twophase: keep shortening for `D` (10ms, 2s) a position; optimal: give up after D")
	flags.StringVar((*string)(&s.options.Metric), "metric", string(solver.HTM), "what optimal minimises, `htm|qtm`: a half turn is one move, or two")
	flags.IntVar(&s.threads, "threads", min(runtime.GOMAXPROCS(0), maxThreads), "use up to `N` cores")
	flags.BoolVar(&s.json, "json", false, "print one JSON object a line, with the stages")
	s.orderFlag(cmd)
	return cmd
}

func methodNames() string {
	var names []string
	for _, m := range solver.Methods() {
		names = append(names, string(m))
	}
	return strings.Join(names, ", ")
}

func (s *solving) checkFlags(cmd *cobra.Command) error {
	o, given := &s.options, cmd.Flags().Changed
	o.Method, o.Metric = solver.Method(strings.ToLower(string(o.Method))), solver.Metric(strings.ToLower(string(o.Metric)))
	switch {
	case !slices.Contains(solver.Methods(), o.Method):
		return misuse(cmd, "unknown method %q; the methods are %s", o.Method, methodNames())
	case s.threads < 1 || s.threads > maxThreads:
		return misuse(cmd, "--threads must be from 1 to %d", maxThreads)
	case o.Metric != solver.HTM && o.Metric != solver.QTM:
		return misuse(cmd, "unknown metric %q; the metrics are htm and qtm", o.Metric)
	case given("max-length") && o.MaxLength < 1:
		return misuse(cmd, "--max-length must be at least 1")
	case given("time") && o.Time <= 0:
		return misuse(cmd, "--time must be more than 0, such as 10ms or 2s")
	case o.Metric == solver.QTM && o.Method != solver.Optimal:
		return misuse(cmd, "--metric qtm needs --method optimal")
	case (given("max-length") || given("time")) && o.Method != solver.Optimal && o.Method != solver.TwoPhase:
		return misuse(cmd, "--max-length and --time are for twophase and optimal; %s has just one answer", o.Method)
	}
	o.Threads = s.threads
	return nil
}

// An answer is the outcome for one position.
type answer struct {
	state    cube.State
	notes    []string
	solution solver.Solution
	took     time.Duration
	err      error
}

func (s solving) solve(ctx context.Context, text string) answer {
	r, err := s.read("", text)
	if err != nil {
		return answer{notes: r.Notes, err: err}
	}
	a := answer{state: r.State(), notes: r.Notes}
	if s.options.Method == solver.Optimal {
		report, finish := s.watch()
		defer finish()
		s.options.Progress = report
	}
	start := time.Now()
	a.solution, a.err = solver.Solve(ctx, a.state, s.options)
	a.took = time.Since(start)
	return a
}

func (s solving) one(ctx context.Context, text string) error {
	a := s.solve(ctx, text)
	if err := ctx.Err(); err != nil {
		return err
	}
	s.note("", a.notes)
	if a.err != nil && !s.json {
		return a.err
	}
	return errors.Join(a.err, s.print(a))
}

// print writes an answer as one line, in one write, so a pipe gets it at once.
func (s solving) print(a answer) (err error) {
	switch {
	case s.json:
		encoder := json.NewEncoder(s.Stdout)
		encoder.SetEscapeHTML(false)
		err = encoder.Encode(a.object())
	case a.err != nil:
		_, err = fmt.Fprintln(s.Stdout, "error:", a.err)
	default:
		_, err = fmt.Fprintln(s.Stdout, a.solution.Moves)
	}
	return err
}

// object returns the answer with the keys that scripts depend on.
func (a answer) object() any {
	if a.err != nil {
		return map[string]string{"error": a.err.Error()}
	}
	type stage struct {
		Name  string `json:"name"`
		Moves string `json:"moves"`
	}
	stages := []stage{}
	for _, st := range a.solution.Stages {
		stages = append(stages, stage{st.Name, st.Moves.String()})
	}
	return struct {
		Facelets string        `json:"facelets"`
		Method   solver.Method `json:"method"`
		Moves    string        `json:"moves"`
		Length   int           `json:"length"`
		Optimal  bool          `json:"optimal"`
		Stages   []stage       `json:"stages"`
		Seconds  float64       `json:"seconds"`
	}{a.state.String(), a.solution.Method, a.solution.Moves.String(), algebra.STM.Length(a.solution.Moves), a.solution.Optimal, stages, a.took.Seconds()}
}
