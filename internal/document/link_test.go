package document

import (
	"math/rand/v2"
	"strings"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/picture/player"
	"ringcube/internal/study/lesson"
	"ringcube/internal/study/paint"
)

const page = "https://example.org/a/class/#"

// releasedLinks must open in every later release.
var releasedLinks = map[string]string{
	"v=1&screen=play&setup=R+U&at=1&alg=U%27+R%27&end":                                    PlayScreen,
	"v=1&screen=my-cube&setup=wwgwwgwwgrrrrrrrrrggyggyggyyybyybyybooooooooowbbwbbwbb&end": MyCubeScreen,
	"v=1&screen=graph&end": GraphScreen,
	"step=3&lesson=2":      LearnScreen,
	"lesson=2&step=3":      LearnScreen,
	"alg=R U R' U'":        PlayScreen,
}

func TestReleasedLinksOpen(t *testing.T) {
	for fragment, screen := range releasedLinks {
		for _, around := range []string{"%", "  %\n", "// ours\n%"} {
			to, _, err := ReadLink(strings.Replace(around, "%", page+fragment, 1))
			if err != nil || to.Screen != screen {
				t.Errorf("%s leads to %q: %v", fragment, to.Screen, err)
			}
		}
	}
}

func TestALinkHoldsAnyCubeWithItsMovesAndCursor(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	moves := algebra.MustParse("R U2' M x f' D2 E")
	yellowTop := [6]cube.Face{cube.D, cube.L, cube.F, cube.U, cube.R, cube.B}
	for i := range 40 {
		start := cube.Random(rng).Apply(moves[:i%len(moves)]...)
		colours := [][6]cube.Face{player.StandardColours, yellowTop}[i%2]
		line := player.NewTimeline(player.Solution, start, colours, algebra.Stage{Moves: moves})
		cursor := i % (len(moves) + 1)
		link := page + Fragment(&Play{Timeline: Timeline{line, float64(cursor)}})
		to, _, err := ReadLink(link)
		if err != nil {
			t.Fatalf("%s: %v", link, err)
		}
		got := to.Work.(*Play).Timeline
		looksSame := paint.SheetOfCube(got.Position(), got.Line.Colours) == paint.SheetOfCube(line.At(cursor), colours)
		if !looksSame || got.Line.Moves.String() != moves.String() {
			t.Fatalf("%s opens as %v at %v", link, got.Line.Moves, got.Cursor)
		}
	}
}

func TestAVeryLongTimelineLeavesOnlyItsPosition(t *testing.T) {
	moves, _ := cube.ParseMoves("(R U)50000 F")
	link := page + Fragment(&Play{Timeline: Timeline{player.OfMoves(cube.State{}, moves), float64(len(moves))}})
	if r, err := cube.Read(link); err != nil || len(link) > 200 || r.State() != algebra.Effect(moves...) {
		t.Errorf("%.200s: %v", link, err)
	}
}

func TestEveryStepOfEveryLessonHasALink(t *testing.T) {
	for _, l := range lesson.Builtin() {
		for _, step := range l.Steps {
			to, _, err := ReadLink(page + Fragment(&Learn{Lesson: l.ID, Step: step.ID}))
			if place, _ := to.Work.(*Learn); err != nil || place.Lesson != l.ID || place.Step != step.ID {
				t.Errorf("%s, %s: %v", l.ID, step.ID, err)
			}
		}
	}
}

func TestALinkThatIsCutAnywhereIsRefused(t *testing.T) {
	const whole = "v=1&screen=play&setup=R+U&at=1&alg=U%27+R%27&end"
	for n := len("v="); n < len(whole); n++ {
		_, found, err := ReadLink(page + whole[:n])
		if !found || err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Errorf("%s: %v", whole[:n], err)
		}
	}
}

func TestADamagedLinkSaysWhatIsWrong(t *testing.T) {
	for fragment, cause := range map[string]string{
		"v=2&end":               `version "2"`,
		"screen=tetris":         `no screen "tetris"`,
		"screen=loops&alg=R":    "do not go together",
		"screen=learn&step=3":   "do not go together",
		"lesson=2&setup=R":      "do not go together",
		"v=2&screen=play":       `version "2"`,
		"lesson=99":             `no lesson "99"`,
		"lesson=1&step=nowhere": `no step "nowhere"`,
		"alg=R&at=2":            "stops at move 2",
		"alg=R&at=-1":           "not a number of moves",
		"alg=R+Q":               "Q",
		"alg=R&alg=U":           "twice",
		"alg=R&setpu=U":         `"setpu" means nothing`,
		"alg=R%2":               "two hexadecimal digits",
		"v=1&end":               "names no screen",
		"setup=wwwwwwwwwrrrrrrrrrgggggggggyyyyyyyyyooooooooobbbbbbbbw": "on 10 stickers",
	} {
		if _, found, err := ReadLink(page + fragment); !found || err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", fragment, err)
		}
	}
	if _, found, _ := ReadLink("https://alg.cubing.net/?alg=R#alg=U"); found {
		t.Error("another site's link is taken for ours")
	}
}

func FuzzReadLink(f *testing.F) {
	for fragment := range releasedLinks {
		f.Add(fragment)
	}
	f.Fuzz(func(t *testing.T, fragment string) {
		to, found, err := ReadLink(page + fragment)
		if !found || err != nil || to.Work == nil {
			return
		}
		if again := Fragment(to.Work); again != "" {
			if _, _, err := ReadLink(page + again); err != nil {
				t.Errorf("%q is written as %q: %v", fragment, again, err)
			}
		}
	})
}
