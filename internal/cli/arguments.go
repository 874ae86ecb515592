package cli

import (
	"context"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"ringcube/cube"
	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/files"
	"ringcube/internal/notation"
	"ringcube/internal/solve"
	"ringcube/internal/study/generators"
	"ringcube/internal/study/list"
	"ringcube/internal/study/sequence"
	"ringcube/internal/text"
)

func atMostOne(cmd *cobra.Command, args []string) error {
	if len(args) > 1 {
		return misuse(cmd, `expected one argument, not %v; put quotes round a sequence, as in "R U R'"`,
			text.Digits(len(args)))
	}
	return nil
}

var wordShape = regexp.MustCompile(`^[A-Za-z][a-z-]{1,19}$`)

// isWord reports whether an argument looks like a word and cannot be read as a position.
func isWord(arg string) bool {
	if !wordShape.MatchString(arg) {
		return false
	}
	_, err := cube.Read(arg)
	return err != nil
}

// read reads one text. With an error there may still be notes.
func (env Env) read(flag, input string) (cube.Reading, error) {
	r, err := cube.ReadOrdered(input, string(env.order))
	if err != nil && isList(input) {
		r.Notes = append(r.Notes, text.Say("this looks like a list of positions, which solve --file takes"))
	}
	if err != nil {
		return r, &inputError{flag, input, err}
	}
	return r, nil
}

// isList reports whether the first two entries of a text are positions.
func isList(input string) bool {
	for e, err := range list.Read(strings.NewReader(input), "") {
		if err != nil || e.Err != nil || e.Number == 2 {
			return err == nil && e.Err == nil
		}
	}
	return false
}

// stdinName stands for standard input, as an argument or the name of a file.
const stdinName = "-"

// argument returns an argument's text, which for "-" is all of standard input.
func (env Env) argument(arg string) (string, error) {
	if arg != stdinName {
		return arg, nil
	}
	input, err := readPastLimit(env.Stdin) // the reader of cubes refuses the extra byte
	if err != nil {
		return "", unreadable{err}
	}
	return input, nil
}

// readPastLimit reads all of a text, or one byte more than the reader takes if it is longer.
func readPastLimit(in io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(files.Decode(in), notation.MaxBytes+1))
	return string(data), err
}

// oneStdin refuses two arguments that both ask for standard input.
func oneStdin(cmd *cobra.Command, args []string, flag string) error {
	if flag == stdinName && slices.Contains(args, stdinName) {
		return misuse(cmd, "only one argument can be -, for standard input")
	}
	return nil
}

// position reads an argument and prints its notes. The flag that it came with,
// if any, goes before each message.
func (env Env) position(flag, arg string) (*cube.Reading, error) {
	input, err := env.argument(arg)
	if err != nil {
		return nil, err
	}
	r, err := env.read(flag, input)
	env.note(flag, r.Notes...)
	if err != nil {
		return nil, err
	}
	return &r, nil
}

// sequence is position for an argument that cannot be stickers. A link keeps its start.
func (env Env) sequence(ctx context.Context, flag, arg string) (reading *cube.Reading, input string, err error) {
	input, err = env.argument(arg)
	if err != nil {
		return nil, "", err
	}
	r, err := sequence.Solver(solve.Solve).Read(ctx, input)
	env.note(flag, r.Notes...)
	switch {
	case errors.Is(err, sequence.ErrStickers):
		return nil, "", unreadable{&inputError{flag, input, err}}
	case err != nil:
		return nil, "", &inputError{flag, input, err}
	}
	return &r, input, nil
}

// moves is sequence with the moves that lead to a link's start put first.
func (env Env) moves(ctx context.Context, arg string) (cube.Moves, error) {
	r, input, err := env.sequence(ctx, "", arg)
	if err != nil {
		return nil, err
	}
	if r.HasStart {
		return cube.ParseMoves(input)
	}
	return r.Moves, nil
}

// parseGenerators reads the value of --moves.
func parseGenerators(list string) ([]subgroup.Generator, error) {
	parsed, err := generators.Parse(list)
	if err != nil {
		return nil, &inputError{"--moves", list, err}
	}
	return parsed, nil
}
