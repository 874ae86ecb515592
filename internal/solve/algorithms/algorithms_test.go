package algorithms

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"ringcube/cube"
)

var solved cube.State

func keepsTwoLayers(s cube.State) bool {
	for place := range cube.NumStickers {
		if !cube.U.Turn(1).Carries(place) && s.At(place) != place {
			return false
		}
	}
	return true
}

func oriented(s cube.State) bool { return strings.HasPrefix(s.String(), "UUUUUUUUU") }

// withTopTurns returns the 16 products of a U turn, s and another U turn.
func withTopTurns(s cube.State) (all []cube.State) {
	for i := range 16 {
		all = append(all, solved.Apply(cube.U.Turn(i/4)).Then(s).Apply(cube.U.Turn(i%4)))
	}
	return all
}

func nonzero(values []uint8) (n int) {
	for _, v := range values {
		if v != 0 {
			n++
		}
	}
	return n
}

func TestEntries(t *testing.T) {
	for set, want := range map[Set]int{Formulas: 6, OLL: 57, PLL: 21, CMLL: 42, Patterns: 12} {
		if got := len(set.Entries()); got != want {
			t.Errorf("%s has %d entries, want %d", set, got, want)
		}
	}
	for _, e := range All() {
		if Find(e.Name).Notation != e.Notation {
			t.Errorf("two entries are named %s", e.Name)
		}
		if c := e.Case(); c != c.Recentred() {
			t.Errorf("%s moves the centres", e.Name)
		}
		if e.Case().Apply(e.Moves...) != solved {
			t.Errorf("%s does not solve its case", e.Name)
		}
	}
	for name, want := range map[string]string{"A": "Formula A", "OLL 27": "OLL 27, Sune", "PLL T": "PLL T"} {
		if got := Find(name).Title(); got != want {
			t.Errorf("the title of %s is %q, want %q", name, got, want)
		}
	}
}

func TestThePhrasesAreTheWordsOfTheTable(t *testing.T) {
	unused := maps.Clone(phraseOf)
	for _, e := range All() {
		cells := []string{e.Effect}
		if e.Nickname != "" {
			cells = append(cells, e.Nickname)
		}
		if e.Set == Patterns {
			cells = append(cells, e.Name)
		}
		for _, cell := range cells {
			if got := phraseOf[cell].String(); got != cell {
				t.Errorf("%s: words.go has %q for %q", e.Name, got, cell)
			}
			delete(unused, cell)
		}
	}
	if len(unused) > 0 {
		t.Errorf("the table does not use %v", unused)
	}
}

func TestFindPanicsOnAnUnknownName(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("found OLL 58")
		}
	}()
	Find("OLL 58")
}

func TestFormulas(t *testing.T) {
	const (
		ufr, ufl, ubr = 0, 1, 3
		ur, uf, ub    = 0, 1, 3
	)
	for name, want := range map[string]struct{ flips, twist int }{"A": {2, 2}, "B": {0, 3}} {
		s := solved.Apply(Find(name).Moves...)
		var cycles []int
		for _, c := range s.Cycles() {
			cycles = append(cycles, len(c))
		}
		slices.Sort(cycles)
		order := 1
		for power := s; power != solved; power = power.Then(s) {
			order++
		}
		p := s.Pieces()
		if !keepsTwoLayers(s) || order != 6 || name == "A" && !slices.Equal(cycles, []int{3, 3, 6, 6}) ||
			nonzero(p.Flips[:]) != want.flips || nonzero(p.Twists[:]) != want.twist {
			t.Errorf("%s has order %d and cycles %v", name, order, s.Cycles())
		}
	}
	for name, change := range map[string]func(want *cube.Pieces, got cube.Pieces){
		"C": func(p *cube.Pieces, _ cube.Pieces) {
			p.Corners[ufl] = ubr
			p.Corners[ufr] = ufl
			p.Corners[ubr] = ufr
		},
		"D": func(p *cube.Pieces, _ cube.Pieces) {
			p.Edges[ur] = ub
			p.Edges[uf] = ur
			p.Edges[ub] = uf
		},
		"E": func(p *cube.Pieces, got cube.Pieces) {
			p.Twists[ubr] = got.Twists[ubr]
			p.Twists[ufl] = 3 - got.Twists[ubr]
		},
		"F": func(p *cube.Pieces, _ cube.Pieces) { p.Flips[ub], p.Flips[uf] = 1, 1 },
	} {
		got := solved.Apply(Find(name).Moves...).Pieces()
		want := solved.Pieces()
		change(&want, got)
		if got != want {
			t.Errorf("%s gives %v, want %v", name, got, want)
		}
	}
}

func TestLastLayerSetsCoverEveryCaseOnce(t *testing.T) {
	for _, c := range []struct {
		set  Set
		want int
		key  func(cube.Pieces) cube.Pieces
	}{
		{OLL, 216, func(p cube.Pieces) cube.Pieces { return cube.Pieces{Twists: p.Twists, Flips: p.Flips} }},
		{PLL, 288, func(p cube.Pieces) cube.Pieces { return p }},
	} {
		owners := map[cube.Pieces]string{}
		for _, e := range append(c.set.Entries(), Entry{Name: "the skip"}) {
			if !keepsTwoLayers(e.Case()) || c.set == PLL && !oriented(e.Case()) {
				t.Errorf("%s undoes an earlier stage", e.Name)
			}
			for _, s := range withTopTurns(e.Case()) {
				key := c.key(s.Pieces())
				if other, ok := owners[key]; ok && other != e.Name {
					t.Errorf("%s and %s solve the same case", other, e.Name)
				}
				owners[key] = e.Name
			}
		}
		if len(owners) != c.want {
			t.Errorf("%s covers %d positions, want %d", c.set, len(owners), c.want)
		}
	}
}

var numbers = []string{"no", "one", "two", "three", "four"}

func TestOLLEffects(t *testing.T) {
	for _, e := range OLL.Entries() {
		p := e.Case().Pieces()
		var parts []string
		if n := nonzero(p.Flips[:4]); n > 0 {
			parts = append(parts, "flips "+numbers[n]+" edges")
		}
		if n := nonzero(p.Twists[:4]); n > 0 {
			parts = append(parts, "twists "+numbers[n]+" corners")
		}
		if want := strings.Join(parts, " and "); e.Effect != want {
			t.Errorf("%s %s, but says that it %s", e.Name, want, e.Effect)
		}
	}
}

func TestPLLEffects(t *testing.T) {
	// How far round the top each piece is from home, the shorter way, in order.
	distances := func(slots []uint8) string {
		var d []byte
		for slot, piece := range slots {
			d = append(d, "0121"[(slot+4-int(piece))%4])
		}
		slices.Sort(d)
		return string(d)
	}
	effects := map[string]string{
		"0112 0000": "cycles three corners",
		"0000 0112": "cycles three edges",
		"0112 0112": "cycles three corners and three edges",
		"1111 0000": "swaps two pairs of corners",
		"0000 1111": "swaps two pairs of adjacent edges",
		"0000 2222": "swaps two pairs of opposite edges",
		"0011 0011": "swaps two adjacent corners and two edges",
		"0011 0022": "swaps two adjacent corners and two edges",
		"0022 0011": "swaps two diagonal corners and two edges",
		"0022 0022": "swaps two diagonal corners and two edges",
	}
	for _, e := range PLL.Entries() {
		if !slices.ContainsFunc(withTopTurns(e.Case()), func(s cube.State) bool {
			p := s.Pieces()
			return effects[distances(p.Corners[:4])+" "+distances(p.Edges[:4])] == e.Effect
		}) {
			t.Errorf("%s wrongly says that it %s", e.Name, e.Effect)
		}
	}
}

func TestCasesHaveTheirUsualNames(t *testing.T) {
	table, err := os.ReadFile("../../../../shared/data/lastlayer.tsv")
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("lastlayer.tsv may not be copied into the project, and ../shared/data does not hold it")
	}
	if err != nil {
		t.Fatal(err)
	}
	rows := strings.Split(strings.TrimSpace(string(table)), "\n")[1:]
	if len(rows) != 78 {
		t.Fatalf("%d cases, want 78", len(rows))
	}
	for _, row := range rows {
		name, facelets, _ := strings.Cut(row, "\t")
		reading, err := cube.Read(facelets)
		if err != nil {
			t.Fatal(err)
		}
		e := Find(name)
		if !slices.ContainsFunc(withTopTurns(solved.Apply(e.Moves...)), func(s cube.State) bool {
			end := reading.State().Then(s)
			return end == solved || e.Set == OLL && oriented(end) && keepsTwoLayers(end)
		}) {
			t.Errorf("%s does not solve the case of that name", name)
		}
	}
}

// shape letters a face's colours in the order in which they appear, taking the
// first spelling among its four rotations, so that only the figure matters.
func shape(face string) string {
	var spellings []string
	for range 4 {
		var seen, spelling, turned []byte
		for i := range 9 {
			if !slices.Contains(seen, face[i]) {
				seen = append(seen, face[i])
			}
			spelling = append(spelling, 'a'+byte(slices.Index(seen, face[i])))
			turned = append(turned, face[6-i%3*3+i/3])
		}
		spellings = append(spellings, string(spelling))
		face = string(turned)
	}
	return slices.Min(spellings)
}

func TestPatterns(t *testing.T) {
	const plain, spot, bend = "... ... ...", "... .#. ...", ".#. .## ..."
	// The number of faces that show each figure.
	figures := map[string]map[string]int{
		"Checkerboard":             {"#.# .#. #.#": 6},
		"Cube in a cube":           {"##. ##. ...": 6},
		"Cube in a cube in a cube": {"o#. ##. ...": 6},
		"Six spots":                {spot: 6},
		"Four spots":               {spot: 4, plain: 2},
		"Six crosses":              {".#. ### .#.": 6},
		"Anaconda":                 {bend: 6},
		"Python":                   {bend: 4, "... ### ...": 2},
		"Tetris":                   {"### #.o ooo": 4, "### o.# ooo": 2}, // two L tetrominoes
		"Vertical stripes":         {"#.o #.o #.o": 4, plain: 2},
		"Six Ts":                   {"### .#. .#.": 6},
	}
	for _, e := range Patterns.Entries() {
		s := solved.Apply(e.Moves...)
		if e.Name == "Superflip" {
			want := solved.Pieces()
			for i := range want.Flips {
				want.Flips[i] = 1
			}
			if s.Pieces() != want {
				t.Errorf("the superflip gives %v", s.Pieces())
			}
			continue
		}
		got, want := map[string]int{}, map[string]int{}
		for face := range slices.Chunk([]byte(s.String()), 9) {
			got[shape(string(face))]++
		}
		for figure, n := range figures[e.Name] {
			want[shape(strings.ReplaceAll(figure, " ", ""))] = n
		}
		if !maps.Equal(got, want) {
			t.Errorf("%s shows %v, want %v: %s", e.Name, got, want, s)
		}
	}
}

func TestSearch(t *testing.T) {
	for _, c := range []struct {
		query, first string
		count        int // or -1 for any
	}{
		{"", "A", 138},
		{"oll 2", "OLL 2", 11},
		{"t", "PLL T", -1},
		{"h", "PLL H", -1},
		{"  PLL   g ", "PLL Ga", 4},
		{"OLL 27, Sune", "OLL 27", 1},
		{"SUNE", "B", 15},
		{"cmll pi", "CMLL Pi right bar", 6},
		{"formula e", "E", -1},
		{"twelve fli", "Superflip", 1},
		{"pattern", "Checkerboard", 12},
		{"une", "", 0},
		{"sune pll", "", 0},
	} {
		found, first := Search(c.query), ""
		if len(found) > 0 {
			first = found[0].Name
		}
		if first != c.first || c.count >= 0 && len(found) != c.count {
			t.Errorf("%q finds %d, first %q; want %d, first %q", c.query, len(found), first, c.count, c.first)
		}
	}
}
