package cli_test

import (
	"context"
	"encoding/json"
	"errors"
	"log"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"ringcube/cube"
	"ringcube/internal/cli"
	"ringcube/internal/picture/scene"
	"ringcube/internal/solve"
	"ringcube/internal/text"
)

const (
	solved    = "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB"
	afterR    = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB"
	netAfterR = "UUF\nUUF\nUUF\nLLL FFD RRR UBB\nLLL FFD RRR UBB\nLLL FFD RRR UBB\nDDB\nDDB\nDDB\n"
	flipped   = "UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB"
)

// TestMain keeps the solver's tables out of the user's cache.
func TestMain(m *testing.M) {
	cache, err := os.MkdirTemp("", "ringcube")
	err = errors.Join(err, os.Setenv("RINGCUBE_CACHE", cache))
	if err != nil {
		log.Fatal(err)
	}
	m.Run()
	if err := os.RemoveAll(cache); err != nil {
		log.Print(err) // Windows cannot remove a table that is still mapped
	}
}

type result struct {
	status         int
	stdout, stderr string
	launches       []cli.Launch
}

func noFonts(rune, scene.Weight) scene.Typeface { return nil }

func run(ctx context.Context, stdin string, args ...string) (r result) {
	var stdout, stderr strings.Builder
	r.status = cli.Run(ctx, args, cli.Env{
		Stdin: strings.NewReader(stdin), Stdout: &stdout, Stderr: &stderr,
		Fonts: func(text.Language) scene.Lender { return noFonts },
		Open: func(l cli.Launch) error {
			r.launches = append(r.launches, l)
			return nil
		},
	})
	r.stdout = stdout.String()
	r.stderr = stderr.String()
	return r
}

func (r result) lines() []string { return strings.Split(strings.TrimSuffix(r.stdout, "\n"), "\n") }

func mustSolve(t *testing.T, position, solution string) {
	t.Helper()
	r, readErr := cube.Read(position)
	moves, err := cube.ParseMoves(solution)
	err = errors.Join(readErr, err)
	if err != nil || !r.State().Apply(moves...).Solved() {
		t.Errorf("%q does not solve %q (%v)", solution, position, err)
	}
}

func TestCommands(t *testing.T) {
	type args = []string
	for _, c := range []struct {
		args           args
		status         int
		stdout, stderr string // all of stdout, and a part of stderr
	}{
		{args{"apply", "R"}, 0, afterR + "\n", ""},
		{args{"apply", ""}, 0, solved + "\n", ""},
		{args{"apply", "R'", "--from", afterR}, 0, solved + "\n", ""},
		{args{"apply", "U'", "--from", "R U"}, 0, afterR + "\n", ""},
		{args{"apply", "M"}, 0, "UBUUBUUBURRRRRRRRRFUFFUFFUFDFDDFDDFDLLLLLLLLLBDBBDBBDB\n", ""},
		{args{"apply", "r r'"}, 0, solved + "\n", "note: small letters are wide turns"},
		{args{"apply"}, 2, "", "give the moves"},
		{args{"apply", "R", "U"}, 2, "", "put quotes"},
		{args{"apply", afterR}, 2, "", "these are stickers"},
		{args{"apply", flipped}, 2, "", "these are stickers"},
		{args{"apply", "R", "--from", flipped}, 1, "", "error: --from: impossible cube"},
		{args{"apply", "F\nR\tQ\x1b\nU"}, 2, "", "\n  R Q\uFFFD\n    ^\n"},
		{args{"apply", strings.Repeat("R ", 99) + "Q" + strings.Repeat(" U", 99)}, 2, "",
			"\n  …" + strings.Repeat("R ", 28) + "Q U U U U U U U …\n" + strings.Repeat(" ", 59) + "^\n"},
		{args{"solve", afterR}, 0, "R'\n", ""},
		{args{"apply", "Ｒ\u200b Q"}, 2, "", "\n  Ｒ Q\n     ^\n"},
		{args{"apply", "https://alg.cubing.net/?setup=R_U&alg=U-"}, 0, afterR + "\n", ""},
		{args{"apply", "https://alg.cubing.net/?setup=R"}, 0, afterR + "\n", ""},
		{args{"apply", "-", "--from", "-"}, 2, "", "only one argument"},
		{args{"apply", "", "--from", netAfterR}, 0, afterR + "\n", "note: --from: the stickers are read as the net"},
		{args{"apply", "", "--from", netAfterR, "--order", "net"}, 0, afterR + "\n", ""},
		{args{"solve", netAfterR, "--order", "net"}, 0, "R'\n", ""},
		{args{"check", netAfterR, "--order", "net"}, 0, "ok\n", ""},
		{args{netAfterR, "--order", "URFDLB"}, 1, "", "impossible cube"},
		{args{"solve", "R", "--order", "URF"}, 2, "", "not an order of faces"},
		{args{"solve", "x y"}, 0, "\n", ""},
		{args{"solve", flipped}, 1, "", "edge is flipped"},
		{args{"solve", afterR[1:]}, 2, "", "53 stickers"},
		{args{"solve", "(", "--json"}, 2, `{"error":"line 1, column 1: this ( is never closed"}` + "\n",
			"\n  (\n  ^\n"},
		{args{"solve", "-"}, 0, "", ""},
		{args{"solve"}, 2, "", "give a position"},
		{args{"solve", "R", "--file", "-"}, 2, "", "not both"},
		{args{"solve", "--file", "no such file"}, 2, "", "no such file"},
		{args{"solve", "--file", "."}, 2, "", "error: read ."},
		{args{"solve", "R", "--first", "white"}, 2, "", "--first is for the methods that people learn"},
		{args{"solve", "R", "--method", "roux", "--first", "pink"}, 2, "", `"pink" is not one of white`},
		{args{"learn", "--rules"}, 2, "", "--rules needs -o"},
		{args{"solve", "R", "--method", "magic"}, 2, "", "the methods are " + solve.Methods()[0].Name},
		{args{"solve", "R", "--threads", "0"}, 2, "", "--threads"},
		{args{"solve", "R", "--fast"}, 2, "", "ringcube solve --help"},
		{args{"scramble", "--count", "0"}, 0, "", ""},
		{args{"scramble", "--count", "-1"}, 2, "", "negative"},
		{args{"scramble", "--seed", "x"}, 2, "", "--seed"},
		{args{"scramble", "5"}, 2, "", "use --count"},
		{args{"slove", "R U"}, 2, "", "did you mean solve?"},
		{args{"slove", "--file", "a"}, 2, "", "did you mean solve?"},
		{args{"juggle"}, 2, "", "neither a command nor a position"},
		{args{flipped}, 1, "", "edge is flipped"},
		{args{"--play", "R)"}, 2, "", "error: --play: line 1, column 2"},
		{args{"--play", afterR}, 2, "", "these are stickers"},
	} {
		r := run(t.Context(), "", c.args...)
		if r.status != c.status || r.stdout != c.stdout || r.launches != nil ||
			!strings.Contains(r.stderr, c.stderr) || c.stderr == "" && r.stderr != "" {
			t.Errorf("%q:\n got %+v\nwant %+v", c.args, r, c)
		}
	}
}

func TestWindow(t *testing.T) {
	if r := run(t.Context(), ""); r.status != 0 || !slices.Equal(r.launches, []cli.Launch{{}}) {
		t.Errorf("with no arguments: %+v", r)
	}
	r := run(t.Context(), "", afterR, "--play", "R' // undo")
	if len(r.launches) != 1 || r.launches[0].Position.State().String() != afterR ||
		r.launches[0].Play.Stages[0].Name != "undo" {
		t.Errorf("with a position and moves: %+v", r)
	}
	r = run(t.Context(), "", "R U", "--play", "https://alg.cubing.net/?setup=U-&alg=F")
	if len(r.launches) != 1 || r.launches[0].Position.State().String() != afterR ||
		r.launches[0].Play.HasStart || len(r.launches[0].Play.Moves) != 1 {
		t.Errorf("with a link to play: %+v", r)
	}
	r = run(t.Context(), netAfterR, "-")
	if len(r.launches) != 1 || r.launches[0].Position.State().String() != afterR {
		t.Errorf("with a position on standard input: %+v", r)
	}
	if r := run(t.Context(), "", "fur"); len(r.launches) != 1 {
		t.Errorf("moves that look like a word: %+v", r)
	}
	var stderr strings.Builder
	env := cli.Env{Stderr: &stderr, Open: func(cli.Launch) error { return errors.New("no display") }}
	if status := cli.Run(t.Context(), nil, env); status != 1 || stderr.String() != "error: no display\n" {
		t.Errorf("when the window fails: %d, %q", status, &stderr)
	}
}

func TestHelpAndVersion(t *testing.T) {
	for _, command := range []string{"", "apply", "scramble", "solve"} {
		r := run(t.Context(), "", strings.Fields(command+" --help")...)
		if r.status != 0 || !strings.Contains(r.stdout, "Examples:\n  ringcube") || r.launches != nil {
			t.Errorf("%s --help: %+v", command, r)
		}
	}
	if r := run(t.Context(), "", "--version"); r.status != 0 || !strings.Contains(r.stdout, runtime.Version()) {
		t.Errorf("--version: %+v", r)
	}
}

func TestScrambleSeeds(t *testing.T) {
	scramble := func(args ...string) []string {
		return run(t.Context(), "", append([]string{"scramble"}, args...)...).lines()
	}
	five := scramble("--count", "5", "--seed", "0")
	if len(five) != 5 || five[0] == five[1] || !slices.Equal(five[:1], scramble("--seed", "0")) {
		t.Errorf("seed 0 gives %q", five)
	}
	first, second := scramble()[0], scramble()[0]
	if first == second || five[0] == scramble("--seed", "1")[0] {
		t.Error("different seeds give the same scramble")
	}
}

func TestJSON(t *testing.T) {
	const position = "R U2 M F' x D L2 B"
	for _, method := range solve.Methods() {
		r := run(t.Context(), "", "solve", position, "--json", "--method", method.Name)
		var got map[string]any
		if err := json.Unmarshal([]byte(r.stdout), &got); err != nil || len(r.lines()) != 1 {
			t.Fatalf("%v: %+v", err, r)
		}
		moves := got["moves"].(string)
		mustSolve(t, position, moves)
		var staged []string
		for _, stage := range got["stages"].([]any) {
			stage := stage.(map[string]any)
			staged = append(staged, strings.Fields(stage["moves"].(string))...)
			if stage["name"].(string) == "" {
				t.Errorf("a stage has no name: %s", r.stdout)
			}
		}
		rotations := strings.Count(moves, "x") + strings.Count(moves, "y") + strings.Count(moves, "z")
		if got["facelets"] != run(t.Context(), "", "apply", position).lines()[0] || got["method"] != method.Name ||
			got["length"] != float64(len(staged)-rotations) || strings.Join(staged, " ") != moves ||
			got["optimal"] != (method.Shortens || method.Proves) || got["seconds"].(float64) < 0 {
			t.Errorf("%s gives %s", method, r.stdout)
		}
	}
}

func TestLimitsOnASolve(t *testing.T) {
	const twelve, random = "U F B' L U' B D' B' L2 F U2 D2", "BURRUBBDFDDFFRLLBBRFLLFUUBFRLUUDUDRLDFUBLDLLFDRRFBRUDB"
	for _, test := range []struct {
		position, flags string
		status, longest int
		says            string
	}{
		{twelve, "--method optimal", 0, 12, ""},
		{twelve, "--max-length 12", 0, 12, ""},
		{twelve, "--max-length 11", 1, 0, "longer than 11"},
		{twelve, "--method optimal --max-length 11", 1, 0, "longer than 11"},
		{"R2 U", "--method optimal --metric QTM --max-length 2", 1, 0, "longer than 2"},
		{random, "--time 1ms", 0, 23, ""},
		{random, "--method optimal --time 1ns", 1, 0, "the best found is"},
		{random, "--metric qtm", 2, 0, "needs --method optimal"},
		{random, "--metric stm", 2, 0, "htm and qtm"},
		{random, "--max-length 0", 2, 0, "at least 1"},
		{random, "--time -1s", 2, 0, "more than 0"},
		{random, "--time 5", 2, 0, "such as 10ms or 2s"},
		{random, "--method thistlethwaite --time 1s", 2, 0, "just one answer"},
	} {
		r := run(t.Context(), "", append([]string{"solve", test.position}, strings.Fields(test.flags)...)...)
		if r.status != test.status || len(strings.Fields(r.stdout)) > test.longest ||
			!strings.Contains(r.stderr, test.says) {
			t.Errorf("%s: %+v", test.flags, r)
		} else if r.status == 0 {
			mustSolve(t, test.position, r.stdout)
		}
	}
}

func TestLearn(t *testing.T) {
	if r := run(t.Context(), "", "learn", "--list"); len(r.lines()) != 14 || len(r.launches) > 0 {
		t.Errorf("--list: %+v", r)
	}
	r := run(t.Context(), "", "learn", "4")
	if len(r.launches) != 1 || r.launches[0].Lesson.Title != "From cube to nine rings" {
		t.Errorf("4: %+v", r)
	}
	file := t.TempDir() + "/mine.txt"
	if err := os.WriteFile(file, []byte("\ufeff# Mine\r\n## One\r\nplay: R Q\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for argument, says := range map[string]string{
		file:       "mine.txt, line 3",
		"15":       "from 1 to 14",
		file + "x": "no such file",
	} {
		if r := run(t.Context(), "", "learn", argument); r.status != 2 || !strings.Contains(r.stderr, says) {
			t.Errorf("%s: %+v", argument, r)
		}
	}
}

func TestTheFirstColourGoesToTheBottom(t *testing.T) {
	const position = "R U2 F' L D B2"
	for flag, opening := range map[string]string{"white": "z2 ", "G": "x' ", "Red": "z ", "yellow": ""} {
		plain := run(t.Context(), "", "solve", position, "--method", "cfop").stdout
		got := run(t.Context(), "", "solve", position, "--method", "cfop", "--first", flag).stdout
		if !strings.HasPrefix(got, opening) || (got == plain) != (opening == "") {
			t.Errorf("--first %s gives %s", flag, got)
		}
	}
}
