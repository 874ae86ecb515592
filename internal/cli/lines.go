package cli

import (
	"bufio"
	"errors"
	"io"
	"iter"
	"strings"
)

// maxLine is the most of one line that is kept: the longest input that cube reads.
const maxLine = 1 << 20

type line struct {
	number  int   // from 1
	end     int64 // bytes of the input up to the end of this line
	text    string
	tooLong bool // text is only its start
}

// blank reports whether the line is empty or only a comment.
func (l line) blank() bool {
	text := strings.TrimSpace(l.text)
	return text == "" && !l.tooLong || strings.HasPrefix(text, "#") || strings.HasPrefix(text, "//")
}

// lines yields each line as soon as its LF, CR or CRLF arrives. Unlike
// bufio.Scanner, it carries on after a line that is too long.
func lines(in io.Reader) iter.Seq2[line, error] {
	return func(yield func(line, error) bool) {
		r := bufio.NewReader(in)
		l := line{number: 1}
		var text []byte
		var previous byte
		for {
			b, err := r.ReadByte()
			atEnd := errors.Is(err, io.EOF)
			if err != nil && !atEnd {
				yield(l, err)
				return
			}
			if !atEnd {
				l.end++
			}
			switch {
			case b == '\n' && previous == '\r':
			case b == '\n' || b == '\r' || atEnd:
				// Files that were joined have byte-order marks on later lines too.
				l.text = strings.TrimPrefix(string(text), "\uFEFF")
				if !yield(l, nil) || atEnd {
					return
				}
				l, text = line{number: l.number + 1, end: l.end}, text[:0]
			case len(text) < maxLine:
				text = append(text, b)
			default:
				l.tooLong = true
			}
			previous = b
		}
	}
}
