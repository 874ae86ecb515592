package lesson

import (
	"ringcube/internal/algebra"
	"ringcube/internal/algebra/chain"
)

// These measure an attempt, for the goals that take a number.

func movedStickers(a *Attempt) int { return algebra.Moved(a.Effect()).Len() }
func tidiedLength(a *Attempt) int  { return algebra.HTM.Length(algebra.Simplify(a.Moves)) }
func quarterTurns(a *Attempt) int  { return algebra.QTM.Length(a.Moves) }
func level(a *Attempt) int         { return chain.Modern.Level(a.Now) }

// movedPieces counts the pieces of one kind that are moved or turned.
func movedPieces(kind algebra.Kind) func(*Attempt) int {
	return func(a *Attempt) int { return (algebra.Moved(a.Effect()) & stickersOfKind(kind)).Len() / int(kind) }
}

func flippedEdges(a *Attempt) (n int) {
	for _, flip := range a.Now.Pieces().Flips {
		n += int(flip)
	}
	return n
}

func filledCells(a *Attempt) int {
	filled, _ := a.Table()
	return len(filled)
}

func twistedCorners(a *Attempt) (n int) {
	for _, twist := range a.Now.Pieces().Twists {
		n += min(int(twist), 1)
	}
	return n
}
