package cli_test

import (
	"encoding/json"
	"strings"
	"testing"
)

const oneStickerWrong = "UUUUUUUUURRRRRRRRRFDFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB"

func TestCheck(t *testing.T) {
	for _, c := range []struct {
		position string
		status   int
		parts    []string // of stdout
	}{
		{afterR, 0, []string{"ok\n"}},
		{"R U M x", 0, []string{"ok\n"}},
		{oneStickerWrong, 1, []string{
			"D is on 10 stickers", "(U8 F2) shows U-D", "Likely repair:\n  - change F2 from D to F\n    " + solved,
		}},
		{flipped, 1, []string{
			"flipped", "12 repairs fit, likeliest first:\n  - swap U8 (F) and F2 (U)\n    " + solved,
			"and 7 more", "Advice:",
		}},
		{afterR[1:], 2, nil},
		{"R (", 2, nil},
	} {
		r := run(t.Context(), "", "check", c.position)
		if r.status != c.status || (r.stderr != "") != (c.status == 2) || (r.stdout == "") != (c.parts == nil) {
			t.Errorf("%s: %+v", c.position, r)
		}
		for _, part := range c.parts {
			if !strings.Contains(r.stdout, part) {
				t.Errorf("%s: %q is not in %q", c.position, part, r.stdout)
			}
		}
	}
}

func TestCheckJSON(t *testing.T) {
	for _, c := range []struct {
		position string
		status   int
		part     string
	}{
		{"R", 0, `{"ok":true,"facelets":"` + afterR + `","causes":[],"stickers":[],"repairs":[],"advice":[]}`},
		{oneStickerWrong, 1, `"stickers":["U8","F2"],` +
			`"repairs":[{"description":"change F2 from D to F","facelets":"` + solved + `"}],"advice":[]}`},
		{"R (", 2, `{"error":"line 1, column 3`},
	} {
		r := run(t.Context(), "", "check", "--json", c.position)
		if r.status != c.status || !json.Valid([]byte(r.stdout)) || !strings.Contains(r.stdout, c.part) {
			t.Errorf("%s: %+v", c.position, r)
		}
	}
}

func TestCheckInAnotherOrder(t *testing.T) {
	const ulfrbd = "UUUUUUUUULLLLLLLLLFDFFFFFFFRRRRRRRRRBBBBBBBBBDDDDDDDDD"
	r := run(t.Context(), "", "check", "--order", "ULFRBD", ulfrbd)
	if r.status != 1 || !strings.Contains(r.stdout, "change F2 from D to F\n    "+solved) {
		t.Errorf("%+v", r)
	}
}
