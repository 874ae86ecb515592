package solve

import (
	"slices"
	"strings"

	"ringcube/internal/algebra"
	"ringcube/internal/pattern"
	"ringcube/internal/solve/algorithms"
	"ringcube/internal/solve/internal/stages"
	"ringcube/internal/text"
)

// This file has the words in which the methods that people learn are written.

// Lists of pieces.
const (
	topEdges      = "UF UR UB UL"
	middleEdges   = "FR FL BL BR"
	bottomEdges   = "DF DR DB DL"
	allEdges      = topEdges + " " + middleEdges + " " + bottomEdges
	topCorners    = "UFR UFL UBL UBR"
	bottomCorners = "DFR DFL DBL DBR"
	allCorners    = topCorners + " " + bottomCorners
)

// inserts lift a slot into the top layer, turn the top, and put the slot back.
const inserts = "R U R', R U' R', R U2 R'"

var (
	placing = stages.Wording{
		Plain:       "Place %v.",
		ByAlgorithm: "Place %v by %v.",
	}
	orienting = stages.Wording{
		Plain:       "Orient %v.",
		ByAlgorithm: "Orient %v by %v.",
	}
)

// saying is the wording of a task that uses no algorithms.
func saying(sentence text.Phrase) stages.Wording { return stages.Wording{Plain: sentence} }

func stage(name text.Message, tasks ...*stages.Task) stages.Stage {
	return stages.Stage{Name: name, Tasks: tasks}
}

// placed is the goal that some pieces are at home, the right way round.
func placed(name text.Phrase, pieces string) stages.Goal {
	return stages.Goal{Name: text.New(name), Goal: pattern.Goal{Pattern: pattern.Placed(pattern.MustPieces(pieces))}}
}

// placedUpTo is [placed] but for some turns that are left for later.
func placedUpTo(name text.Phrase, pieces, later string) stages.Goal {
	goal := placed(name, pieces)
	goal.UpTo = algebra.MustParse(later)
	return goal
}

// alike is the goal that the pieces of each list are in each other's places, and
// oriented: U or D stickers, or else F or B, lie where such stickers belong. Commas part the lists.
func alike(name text.Phrase, lists string) stages.Goal {
	goal := placed(name, "")
	for pieces := range strings.SplitSeq(lists, ",") {
		goal.Pattern = goal.And(pattern.Alike(pattern.MustPieces(pieces)))
	}
	return goal
}

// reach is the task of one goal.
func reach(say stages.Wording, goal stages.Goal, using []stages.Action) *stages.Task {
	return &stages.Task{Say: say, Goals: []stages.Goal{goal}, Using: using}
}

func orient(name text.Phrase, pieces string, using []stages.Action) *stages.Task {
	return reach(orienting, alike(name, pieces), using)
}

func place(name text.Phrase, pieces string, using []stages.Action) *stages.Task {
	return reach(placing, placed(name, pieces), using)
}

// placeFreely places pieces one by one with any face turns.
func placeFreely(pieces string) *stages.Task {
	return &stages.Task{Say: placing, Goals: stages.Each(pieces), Using: stages.FaceTurns()}
}

// placeSparingly places pieces one by one, never disturbing those that are placed.
func placeSparingly(pieces string, using []stages.Action) *stages.Task {
	return &stages.Task{Say: placing, Goals: stages.Each(pieces), Using: using, Sparing: true}
}

// withTop adds the turns of the top layer to some actions.
func withTop(actions ...[]stages.Action) []stages.Action {
	return append(stages.Turns("U"), slices.Concat(actions...)...)
}

func formula(letter string) []stages.Action {
	return stages.Algorithm(text.New("formula %s", letter), algorithms.Find(letter).Moves)
}

// fromLibrary returns the algorithms with some names, such as "PLL T".
func fromLibrary(names ...string) (actions []stages.Action) {
	for _, name := range names {
		entry := algorithms.Find(name)
		actions = append(actions, stages.Algorithm(entry.Heading(), entry.Moves)...)
	}
	return actions
}

// byCase is a stage that takes the name of the case that it meets.
func byCase(name text.Phrase, task *stages.Task) stages.Stage {
	return stages.Stage{Name: text.New(name), Tasks: []*stages.Task{task}, ByCase: true}
}

// cases returns an algorithm for every case of a set, and the turns that line it up.
func cases(set algorithms.Set) (actions []stages.Action) {
	for _, entry := range set.Entries() {
		actions = append(actions, stages.Case(entry.Heading(), entry.Moves)...)
	}
	return withTop(actions)
}
