package cli

import (
	"fmt"
	"io"
	"os"
	"strconv"

	"github.com/spf13/cobra"

	"ringcube/internal/study/lesson"
)

func learnCommand(env Env) *cobra.Command {
	var list bool
	cmd := &cobra.Command{
		Use:   "learn [N | FILE]",
		Short: "Open the window on a lesson",
		Long:  "Opens lesson N, or a lesson file of your own, or else the place that you had reached.",
		Example: `  ringcube learn --list
  ringcube learn 4
  ringcube learn my-lesson.txt`,
		Args: atMostOne,
		RunE: func(cmd *cobra.Command, args []string) error {
			lessons, first := lesson.Builtin(), 1
			launch := Launch{Learn: true}
			if len(args) == 1 {
				n, notNumber := strconv.Atoi(args[0])
				var err error
				switch {
				case notNumber != nil:
					if launch.Lesson, err = readLesson(args[0]); err != nil {
						return unreadable{err}
					}
				case n < 1 || n > len(lessons):
					return misuse(cmd, "there is no lesson %d; they go from 1 to %d", n, len(lessons))
				default:
					launch.Lesson, first = lessons[n-1], n
				}
				lessons = []*lesson.Lesson{launch.Lesson}
			}
			if !list {
				return env.Open(launch)
			}
			for i, l := range lessons {
				if _, err := fmt.Fprintf(env.Stdout, "%2d  %s\n", first+i, l.Title); err != nil {
					return err
				}
			}
			return nil
		},
	}
	cmd.Flags().BoolVar(&list, "list", false, "print one line a lesson and open no window; with a FILE, this checks it")
	return cmd
}

func readLesson(name string) (*lesson.Lesson, error) {
	f, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }() // it was only read
	text, err := io.ReadAll(io.LimitReader(decode(f), maxLine+1))
	if err != nil {
		return nil, err
	}
	if len(text) > maxLine {
		return nil, fmt.Errorf("%s is longer than the limit of 1 MB", name)
	}
	l, err := lesson.Parse(string(text))
	if err != nil {
		return nil, fmt.Errorf("%s, %w", name, err)
	}
	return l, nil
}
