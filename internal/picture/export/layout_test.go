package export

import (
	"slices"
	"testing"

	"ringcube/internal/picture/view"
)

func TestANewViewIsOfferedEverywhere(t *testing.T) {
	usual := view.Kinds
	t.Cleanup(func() { view.Kinds = usual })
	added := &view.Kind{Name: "globe", Orbits: true, Column: 4}
	view.Kinds = append(slices.Clone(usual), added)

	var names []string
	for _, layout := range Layouts() {
		names = append(names, layout.Name)
	}
	if want := []string{"both", "all", "rings", "net", "cube", "globe"}; !slices.Equal(names, want) {
		t.Errorf("the layouts are %v, want %v", names, want)
	}
	if all, _ := layoutNamed(AllViews); slices.Index(all.Kinds, added) != len(usual) {
		t.Error("the new view is not the last of all")
	}
	const want = `there is no view "top": choose both, net, rings, cube, globe or all`
	if err := (Job{View: "top"}).Check(PNG); err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}
