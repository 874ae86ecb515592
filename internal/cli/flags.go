package cli

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/text"
)

const positionHelp text.Phrase = `A POSITION is moves made on a solved cube, such as "R U2 [F, D']"; a link to
alg.cubing.net, Twizzle or CubeDB; cycles, such as "(UF UR UB)"; or 54 stickers
as face letters, colours or digits, face by face in the order U R F D L B unless
--order says otherwise. Give - to read standard input.`

// paragraphs words a help text, from phrases or messages.
func paragraphs(parts ...fmt.Stringer) string {
	worded := make([]string, len(parts))
	for i, part := range parts {
		worded[i] = part.String()
	}
	return strings.Join(worded, "\n\n")
}

// orderFlag gives --order to a command that takes a POSITION.
func (env *Env) orderFlag(cmd *cobra.Command) {
	cmd.Flags().Var(&env.order, "order",
		text.Say("stickers come in this `ORDER` of faces, such as ULFRBD, or net (default: URFDLB, or inferred)"))
}

func fromFlag(cmd *cobra.Command, from *string) {
	cmd.Flags().StringVar(from, "from", "", text.Say("start from `POSITION` instead of the solved cube"))
}

func jsonFlag(cmd *cobra.Command, asJSON *bool) {
	cmd.Flags().BoolVar(asJSON, "json", false, text.Say("print one JSON object"))
}

// An order is the value of --order.
type order string

func (o *order) String() string { return string(*o) }
func (o *order) Type() string   { return "string" }

func (o *order) Set(value string) error {
	*o = order(value)
	_, err := cube.ReadOrdered("", value)
	return err
}

// metrics are the values of --metric.
var metrics = map[string]algebra.Metric{"htm": algebra.HTM, "qtm": algebra.QTM}

// A decimal is the value of a flag that is a whole number. By itself, pflag reads 010 as eight.
type decimal struct{ pflag.Value }

var leadingZeros = regexp.MustCompile(`^([-+]?)0+(\d)`)

func (d decimal) Set(value string) error {
	return d.Value.Set(leadingZeros.ReplaceAllString(value, "$1$2"))
}

func makeDecimal(flag *pflag.Flag) {
	if strings.HasPrefix(flag.Value.Type(), "int") {
		flag.Value = decimal{flag.Value}
	}
}
