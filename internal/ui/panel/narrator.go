package panel

import (
	"ringcube/internal/algebra"
	"ringcube/internal/picture/player"
	"ringcube/internal/text"
)

// A Narrator says a player's current move in words. It remembers them, since a timeline may be a million moves long.
type Narrator struct {
	about narrated
	words string
}

// narrated is all that the words depend on.
type narrated struct {
	language text.Language
	scheme   Scheme
	line     *player.Timeline
	move     int
	atEnd    bool
}

// Words returns what there is to say.
func (n *Narrator) Words(k *Kit, p *player.Player) string {
	line := p.Timeline()
	now := narrated{text.Current(), k.Scheme, line, p.Current(), p.Cursor() == float64(len(line.Moves))}
	if now != n.about {
		n.about = now
		n.words = n.about.words()
	}
	return n.words
}

func (n *narrated) words() string {
	line := n.line
	switch {
	case len(line.Moves) == 0:
		return ""
	case n.move < 0:
		return text.Say("%d moves. First, %v", Length(line.Moves), n.scheme.TimelineWords(line, 0))
	case n.atEnd && solves(line) && algebra.STM.Length(line.Moves) < len(line.Moves):
		return text.Say("Solved in %d moves, not counting turns of the whole cube", Length(line.Moves))
	case n.atEnd && solves(line):
		return text.Say("Solved in %d moves", Length(line.Moves))
	case n.atEnd && line.Kind == player.Solution:
		return text.Say("Goal reached in %d moves", Length(line.Moves))
	case n.atEnd && line.Kind == player.Scramble:
		return text.Say("Scrambled in %d moves. Press Solve, or try it yourself", Length(line.Moves))
	case line.Kind == player.Solution: // it is counted as its method's menu counts it
		number := min(line.Number(n.move), Length(line.Moves))
		return text.Say("Move %d of %d:  %v", number, Length(line.Moves), n.scheme.TimelineWords(line, n.move))
	}
	return text.Say("Move %d of %d:  %v", n.move+1, len(line.Moves), n.scheme.TimelineWords(line, n.move))
}

// solves reports whether a timeline is a solution, the solver's or one typed in.
func solves(line *player.Timeline) bool {
	if line.Kind == player.ByHand || !line.End().Solved() {
		return false
	}
	return line.Kind == player.Solution || !line.At(0).Solved()
}
