package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"ringcube/cube"
)

// repairsShown keeps the causes on the screen when dozens of repairs fit.
const repairsShown = 5

func checkCommand(env Env) *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "check POSITION",
		Short: "Say whether a position is a real cube, and if not, why",
		Long: `Prints "ok" for a cube that turns can solve. For any other it prints every cause,
each single slip in the entry that would explain it, and advice for the real
cube. Stickers are named U1 to B9, row by row on each face.

` + positionHelp + `

Exit status: 0 a real cube, 1 an impossible cube, 2 input that cannot be read.`,
		Example: `  ringcube check BRFBUULRRBBDDRLLLUUDDUFFUBBRDDRDDDRRULFULFFFFRULFBLBBL
  ringcube check UUUUUUUUURRRRRRRRRFDFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB --json`,
		Args: atMostOne,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return misuse(cmd, "give the position to check")
			}
			v := verdict{Causes: []string{}, Stickers: []string{}, Repairs: []repair{}, Advice: []string{}}
			r, err := env.position("", args[0])
			switch impossible, ok := errors.AsType[*cube.ImpossibleError](err); {
			case ok:
				if err := v.add(impossible); err != nil {
					return err
				}
			case err == nil:
				v.OK, v.Facelets = true, r.State().String()
			case asJSON:
				return errors.Join(err, env.printJSON(map[string]string{"error": err.Error()}))
			default:
				return err
			}
			if asJSON {
				err = env.printJSON(v)
			} else {
				_, err = io.WriteString(env.Stdout, v.String())
			}
			if err == nil && !v.OK {
				return reported(statusFailed)
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object")
	env.orderFlag(cmd)
	return cmd
}

// A verdict is the answer of check, with the keys that scripts depend on.
type verdict struct {
	OK       bool     `json:"ok"`
	Facelets string   `json:"facelets,omitempty"`
	Causes   []string `json:"causes"`
	Stickers []string `json:"stickers"`
	Repairs  []repair `json:"repairs"`
	Advice   []string `json:"advice"`
}

type repair struct {
	Description string `json:"description"`
	Facelets    string `json:"facelets"`
}

func (v *verdict) add(e *cube.ImpossibleError) error {
	v.Causes, v.Stickers, v.Advice = e.Causes, stickerNames(e.Places), append(v.Advice, e.Advice...)
	for _, r := range e.Repairs {
		after, err := r.Painting.Read()
		if err != nil {
			return err
		}
		v.Repairs = append(v.Repairs, repair{r.Description, after.Start.String()})
	}
	return nil
}

func (v *verdict) String() string {
	if v.OK {
		return "ok\n"
	}
	var text strings.Builder
	section := func(heading string, items []string) {
		if len(items) > 0 {
			text.WriteString(heading + ":\n  - " + strings.Join(items, "\n  - ") + "\n")
		}
	}
	var repairs []string
	for _, r := range v.Repairs[:min(len(v.Repairs), repairsShown)] {
		repairs = append(repairs, r.Description+"\n    "+r.Facelets)
	}
	if more := len(v.Repairs) - repairsShown; more > 0 {
		repairs = append(repairs, fmt.Sprintf("and %d more, which --json lists", more))
	}
	heading := "Likely repair"
	if n := len(v.Repairs); n > 1 {
		heading = fmt.Sprintf("%d repairs fit, likeliest first", n)
	}
	section("Impossible cube", v.Causes)
	section(heading, repairs)
	section("Advice", v.Advice)
	return text.String()
}

func stickerNames(places []cube.Sticker) []string {
	names := make([]string, len(places))
	for i, place := range places {
		names[i] = place.String()
	}
	return names
}

// printJSON writes a value on one line.
func (env Env) printJSON(value any) error {
	encoder := json.NewEncoder(env.Stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
