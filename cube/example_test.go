package cube_test

import (
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"strings"

	"ringcube/cube"
)

func ExampleParseMoves() {
	moves, err := cube.ParseMoves("[F: [R, U]] (M U2)2")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(moves)
	// Output: F R U R' U' F' M U2 M U2
}

func ExampleRead() {
	// A cube held with yellow on top: the centres name the faces.
	r, err := cube.Read("DDDDDDDDD RRRRRRRRR BBBBBBBBB UUUUUUUUU LLLLLLLLL FFFFFFFFF")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(r.HasStart, r.State().Solved(), r.Colours)
	// Output: true true [D R B U L F]
}

func ExampleStage() {
	r, err := cube.Read("R U R' // pair\nF [R, U] F' // edges")
	if err != nil {
		log.Fatal(err)
	}
	for _, stage := range r.Stages {
		fmt.Printf("%s: %v\n", stage.Name, stage.Moves)
	}
	// Output:
	// pair: R U R'
	// edges: F R U R' U' F'
}

func ExampleSyntaxError() {
	_, err := cube.ParseMoves("F (R U")
	if syntax, ok := errors.AsType[*cube.SyntaxError](err); ok {
		fmt.Println(syntax.Offset)
		fmt.Println(syntax)
	}
	// Output:
	// 2
	// line 1, column 3: this ( is never closed
}

func ExampleImpossibleError() {
	_, err := cube.Read("UUUUUUUFU RRRRRRRRR FUFFFFFFF DDDDDDDDD LLLLLLLLL BBBBBBBBB")
	if impossible, ok := errors.AsType[*cube.ImpossibleError](err); ok {
		fmt.Println(impossible.Causes[0])
	}
	// Output: one edge is flipped in its place: flipping the up-front edge (U8 F2) would mend it
}

func ExampleState() {
	s := cube.State{}.Apply(cube.R.Turn(1))
	fmt.Println(s)
	fmt.Println(s.At(cube.U.Sticker(3)), s.Where(cube.U.Sticker(3)))
	fmt.Println(s.Solved(), s.Then(s.Inverse()).Solved())
	// Output:
	// UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB
	// F3 B7
	// false true
}

func ExampleState_Cycles() {
	fmt.Println(cube.State{}.Apply(cube.U.Turn(1)).Cycles())
	// Output: [[U1 U3 U9 U7] [U2 U6 U8 U4] [R1 F1 L1 B1] [R2 F2 L2 B2] [R3 F3 L3 B3]]
}

func ExampleState_Recentred() {
	held := cube.State{}.Apply(cube.LayerTurn(cube.X, -1, 1, 1))
	fmt.Println(held)
	fmt.Println(held.Recentred())
	// Output:
	// FFFFFFFFFRRRRRRRRRDDDDDDDDDBBBBBBBBBLLLLLLLLLUUUUUUUUU
	// UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB
}

func ExampleState_Check() {
	p := cube.State{}.Pieces()
	p.Twists[0] = 1
	s, err := p.State()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.ReplaceAll(s.Check().Error(), ": ", ":\n"))
	// Output:
	// impossible cube:
	// one corner is twisted in its place:
	// twisting the up-right-front corner (U9 R1 F3) anticlockwise would mend it
}

func ExamplePieces() {
	p := cube.State{}.Apply(cube.U.Turn(1)).Pieces()
	fmt.Println(p.Corners)
	fmt.Printf("%+v\n", p.Invariants())
	// Output:
	// [3 0 1 2 4 5 6 7]
	// {Twist:0 Flip:0 CornerParity:1 EdgeParity:1}
}

func ExampleRandom() {
	s := cube.Random(rand.New(rand.NewPCG(1, 2)))
	fmt.Println(s.Solved(), s.Check())
	// Output: false <nil>
}

func ExampleMove() {
	m := cube.L.Turn(1)
	fmt.Println(m, m.Inverse(), m.Times(2))
	fmt.Println(m.Face(), m.Turns(), m.Quarters())
	fmt.Println(m.Carries(cube.U.Sticker(1)), m.To(cube.U.Sticker(1)))
	// Output:
	// L L' L2
	// L 1 -1
	// true F1
}

func ExampleLayerTurn() {
	fmt.Println(cube.LayerTurn(cube.X, 0, 0, 1), cube.LayerTurn(cube.X, 0, 1, 1), cube.LayerTurn(cube.Y, -1, 1, 2))
	// Output: M' r y2
}

func ExampleMoves_Inverse() {
	fmt.Println(cube.Moves{cube.R.Turn(1), cube.U.Turn(2), cube.F.Turn(-1)}.Inverse())
	// Output: F U2 R'
}

func ExampleFace_Layer() {
	axis, layer := cube.D.Layer()
	fmt.Println(axis == cube.Y, layer)
	// Output: true -1
}

func ExampleSticker() {
	s := cube.F.Sticker(3)
	fmt.Printf("%v %v %v %v\n", s, s.Face(), s.Layers(), s.Piece())
	// Output: F3 F [1 1 1] [U9 R1 F3]
}

func ExampleFrame() {
	fmt.Println(cube.Frame{Move: cube.L.Turn(2), Progress: 0.25}.Angle())
	// Output: -0.5
}
