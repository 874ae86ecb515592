package text

import (
	"bytes"
	"encoding/json"
	"fmt"
)

// A Message is a phrase with its arguments, not yet put into any language. It is
// for words that are kept, such as the name of a stage. The zero Message is empty.
type Message struct {
	phrase Phrase
	args   []any
}

// New returns a message. Its arguments may be messages themselves.
func New(p Phrase, args ...any) Message { return Message{p, args} }

const verbatim = "%s"

// Verbatim returns the user's own words, or notation, as a message that no language changes.
func Verbatim(words string) Message {
	if words == "" {
		return Message{}
	}
	return Message{verbatim, []any{words}}
}

// String returns the message in the user's language.
func (m Message) String() string { return Say(m.phrase, m.args...) }

// Is reports whether the message was made from the phrase.
func (m Message) Is(p Phrase) bool { return m.phrase == p }

// IsZero reports whether the message is empty.
func (m Message) IsZero() bool { return m.phrase == "" }

type savedMessage[Arg any] struct {
	Phrase Phrase `json:"phrase"`
	Args   []Arg  `json:"args,omitempty"`
}

// MarshalJSON writes verbatim words as a string, and any other message as its phrase and arguments.
func (m Message) MarshalJSON() ([]byte, error) {
	if m.IsZero() || m.Is(verbatim) && isString(m.args) {
		return json.Marshal(m.String())
	}
	saved := savedMessage[any]{Phrase: m.phrase}
	for _, arg := range m.args {
		switch value := arg.(type) {
		case int, Message:
		case Phrase:
			arg = New(value)
		default:
			arg = fmt.Sprint(value)
		}
		saved.Args = append(saved.Args, arg)
	}
	return json.Marshal(saved)
}

func isString(args []any) bool {
	if len(args) != 1 {
		return false
	}
	_, ok := args[0].(string)
	return ok
}

// UnmarshalJSON is the inverse of MarshalJSON. A phrase that a later release
// has reworded still reads as it did, in English.
func (m *Message) UnmarshalJSON(data []byte) error {
	if bytes.HasPrefix(data, []byte(`"`)) {
		var words string
		err := json.Unmarshal(data, &words)
		*m = Verbatim(words)
		return err
	}
	var saved savedMessage[json.RawMessage]
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	*m = Message{phrase: saved.Phrase}
	for _, raw := range saved.Args {
		arg, err := unmarshalArg(raw)
		if err != nil {
			return err
		}
		m.args = append(m.args, arg)
	}
	return nil
}

func unmarshalArg(raw json.RawMessage) (any, error) {
	var number int
	if json.Unmarshal(raw, &number) == nil {
		return number, nil
	}
	var inner Message
	err := json.Unmarshal(raw, &inner)
	return inner, err
}
