package cli

import (
	"fmt"
	"os"
	"strconv"

	"github.com/spf13/cobra"

	"ringcube/internal/notation"
	"ringcube/internal/study/lesson"
	"ringcube/internal/text"
)

// not prose: commands to type
const (
	learnUse     = "learn [N | FILE]"
	learnExample = `  ringcube learn --list
  ringcube learn 4
  ringcube learn 7 -o commutators.html
  ringcube learn --rules -o rules.html
  ringcube learn my-lesson.txt`
)

type learnCommand struct {
	Env
	list   bool
	rules  bool
	output string
}

func newLearnCommand(env Env) *cobra.Command {
	c := &learnCommand{Env: env}
	cmd := &cobra.Command{
		Use:     learnUse,
		Short:   text.Say("Open the window on a lesson"),
		Long:    text.Say("Opens lesson N, or a lesson file of your own, or else the place that you had reached."),
		Example: learnExample,
		Args:    atMostOne,
		RunE:    c.run,
	}
	cmd.Flags().BoolVar(&c.list, "list", false,
		text.Say("print one line a lesson and open no window; with a FILE, this checks it"))
	cmd.Flags().StringVarP(&c.output, "output", "o", "",
		text.Say("write the lesson to `FILE`, which ends in .html, as a handout to print; open no window"))
	cmd.Flags().BoolVar(&c.rules, "rules", false, text.Say("with -o: write the beginner's rules, on two pages"))
	return cmd
}

func (c *learnCommand) run(cmd *cobra.Command, args []string) error {
	printing := cmd.Flags().Changed("output")
	if c.rules && (!printing || len(args) > 0 || c.list) {
		return misuse(cmd, "--rules needs -o, and no lesson")
	}
	if c.rules {
		return c.writeHandout(cmd, Launch{Rules: true}, c.output)
	}
	if printing && (len(args) == 0 || c.list) {
		return misuse(cmd, "-o needs one lesson, and does not go with --list")
	}
	if len(args) == 0 && c.list {
		return c.printTitles(1, lesson.Builtin()...)
	}
	if len(args) == 0 {
		return c.Open(Launch{Learn: true})
	}
	chosen, number, err := chooseLesson(cmd, args[0])
	if err != nil {
		return err
	}
	if c.list {
		return c.printTitles(number, chosen)
	}
	if printing {
		return c.writeHandout(cmd, Launch{Lesson: chosen}, c.output)
	}
	return c.Open(Launch{Learn: true, Lesson: chosen})
}

func (c *learnCommand) printTitles(firstNumber int, lessons ...*lesson.Lesson) error {
	for i, l := range lessons {
		if _, err := fmt.Fprintf(c.Stdout, "%2d  %s\n", firstNumber+i, l.Title); err != nil {
			return err
		}
	}
	return nil
}

// chooseLesson returns the built-in lesson with a number, or else the one in a file, as number 1.
func chooseLesson(cmd *cobra.Command, arg string) (chosen *lesson.Lesson, number int, err error) {
	number, err = strconv.Atoi(arg)
	if err != nil {
		chosen, err = readLesson(arg)
		if err != nil {
			return nil, 0, unreadable{err}
		}
		return chosen, 1, nil
	}
	builtin := lesson.Builtin()
	if number < 1 || number > len(builtin) {
		return nil, 0, misuse(cmd, "there is no lesson %v; they go from 1 to %d", text.Digits(number), len(builtin))
	}
	return builtin[number-1], number, nil
}

func readLesson(name string) (*lesson.Lesson, error) {
	f, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }() // it was only read
	source, err := readPastLimit(f)
	if err != nil {
		return nil, err
	}
	if len(source) > notation.MaxBytes {
		return nil, text.Errorf("%s is longer than the limit of 1 MB", name)
	}
	l, err := lesson.Parse(source)
	if err == nil {
		err = l.Verify()
	}
	if err != nil {
		return nil, text.Errorf("%s, %w", name, err)
	}
	return l, nil
}
