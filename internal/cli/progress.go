package cli

import (
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

const (
	// unknownTotal makes a bar a spinner.
	unknownTotal = -1
	// fractionSteps is the total of a bar for work that reports the fraction done.
	fractionSteps  = 1000
	redrawInterval = 100 * time.Millisecond
)

// A progressBar is decoration, so a failure to draw it stops nothing.
type progressBar struct{ bar *progressbar.ProgressBar }

// newBar returns a bar that shows if it is wanted and standard error is a terminal.
func (env Env) newBar(label string, total int64, wanted bool) progressBar {
	return progressBar{progressbar.NewOptions64(total,
		progressbar.OptionSetVisibility(wanted && isTerminal(env.Stderr)),
		progressbar.OptionSetWriter(env.Stderr),
		progressbar.OptionSetDescription(label),
		progressbar.OptionThrottle(redrawInterval),
		progressbar.OptionSetSpinnerChangeInterval(0), // no goroutine of its own
		progressbar.OptionClearOnFinish(),
	)}
}

func (env Env) newSpinner(label string) progressBar { return env.newBar(label, unknownTotal, true) }

// newResultsBar returns a bar for many results, which is not wanted when they are scrolling past on the terminal.
func (env Env) newResultsBar(label string, total int64) progressBar {
	return env.newBar(label, total, !isTerminal(env.Stdout) && total != 1)
}

func (p progressBar) reach(done int64)      { _ = p.bar.Set64(done) }
func (p progressBar) describe(label string) { p.bar.Describe(label) }
func (p progressBar) clear()                { _ = p.bar.Clear() }

func isTerminal(w io.Writer) bool {
	f, ok := w.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}
