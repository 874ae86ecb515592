package lesson

import (
	"cmp"
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/chain"
	"ringcube/internal/algebra/loops"
	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/study/explain"
	"ringcube/internal/text"
)

// A figure is something that a text can have the program work out, as in {order R U}.
type figure func(b *budget, argument string) (string, error)

var figures = map[string]figure{
	"order":    permFigure(func(p loops.Perm) string { return strconv.Itoa(p.Order()) }),
	"stickers": permFigure(func(p loops.Perm) string { return strconv.Itoa(p.Moved().Len()) }),
	"swaps":    permFigure(func(p loops.Perm) string { return strconv.Itoa(loops.SwapCount(p.Loops())) }),
	"perm":     permFigure(loops.Perm.String),
	"pieces":   permFigure(pieceCycles),
	"twists":   permFigure(func(p loops.Perm) string { return turnsOf(p, algebra.Corner) }),
	"flips":    permFigure(func(p loops.Perm) string { return turnsOf(p, algebra.Edge) }),
	"cycles":   effectFigure(func(s cube.State) string { return explain.Of(s).CycleLengths() }),
	"where":    whereAfter,
	"shared":   sharedPieces,
	"length":   lengthOf,
	"rings":    ringsThrough,
	"size":     subgroupSize,
	"depths":   forChecks(depthsOf),
	"shortest": forChecks(shortestOf),
	"cosets":   cosetCount,
	"product":  product,
}

// permFigure makes a figure that is worked out from any permutation.
func permFigure(describe func(loops.Perm) string) figure {
	return func(b *budget, argument string) (string, error) {
		p, err := b.readPerm(argument)
		return describe(p), err
	}
}

func pieceCycles(p loops.Perm) (written string) {
	if !p.HasPieces() {
		return p.String()
	}
	for _, loop := range p.PieceLoops() {
		written += p.Notation(loop)
	}
	return written
}

// turnsOf lists the twists or the flips that are not 0.
func turnsOf(p loops.Perm, kind algebra.Kind) string {
	if !p.HasPieces() {
		return ""
	}
	return strings.Trim(fmt.Sprint(p.Tally(kind).Turns), "[]")
}

// whereAfter reads a sticker or a card, and then a permutation.
func whereAfter(b *budget, argument string) (string, error) {
	name, written, _ := strings.Cut(argument, " ")
	start, errStart := placesNamed(name)
	p, err := b.readPerm(written)
	if err := cmp.Or(errStart, err); err != nil {
		return "", err
	}
	if start.Len() != 1 || p.OfCube && start&algebra.All == 0 {
		return "", text.Errorf(`write "{where F2 U}"`)
	}
	return p.Name(p.To(int(start.List()[0]))), nil
}

// sharedPieces names the pieces that both of "A with B" disturb.
func sharedPieces(b *budget, argument string) (string, error) {
	first, second, _ := strings.Cut(argument, " with ") // not prose: a word of the format
	p, errFirst := b.readPerm(first)
	q, errSecond := b.readPerm(second)
	return pieceNames(p.Moved() & q.Moved()), cmp.Or(errFirst, errSecond)
}

func lengthOf(b *budget, argument string) (string, error) {
	moves, err := b.parseMoves(argument)
	return strconv.Itoa(algebra.STM.Length(moves)), err
}

// ringsThrough names the two layers whose bands hold a sticker.
func ringsThrough(_ *budget, name string) (string, error) {
	places, err := parseStickers(name)
	var layers []string
	for _, place := range places {
		for _, m := range algebra.MustParse("U E D R M L F S B") {
			if m.Carries(place) && m.To(place).Face() != place.Face() {
				layers = append(layers, m.String())
			}
		}
	}
	return strings.Join(layers, " "), err
}

// effectFigure makes a figure that is worked out from the effect of a sequence.
func effectFigure(describe func(cube.State) string) figure {
	return func(b *budget, argument string) (string, error) {
		moves, err := b.parseMoves(argument)
		if err != nil {
			return "", err
		}
		return describe(algebra.Effect(moves...)), nil
	}
}

func subgroupSize(b *budget, list string) (string, error) {
	parsed, err := b.parseGenerators(list)
	if err := cmp.Or(err, b.spend(subgroupCost)); err != nil {
		return "", err
	}
	return text.Grouped(subgroup.NewGroup(parsed).Order()), nil
}

// cosetCount gives the number of cases in a stage of Thistlethwaite's method.
func cosetCount(_ *budget, argument string) (string, error) {
	stage, err := strconv.Atoi(argument)
	if err != nil || stage < 1 || stage > chain.Solved {
		return "", text.Errorf("the stages are 1 to 4")
	}
	return text.Grouped(new(big.Int).Div(chain.Modern.Order(stage-1), chain.Modern.Order(stage))), nil
}

// product multiplies factors such as 8!, 3^7 and /2.
func product(b *budget, argument string) (string, error) {
	total := big.NewInt(1)
	for word := range strings.FieldsSeq(argument) {
		n, divides, err := parseFactor(word)
		switch {
		case err != nil:
			return "", err
		case !divides:
			total.Mul(total, n)
		case n.Sign() == 0 || new(big.Int).Mod(total, n).Sign() != 0:
			return "", text.Errorf("%s does not divide by %s", total.String(), n.String())
		default:
			total.Div(total, n)
		}
		if err := b.spend(total.BitLen()); err != nil {
			return "", err
		}
	}
	return text.Grouped(total), nil
}

// factorShape allows few digits, so that no factor is slow to work out.
var factorShape = regexp.MustCompile(`^(/?)(\d{1,3})(!|\^\d{1,2})?$`)

func parseFactor(word string) (n *big.Int, divides bool, err error) {
	match := factorShape.FindStringSubmatch(word)
	if match == nil {
		return nil, false, text.Errorf("%q is not a factor such as 12, 8!, 3^7 or /2", word)
	}
	n, _ = new(big.Int).SetString(match[2], 10) // the shape allows only digits
	suffix := match[3]
	if suffix == "!" {
		n.MulRange(1, n.Int64())
	}
	if exponent, isPower := strings.CutPrefix(suffix, "^"); isPower {
		power, _ := new(big.Int).SetString(exponent, 10)
		n.Exp(n, power, nil)
	}
	return n, match[1] == "/", nil
}
