package cli

import (
	"errors"
	"io"
	"regexp"
	"strings"

	"github.com/rivo/uniseg"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"ringcube/internal/text"
)

const languageFlag = "lang"

// askedLanguage finds --lang ahead of the other flags, since their help is worded as they are defined.
// Without it, the answer is "".
func askedLanguage(args []string) (text.Language, error) {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	flags.SetOutput(io.Discard)
	flags.BoolP("help", "h", false, "")
	asked := flags.String(languageFlag, "", "")
	_ = flags.Parse(args) // the command will find the same fault
	if !flags.Changed(languageFlag) {
		return "", nil
	}
	l, known := text.Match(*asked)
	if !known {
		return "", unreadable{text.Errorf("--lang is %v, not %q", languageNames(), *asked)}
	}
	return l, nil
}

func languageNames() text.Message { return text.Join("%v or %v", text.Languages()...) }

// wordCobra defines --lang, and puts what cobra and pflag say for themselves into the language in use.
func wordCobra(root *cobra.Command) {
	root.PersistentFlags().String(languageFlag, "",
		text.Say("speak this `LANGUAGE`: %v (default: English; the window follows the system)", languageNames()))
	root.InitDefaultHelpCmd()
	root.InitDefaultVersionFlag()
	root.Flag("version").Usage = text.Say("print the version")
	for _, cmd := range append(root.Commands(), root) {
		cmd.InitDefaultHelpFlag()
		cmd.Flag("help").Usage = text.Say("print this help")
		if cmd.Name() == "help" {
			cmd.Short = text.Say("Help about any command")
			cmd.Long = cmd.Short
		}
	}
	template := "\n" + root.UsageTemplate()
	for _, words := range usageWords {
		template = strings.ReplaceAll(template, "\n"+string(words), "\n"+words.String())
	}
	root.SetUsageTemplate(strings.ReplaceAll(template[1:], "FlagUsages", "FlagUsages|wordDefaults"))
}

var flagDefault = regexp.MustCompile(`(?m) \(default ([^ ]+)\)$`)

func init() {
	cobra.AddTemplateFunc("wordDefaults", func(usages string) string {
		return flagDefault.ReplaceAllString(usages, text.Say(" (default %s)", "${1}"))
	})
}

// usageWords begin the lines of cobra's template.
var usageWords = []text.Phrase{
	"Usage:", "Examples:", "Available Commands:", "Flags:", "Global Flags:",
	`Use "{{.CommandPath}} [command] --help" for more information about a command.`,
}

// flagFault words the faults that pflag finds.
func flagFault(err error) error {
	if e, ok := errors.AsType[*pflag.NotExistError](err); ok {
		if e.GetSpecifiedShortnames() != "" {
			return text.Errorf("unknown flag: -%s", e.GetSpecifiedName())
		}
		return text.Errorf("unknown flag: --%s", e.GetSpecifiedName())
	}
	if e, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return text.Errorf("flag needs an argument: --%s", e.GetFlag().Name)
	}
	e, ok := errors.AsType[*pflag.InvalidValueError](err)
	if !ok {
		return err
	}
	cause := e.Unwrap()
	if wanted, plain := valueKinds[e.GetFlag().Value.Type()]; plain {
		cause = text.Errorf(wanted)
	}
	return text.Errorf("invalid argument %q for --%s: %w", e.GetValue(), e.GetFlag().Name, cause)
}

// valueKinds say what a flag takes, by pflag's name for its type.
var valueKinds = map[string]text.Phrase{
	"int": "give a whole number", "int64": "give a whole number", "float64": "give a number",
	"duration": "give a time such as 10ms or 2s", "bool": "give true or false",
}

// padding returns the spaces that fill out some words to a width on a terminal, where Chinese takes two columns.
func padding(words string, columns int) string {
	return strings.Repeat(" ", max(columns-uniseg.StringWidth(words), 0))
}
