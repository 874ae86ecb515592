package slip

import (
	"math/rand/v2"
	"slices"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/solve"
	"ringcube/internal/solve/solvetest"
)

func TestMain(m *testing.M) { solvetest.Main(m) }

// fumble makes one of the last ten moves wrongly, with no help from the package.
func fumble(rng *rand.Rand, moves cube.Moves) cube.Moves {
	for {
		at := len(moves) - 1 - rng.IntN(min(len(moves), 10))
		m := moves[at]
		made := [...]cube.Moves{{m.Inverse()}, {cube.Face(rng.IntN(6)).Turn(m.Turns())}, {}, {m, m}}[rng.IntN(4)]
		isOtherKind := algebra.IsRotation(m) && len(made) == 1 && !algebra.IsRotation(made[0])
		if algebra.Effect(made...) != algebra.Effect(m) && !isOtherKind {
			return slices.Concat(moves[:at], made, moves[at+1:])
		}
	}
}

// show shows the faces that are asked for until the slip is found, and returns how many those were.
func show(t *testing.T, search *Search, upright cube.State) (found Slip, faces int) {
	for ok := false; !ok; found, ok = search.Found() {
		face := search.NextFace()
		faces++
		if !search.See(face, SightOf(upright, face)) || faces > len(algebra.Faces) {
			t.Fatalf("nothing fits face %d of %v", faces, upright)
		}
	}
	return found, faces
}

func TestSingleSlipsAreMendedFromTwoFaces(t *testing.T) {
	const cubes, slipsEach, leastPercent = 40, 25, 95
	for _, name := range []string{"twophase", "beginner", "cfop", "roux"} {
		method, _ := solve.Named(name)
		rng := rand.New(rand.NewPCG(1, 2))
		var byFaces [7]int
		for range cubes {
			start := cube.Random(rng)
			solution, err := solve.Solve(t.Context(), start, solve.Options{Method: method})
			if err != nil {
				t.Fatal(err)
			}
			moves := solution.Moves
			for range slipsEach {
				done := 1 + rng.IntN(len(moves))
				inHand := start.Apply(fumble(rng, moves[:done])...)
				upright := algebra.HeldAs(inHand, start.Apply(moves[:done]...))
				found, faces := show(t, New(start, moves, done, done), upright)
				byFaces[faces]++
				way, rejoin := found.WayBack(moves)
				if algebra.HeldAs(inHand, found.Position).Apply(way...) != start.Apply(moves[:rejoin]...) {
					t.Fatalf("%s: %+v is not mended by %v", name, found, way)
				}
			}
		}
		t.Logf("%s: by the faces needed, %v", name, byFaces[1:])
		if 100*(byFaces[1]+byFaces[2]) < leastPercent*cubes*slipsEach {
			t.Errorf("%s: two faces mend fewer than %d%%", name, leastPercent)
		}
	}
}

func TestTheSlipIsNamedAndUndoneBriefly(t *testing.T) {
	moves := algebra.MustParse("R U L F2 y D B")
	start := cube.Random(rand.New(rand.NewPCG(3, 4)))
	const done = 6
	for made, want := range map[string]struct{ words, way string }{
		"R U L' F2 y D":  {"You turned L the wrong way at move 3.", "D' y' F2 L2"},
		"R U L F2 y":     {"You left out D at move 6.", ""},
		"R U2 L F2 y D":  {"You turned U twice at move 2.", "D' y' F2 L' U'"},
		"R U L F y D":    {"You made only a quarter turn for F2 at move 4.", "D' y' F"},
		"R U L F2 y U":   {"You turned the wrong face at move 6: U instead of D.", "U'"},
		"R U L F2 y D":   {"Your cube is just as it should be.", ""},
		"R U L F2 y' D":  {"Your cube is just as it should be.", ""},
		"R U L F2 y D B": {"You have made no mistake, but the screen was out of step: your next is move 8.", ""},
	} {
		upright := algebra.HeldAs(start.Apply(algebra.MustParse(made)...), start.Apply(moves[:done]...))
		found, _ := show(t, New(start, moves, done, done), upright)
		way, _ := found.WayBack(moves)
		if words := found.Words(found.At + 1).String(); words != want.words || way.String() != want.way {
			t.Errorf("%s: got %q and %v", made, words, way)
		}
	}
}

func TestAFaceThatNoSlipExplainsChangesNothing(t *testing.T) {
	search := New(cube.State{}, algebra.MustParse("R U"), 2, 2)
	before := search.Fitting()
	if search.See(cube.F, SightOf(cube.Random(rand.New(rand.NewPCG(5, 6))), cube.F)) || search.Fitting() != before {
		t.Error("a random face was explained")
	}
}
