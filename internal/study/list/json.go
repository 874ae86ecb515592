package list

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"ringcube/internal/notation"
	"ringcube/internal/text"
)

// startsAsJSON tells JSON from a commutator, and waits for no more input than it needs.
func startsAsJSON(in *bufio.Reader) bool {
	inArray, inNumber := false, false
	for n := 1; ; n++ {
		start, err := in.Peek(n)
		if err != nil {
			return false
		}
		switch b := start[n-1]; {
		case b == '[':
			inArray = true
		case inArray && '0' <= b && b <= '9':
			inNumber = true
		case inNumber:
			return b != '-' // as in [2-2Lw, U]
		case !strings.ContainsRune(" \t\r\n", rune(b)):
			return b == '{' || inArray && b == '"'
		}
	}
}

const (
	deepestJSON = 100
	// smallJSON is the most text in a value that may be one cube or one list of moves.
	smallJSON = 2000
	mostKeys  = 20 // that are named in notes
)

// A jsonReader walks JSON values. An object, or an array of mixed things, is a record with at most one
// position of its own. An array of strings holds one in each.
type jsonReader struct {
	*output
	decoder *json.Decoder
	named   map[string]bool // the keys that have had their note

	// While the outermost value is small, its positions are held back, as it may turn out to be just one.
	words []string
	size  int
	held  []found
}

// found is a position, and the key that it was under.
type found struct {
	Entry
	key string
}

func (f *found) looksMeant() bool {
	return f.isScramble() || f.isSlip() && strings.Contains(f.Text, " ")
}

// isScrambleKey matches a key under which even a faulty text is a scramble, unlike "scrambleType".
var isScrambleKey = regexp.MustCompile(`(?i)^(scramble|打乱|打亂)$`).MatchString

// outranks reports whether a record's field is a likelier position than the one found before it, if any.
func (f *found) outranks(earlier *found) bool {
	if namesScrambles(earlier.key) {
		return false
	}
	named := isScrambleKey(f.key) || namesScrambles(f.key) && f.isPosition()
	return named || f.looksMeant() && earlier.Text == ""
}

func readJSON(in *bufio.Reader, out *output) error {
	r := jsonReader{output: out, decoder: json.NewDecoder(in), named: map[string]bool{}}
	for !r.stopped {
		first, err := r.decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil {
			err = r.readOutermost(first)
		}
		if err != nil {
			r.release()
			return r.describe(err)
		}
	}
	return nil
}

// describe makes an entry of a fault in the JSON, and returns any other error.
func (r *jsonReader) describe(err error) error {
	offset := text.Digits(int(r.decoder.InputOffset()))
	switch {
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		r.put(refused("", "the JSON is cut short after %v bytes", offset))
	case errors.As(err, new(*json.SyntaxError)), errors.As(err, new(*Fault)):
		r.put(refused("", "the JSON cannot be read past byte %v: %v", offset, err))
	default:
		return err
	}
	return nil
}

func (r *jsonReader) readOutermost(first json.Token) error {
	r.words, r.size = nil, 0
	before := r.count
	if err := r.walk(first, "", 0, false); err != nil {
		return err
	}
	if r.size <= smallJSON {
		whole := r.read(strings.Join(r.words, " "))
		singleMoves := len(r.held) == len(r.words) && len(whole.Reading.Moves) == len(r.words)
		if len(r.words) > 1 && (whole.isStickers() || singleMoves || len(r.held) == 0 && whole.isSlip()) {
			r.held = []found{{Entry: whole}}
		}
	}
	r.release()
	if r.count == before {
		r.put(refused("", "this JSON holds no moves or stickers"))
	}
	return nil
}

// walk reads the value that a token begins. If it is skipped, only scrambles named as such are taken from it.
func (r *jsonReader) walk(first json.Token, key string, depth int, skipped bool) error {
	open, ok := first.(json.Delim)
	if !ok {
		return nil
	}
	if depth == deepestJSON {
		return &Fault{text.Say("this is nested deeper than the limit of %d levels", deepestJSON)}
	}
	var own found // the record's position
	isList := open == '['
	listed := false // some string of this list has been a position, so all are meant as such
	for r.decoder.More() && !r.stopped {
		field, value, err := r.nextField(open, key)
		if err != nil {
			return err
		}
		source, isString := value.(string)
		isList = isList && isString
		named := namesScrambles(field)
		if isString && (named || !skipped) {
			e := found{r.read(source), field}
			switch {
			case isList && (listed || named || depth == 0 || e.looksMeant()):
				listed = true
				r.hold(e)
			case e.outranks(&own):
				own = e
			}
		}
		if isString && namesPuzzle(field) && isOtherPuzzle(source) {
			r.notes = append(r.notes,
				text.Say("the file names the puzzle %.20q, but its scrambles are read as the 3x3x3 cube's", source))
		}
		if err := r.walk(value, field, depth+1, !named && (skipped || own.Text != "")); err != nil {
			return err
		}
	}
	if own.Text != "" {
		r.hold(own)
	}
	_, err := r.decoder.Token()
	return err
}

// nextField returns the next value's first token, and its key: in an array, the array's own.
func (r *jsonReader) nextField(open json.Delim, outerKey string) (key string, value json.Token, err error) {
	key = outerKey
	value, err = r.decoder.Token()
	if open == '{' && err == nil {
		key = fmt.Sprint(value)
		value, err = r.decoder.Token()
		if notation.IsFaceLabel(key) {
			r.keepWord(key + ":")
		}
	}
	switch value.(type) {
	case string, float64:
		r.keepWord(fmt.Sprint(value))
	}
	return key, value, err
}

func (r *jsonReader) keepWord(word string) {
	r.size += len(word) + 1
	if r.size <= smallJSON {
		r.words = append(r.words, word)
	}
}

func (r *jsonReader) hold(e found) {
	e.End = r.decoder.InputOffset()
	r.held = append(r.held, e)
	if r.size > smallJSON {
		r.release()
	}
}

func (r *jsonReader) release() {
	for _, e := range r.held {
		if e.key != "" && !r.named[e.key] && len(r.named) < mostKeys {
			r.named[e.key] = true
			r.notes = append(r.notes, text.Say("the positions are taken from under the key %.40q", e.key))
		}
		r.put(e.Entry)
	}
	r.held = nil
}
