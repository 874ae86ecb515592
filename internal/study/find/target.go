package find

import (
	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/pattern"
)

// A Target is an effect to look for.
type Target = pattern.Pattern

// Name is [algebra.PieceName].
func Name(s cube.Sticker) string { return algebra.PieceName(s) }
