package export

import (
	"net/url"
	"strings"

	"ringcube/cube"
	"ringcube/internal/picture/player"
)

// lineBreaks would end a comment, and let the rest of a name be read as moves.
var lineBreaks = strings.NewReplacer("\r\n", " ", "\r", " ", "\n", " ", "\v", " ", "\f", " ", "\u0085", " ", "\u2028", " ", "\u2029", " ")

// Link returns a Twizzle link to the timeline's moves, made after setup, with
// a line for each stage and its name as a comment.
func Link(line *player.Timeline, setup cube.Moves) string {
	var lines []string
	stages := line.Stages()
	for _, stage := range stages {
		text := notation(stage.Moves)
		if stage.Name.String() != "" || len(stages) > 1 { // even an empty comment ends a stage
			text += " // " + lineBreaks.Replace(stage.Name.String()) + " " // the reader trims a # or / that ends a line
		}
		lines = append(lines, text)
	}
	query := url.Values{"alg": {strings.Join(lines, "\n")}}
	if len(setup) > 0 {
		query.Set("setup-alg", notation(setup))
	}
	return "https://alpha.twizzle.net/edit/?" + query.Encode()
}

// notation is flat notation that keeps the direction of a half turn, which an animation shows.
func notation(moves cube.Moves) string {
	words := make([]string, len(moves))
	for i, m := range moves {
		if words[i] = m.String(); m.Turns() == -2 {
			words[i] += "'"
		}
	}
	return strings.Join(words, " ")
}
