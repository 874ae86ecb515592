package settings

// Saved is all that lasts from one run to the next.
type Saved struct {
	Version int      `json:"version"`
	Lessons Progress `json:"lessons"`
}

// Progress is how far the user has got in the lessons, which are known by their titles.
type Progress struct {
	Lesson string   `json:"lesson"`
	Step   int      `json:"step"`
	Passed []string `json:"passed"` // each a lesson's title, a slash and a step's title
}

// Defaults returns the settings of a first run.
func Defaults() Saved { return Saved{Version: Version} }

func (s *Saved) check() error { return nil }
