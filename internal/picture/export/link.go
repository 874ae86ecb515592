package export

import (
	"net/url"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/player"
	"ringcube/internal/study/script"
)

// Link returns a Twizzle link to the timeline's moves, made after setup, with
// a line for each stage and its name as a comment.
func Link(line *player.Timeline, setup cube.Moves) string {
	query := url.Values{"alg": {script.Write(line.Stages())}}
	if len(setup) > 0 {
		query.Set("setup-alg", algebra.Notation(setup))
	}
	return "https://alpha.twizzle.net/edit/?" + query.Encode()
}
