package list

import (
	"bufio"
	"errors"
	"io"
	"regexp"
	"time"

	"golang.org/x/text/width"

	"ringcube/internal/notation"
)

type line struct {
	number  int   // from 1
	end     int64 // bytes of the input up to the end of this line
	text    string
	tooLong bool // text is only its start
	last    bool // of those that have arrived so far
}

// noPosition matches spaces and closed comments, up to the end or a line comment.
var noPosition = regexp.MustCompile(`^(?:[\s\pZ\p{Cf}]|/\*(?:[^*]|\*+[^*/])*\*+/)*(?:$|(#|//))`)

// blank reports whether the line is empty or only comments.
func (l line) blank() bool {
	match := noPosition.FindStringSubmatch(width.Fold.String(l.text))
	return match != nil && (!l.tooLong || match[1] != "")
}

// A lineSource reads lines on a goroutine of its own, so that a wait for one can be given up.
type lineSource struct {
	lines chan line
	done  chan struct{}
	err   error // once lines is closed
	back  []line
	last  bool // the line most recently taken was the last to have arrived
}

func newLineSource(in *bufio.Reader) *lineSource {
	f := &lineSource{lines: make(chan line, 1), done: make(chan struct{})}
	go func() {
		defer close(f.lines)
		f.err = f.fill(in)
	}()
	return f
}

// fill sends each line as soon as its LF, CR or CRLF arrives. Unlike bufio.Scanner, it carries on after a long one.
func (f *lineSource) fill(in *bufio.Reader) error {
	l := line{number: 1}
	var text []byte
	var previous byte
	for {
		b, err := in.ReadByte()
		atEnd := errors.Is(err, io.EOF)
		if err != nil && !atEnd {
			return err
		}
		if !atEnd {
			l.end++
		}
		switch {
		case b == '\n' && previous == '\r':
		case b == '\n' || b == '\r' || atEnd:
			l.text = string(text)
			l.last = in.Buffered() <= len("\n")
			select {
			case f.lines <- l:
			case <-f.done:
				return nil
			}
			if atEnd {
				return nil
			}
			l = line{number: l.number + 1, end: l.end}
			text = text[:0]
		case len(text) < notation.MaxBytes:
			text = append(text, b)
		default:
			l.tooLong = true
		}
		previous = b
	}
}

// patience is how long a line that could stand alone waits for the next, when its sender may be waiting too.
const patience = 250 * time.Millisecond

// next returns the next line that is not blank. If briefly, it reports false too when the input falls silent.
func (f *lineSource) next(briefly bool) (line, bool) {
	if n := len(f.back); n > 0 {
		l := f.back[n-1]
		f.back = f.back[:n-1]
		return l, true
	}
	for {
		var silence <-chan time.Time
		if briefly && f.last {
			silence = time.After(patience)
		}
		select {
		case <-silence:
			return line{}, false
		case l, ok := <-f.lines:
			f.last = l.last
			if !ok || !l.blank() {
				return l, ok
			}
		}
	}
}

// putBack makes a line the next.
func (f *lineSource) putBack(l line) { f.back = append(f.back, l) }
