package list

import (
	"cmp"
	"encoding/csv"
	"math"
	"regexp"
	"slices"
	"strings"

	"ringcube/internal/notation"
)

// A table is what has been learnt of a list's columns, which are numbered from 1.
type table struct {
	headed int  // the one whose heading names scrambles
	puzzle int  // the one whose heading names the puzzle
	taken  int  // the one that the last position came from
	plain  bool // the first position was a whole line
}

// splitters cut a record into fields, each in its own way.
var splitters = []func(string) []string{csvWith('\t'), csvWith(';'), csvWith(','), splitAtGaps, splitAfterTime}

func csvWith(separator rune) func(string) []string {
	return func(record string) []string {
		r := csv.NewReader(strings.NewReader(record))
		r.Comma = separator
		r.LazyQuotes = true
		fields, _ := r.Read() // a record that cannot be cut has no fields
		return fields
	}
}

var gap = regexp.MustCompile(`[\pZ\s]{2,}`)

// splitAtGaps cuts at two or more spaces, but not within a run of moves, which some programs pad.
func splitAtGaps(record string) (fields []string) {
	inMoves := false
	for _, part := range gap.Split(strings.TrimSpace(record), -1) {
		isMoves := notation.IsMoves(part)
		if isMoves && inMoves {
			fields[len(fields)-1] += "  " + part
		} else {
			fields = append(fields, part)
		}
		inMoves = isMoves
	}
	return fields
}

var timeAndMore = regexp.MustCompile(`^\s*((?:\d+[.)] )?(?:DNF)?\(?[\d:]+\.\d+\)?\+?) ([^@]+)`)

// splitAfterTime cuts a timer's line whose gaps a chat or a web page has closed up.
func splitAfterTime(record string) []string {
	if match := timeAndMore.FindStringSubmatch(record); match != nil {
		return match[1:]
	}
	return nil
}

// readHeader notes the column of the scrambles, if a line names one.
func (t *table) readHeader(title string) {
	for _, split := range splitters {
		if fields := split(title); len(fields) > 1 && slices.ContainsFunc(fields, namesScrambles) {
			t.headed = slices.IndexFunc(fields, namesScrambles) + 1
			t.puzzle = slices.IndexFunc(fields, namesPuzzle) + 1
			return
		}
	}
}

// numeric matches a number, a date, or a time with its penalty and comment.
var numeric = regexp.MustCompile(`^\s*[#@(]?(\d|DN[FS])([\d\s.:/+()-]|DN[FS])*(\[[^\]]*\]\s*)?$`).MatchString

// pick returns the field of a record that is meant as its position, and its column, or 0 if there is none.
func (t *table) pick(record string, read func(string) Entry) (Entry, int) {
	known := cmp.Or(t.headed, t.taken)
	for _, split := range splitters {
		fields := split(record)
		if len(fields) < 2 {
			continue
		}
		if !t.plain && 0 < known && known <= len(fields) {
			if e := read(fields[known-1]); e.isPosition() || e.isSlip() {
				return t.withPuzzle(e, fields), known
			}
		}
		if e, column := t.pickAmong(fields, read); column > 0 {
			return e, column
		}
	}
	return Entry{}, 0
}

// withPuzzle refuses a record that says that it is of another puzzle.
func (t *table) withPuzzle(e Entry, fields []string) Entry {
	if 0 < t.puzzle && t.puzzle <= len(fields) && isOtherPuzzle(fields[t.puzzle-1]) {
		return refused(e.Text, "the record is of the puzzle %.20q, not the 3x3x3 cube", fields[t.puzzle-1])
	}
	return e
}

// pickAmong needs some sign that the fields are a record, and not moves with a slip in them.
func (t *table) pickAmong(fields []string, read func(string) Entry) (best Entry, column int) {
	var numbers, singleMoves, bestRank int
	for i, field := range fields {
		if numeric(field) {
			numbers++
			continue
		}
		e := read(field)
		if e.isPosition() && !e.isScramble() {
			singleMoves++
		}
		if rank := rankOf(&e); rank > bestRank {
			best, bestRank = e, rank
			column = i + 1
		}
	}
	switch {
	case numbers == len(fields)-1 && (!t.plain || column == len(fields)): // a number after moves may be a slip
		return best, column
	case numbers == 0, t.plain, t.headed > 0:
		return Entry{}, 0
	case singleMoves > 1 && !best.isScramble(): // as in "R, U, F, 2"
		return Entry{}, 0
	}
	return best, column
}

// rankOf prefers the field with the most moves. Of two with as many it prefers one with a slip,
// so that the slip is reported and no other field is taken in its place.
func rankOf(e *Entry) int {
	moves, _ := countWords(e.Text)
	switch {
	case e.isPosition() && (e.Err != nil || e.Reading.HasStart):
		return math.MaxInt
	case e.isPosition():
		return 2 * max(moves, 1)
	case e.isSlip():
		return 2*moves + 1
	}
	return 0
}

// A field of a record is quoted, bare or empty.
const (
	quotedStart = `"(?:[^"]|"")*`
	anyField    = `(?:` + quotedStart + `"|[^"\t;,][^\t;,]*|)`
)

var endsInQuotes = regexp.MustCompile(`^(?:` + anyField + `[\t;,])+` + quotedStart + `$`).MatchString

// whole adds to a record the lines over which a quoted field or a comment goes on.
func (r *lineReader) whole(l line) line {
	const mostLines = 100
	for range mostLines {
		if !notation.EndsInComment(l.text) && (r.table.plain || !endsInQuotes(l.text)) {
			break
		}
		more, ok := r.feed.next(true)
		if !ok {
			break
		}
		l.text += "\n" + more.text
		l.end = more.end
	}
	return l
}
