package document

import (
	"encoding/json"

	"ringcube/internal/study/lesson"
)

// fromVersion1 shares the one file of the first version out among those of the
// second. Its values keep their form, and are checked as any others are.
func fromVersion1(old object) map[string]object {
	files := map[string]object{settingsFile: {}}
	var choices object
	if json.Unmarshal(old["choices"], &choices) == nil {
		files[settingsFile] = choices
	}
	addWork := func(screen string, work any) {
		data, _ := json.Marshal(work) // it is made of what has been parsed
		files[fileOf(screen)] = object{workKey: data}
	}
	if timeline := old["play"]; timeline != nil {
		addWork(PlayScreen, object{"timeline": timeline})
	}
	if myCube := old["my_cube"]; myCube != nil {
		addWork(MyCubeScreen, myCube)
	}
	if old["lessons"] == nil {
		return files
	}

	// Lessons and steps were known by their titles.
	var lessons struct {
		Lesson string
		Step   int
		Passed []string
	}
	if json.Unmarshal(old["lessons"], &lessons) != nil {
		addWork(LearnScreen, old["lessons"]) // for Load to refuse, and say why
		return files
	}
	step := lesson.ReleasedStep(lessons.Lesson, lessons.Step)
	addWork(LearnScreen, Learn{Lesson: lesson.IDFor(lessons.Lesson), Step: step, StepNumber: lessons.Step})
	files[progressFile] = object{}
	for _, titles := range lessons.Passed {
		files[progressFile][lesson.IDFor(titles)] = json.RawMessage("true")
	}
	return files
}
