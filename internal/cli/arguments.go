package cli

import (
	"errors"
	"fmt"
	"regexp"

	"github.com/spf13/cobra"

	"ringcube/cube"
)

const positionHelp = `A POSITION is moves made on a solved cube, such as "R U2 [F, D']", or 54
stickers as the letters U R F D L B, face by face in that order.`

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

// position reads an argument and prints its notes. The flag that it came with,
// if any, goes before each message.
func (env Env) position(flag, text string) (*cube.Reading, error) {
	r, err := cube.Read(text)
	if err != nil {
		return nil, &inputError{flag, text, err}
	}
	env.note(flag, r.Notes)
	return &r, nil
}

// moves is position for an argument that cannot be stickers.
func (env Env) moves(flag, text string) (*cube.Reading, error) {
	r, err := env.position(flag, text)
	if _, impossible := errors.AsType[*cube.ImpossibleError](err); impossible || err == nil && r.HasStart {
		return nil, unreadable{errors.New(prefix(flag) + "expected moves, but these are stickers")}
	}
	return r, err
}

func (env Env) note(source string, notes []string) {
	for _, note := range notes {
		env.tell(fmt.Sprintf("note: %s%s", prefix(source), note))
	}
}
