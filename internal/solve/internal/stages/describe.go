package stages

import (
	"fmt"
	"strings"

	"ringcube/cube"
)

var faceWords = [6]string{cube.U: "top", cube.R: "right", cube.F: "front", cube.D: "bottom", cube.L: "left", cube.B: "back"}

// describe cuts a route from s into stages and steps.
func (e *Engine) describe(s cube.State, r route) (stages []cube.Stage, steps []Step) {
	for _, stage := range e.method.Stages {
		stages = append(stages, cube.Stage{Name: stage.Name})
	}
	var matter, fixed stickerSet
	for face := range cube.Face(6) {
		matter |= setOf(face.Sticker(5))
	}
	for _, l := range r.legs {
		matter |= l.aim.shown
		for _, w := range e.cut(l.way) {
			moves, names := w.moves(), w.algorithms()
			text := fmt.Sprintf(l.say, l.aim.name)
			switch {
			case e.method.Narrated:
				text += ": " + journeys(l.aim, s, s.Apply(moves...)) + ", by " + means(w)
			case len(names) > 0:
				text += " by " + strings.Join(names, ", then ")
			}
			if e.method.Stages[l.stage].ByCase && len(names) > 0 {
				stages[l.stage].Name = names[0]
			}
			stages[l.stage].Moves = append(stages[l.stage].Moves, moves...)
			steps = append(steps, Step{l.stage, moves, text + ".", (l.aim.shown &^ fixed).list(), matter.list()})
			s = s.Apply(moves...)
		}
		fixed |= l.aim.fixed
	}
	return stages, steps
}

// cut returns the steps of a way; none if it is empty.
func (e *Engine) cut(w way) (parts []way) {
	start := 0
	for i, a := range w.actions {
		if i == len(w.actions)-1 || e.method.Narrated && a.name != "" {
			parts, start = append(parts, way{w.aim, w.actions[start : i+1]}), i+1
		}
	}
	return parts
}

// means names the turns or the algorithm of a narrated step.
func means(w way) string {
	last := len(w.actions) - 1
	switch name := w.actions[last].name; {
	case name == "":
		return w.moves().String()
	case last == 0:
		return name
	default:
		return fmt.Sprintf("%v and then %s", way{actions: w.actions[:last]}.moves(), name)
	}
}

// journeys says where a step takes those of the target's pieces that are wrong.
func journeys(t *target, before, after cube.State) string {
	var parts []string
	for i, s := range t.stickers {
		if t.content(before, i) {
			continue
		}
		piece := pieceWords(s)
		if len(t.stickers) == 1 {
			piece = "it"
		}
		switch from, to := placeWords(before.Where(s)), placeWords(after.Where(s)); {
		case from != to:
			parts = append(parts, fmt.Sprintf("%s goes from %s to %s", piece, from, to))
		case before.Where(s) != after.Where(s):
			parts = append(parts, fmt.Sprintf("%s turns over at %s", piece, from))
		default:
			parts = append(parts, fmt.Sprintf("%s waits at %s", piece, from))
		}
	}
	return strings.Join(parts, ", ")
}

// placeWords names the place of a piece, as in "top-front-right".
func placeWords(place cube.Sticker) string {
	var words []string
	for _, face := range []cube.Face{cube.U, cube.D, cube.F, cube.B, cube.L, cube.R} {
		if axis, layer := face.Layer(); place.Layers()[axis] == layer {
			words = append(words, faceWords[face])
		}
	}
	return strings.Join(words, "-")
}

func pieceWords(home cube.Sticker) string {
	return "the " + placeWords(home) + " " + [...]string{1: "centre", "edge", "corner"}[len(home.Piece())]
}
