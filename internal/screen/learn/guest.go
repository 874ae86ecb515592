package learn

import (
	"ringcube/cube"
	"ringcube/internal/document"
	"ringcube/internal/files"
	"ringcube/internal/picture/player"
	"ringcube/internal/screen"
	"ringcube/internal/screen/compare"
	"ringcube/internal/screen/count"
	"ringcube/internal/screen/funnel"
	"ringcube/internal/screen/graph"
	"ringcube/internal/screen/loops"
	"ringcube/internal/study/lesson"
)

// guestTabs are the screens that a step can show, by the identifiers of their parts.
var guestTabs = map[string]screen.Tab{
	document.CompareScreen: compare.Tab,
	document.CountScreen:   count.Tab,
	document.FunnelScreen:  funnel.Tab,
	document.GraphScreen:   graph.Tab,
	document.LoopsScreen:   loops.Tab,
}

// invite returns the lessons' own instance of a screen, with some work on it.
func (s *learnScreen) invite(work document.Part) screen.Screen {
	id := work.Screen()
	if s.guests[id] == nil {
		s.guests[id] = guestTabs[id].New(s.env)
	}
	s.guests[id].Restore(work)
	return s.guests[id]
}

// workOf returns what a step shows on another screen, or nil if it has a cube of its own.
func workOf(step *lesson.Step) document.Part {
	switch on := step.Screen(); on {
	case lesson.Compare:
		return comparison(step)
	case lesson.Graph:
		return graphOf(step)
	case lesson.Count:
		return &document.Count{Generators: step.Generators, Only: step.Only, Quarters: step.Show["qtm"]}
	case lesson.Loops, lesson.Multiply, lesson.Swaps:
		work := &document.Loops{A: step.A, B: step.B, Mode: document.LoopsMode(on), Pieces: step.Show["pieces"]}
		if step.Show["made"] {
			work.Times = 1
		}
		return work
	case lesson.Funnel:
		line := player.NewTimeline(player.ByHand, step.From, player.StandardColours)
		return &document.Funnel{Timeline: &document.Timeline{Line: line}, Solving: step.From != cube.State{}}
	}
	return nil
}

func comparison(step *lesson.Step) *document.Compare {
	c := &document.Compare{
		A: step.A, B: step.B, Pairing: document.Apart, Repeat: step.Show["repeat"], Playing: true,
		Follow: step.Follow, Differences: step.Show["differences"],
	}
	switch {
	case step.Show["commutator"]:
		c.Pairing = document.Commutator
	case step.Show["conjugate"]:
		c.Pairing = document.Conjugate
	case step.Show["products"]:
		c.Pairing = document.AThenB
	}
	return c
}

func graphOf(step *lesson.Step) *document.Graph {
	g := &document.Graph{
		Generators: step.Generators, Quarters: step.Show["qtm"],
		Subgroup: step.Subgroup, Collapsed: step.Show["collapsed"], Table: step.Show["table"],
	}
	if step.Show["search"] {
		g.Here.State = step.From
		g.Search = &document.GraphSearch{From: g.Here}
	}
	return g
}

// figure returns the guest if the step shows only its picture, and otherwise nil.
func (s *learnScreen) figure() screen.Illustrator {
	illustrator, _ := s.guest.(screen.Illustrator)
	if !s.current().Show["figure"] {
		return nil
	}
	return illustrator
}

// leave tells a guest, which may be nil, that it is out of sight.
func leave(guest screen.Screen) {
	if leaver, ok := guest.(screen.Leaver); ok {
		leaver.Leave()
	}
}

func (s *learnScreen) TakePhotos(given []files.Given) bool {
	scanner, ok := s.guest.(screen.Scanner)
	return ok && scanner.TakePhotos(given)
}
