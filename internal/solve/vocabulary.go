package solve

import (
	"slices"

	"ringcube/internal/solve/algorithms"
	"ringcube/internal/solve/internal/stages"
)

const (
	faces         = "U R F D L B"
	topEdges      = "UF UR UB UL"
	middleEdges   = "FR FL BL BR"
	bottomEdges   = "DF DR DB DL"
	edges         = topEdges + " " + middleEdges + " " + bottomEdges
	topCorners    = "UFR UFL UBL UBR"
	bottomCorners = "DFR DFL DBL DBR"
	corners       = topCorners + " " + bottomCorners

	// inserts lift a slot into the top layer, turn the top, and put the slot back.
	inserts = "R U R', R U' R', R U2 R'"
)

func stage(name string, tasks ...*stages.Task) stages.Stage {
	return stages.Stage{Name: name, Tasks: tasks}
}

// reach is the task of one goal.
func reach(say string, goal stages.Goal, using []stages.Action) *stages.Task {
	return &stages.Task{Say: say, Goals: []*stages.Goal{&goal}, Using: using}
}

func orient(name, pieces string, using []stages.Action) *stages.Task {
	return reach("Orient %s", stages.Goal{Name: name, Alike: []string{pieces}}, using)
}

func place(name, pieces string, using []stages.Action) *stages.Task {
	return reach("Place %s", stages.Goal{Name: name, Placed: pieces}, using)
}

// placeFreely places pieces one by one with any face turns.
func placeFreely(pieces string) *stages.Task {
	return &stages.Task{Say: "Place %s", Goals: stages.Each(pieces), Using: stages.Turns(faces)}
}

// placeSparingly places pieces one by one, never disturbing those that are placed.
func placeSparingly(pieces string, using []stages.Action) *stages.Task {
	return &stages.Task{Say: "Place %s", Goals: stages.Each(pieces), Using: using, Sparing: true}
}

// withTop adds the turns of the top layer to some actions.
func withTop(actions ...[]stages.Action) []stages.Action {
	return append(stages.Turns("U"), slices.Concat(actions...)...)
}

func formula(letter string) []stages.Action {
	return stages.Algorithm("formula "+letter, algorithms.Find(letter).Moves)
}

func named(names ...string) (actions []stages.Action) {
	for _, name := range names {
		entry := algorithms.Find(name)
		actions = append(actions, stages.Algorithm(entry.Title(), entry.Moves)...)
	}
	return actions
}

func set(name string) (entries []algorithms.Entry) {
	for _, entry := range algorithms.All() {
		if entry.Set == name {
			entries = append(entries, entry)
		}
	}
	return entries
}
