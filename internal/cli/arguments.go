package cli

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"

	"github.com/spf13/cobra"

	"ringcube/cube"
)

const positionHelp = `A POSITION is moves made on a solved cube, such as "R U2 [F, D']"; a link to
alg.cubing.net or Twizzle; or 54 stickers as face letters, colour letters or
digits, face by face in the order U R F D L B unless --order says otherwise.
Give - to read standard input.`

func atMostOne(cmd *cobra.Command, args []string) error {
	if len(args) > 1 {
		return misuse(cmd, `expected one argument, not %d; put quotes round a sequence, as in "R U R'"`, len(args))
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

// An order is the value of --order.
type order string

func (o *order) String() string { return string(*o) }
func (o *order) Type() string   { return "string" }

func (o *order) Set(value string) error {
	*o = order(value)
	_, err := cube.ReadOrdered("", value)
	return err
}

// orderFlag gives --order to a command that takes a POSITION.
func (env *Env) orderFlag(cmd *cobra.Command) {
	cmd.Flags().Var(&env.order, "order", "stickers come in this `ORDER` of faces, such as ULFRBD, or net (default: URFDLB, or inferred)")
}

// read reads one text. With an error there may still be notes.
func (env Env) read(flag, text string) (cube.Reading, error) {
	r, err := cube.ReadOrdered(text, string(env.order))
	if err != nil {
		return r, &inputError{flag, text, err}
	}
	return r, nil
}

// argument returns an argument's text, which for "-" is all of standard input.
func (env Env) argument(arg string) (string, error) {
	if arg != "-" {
		return arg, nil
	}
	text, err := io.ReadAll(io.LimitReader(decode(env.Stdin), maxLine+1)) // the reader refuses the extra byte
	if err != nil {
		return "", unreadable{err}
	}
	return string(text), nil
}

// oneStdin refuses two arguments that both ask for standard input.
func oneStdin(cmd *cobra.Command, args []string, flag string) error {
	if flag == "-" && slices.Contains(args, "-") {
		return misuse(cmd, "only one argument can be -, for standard input")
	}
	return nil
}

// position reads an argument and prints its notes. The flag that it came with,
// if any, goes before each message.
func (env Env) position(flag, arg string) (*cube.Reading, error) {
	text, err := env.argument(arg)
	if err != nil {
		return nil, err
	}
	return env.noted(flag, text)
}

func (env Env) noted(flag, text string) (*cube.Reading, error) {
	r, err := env.read(flag, text)
	env.note(flag, r.Notes)
	if err != nil {
		return nil, err
	}
	return &r, nil
}

// sequence is position for an argument that cannot be stickers. A link keeps its start.
func (env Env) sequence(flag, arg string) (r *cube.Reading, text string, err error) {
	if text, err = env.argument(arg); err != nil {
		return nil, "", err
	}
	r, err = env.noted(flag, text)
	if _, impossible := errors.AsType[*cube.ImpossibleError](err); impossible || err == nil && r.Moves == nil {
		return nil, "", unreadable{errors.New(prefix(flag) + "expected moves, but these are stickers")}
	}
	return r, text, err
}

// moves is sequence with the moves that lead to a link's start put first.
func (env Env) moves(flag, arg string) (*cube.Reading, error) {
	r, text, err := env.sequence(flag, arg)
	if err != nil || !r.HasStart {
		return r, err
	}
	all, err := cube.ParseMoves(text)
	return &cube.Reading{Moves: all, Colours: r.Colours}, err
}

func (env Env) note(source string, notes []string) {
	for _, note := range notes {
		env.tell(fmt.Sprintf("note: %s%s", prefix(source), note))
	}
}
