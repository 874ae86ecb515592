package learn

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/document"
	"ringcube/internal/screen"
	"ringcube/internal/screen/mycube"
	"ringcube/internal/screen/screentest"
	"ringcube/internal/study/lesson"
	"ringcube/internal/study/paint"
	"ringcube/internal/text"
	"ringcube/internal/ui/album"
	"ringcube/internal/ui/panel"
)

func TestMain(m *testing.M) { screentest.Main(m) }

type user struct{ *screentest.Alone }

func newUser(t *testing.T) user { return user{screentest.Open(t, Tab, 1)} }

func (u user) restart() user        { return user{u.Restart()} }
func (u user) screen() *learnScreen { return u.Screen.(*learnScreen) }

// openOwn opens a lesson file, as the command line does.
func (u user) openOwn(source string) {
	u.Helper()
	l, err := lesson.Parse(source)
	if err != nil {
		u.Fatal(err)
	}
	u.Screen.Restore(&document.Learn{Lesson: l.ID, InOwn: true, Own: []string{source}})
	u.Send()
}

// hasPainted gives the user's own My cube the cube that some moves make.
func (u user) hasPainted(moves string) {
	state := algebra.Effect(algebra.MustParse(moves)...)
	var sheet paint.Sheet
	for place := range cube.NumStickers {
		sheet[place] = paint.Of(state.At(place).Face())
	}
	u.Others[document.MyCubeScreen] = &document.MyCube{Stickers: document.StickersOf(sheet)}
}

func TestEveryLessonPlaysToItsEnd(t *testing.T) {
	for _, language := range text.Languages() {
		for _, size := range [][2]float64{{screen.MinWidth, screen.MinHeight}, {1440, 900}} {
			t.Run(fmt.Sprint(language, size), func(t *testing.T) {
				screentest.Speak(t, language)
				u := newUser(t)
				u.Resize(size[0], size[1])
				u.takeTheCourse()
			})
		}
	}
}

func (u user) takeTheCourse() {
	for _, l := range lesson.Builtin() {
		for i := range l.Steps {
			u.Wait(1)
			if at := u.screen().current(); at != &l.Steps[i] {
				u.Fatalf("at %q, not %q", at.Title, l.Steps[i].Title)
			}
			u.watch(&l.Steps[i])
			if l.Steps[i].Challenge != nil {
				u.failThenGiveUp(&l.Steps[i])
			}
			u.Click(nextID)
		}
	}
}

// watch lets a step play to its end, with its hint showing.
func (u user) watch(step *lesson.Step) {
	if step.Challenge != nil && step.Challenge.Hint != nil {
		u.Click(hintID)
		words := strings.Join(strings.Fields(u.Texts()), "")
		if !strings.Contains(words, strings.Join(strings.Fields(step.Challenge.Hint.String()), "")) {
			u.Errorf("%s: the hint is not shown", step.Title)
		}
	}
	u.Wait(1000)
	u.fits(step)
	if step.Solve != "" && !u.Screen.Player().Position().Solved() {
		u.Errorf("%s: the cube is not solved", step.Title)
	}
}

func (u user) fits(step *lesson.Step) {
	u.LooksRight()
	if u.Has(textID.Target()) { // the scroll bar
		u.Errorf("%s: the text does not fit", step.Title)
	}
	if !u.Scene.HasFigure() {
		u.Errorf("%s has no figure", step.Title)
	}
}

func (u user) failThenGiveUp(step *lesson.Step) {
	u.Write("x" + "ur"[:min(len(step.Challenge.Answer), 2)])
	u.Wait(10)
	if u.screen().trial.met {
		u.Errorf("%s: a wrong answer is accepted", step.Title)
	}
	u.Click(showMeID)
	for range 15 {
		u.Wait(2)
	}
	u.Sees(text.Say("THE ANSWER"))
	u.fits(step)
	if len(u.Env.Progress) > 0 {
		u.Errorf("%s: an answer that was shown has counted", step.Title)
	}
}

func TestAnswersByHandCountAndProgressIsRemembered(t *testing.T) {
	u := newUser(t)
	u.Press("Enter")
	u.Write("u")
	u.Wait(5)
	u.Sees("TRY IT")
	u = u.restart()
	u.Sees("One move after another")
	u.Shows("U")
	u.ClickOn(panel.TurnButton(cube.U.Turn(1)).Target())
	u.Wait(5)
	u.Sees("DONE")
	if len(u.Opened) > 0 {
		t.Errorf("the lesson has touched another screen: %v", u.Opened)
	}

	u.Click(previousID)
	u = u.restart()
	u.ClickOn(stepID.At(1))
	u.Sees("DONE BEFORE")
	u.Click(lessonsID)
	u.Sees("1/7")
	u.AtEverySize()
	u.ClickOn(lessonItemID.At(2))
	u.Sees(lesson.Builtin()[2].Steps[0].Title)
}

func TestTurnsCanBeTakenBack(t *testing.T) {
	u := newUser(t)
	u.openOwn("# Mine\n## Turn\nfrom: F\nTurn it.")
	u.Write("ru")
	u.Shows("F R U")
	u.Sees("So far: 2 moves, of order 105")
	u.Click(undoID)
	u.Shows("F R")
	u.restart().Shows("F R")
	u.Click(restartID)
	u.Shows("F")
}

func TestEveryKindOfStepFitsAndComesBack(t *testing.T) {
	for _, settings := range []string{
		"show: square", "show: screwdriver", "show: morph", "show: my-cube", "play: R U", "from: R U\nsolve: beginner",
		"compare: R with U", "graph: R2, U2", "pad: U D R L F B", "show: square table", "factor: 8! | corners",
		"loops: R U\nshow: figure pieces", "multiply: R with U\nshow: figure", "swaps: (1 2 3)",
		"count: U, D\nshow: figure",
		"show: funnel figure\nfrom: R U F", "versus: One\nplay: R // a\nversus: Two\nsolve: cfop\nfrom: R'",
	} {
		t.Run(settings, func(t *testing.T) {
			u := newUser(t)
			u.openOwn("# Mine\n## First\nWords.\n## Second\n" + settings + "\nMore words.")
			u.Click(nextID)
			u = u.restart()
			u.Wait(1000)
			u.Sees("More words.")
			u.AtEverySize()
		})
	}
}

func TestANewEditionOfAnOwnLessonKeepsThePlace(t *testing.T) {
	const first = "# Mine\n## One\nWords.\n## Two\nOld words."
	u := newUser(t)
	u.openOwn(first)
	u.Click(nextID)
	u = u.restart()
	u.openOwn(strings.Replace(first, "Old", "New", 1))
	u.Sees("New words.")
	if own := u.Screen.Save().(*document.Learn).Own; len(own) != 1 {
		t.Errorf("%d editions are kept", len(own))
	}
}

func TestWorkThatNoLongerFitsOpensTheNearestStep(t *testing.T) {
	u := newUser(t)
	second := lesson.Builtin()[1]
	u.Screen.Restore(&document.Learn{Lesson: second.ID, Step: "gone", StepNumber: 99})
	u.Send()
	u.Sees(second.Steps[len(second.Steps)-1].Title)

	u.Screen.Restore(&document.Learn{Lesson: "gone", InOwn: true, Own: []string{"not a lesson"}})
	u.Send()
	u.Sees("can no longer be read")
	u.Sees(lesson.Builtin()[0].Steps[0].Title)
}

func TestEachToolLeadsToAnotherOrbit(t *testing.T) {
	u := newUser(t)
	u.openOwn("# Mine\n## Tools\nshow: screwdriver\n" +
		"task: Visit four.\ngoal: orbits 4\nhint: Cheat.\nanswer: twist flip swap")
	for tool := range meters {
		u.Sees("TRY IT")
		u.ClickOn(toolID.At(tool))
	}
	u.Sees("DONE")
}

// paintThenUse has a step with My cube, and then one that starts from it.
const paintThenUse = "# Mine\n## Paint\nshow: my-cube\nPaint it.\n## Use\nshow: own\nfrom: D\nTurn it."

func TestTheLessonsCubeFollowsTheUsersUntilItIsPainted(t *testing.T) {
	u := newUser(t)
	u.openOwn(paintThenUse)
	u.Click(nextID)
	u.Shows("D")

	u.hasPainted("R U")
	u.Click(previousID)
	u.Sees("This is a real cube")
	u.Click(nextID)
	u.Shows("R U")

	u.Click(previousID)
	u.Enter("F")
	u.hasPainted("L")
	u.Click(nextID)
	u.Shows("F")
	u.restart().Shows("F")
}

func TestASolutionBeingFollowedInALessonIsKept(t *testing.T) {
	u := newUser(t)
	u.hasPainted("R U F")
	u.openOwn(paintThenUse)
	u.Press("Enter", "Enter", "Enter") // ask, solve, and make a move
	u.Wait(2)
	u.Sees("MOVE 2 OF")
	u.Press("Ctrl+→", "Ctrl+←")
	u.Sees("MOVE 2 OF")
	u.restart().Sees("MOVE 2 OF")

	u.hasPainted("L")
	u.Click(nextID)
	u.Shows("L")
}

func TestRandomInput(t *testing.T) {
	for i, l := range lesson.Builtin() {
		u := newUser(t)
		u.Screen.Restore(&document.Learn{Lesson: l.ID, StepNumber: 1})
		u.Send()
		u.Monkey(uint64(i), 100)
	}
}

func TestAQuestionComesBeforeItsResultAndCanBeDoneAgain(t *testing.T) {
	u := newUser(t)
	u.openOwn("# Mine\n## Order\nloops: (1 2)(3 4 5)\nshow: figure\ntask: Its order?\nnumber: 6\n" +
		"wrong: 5 | Do not add.\nhint: Multiples.\nthen: Well met.")
	u.DoesNotSee("which is the order")
	u.Write("5")
	u.Press("Enter")
	u.Sees("Do not add.")
	u.Write("9")
	u.Press("Enter")
	u.Sees("It is not 9. Multiples.")
	u.Write("6")
	u.Press("Enter")
	u.Sees("Well met.")
	u.Sees("after 6, which is the order")
	u.Click(againID)
	u.Sees("DONE BEFORE")
	u.DoesNotSee("which is the order")
}

func TestAPlaceIsClickedAndTheMovesThenPlay(t *testing.T) {
	u := newUser(t)
	u.openOwn("# Mine\n## Where\nplay: R\ntask: Where does F3 go?\nplace: {where F3 R}\nhint: Up.")
	u.ClickOn(screentest.Sticker("net", cube.F, 3))
	u.Sees("That is F3")
	u.Shows("")
	u.ClickOn(screentest.Sticker("rings", cube.U, 3))
	u.Shows("R")
	u.Sees("DONE")
}

func TestATypedSequenceIsJudged(t *testing.T) {
	u := newUser(t)
	u.openOwn("# Mine\n## Three\ntask: Order 3.\ngoal: order 3\nhint: Twice.\nanswer: (R2 U2)2")
	for moves, verdict := range []string{"That has order 6, not 3", "DONE"} {
		u.Click(sequenceID)
		u.Enter([]string{"[R, U]", "[R' D R, U]"}[moves])
		u.Wait(100)
		u.Sees(verdict)
	}
}

func TestWordsLightTheirPlacesAndAClickerTurnsThePage(t *testing.T) {
	u := newUser(t)
	u.openOwn("# Mine\n## One\nSee {light UFR|this corner}.\n## Two\nNo more.")
	u.Point(wordsID.At(0))
	if got := u.Env.Cue.Places.Len(); got != 3 {
		t.Errorf("%d places are lit", got)
	}
	u.Press("PgDn")
	u.Sees("No more.")
	u.Press("PgUp")
	u.Sees("this corner")
}

func TestTheLastLessonLeadsToTeachMe(t *testing.T) {
	u := newUser(t)
	u.hasPainted("R U F")
	u.Screen.Restore(&document.Learn{Lesson: "how-people-solve", Step: "now-solve-yours"})
	u.Send()
	u.Click(teachID)
	mine := screentest.Open(t, mycube.Tab, 0)
	mine.Screen.Restore(u.Opened[0])
	mine.Send()
	mine.Sees("Begin step")
}

func TestALessonsCameraIsSwitchedOffWithItsStep(t *testing.T) {
	for _, goAway := range []func(*learnScreen){(*learnScreen).Leave, func(s *learnScreen) { s.turnPage(1) }} {
		u := newUser(t)
		last := len(u.screen().lessons) - 1
		isMyCube := func(step lesson.Step) bool { return step.Screen() == lesson.MyCube }
		u.screen().openStep(last, slices.IndexFunc(u.screen().lessons[last].Steps, isMyCube))
		camera := u.GiveCamera()
		if !u.screen().TakePhotos(nil) {
			t.Fatal("the step takes no photographs")
		}
		u.Send()
		u.Click(album.CameraID)
		goAway(u.screen())
		camera.AwaitOff(t)
	}
}
