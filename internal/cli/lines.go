package cli

import (
	"bufio"
	"errors"
	"io"
	"iter"
	"regexp"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/width"
)

// maxLine is the most of one line that is kept: the longest input that cube reads.
const maxLine = 1 << 20

type line struct {
	number  int   // from 1
	end     int64 // bytes of the input up to the end of this line
	text    string
	tooLong bool // text is only its start
}

// noPosition matches spaces and closed comments, up to the end or a line comment.
var noPosition = regexp.MustCompile(`^(?:[\s\pZ\p{Cf}]|/\*(?:[^*]|\*+[^*/])*\*+/)*(?:$|(#|//))`)

// blank reports whether the line is empty or only comments.
func (l line) blank() bool {
	match := noPosition.FindStringSubmatch(width.Fold.String(l.text))
	return match != nil && (!l.tooLong || match[1] != "")
}

// decode turns a file's bytes into text.
func decode(in io.Reader) io.Reader {
	return transform.NewReader(in, unicode.BOMOverride(transform.Nop))
}

// readPastLimit reads all of a text, or one byte more than maxLine if it is longer.
func readPastLimit(in io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(decode(in), maxLine+1))
	return string(data), err
}

// lines yields each line as soon as its LF, CR or CRLF arrives. Unlike
// bufio.Scanner, it carries on after a line that is too long.
func lines(in io.Reader) iter.Seq2[line, error] {
	return func(yield func(line, error) bool) {
		r := bufio.NewReader(decode(in))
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
				l.text = string(text)
				if !yield(l, nil) || atEnd {
					return
				}
				l = line{number: l.number + 1, end: l.end}
				text = text[:0]
			case len(text) < maxLine:
				text = append(text, b)
			default:
				l.tooLong = true
			}
			previous = b
		}
	}
}
