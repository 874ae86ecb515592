package lesson

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra/chain"
	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/study/explain"
	"ringcube/internal/study/generators"
	"ringcube/internal/text"
)

// ofMoves makes a figure that is worked out from a sequence.
func ofMoves(figure func(cube.State) string) func(string) (string, error) {
	return func(argument string) (string, error) {
		moves, err := cube.ParseMoves(argument)
		return figure(cube.State{}.Apply(moves...)), err
	}
}

// figures are what a text can have the program work out, as in {order R U}.
var figures = map[string]func(argument string) (string, error){
	"order":    ofMoves(func(s cube.State) string { return strconv.Itoa(explain.Of(s).Order) }),
	"stickers": ofMoves(func(s cube.State) string { return strconv.Itoa(Moved(s, 0)) }),
	"cycles": ofMoves(func(s cube.State) string {
		return strings.ReplaceAll(strings.Trim(fmt.Sprint(explain.Of(s).CycleType), "[]"), " ", ", ")
	}),
	"size": func(list string) (string, error) {
		gens, err := generators.Parse(list)
		if err != nil {
			return "", err
		}
		return text.Grouped(subgroup.NewGroup(gens).Order()), nil
	},
	"cosets": func(argument string) (string, error) {
		stage, err := strconv.Atoi(argument)
		if err != nil || stage < 1 || stage > chain.Solved {
			return "", errors.New("the stages are 1 to 4")
		}
		return text.Grouped(new(big.Int).Div(chain.Order(stage-1), chain.Order(stage))), nil
	},
	"product": product,
}

var factor = regexp.MustCompile(`^(/?)(\d{1,3})(!|\^\d{1,2})?$`)

// product multiplies factors such as 8!, 3^7 and /2.
func product(argument string) (string, error) {
	total := big.NewInt(1)
	for word := range strings.FieldsSeq(argument) {
		match := factor.FindStringSubmatch(word)
		if match == nil {
			return "", fmt.Errorf("%q is not a factor such as 12, 8!, 3^7 or /2", word)
		}
		n, _ := new(big.Int).SetString(match[2], 10) // the pattern allows only digits
		if match[3] == "!" {
			n.MulRange(1, n.Int64())
		} else if power, ok := new(big.Int).SetString(strings.TrimPrefix(match[3], "^"), 10); ok {
			n.Exp(n, power, nil)
		}
		switch {
		case match[1] == "":
			total.Mul(total, n)
		case n.Sign() == 0 || new(big.Int).Mod(total, n).Sign() != 0:
			return "", fmt.Errorf("%v does not divide by %v", total, n)
		default:
			total.Div(total, n)
		}
	}
	return text.Grouped(total), nil
}

// fillFigures replaces each {figure} of a line.
func fillFigures(line string) (string, error) {
	var filled strings.Builder
	for {
		before, rest, found := strings.Cut(line, "{")
		if filled.WriteString(before); !found {
			return filled.String(), nil
		}
		inside, after, closed := strings.Cut(rest, "}")
		if !closed {
			return "", errors.New("a { is never closed")
		}
		kind, argument, _ := strings.Cut(inside, " ")
		figure, ok := figures[kind]
		if !ok {
			return "", unknown("figure", kind, figures)
		}
		text, err := figure(argument)
		if err != nil {
			return "", err
		}
		filled.WriteString(text)
		line = after
	}
}
