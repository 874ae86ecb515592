package cube_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"ringcube/cube"
)

// spell writes face letters in other symbols, given in the order U R F D L B.
func spell(facelets, symbols string) string {
	return strings.Map(func(r rune) rune { return []rune(symbols)[strings.IndexRune("URFDLB", r)] }, facelets)
}

// chunks cuts text into pieces of n characters.
func chunks(text string, n int) (all []string) {
	for chunk := range slices.Chunk([]rune(text), n) {
		all = append(all, string(chunk))
	}
	return all
}

// reorder lists a facelet string in another order.
func reorder(facelets, order string) (text string) {
	if order == "net" {
		r := chunks(facelets, 3)
		text = facelets[:9]
		for row := range 3 {
			for _, f := range []cube.Face{cube.L, cube.F, cube.R, cube.B} {
				text += r[3*int(f)+row]
			}
		}
		return text + facelets[27:36]
	}
	for _, face := range order {
		text += chunks(facelets, 9)[strings.IndexRune("URFDLB", face)]
	}
	return text
}

func TestAlphabetsAndSeparators(t *testing.T) {
	s := cube.Random(seeded())
	for symbols, colours := range map[string]string{
		"urfdlb": "[U R F D L B]", "YOGWRB": "[D L F U R B]", "ｙｂｒｗｇｏ": "[D B R U F L]", "黃红蓝白橙绿": "[D R B U L F]",
		"上右前下左后": "[U R F D L B]", "314625": "[U R F D L B]", "５４３２１０": "[U R F D L B]", "YRGKOB": "[D R F U L B]",
	} {
		text := spell(s.String(), symbols)
		forms := []string{
			text, "\ufeff" + text + " (54)", "['" + strings.Join(chunks(text, 1), "', '") + "']",
			"[" + strings.Join(chunks(text, 9), "][") + "]", "URFDLB: " + text,
		}
		for _, separator := range []string{" ", "，", "\r\n", "/", "-", ";", "|", "_", "\u200b", " // a face\n"} {
			forms = append(forms, strings.Join(chunks(text, 1), separator), strings.Join(chunks(text, 9), separator))
		}
		for _, form := range forms {
			r := read(t, form)
			wantNotes := symbols == "YRGKOB"
			if r.Moves != nil || r.Start != s || fmt.Sprint(r.Colours) != colours || (r.Notes != nil) != wantNotes {
				t.Errorf("%q reads as %+v", form, r)
			}
		}
	}
}

func TestOrders(t *testing.T) {
	rng := seeded()
	for range 50 {
		s := cube.Random(rng)
		for _, order := range []string{"ULFRBD", "URFLBD", "net", "FBUDLR"} {
			text := reorder(spell(s.String(), "123456"), order)
			given, err := cube.ReadOrdered(text, strings.ToLower(order))
			named := read(t, order+": "+text)
			noted := given.Notes != nil || named.Notes != nil
			if err != nil || given.Start != s || named.Start != s || noted || named.Colours[cube.L] != cube.L {
				t.Fatalf("%s in the order %s: %+v, %v; %+v", text, order, given, err, named)
			}
			if r, err := cube.Read(text); order != "FBUDLR" && (err != nil || r.Start != s || len(r.Notes) != 1) {
				t.Fatalf("%s, left to infer %s: %+v, %v", text, order, r, err)
			}
		}
	}
}

func TestLabelledFaces(t *testing.T) {
	s := cube.Random(seeded())
	var args []any
	for _, face := range chunks(reorder(s.String(), "FBUDLR"), 9) {
		args = append(args, face)
	}
	for _, format := range []string{
		"F: %s\nB: %s\nU: %s\nD: %s\nL: %s\nR: %s", "F B U D L R: %s %s %s %s %s %s",
		`{"front": "%s", "back": "%s", "top": "%s", "down": "%s", "left": "%s", "right": "%s"}`,
	} {
		if r := read(t, fmt.Sprintf(format, args...)); r.Start != s {
			t.Errorf("%s reads as %+v", format, r)
		}
	}
}

func TestASlipInAnotherOrder(t *testing.T) {
	s := cube.Random(seeded())
	slip := []byte(s.String())
	slip[0] = "URFDLB"[(s.At(0).Face()+1)%6]
	r, err := cube.Read(reorder(string(slip), "net"))
	e, ok := errors.AsType[*cube.ImpossibleError](err)
	if !ok || len(e.Repairs) == 0 || !strings.Contains(fmt.Sprint(r.Notes), "net") {
		t.Errorf("got %v, with the notes %q", err, r.Notes)
	}
}

func TestRefusedStickerTexts(t *testing.T) {
	text := spell(cube.Random(seeded()).String(), "WRGYOB")
	for _, c := range [][3]string{
		{text, "URFDLL", "not an order"},
		{"R U", "up", "not an order"},
		{"net: " + text, "ULFRBD", "but they were asked for"},
		{"Cube: " + text, "", "column 1: a label"},
		{"net: WW", "", "2 stickers"},
		{strings.Repeat("123456", 200), "", "a number on its own"},
		{text + " from Friday", "", `column 56: "f" is not a sticker`},
		{text[:24], "", "24 stickers"},
		{text + text, "", "108 stickers"},
		{strings.Replace(text, "G", "", 1), "", "G is there 8 times"},
		{text[:9] + "0" + text[10:], "", `column 10: "0" is not a sticker`},
	} {
		if _, err := cube.ReadOrdered(c[0], c[1]); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%q in the order %q: got %v, want %s", c[0], c[1], err, c[2])
		}
	}
}

func TestLongSequencesStayMoves(t *testing.T) {
	for _, unit := range []string{
		"U R F D L B' ", "U R F D L B- ", "URFDLB2", "[URF,DLB]",
		"[URF:DLB]", "URFDLBM", "URFDLBi", "MESxyz",
	} {
		if r := read(t, strings.Repeat(unit, 9)); r.HasStart {
			t.Errorf("%q nine times is taken for stickers", unit)
		}
	}
	if flat := parse(t, "(URFDLB)9").String(); parse(t, flat).String() != flat {
		t.Errorf("%s does not read back as moves", flat)
	}
}
