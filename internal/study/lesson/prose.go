package lesson

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"ringcube/internal/algebra"
	"ringcube/internal/algebra/loops"
	"ringcube/internal/text"
)

// Prose is text in which some words are set differently, or point at the figure. A line end ends a paragraph.
type Prose []Run

// A Run is some words that are all set alike.
type Run struct {
	Text  string
	Style Style
	// What the words speak of, if they do: places on a cube or cards, or one of Parts.
	Places algebra.Set
	Part   string
}

// A Style is a way to set words.
type Style uint8

// The styles.
const (
	Plain   Style = iota
	Formula       // never broken across lines
	Term          // a word that is being defined
)

// Lights reports whether pointing at the words lights something.
func (r Run) Lights() bool { return r.Places != 0 || r.Part != "" }

// String returns the bare words.
func (p Prose) String() string {
	var words strings.Builder
	for _, run := range p {
		words.WriteString(run.Text)
	}
	return words.String()
}

func plain(words string) Prose { return Prose{{Text: words}} }

// braces match a word in small letters and what follows it. Others, as in {1, 2, 3}, are prose.
var braces = regexp.MustCompile(`\{([a-z]{3,})(?: ([^}]*))?(\}|$)`)

// markups are the words in braces that set text, rather than work something out.
var markups = map[string]func(b *budget, argument string) (Run, error){
	"math":  func(_ *budget, written string) (Run, error) { return Run{Text: typeset(written), Style: Formula}, nil },
	"term":  func(_ *budget, words string) (Run, error) { return Run{Text: words, Style: Term}, nil },
	"light": (*budget).readLight,
}

// readProse reads one line, and works out its figures.
func (b *budget) readProse(line string) (prose Prose, err error) {
	done := 0
	for _, at := range braces.FindAllStringIndex(line, -1) {
		match := braces.FindStringSubmatch(line[at[0]:at[1]])
		if match[3] == "" {
			return nil, text.Errorf("a { is never closed")
		}
		run, err := b.readBraces(match[1], match[2])
		if err != nil {
			return nil, err
		}
		prose = append(prose, Run{Text: line[done:at[0]]}, run)
		done = at[1]
	}
	return append(prose, Run{Text: line[done:]}), nil
}

func (b *budget) readBraces(name, argument string) (Run, error) {
	if markup, ok := markups[name]; ok {
		return markup(b, argument)
	}
	workOut, ok := figures[name]
	if !ok {
		return Run{}, text.Errorf("unknown figure %q; there are %v, %v", name, listKeys(figures), listKeys(markups))
	}
	value, err := workOut(b, argument)
	return Run{Text: value}, err
}

// fillFigures returns a line as bare words.
func (b *budget) fillFigures(line string) (string, error) {
	prose, err := b.readProse(line)
	return prose.String(), err
}

var script = regexp.MustCompile(`[\^_]\d+`)

// typeset raises the digits after ^, lowers those after _, and makes the spaces unbreakable.
func typeset(formula string) string {
	formula = script.ReplaceAllStringFunc(formula, func(written string) string {
		digits := []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")
		if written[0] == '_' {
			digits = []rune("₀₁₂₃₄₅₆₇₈₉")
		}
		return strings.Map(func(digit rune) rune { return digits[digit-'0'] }, written[1:])
	})
	return strings.Join(strings.Fields(formula), "\u00a0")
}

// Parts are the parts of figures that words can light.
var Parts = []string{
	"wheels", "sums", "subgroup", "generators", "node", "queue", "layers", "bars",
	"stage1", "stage2", "stage3", "stage4", "meters", "orbits", "table",
}

// readLight reads "WHAT | words". With no words, WHAT is itself shown, as a formula.
func (b *budget) readLight(argument string) (run Run, err error) {
	what, words, hasWords := strings.Cut(argument, "|")
	what = strings.TrimSpace(what)
	run.Text = strings.TrimSpace(words)
	moves, isMoves := strings.CutPrefix(what, "moved ") // not prose: a word of the format
	if !hasWords {
		run.Text, run.Style = typeset(moves), Formula
	}
	switch {
	case slices.Contains(Parts, what):
		run.Part = what
	case isMoves:
		var p loops.Perm
		p, err = b.readPerm(moves)
		run.Places = p.Moved()
	default:
		run.Places, err = placesNamed(what)
	}
	return run, err
}

var kindNames = map[string]algebra.Kind{"corners": algebra.Corner, "edges": algebra.Edge, "centres": algebra.Centre}

// placesNamed reads the names of stickers, pieces, kinds of piece, and numbered cards.
func placesNamed(names string) (places algebra.Set, err error) {
	for name := range strings.FieldsSeq(names) {
		sticker, isSticker := algebra.StickerNamed(name)
		piece, isPiece := algebra.PieceNamed(name)
		card, _ := strconv.Atoi(name) // 0 is no card
		switch {
		case isSticker:
			places |= algebra.SetOf(sticker)
		case isPiece:
			places |= algebra.PieceOf(piece)
		case 1 <= card && card <= loops.MostCards:
			places |= 1 << (card - 1)
		case kindNames[name] != 0:
			places |= stickersOfKind(kindNames[name])
		default:
			return 0, text.Errorf("%q is not a sticker, a piece, a card, or one of %v", name, listKeys(kindNames))
		}
	}
	return places, nil
}

func stickersOfKind(kind algebra.Kind) (stickers algebra.Set) {
	for _, first := range algebra.Pieces {
		if algebra.KindOf(first) == kind {
			stickers |= algebra.PieceOf(first)
		}
	}
	return stickers
}
