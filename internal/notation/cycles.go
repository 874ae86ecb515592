package notation

import (
	"slices"
	"strings"
	"unicode"
)

// A Name is that of a sticker or of a piece, as it was found in a text.
type Name struct {
	Offset int
	Faces  string // capitals: one for a sticker or a centre, two for an edge, three for a corner
	Number int    // of a sticker on its face, from 1 to 9; 0 for a piece
}

// Cycles is a permutation as it is written: its cycles, and then the pieces that turn in their places.
type Cycles struct {
	Cycles [][]Name
	Twists []Twist
}

// A Twist is a piece with a sign after it: UFR+ or UFR-, or UF+ for a flip.
type Twist struct {
	Name
	Clockwise bool
}

// gapFaces are the faces in the order of the numbers of GAP's cube example, which leave the centres out.
const (
	gapFaces    = "ULFRBD"
	gapPerFace  = perFace - 1
	longestName = 3
	// twistsThatCancel is how many corners must twist the same way.
	twistsThatCancel = 3
)

// A nameScanner goes through a text a name at a time.
type nameScanner struct {
	lexer
	ahead token
}

func scanNames(source string) *nameScanner {
	s := &nameScanner{lexer: lexer{source: source, noTallies: true}}
	s.take()
	return s
}

// take passes over comments and what only separates.
func (s *nameScanner) take() token {
	t := s.ahead
	s.ahead = s.next()
	for s.ahead.kind == comment || s.ahead.kind == ',' || s.ahead.kind == ';' {
		s.ahead = s.next()
		s.ahead.joined = false
	}
	return t
}

// name reads face letters in one case, and any digit after one of them.
func (s *nameScanner) name() (n Name, ok bool) {
	first := s.ahead
	n.Offset = first.offset
	for isFace(s.ahead.kind) && len(n.Faces) <= longestName && (n.Faces == "" || s.ahead.joined) {
		if unicode.IsUpper(s.ahead.kind) != unicode.IsUpper(first.kind) {
			return n, false
		}
		n.Faces += string(unicode.ToUpper(s.take().kind))
	}
	if len(n.Faces) == 1 && s.ahead.kind == number && s.ahead.joined && unicode.IsUpper(first.kind) {
		n.Number = s.take().value
		return n, 1 <= n.Number && n.Number <= perFace
	}
	return n, n.Faces != "" && len(n.Faces) <= longestName
}

func isFace(r rune) bool { return r > 0 && strings.ContainsRune(FaceLetters, unicode.ToUpper(r)) }

// isPiece reports whether some faces meet.
func isPiece(faces string) bool {
	axes := map[int]bool{}
	for _, face := range faces {
		axes[strings.IndexRune(FaceLetters, face)%(numFaces/2)] = true
	}
	return len(axes) == len(faces)
}

// numbered reads one of GAP's numbers as the sticker that it stands for.
func (s *nameScanner) numbered() (Name, error) {
	t := s.take()
	if t.value < 1 || t.value > numFaces*gapPerFace {
		return Name{}, Refuse(t.offset, "in a cycle of numbers, the stickers are 1 to 48, as in GAP's cube example")
	}
	face := (t.value - 1) / gapPerFace
	n := (t.value-1)%gapPerFace + 1
	if n > perFace/2 {
		n++
	}
	return Name{Offset: t.offset, Faces: gapFaces[face : face+1], Number: n}, nil
}

// cycle reads on from an opening bracket, and reports whether it holds two or more different names.
func (s *nameScanner) cycle() (names []Name, ok bool, err error) {
	for s.ahead.kind != ')' {
		n, named := Name{}, true
		if s.ahead.kind == number && (len(names) == 0 || !s.ahead.joined) {
			n, err = s.numbered()
		} else {
			n, named = s.name()
		}
		if err != nil {
			return nil, len(names) > 0 || s.ahead.kind == number, err
		}
		if !named || !isPiece(n.Faces) || slices.ContainsFunc(names, n.is) || s.ahead.joined && s.ahead.kind != ')' {
			return nil, false, nil
		}
		names = append(names, n)
	}
	s.take()
	return names, len(names) >= 2, nil
}

// takeArrow takes → or ->, and reports whether one came next.
func (s *nameScanner) takeArrow() bool {
	if rest := s.lexer; s.ahead.kind == '-' && rest.accept('>') {
		s.take()
	} else if s.ahead.kind != '→' {
		return false
	}
	s.take()
	return true
}

// chain reads on from the first arrow of a cycle such as UB → FR → UR, which may end where it began.
func (s *nameScanner) chain(first Name) (names []Name, ok bool) {
	names = []Name{first}
	for more := true; more; more = s.takeArrow() {
		n, named := s.name()
		if named && n.is(first) {
			break
		}
		if !named || !isPiece(n.Faces) || slices.ContainsFunc(names, n.is) {
			return nil, false
		}
		names = append(names, n)
	}
	return names, len(names) >= 2 && isPiece(first.Faces)
}

func (n Name) is(other Name) bool { return n.Faces == other.Faces && n.Number == other.Number }

// ScanCycles reports whether a text is nothing but cycles and twists, and not more likely moves.
func ScanCycles(source string) (c Cycles, found bool, err error) {
	s := scanNames(source)
	hasNumbers := false
	for s.ahead.kind != endOfInput {
		if s.ahead.kind == '(' {
			s.take()
			hasNumbers = hasNumbers || s.ahead.kind == number
			names, ok, err := s.cycle()
			if !ok || err != nil {
				return Cycles{}, ok, err
			}
			c.Cycles = append(c.Cycles, names)
			continue
		}
		n, ok := s.name()
		if ok && s.takeArrow() {
			names, ok := s.chain(n)
			if !ok {
				return Cycles{}, false, nil
			}
			c.Cycles = append(c.Cycles, names)
			continue
		}
		sign := s.take()
		again := slices.ContainsFunc(c.Twists, func(t Twist) bool { return t.Faces == n.Faces })
		signed := sign.joined && (sign.kind == '+' || sign.kind == '-')
		if !ok || len(n.Faces) == 1 || !isPiece(n.Faces) || again || !signed {
			return Cycles{}, false, nil
		}
		c.Twists = append(c.Twists, Twist{n, sign.kind == '+'})
	}
	return c, hasNumbers || c.unlikeMoves(), nil
}

// unlikeMoves rules out (R U), (R2 U2) and RUF-, which are ordinary ways to write moves.
func (c Cycles) unlikeMoves() bool {
	names := slices.Concat(c.Cycles...)
	has := func(is func(Name) bool) bool { return slices.ContainsFunc(names, is) }
	hasPieces := has(func(n Name) bool { return len(n.Faces) > 1 })
	hasStickers := has(func(n Name) bool { return n.Number > 0 })
	switch {
	case hasStickers:
		return !has(func(n Name) bool { return n.Number == 0 }) && has(func(n Name) bool { return n.Number != 2 })
	case len(names) > 0:
		// Single letters are centres only in a cycle of their own, beside those of pieces.
		mixed := func(cycle []Name) bool {
			unlikeFirst := func(n Name) bool { return (len(n.Faces) == 1) != (len(cycle[0].Faces) == 1) }
			return slices.ContainsFunc(cycle, unlikeFirst)
		}
		return hasPieces && !slices.ContainsFunc(c.Cycles, mixed)
	case slices.ContainsFunc(c.Twists, func(t Twist) bool { return t.Clockwise }):
		return true
	}
	isEdge := func(t Twist) bool { return len(t.Faces) < longestName }
	return len(c.Twists) > 0 && len(c.Twists)%twistsThatCancel == 0 && !slices.ContainsFunc(c.Twists, isEdge)
}

// ReidSlots are the places whose pieces Reid's notation lists. The centres may be left out.
var ReidSlots = strings.Fields("UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR U L F R B D")

// ScanReid reports whether a text is a piece's colours for each of ReidSlots.
func ScanReid(source string) (names []Name, found bool) {
	s := scanNames(source)
	for s.ahead.kind != endOfInput && len(names) < len(ReidSlots) {
		n, ok := s.name()
		if !ok || n.Number != 0 || len(n.Faces) != len(ReidSlots[len(names)]) {
			return nil, false
		}
		names = append(names, n)
	}
	whole := len(names) == len(ReidSlots) || len(names) == len(ReidSlots)-numFaces
	return names, whole && s.ahead.kind == endOfInput
}
