package text

import (
	"errors"
	"io/fs"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Digits is a number that names a place, such as a line, and so is never grouped. Its verb is %v.
type Digits int

func (d Digits) String() string { return strconv.Itoa(int(d)) }

// Grouped writes a count of any size with commas.
func Grouped(n *big.Int) string {
	const group = 3
	digits := n.String()
	for i := len(digits) - group; i > 0; i -= group {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Sentence gives a message, such as an error's, a capital letter and a full stop.
func Sentence(words string) string {
	last, _ := utf8.DecodeLastRuneInString(words)
	if words != "" && !strings.ContainsRune(".?!。？！", last) {
		words = Say("sentence::%s.", words)
	}
	return Capital(words)
}

// Capital gives some words a capital letter.
func Capital(words string) string {
	first, size := utf8.DecodeRuneInString(words)
	if size == 0 {
		return words
	}
	return string(unicode.ToUpper(first)) + words[size:]
}

// Join lists items by putting each in turn, with those before it, into a phrase such as "%v, %v".
// The result is empty if there are none.
func Join[T any](pair Phrase, items ...T) Message {
	if len(items) == 0 {
		return Message{}
	}
	list := New("%v", items[0])
	for _, item := range items[1:] {
		list = New(pair, list, item)
	}
	return list
}

// Sentences puts whole sentences one after another, leaving out any that is empty.
func Sentences(sentences ...Message) Message {
	return Join("sentences::%v %v", slices.DeleteFunc(slices.Clone(sentences), Message.IsZero)...)
}

// wordedFault puts the system's commonest refusals to open a file into the user's language.
func wordedFault(err error) error {
	refusal, ok := errors.AsType[*fs.PathError](err)
	switch {
	case !ok || refusal.Op != "open" || refusal.Error() != err.Error():
		return err
	case errors.Is(refusal, fs.ErrNotExist):
		return Errorf("open %s: no such file or directory", refusal.Path)
	case errors.Is(refusal, fs.ErrPermission):
		return Errorf("open %s: permission denied", refusal.Path)
	}
	return err
}
