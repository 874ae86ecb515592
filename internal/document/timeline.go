package document

import (
	"encoding/json"
	"math"
	"slices"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/chain"
	"ringcube/internal/picture/player"
	"ringcube/internal/text"
)

// A Timeline is a player's timeline and a place on it. It holds the timeline
// itself, which never changes, so that a million moves are written out in the background.
type Timeline struct {
	Line   *player.Timeline
	Cursor float64
}

type savedTimeline struct {
	Kind    string       `json:"kind"`
	Start   Position     `json:"start"`
	Colours scheme       `json:"colours"`
	Stages  []savedStage `json:"stages"`
	Cursor  float64      `json:"cursor"`

	SetUpText string `json:"set_up_text,omitempty"`
	MovesText string `json:"moves_text,omitempty"`
	Covers    int    `json:"moves_in_text,omitempty"`
	Faulty    bool   `json:"text_has_fault,omitempty"`

	Steps        []savedStep `json:"steps,omitempty"`
	Levels       []int       `json:"levels,omitempty"`
	OriginalAxes bool        `json:"original_axes,omitempty"`
	Kloosterman  bool        `json:"kloosterman,omitempty"`
	Plain        bool        `json:"plain,omitempty"`
}

type savedStage struct {
	Name  text.Message `json:"name"`
	Moves Moves        `json:"moves"`
}

type savedStep struct {
	First   int          `json:"first_move"`
	Text    text.Message `json:"text"`
	Placing stickerSet   `json:"placing"`
	Matter  stickerSet   `json:"matter"`
	Rule    string       `json:"rule,omitempty"`
}

var kinds = []string{
	player.ByHand:   "by-hand",
	player.Scramble: "scramble",
	player.Typed:    "typed",
	player.Solution: "solution",
}

func (t Timeline) MarshalJSON() ([]byte, error) {
	line := t.Line
	saved := savedTimeline{
		Kind:         kinds[line.Kind],
		Start:        Position{line.At(0)},
		Colours:      line.Colours,
		Cursor:       t.Cursor,
		SetUpText:    line.Source.SetUp,
		MovesText:    line.Source.Moves,
		Covers:       line.Source.Covers,
		Faulty:       line.Source.Faulty,
		Levels:       line.Plan.Levels,
		OriginalAxes: line.Plan.Chain == chain.Original,
		Kloosterman:  line.Plan.Chain == chain.Kloosterman,
		Plain:        line.Plan.Plain,
	}
	for _, stage := range line.Stages() {
		saved.Stages = append(saved.Stages, savedStage{stage.Name, Moves(stage.Moves)})
	}
	for _, step := range line.Plan.Steps {
		saved.Steps = append(saved.Steps,
			savedStep{step.First, step.Text, stickerSet(step.Placing), stickerSet(step.Matter), step.Rule})
	}
	return json.Marshal(saved)
}

func (t *Timeline) UnmarshalJSON(data []byte) error {
	saved := savedTimeline{Colours: player.StandardColours}
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	stages := make([]algebra.Stage, len(saved.Stages))
	for i, stage := range saved.Stages {
		stages[i] = algebra.Stage{Name: stage.Name, Moves: cube.Moves(stage.Moves)}
	}
	plan, err := saved.plan()
	if err != nil {
		return err
	}
	kind := player.Kind(max(slices.Index(kinds, saved.Kind), 0))
	line := player.NewTimeline(kind, saved.Start.State, saved.Colours, stages...)
	line.Plan = plan
	if saved.Covers < 0 || saved.Covers > len(line.Moves) {
		return text.Errorf("the text does not fit the moves")
	}
	line.Source = player.Source{
		SetUp: saved.SetUpText, Moves: saved.MovesText, Covers: saved.Covers, Faulty: saved.Faulty,
	}
	*t = Timeline{line, min(max(saved.Cursor, 0), float64(len(line.Moves)))}
	return nil
}

func (saved *savedTimeline) plan() (player.Plan, error) {
	plan := player.Plan{Plain: saved.Plain}
	if saved.OriginalAxes {
		plan.Chain = chain.Original
	}
	if saved.Kloosterman {
		plan.Chain = chain.Kloosterman
	}
	if len(saved.Levels) > 0 {
		plan.Levels = saved.Levels
		inChain := slices.Min(plan.Levels) >= 0 && slices.Max(plan.Levels) <= chain.Solved
		if !inChain || len(plan.Levels) != len(saved.Stages)+1 {
			return plan, text.Errorf("the levels do not fit the stages")
		}
	}
	for i, step := range saved.Steps {
		if i == 0 && step.First != 0 || i > 0 && step.First <= saved.Steps[i-1].First {
			return plan, text.Errorf("the steps are out of order")
		}
		plan.Steps = append(plan.Steps, player.Step{
			First: step.First, Text: step.Text, Placing: algebra.Set(step.Placing), Matter: algebra.Set(step.Matter),
			Rule: step.Rule,
		})
	}
	return plan, nil
}

// Position returns the cube at the whole move nearest the cursor.
func (t Timeline) Position() cube.State { return t.Line.At(int(math.Round(t.Cursor))) }
