package export

import (
	"net/url"
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/player"
)

// lineBreaks would end a comment, and let the rest of a name be read as moves.
var lineBreaks = strings.NewReplacer(
	"\r\n", " ", "\r", " ", "\n", " ", "\v", " ", "\f", " ", "\u0085", " ", "\u2028", " ", "\u2029", " ",
)

// Link returns a Twizzle link to the timeline's moves, made after setup, with
// a line for each stage and its name as a comment.
func Link(line *player.Timeline, setup cube.Moves) string {
	var lines []string
	stages := line.Stages()
	for _, stage := range stages {
		written := algebra.Notation(stage.Moves)
		name := lineBreaks.Replace(stage.Name.String())
		if name != "" || len(stages) > 1 { // even an empty comment ends a stage
			written += " // " + name + " " // the reader trims a # or / that ends a line
		}
		lines = append(lines, written)
	}
	query := url.Values{"alg": {strings.Join(lines, "\n")}}
	if len(setup) > 0 {
		query.Set("setup-alg", algebra.Notation(setup))
	}
	return "https://alpha.twizzle.net/edit/?" + query.Encode()
}
