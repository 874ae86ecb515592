// Package cli is the command line. It reaches the outside world only through an
// [Env], so it needs no display and its tests need no process.
package cli

import (
	"cmp"
	"context"
	"io"
	"runtime/debug"

	"github.com/spf13/cobra"

	"ringcube/cube"
	"ringcube/internal/document"
	"ringcube/internal/picture/handout"
	"ringcube/internal/picture/scene"
	"ringcube/internal/study/lesson"
	"ringcube/internal/text"
)

// Env is the world that a command runs in.
type Env struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// Open shows the window and returns when it closes. It is called on the
	// goroutine that called Run.
	Open func(Launch) error
	// Handout draws the lesson or the pages of a launch for print, with the window's screens but no display.
	Handout func(context.Context, Launch) (*handout.Handout, error)
	// Fonts lends what the built-in fonts lack.
	Fonts func(text.Language) scene.Lender

	order order // of the stickers, from the command's --order
}

// Launch is what the window opens on. A field is nil when it was not given.
type Launch struct {
	Language text.Language // for this run, whatever the settings say; "" if not given
	Position *cube.Reading
	Play     *cube.Reading  // moves only, never stickers
	Learn    bool           // open on the lessons
	Lesson   *lesson.Lesson // and on this one
	Pages    *document.Pages
	Link     string // to ringcube's own page
	Rules    bool   // only for a handout: the beginner's rules
}

func init() {
	// By default cobra refuses to start from a double-click on Windows.
	cobra.MousetrapHelpText = ""
}

// Run runs the command that args name, without the program's own name, and
// returns the exit status. Cancelling ctx interrupts it.
func Run(ctx context.Context, args []string, env Env) int {
	language, err := askedLanguage(args)
	text.Use(cmp.Or(language, text.English))
	if err == nil {
		err = newRoot(env.speaking(language), args).ExecuteContext(ctx)
	}
	if ctx.Err() != nil {
		return statusInterrupted
	}
	env.report(err)
	return exitStatus(err)
}

// speaking returns the environment with a window that opens in the language that was asked for, if one was.
func (env Env) speaking(language text.Language) Env {
	open := env.Open
	env.Open = func(l Launch) error {
		l.Language = language
		return open(l)
	}
	return env
}

func newRoot(env Env, args []string) *cobra.Command {
	root := newWindowCommand(env)
	root.AddCommand(
		newApplyCommand(env),
		newCheckCommand(env),
		newExplainCommand(env),
		newExportCommand(env),
		newFindCommand(env),
		newGraphCommand(env),
		newLearnCommand(env),
		newScanCommand(env),
		newScrambleCommand(env),
		newSolveCommand(env),
	)
	for _, cmd := range root.Commands() {
		cmd.Flags().VisitAll(makeDecimal)
	}
	root.Version = version()
	root.SilenceErrors = true
	root.SilenceUsage = true
	root.CompletionOptions.DisableDefaultCmd = true
	root.SuggestionsMinimumDistance = 2
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		if err := misspelt(cmd, cmd.Flags().Args()); err != nil {
			return err
		}
		return misuse(cmd, "%v", flagFault(err))
	})
	root.SetOut(env.Stdout)
	root.SetErr(env.Stderr)
	root.SetArgs(append([]string{}, args...)) // cobra takes nil to mean os.Args
	wordCobra(root)
	return root
}

// version describes the build. Go derives it from the commit.
func version() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return text.Say("version::unknown")
	}
	return info.Main.Version + " " + info.GoVersion
}
