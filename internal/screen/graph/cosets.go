package graph

import (
	"context"
	"strings"

	"ringcube/internal/algebra/subgroup"
	"ringcube/internal/job"
	"ringcube/internal/picture/scene"
	"ringcube/internal/screen"
	"ringcube/internal/study/generators"
	"ringcube/internal/text"
	"ringcube/internal/ui/panel"
	"ringcube/internal/ui/widget"
)

// The controls of the cosets.
const (
	subgroupID widget.ID = "subgroup"
	collapseID widget.ID = "collapse"
)

const collapseSeconds = 1.8

// A sorter sorts the nodes of the graph into the cosets of a subgroup that the user names.
type sorter struct {
	widget.Field
	env      *screen.Env
	worker   *job.Latest[sortRequest, sorting]
	sorted   sorting
	collapse panel.Glide // from 0 to 1, when each coset is one node
}

type sortRequest struct {
	model    *model
	typed    string
	language text.Language // of any fault
}

// A sorting has cosets, or a fault, or neither if no subgroup is named.
type sorting struct {
	*subgroup.Cosets
	model *model
	order int
	fault error
}

func (s *sorter) init(env *screen.Env) {
	s.env = env
	s.Field = widget.Field{ID: subgroupID, Placeholder: "A subgroup, such as U"}
	s.worker = job.NewLatest(env.Jobs, sortNodes, func(result sorting) {
		s.sorted = result
		s.Marking = panel.MarkingOf(result.fault)
	})
}

func sortNodes(_ context.Context, r sortRequest) sorting {
	result := sorting{model: r.model}
	if strings.TrimSpace(r.typed) == "" {
		return result
	}
	gens, err := generators.Parse(r.typed)
	outside, lacking := r.model.group.Lacks(gens)
	switch {
	case err != nil:
		result.fault = err
	case lacking:
		result.fault = text.Errorf("%.30s is not in this group, so it gives no subgroup of it", outside.Name)
	case !r.model.whole:
		result.fault = text.Errorf("cosets are drawn in groups of up to %d; for large ones, see Funnel", largestWhole)
	default:
		result.Cosets = r.model.CosetsOf(subgroup.NewGroup(gens))
		result.order = len(r.model.Nodes) / len(result.First)
	}
	return result
}

// of returns the cosets of a graph, or nil if there are none to show.
func (s *sorter) of(m *model) *subgroup.Cosets {
	s.worker.Ask(sortRequest{m, s.Text, text.Current()})
	if s.sorted.model != m {
		return nil
	}
	return s.sorted.Cosets
}

// drawCollapse cuts its button off the right of a row.
func (s *sorter) drawCollapse(row *scene.Rect, m *model, possible bool) {
	collapsed := s.collapse.Goal == 1
	button := widget.Labelled(collapseID, "Collapse", "Draw each coset as one node").As(widget.Switch(collapsed))
	if s.env.UI.ButtonRight(row, button.If(possible && s.of(m) != nil && !s.env.Cue.Veiled)) {
		s.collapse.Goal = 1 - s.collapse.Goal
	}
}

// drawAccount says how the cosets add up, or what is wrong, and cuts that off the bottom of r.
func (s *sorter) drawAccount(r *scene.Rect, m *model) {
	u := s.env.UI
	switch cosets := s.of(m); {
	case s.sorted.fault != nil:
		u.TextBottom(r, text.Sentence(s.sorted.fault.Error()), scene.Centre, widget.Body, u.Theme.Bad)
	case cosets != nil && !s.env.Cue.Veiled:
		meaning := text.Say("Positions are in one (right) coset when the same moves take them into H.")
		u.TextBottom(r, meaning, scene.Centre, widget.Small, u.Theme.Soft)
		sum := text.Say("H = ⟨%.40s⟩ has %d cosets of %d each, in a group of %d",
			strings.Trim(s.Text, " ⟨⟩<>"), len(cosets.First), s.sorted.order, len(m.Nodes))
		u.TextBottom(r, sum, scene.Centre, widget.LeadStrong, u.Theme.Text)
	}
}
