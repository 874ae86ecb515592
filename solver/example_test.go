package solver_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"slices"

	"ringcube/cube"
	"ringcube/solver"
)

func ExampleSolve() {
	s := cube.State{}.Apply(cube.R.Turn(1), cube.F.Turn(1))
	solution, err := solver.Solve(context.Background(), s, solver.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(solution.Moves)
	// Output: F' R'
}

func ExampleSolution() {
	s := cube.State{}.Apply(cube.L.Turn(2), cube.U.Turn(1), cube.R.Turn(1), cube.F.Turn(1))
	solution, err := solver.Solve(context.Background(), s, solver.Options{Method: solver.Thistlethwaite})
	if err != nil {
		log.Fatal(err)
	}
	for _, stage := range solution.Stages {
		fmt.Printf("%s: %v\n", stage.Name, stage.Moves)
	}
	// Output:
	// Orient edges: F'
	// Orient corners, place E slice: R'
	// Reach half turns: U'
	// Solve: L2
}

func ExampleOptions() {
	s := cube.State{}.Apply(cube.R.Turn(2), cube.U.Turn(1))
	options := solver.Options{Method: solver.Optimal, Metric: solver.QTM, MaxLength: 3}
	solution, err := solver.Solve(context.Background(), s, options)
	fmt.Println(solution.Moves, solution.Optimal, err)

	options.MaxLength = 2
	_, err = solver.Solve(context.Background(), s, options)
	fmt.Println(errors.Is(err, solver.ErrNoSolution))
	// Output:
	// U' R2 true <nil>
	// true
}

func ExampleOptions_goal() {
	moves, _ := cube.ParseMoves("R U F D")
	solution, _ := solver.Solve(context.Background(), cube.State{}.Apply(moves...),
		solver.Options{Only: "DF", Count: 2})
	fmt.Println(solution.Moves, len(solution.Others))
	// Output: F' 1
}

func ExamplePrepare() {
	// Worth its few seconds before a large batch, and only slow the first time.
	options := solver.Options{Method: solver.TwoPhase}
	if err := solver.Prepare(context.Background(), options); err != nil {
		log.Fatal(err)
	}
	fmt.Println(solver.Prepared(options))
	// Output: true
}

func ExampleProgress() {
	// Stop a long proof, and keep the best that it has found.
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	var last solver.Progress
	s := cube.Random(rand.New(rand.NewPCG(1, 2)))
	_, err := solver.Solve(ctx, s, solver.Options{Method: solver.Optimal, Progress: func(p solver.Progress) {
		last = p
		if p.AtLeast == 13 {
			stop()
		}
	}})
	fmt.Println(err)
	fmt.Println("at least", last.AtLeast, "moves; solved:", s.Apply(last.Best.Moves...).Solved())
	// Output:
	// context canceled
	// at least 13 moves; solved: true
}

func ExampleOptions_method() {
	s := cube.State{}.Apply(cube.F.Turn(1))
	solution, err := solver.Solve(context.Background(), s, solver.Options{Method: solver.Thistlethwaite1981})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(solution.Stages[1])
	// Output: {Orient corners, place M slice F'}
}

func ExampleMethod() {
	// A method is its name, so one can come straight from a flag.
	solution, err := solver.Solve(context.Background(), cube.State{}, solver.Options{Method: "thistlethwaite-1981"})
	fmt.Println(solution.Method == solver.Thistlethwaite1981, err)
	// Output: true <nil>
}

func ExampleMethods() {
	methods := solver.Methods()
	fmt.Println(methods[0], slices.Contains(methods, solver.Kloosterman))
	// Output: twophase true
}

func ExampleScramble() {
	moves, err := solver.Scramble(context.Background(), rand.New(rand.NewPCG(1, 2)))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(cube.State{}.Apply(moves...) == cube.Random(rand.New(rand.NewPCG(1, 2))))
	// Output: true
}
