package learn

import (
	"cmp"
	"slices"

	"ringcube/cube"
	"ringcube/internal/document"
	"ringcube/internal/study/lesson"
	"ringcube/internal/text"
)

func (s *learnScreen) Save() document.Part {
	if s.unopened != nil {
		return s.unopened
	}
	builtin := len(lesson.Builtin())
	work := &document.Learn{
		Lesson:     s.lessons[s.lesson].ID,
		Step:       s.current().ID,
		StepNumber: s.step,
		InOwn:      s.lesson >= builtin,
		Source:     s.lessons[s.lesson].Source,
		Attempt:    document.Moves(s.bench.turnsByHand()),
		MyCube:     s.myCube.own(),
	}
	for _, own := range s.lessons[builtin:] {
		work.Own = append(work.Own, own.Source)
	}
	work.Own = append(work.Own, s.unreadable...)
	return work
}

// Restore goes to the place given, and keeps the user's own lessons and cube unless they are given too.
// Asked for an own lesson and no step, it goes on from where the user was in it.
func (s *learnScreen) Restore(part document.Part) {
	before := s.Save().(*document.Learn)
	work := *part.(*document.Learn)
	if work.InOwn && before.InOwn && work.Lesson == before.Lesson && work.Step == "" {
		work.Step = before.Step
	}
	work.Own = slices.Concat(before.Own, work.Own)
	work.MyCube = cmp.Or(work.MyCube, before.MyCube)
	s.unopened = &work
}

// open reads the lessons and goes to the place, unless that has been done.
func (s *learnScreen) open() {
	if s.language.Changed() && s.unopened == nil {
		s.reword()
	}
	work := s.unopened
	if work == nil {
		return
	}
	s.unopened = nil
	s.lessons = slices.Concat(lesson.Builtin(), s.readOwn(work.Own))
	s.myCube.restore(work.MyCube)
	s.goTo(work)
}

// reword takes up the lessons in another language, which have the same steps. The attempt and its standing stay.
func (s *learnScreen) reword() {
	copy(s.lessons, lesson.Builtin())
	if s.race != nil || s.current().Play != nil { // their stages are named by the lesson
		attempt := s.bench.turnsByHand()
		s.setStage()
		s.bench.resume(attempt)
	}
	s.bench.step = s.current()
	s.trial.why = nil
}

// lessonIndex returns which lesson some work is in, or -1. An own lesson may share a built-in one's identifier.
func (s *learnScreen) lessonIndex(work *document.Learn) int {
	isIt := func(l *lesson.Lesson) bool { return l.ID == work.Lesson }
	builtin := len(lesson.Builtin())
	if own := slices.IndexFunc(s.lessons[builtin:], isIt); own >= 0 && work.InOwn {
		return builtin + own
	}
	return slices.IndexFunc(s.lessons, isIt)
}

// goTo opens the step that some work is in, or the nearest that there still is.
func (s *learnScreen) goTo(work *document.Learn) {
	index := s.lessonIndex(work)
	if index < 0 {
		s.openStep(0, 0)
		return
	}
	steps := s.lessons[index].Steps
	step := slices.IndexFunc(steps, func(step lesson.Step) bool { return step.ID == work.Step })
	if step < 0 {
		s.openStep(index, min(max(work.StepNumber, 0), len(steps)-1))
		return
	}
	s.openStep(index, step)
	s.bench.resume(cube.Moves(work.Attempt))
}

// readOwn reads the user's lessons. Of two with one identifier, the later is a new edition.
func (s *learnScreen) readOwn(sources []string) (own []*lesson.Lesson) {
	known := s.unreadable
	s.unreadable = nil
	for _, source := range sources {
		l, err := lesson.Parse(source)
		if err != nil {
			if !slices.Contains(known, source) {
				s.env.Notices.Warn(text.Errorf("a lesson of your own can no longer be read: %w", err))
			}
			s.unreadable = append(s.unreadable, source)
			continue
		}
		own = slices.DeleteFunc(own, func(earlier *lesson.Lesson) bool { return earlier.ID == l.ID })
		own = append(own, l)
	}
	return own
}
