package cube

import (
	"errors"
	"slices"
	"unicode/utf8"

	"ringcube/internal/notation"
)

// ParseMoves reads move notation and returns its expansion, not simplified.
//
//	U R F D L B   faces             R2 R' R2' R3 Ri R⁻¹   amounts
//	M E S         slices            (R U)3 (R U)*3 (R U)' repeats and inverses
//	r or Rw       wide turns        [A, B]                A B A' B'
//	x y z         rotations         [P: A]                P A P'
//
// Brackets nest, spaces are optional, and typographic and full-width characters
// mean what their plain forms mean. Comments, pauses, labels, line numbers, times and a closing
// count are skipped. A link gives the moves that lead to its start, then its
// sequence. Unlike [Read], ParseMoves never takes letters for stickers or cycles.
//
// The limits are 1 MB of text, 100 levels of brackets and 1,000,000 moves.
// Any error is a [*SyntaxError].
func ParseMoves(text string) (Moves, error) {
	if err := notation.CheckSize(text); err != nil {
		return nil, placed(text, err)
	}
	link, isLink, err := notation.ScanLink(text)
	if !isLink {
		link.Alg, err = notation.Moves(text)
	}
	switch {
	case err != nil:
		return nil, placed(text, err)
	case link.Stickers != "":
		refusal := notation.Refuse(link.StickersAt, "the link starts from stickers, and only moves will do")
		return nil, placed(text, refusal)
	case isLink:
		return slices.Concat(leadOf(link), movesOf(link.Alg)), nil
	}
	return movesOf(link.Alg), nil
}

// blockNamed finds a letter in blocks.
var blockNamed = func() (index [utf8.RuneSelf]uint8) {
	for i, b := range blocks {
		index[b.letter] = uint8(i)
	}
	return index
}()

func movesOf(s notation.Sequence) Moves {
	moves := make(Moves, len(s.Turns))
	for i, t := range s.Turns {
		moves[i] = Move{blockNamed[t.Letter], t.Quarters}
	}
	return moves
}

func readingOf(s notation.Sequence) Reading {
	r := Reading{Colours: allFaces, Moves: movesOf(s), Notes: s.Notes}
	start := 0
	for _, stage := range s.Stages {
		r.Stages = append(r.Stages, Stage{stage.Name, slices.Clip(r.Moves[start:stage.End])})
		start = stage.End
	}
	return r
}

// leadOf returns moves that lead to a link's start.
func leadOf(link notation.Link) Moves {
	lead := movesOf(link.Setup)
	if link.EndsAtSetup {
		lead = append(lead, movesOf(link.Alg).Inverse()...)
	}
	return lead
}

func readLink(link notation.Link) (Reading, error) {
	r := readingOf(link.Alg)
	r.Start = State{}.Apply(leadOf(link)...)
	r.HasStart = true
	r.Notes = slices.Compact(append(link.Setup.Notes, r.Notes...))
	if link.Stickers == "" {
		return r, nil
	}
	start, err := readStickers(notation.ScanListing(link.Stickers), "")
	if fault, ok := errors.AsType[*notation.Error](err); ok {
		fault.Offset = link.StickersAt
	}
	if err != nil {
		return start, err
	}
	r.Start, r.Colours = start.Start, start.Colours
	r.Notes = append(start.Notes, r.Notes...)
	return r, nil
}
