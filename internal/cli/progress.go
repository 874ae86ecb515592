package cli

import (
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// A progress bar is decoration, so a failure to draw it stops nothing.
type progress struct{ bar *progressbar.ProgressBar }

// progress returns a bar, or a spinner for a total of -1. It shows only on a
// terminal, and not when the results themselves are scrolling past there.
func (env Env) progress(label string, total int64) progress {
	return env.bar(label, total, isTerminal(env.Stderr) && !isTerminal(env.Stdout) && total != 1)
}

func (env Env) bar(label string, total int64, visible bool) progress {
	return progress{progressbar.NewOptions64(total,
		progressbar.OptionSetVisibility(visible),
		progressbar.OptionSetWriter(env.Stderr),
		progressbar.OptionSetDescription(label),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionSetSpinnerChangeInterval(0), // no goroutine of its own
		progressbar.OptionClearOnFinish(),
	)}
}

func (p progress) reach(done int64)      { _ = p.bar.Set64(done) }
func (p progress) describe(label string) { p.bar.Describe(label) }
func (p progress) clear()                { _ = p.bar.Clear() }

func isTerminal(w io.Writer) bool {
	f, ok := w.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}
