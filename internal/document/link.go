package document

import (
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"ringcube/cube"
	"ringcube/internal/algebra"
	"ringcube/internal/notation"
	"ringcube/internal/picture/player"
	"ringcube/internal/study/lesson"
	"ringcube/internal/study/paint"
	"ringcube/internal/text"
)

// longestLinked is the most text of moves that goes into a link, in bytes. With more, it holds only the position.
const longestLinked = 6000

// Fragment returns what follows the # in a link to some work. It is empty for a solved cube on Play.
func Fragment(work Part) string {
	var f fragment
	f.add(notation.VersionKey, notation.LinkVersion)
	f.add(notation.ScreenKey, work.Screen())
	switch w := work.(type) {
	case *Play:
		if line := w.Timeline.Line; len(line.Moves) == 0 && line.At(0) == (cube.State{}) {
			return ""
		}
		f.addTimeline(w.Timeline)
	case *MyCube:
		f.addMyCube(w)
	case *Learn:
		if !w.InOwn {
			f.add(notation.LessonKey, w.Lesson)
			f.add(notation.StepKey, w.Step)
		}
	}
	return strings.Join(append(f, notation.EndKey), "&")
}

// A fragment is parameters, in order.
type fragment []string

func (f *fragment) add(key, value string) {
	if value != "" {
		*f = append(*f, key+"="+url.QueryEscape(value))
	}
}

func (f *fragment) addTimeline(t Timeline) {
	line, moves := t.Line, ""
	if len(line.Moves) <= longestLinked {
		moves = line.MovesText()
	}
	if line.Source.Faulty {
		moves = algebra.Notation(line.Moves)
	}
	if moves == "" && len(line.Moves) > 0 || len(moves) > longestLinked {
		line = player.NewTimeline(player.ByHand, t.Position(), line.Colours)
		moves = ""
	}
	setUp := line.SetUpAfter(0)
	if setUp == "" && line.At(0) != (cube.State{}) || line.Colours != player.StandardColours {
		setUp = string(StickersOf(paint.SheetOfCube(line.At(0), line.Colours)))
	}
	f.add(notation.SetupKey, setUp)
	if moves != "" {
		f.add(notation.CursorKey, strconv.Itoa(int(math.Round(t.Cursor))))
		f.add(notation.AlgKey, moves)
	}
}

// addMyCube gives the cube that is in the user's hands, once that is a whole and real one.
func (f *fragment) addMyCube(work *MyCube) {
	sheet := work.Stickers.Sheet().Study().Sheet
	if g := work.Guide; g != nil {
		sheet = paint.SheetOfCube(g.Position(), g.Line.Colours)
	}
	painting, whole := sheet.Painting()
	if _, err := painting.Read(); whole && err == nil {
		f.add(notation.SetupKey, string(StickersOf(sheet)))
	}
}

// A Destination is where a link leads.
type Destination struct {
	Screen string
	Work   Part // nil to show the screen as it is
}

// ReadLink reports whether a text is a link to ringcube's own page, and reads it if so.
func ReadLink(source string) (to Destination, found bool, err error) {
	link, found, err := notation.ScanOwnLink(source)
	switch {
	case !found:
		return to, false, nil
	case err != nil:
	case link.Screen != "" && !slices.ContainsFunc(Kinds, func(like Part) bool { return like.Screen() == link.Screen }):
		err = text.Errorf("this version has no screen %.30q", link.Screen)
	case !hangsTogether(link):
		err = text.Errorf("its parts do not go together: a step needs a lesson, and a cube needs Play or My cube")
	case link.Lesson != "":
		to.Work, err = lessonIn(link)
	case link.HasCube:
		to.Work, err = cubeIn(link, source)
	case link.Screen == "":
		err = text.Errorf("it names no screen, lesson or cube")
	}
	if err != nil {
		return Destination{}, true, text.Errorf("the link cannot be opened: %w", err)
	}
	to.Screen = link.Screen
	if to.Work != nil {
		to.Screen = to.Work.Screen()
	}
	return to, true, nil
}

// hangsTogether reports whether a link can be followed with none of it passed over.
func hangsTogether(link notation.OwnLink) bool {
	isOn := func(screens ...string) bool { return link.Screen == "" || slices.Contains(screens, link.Screen) }
	hasCursor := link.Cursor != notation.NoCursor
	switch {
	case link.Lesson != "":
		return isOn(LearnScreen) && !link.HasCube && !hasCursor
	case link.HasCube:
		return link.Step == "" && (isOn(PlayScreen) || isOn(MyCubeScreen) && !hasCursor)
	}
	return link.Step == "" && !hasCursor
}

func cubeIn(link notation.OwnLink, source string) (Part, error) {
	r, err := cube.Read(source)
	switch {
	case err != nil:
		return nil, err
	case link.Cursor > len(r.Moves):
		return nil, text.Errorf("it stops at move %d, but has only %d", link.Cursor, len(r.Moves))
	case link.Screen == MyCubeScreen:
		return &MyCube{Stickers: StickersOf(paint.SheetOfCube(r.State(), r.Colours))}, nil
	}
	line := player.OfReading(&r, r.Start, r.Colours)
	if all, err := cube.ParseMoves(source); err == nil { // so the set-up is moves
		line.Source.SetUp = algebra.Notation(all[:len(all)-len(r.Moves)])
	}
	cursor := float64(max(link.Cursor, 0))
	return &Play{Timeline: Timeline{line, cursor}, Playing: link.Cursor == notation.NoCursor}, nil
}

func lessonIn(link notation.OwnLink) (Part, error) {
	l, ok := named(lesson.Builtin(), link.Lesson, func(l *lesson.Lesson) string { return l.ID })
	if !ok {
		return nil, text.Errorf("there is no lesson %.30q", link.Lesson)
	}
	step, ok := named(l.Steps, link.Step, func(step lesson.Step) string { return step.ID })
	if !ok && link.Step != "" {
		return nil, text.Errorf("the lesson has no step %.30q", link.Step)
	}
	return &Learn{Lesson: l.ID, Step: step.ID}, nil
}

// named finds something by its identifier, or by its number from 1.
func named[T any](all []T, name string, id func(T) string) (found T, ok bool) {
	for i, each := range all {
		if id(each) == name || strconv.Itoa(i+1) == name {
			return each, true
		}
	}
	return found, false
}
