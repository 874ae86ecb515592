package lesson

import (
	"cmp"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/chain"
	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/study/explain"
	"ringcube/internal/text"
)

// A figure is something that a text can have the program work out, as in {order R U}.
type figure func(b *budget, argument string) (string, error)

var figures = map[string]figure{
	"order":    effectFigure(func(s cube.State) string { return strconv.Itoa(algebra.Order(s)) }),
	"stickers": effectFigure(func(s cube.State) string { return strconv.Itoa(algebra.Moved(s).Len()) }),
	"cycles":   effectFigure(func(s cube.State) string { return explain.Of(s).CycleLengths() }),
	"size":     subgroupSize,
	"cosets":   cosetCount,
	"product":  product,
}

// figureShape matches braces round a word in small letters and what follows it. Others, as in {1, 2, 3}, are prose.
var figureShape = regexp.MustCompile(`\{([a-z]{3,})(?: ([^}]*))?(\}|$)`)

// fillFigures replaces each {figure} of a line.
func (b *budget) fillFigures(line string) (filled string, err error) {
	filled = figureShape.ReplaceAllStringFunc(line, func(written string) (value string) {
		if err == nil {
			match := figureShape.FindStringSubmatch(written)
			value, err = b.workOut(match[1], match[2], match[3] != "")
		}
		return value
	})
	return filled, err
}

func (b *budget) workOut(name, argument string, closed bool) (string, error) {
	workOut, ok := figures[name]
	switch {
	case !closed:
		return "", text.Errorf("a { is never closed")
	case !ok:
		return "", text.Errorf("unknown figure %q; there are %v", name, listKeys(figures))
	}
	return workOut(b, argument)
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
