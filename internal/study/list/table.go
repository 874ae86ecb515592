package list

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strings"

	"ringcube/internal/notation"
)

// A table is what has been learnt of a list's columns, which are numbered from 1.
type table struct {
	headed int  // the one whose heading names scrambles
	taken  int  // the one that the last position came from
	plain  bool // the first position was a whole line
}

// splitters cut a record into fields, each in its own way.
var splitters = []func(string) []string{csvWith('\t'), csvWith(';'), csvWith(','), splitAtGaps}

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

// readHeader notes the column of the scrambles, if a line names one.
func (t *table) readHeader(title string) {
	for _, split := range splitters {
		if fields := split(title); len(fields) > 1 && slices.ContainsFunc(fields, namesScrambles) {
			t.headed = slices.IndexFunc(fields, namesScrambles) + 1
			return
		}
	}
}

// numeric matches a number, a date, or a time with its penalty and comment.
var numeric = regexp.MustCompile(`^\s*[#@(]?(\d|DN[FS])([\d\s.:/+()-]|DN[FS])*(\[[^\]]*\]\s*)?$`).MatchString

// pick returns the field of a record that is meant as its position, and its column, or 0 if there is none.
func (t *table) pick(record string, read func(string) Entry) (Entry, int) {
	for _, split := range splitters {
		fields := split(record)
		if len(fields) < 2 {
			continue
		}
		if 0 < t.headed && t.headed <= len(fields) {
			if e := read(fields[t.headed-1]); e.isPosition() || e.isSlip() {
				return e, t.headed
			}
		}
		if e, column := t.pickAmong(fields, read); column > 0 {
			return e, column
		}
	}
	return Entry{}, 0
}

// pickAmong needs some sign that the fields are a record, and not moves with a slip in them.
func (t *table) pickAmong(fields []string, read func(string) Entry) (best Entry, column int) {
	numbers := 0
	bestRank := 0
	for i, field := range fields {
		if numeric(field) {
			numbers++
			continue
		}
		e := read(field)
		if rank := rankOf(&e); rank > bestRank {
			best, bestRank = e, rank
			column = i + 1
		}
	}
	onlyNumbersBeside := numbers == len(fields)-1
	inItsColumn := column == t.taken && !t.plain
	if !onlyNumbersBeside && !inItsColumn && (t.plain || numbers == 0 || t.headed > 0) {
		return Entry{}, 0
	}
	return best, column
}

// rankOf puts a slip first, so that it is reported and no other field is taken in its place.
func rankOf(e *Entry) int {
	ranks := []bool{e.isPosition(), e.isScramble(), e.isSlip()}
	for i, holds := range slices.Backward(ranks) {
		if holds {
			return i + 1
		}
	}
	return 0
}

var quotedField = regexp.MustCompile(`[\t;,]"`).MatchString

// closeQuotes adds to a record the lines over which a quoted field goes on.
func (r *lineReader) closeQuotes(l line) line {
	const mostLines = 100
	if r.table.plain || !quotedField(l.text) {
		return l
	}
	for range mostLines {
		if strings.Count(l.text, `"`)%2 == 0 {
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
