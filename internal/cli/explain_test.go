package cli_test

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestExplainJSON(t *testing.T) {
	for moves, want := range map[string]map[string]string{
		"": {"moves": `""`, "order": "1", "cycles": "[]", "cycle_type": "[]",
			"corner_cycles": "[]", "edge_cycles": "[]",
			"centre_cycles": "[]", "twists": "[]", "flips": "[]", "subgroup": `"G4"`},
		"R2 R'": {"moves": `"R2 R'"`, "simplified": `"R"`, "inverse": `"R R2"`, "facelets": `"` + afterR + `"`,
			"htm": "2", "qtm": "3", "order": "4", "parity": `{"corners":"odd","edges":"odd"}`, "subgroup": `"G1"`},
		"M": {"cycles": `[["U2","F2","D2","B8"],["U5","F5","D5","B5"],["U8","F8","D8","B2"]]`, "htm": "2",
			"edge_cycles": `[["UB","UF","DF","DB"]]`, "centre_cycles": `[["U","F","D","B"]]`},
		"[R2: [R' B' R, F2]]": {"corner_cycles": `[["UBR","UFL","UFR"]]`, "cycle_type": "[3,3,3]"},
		"[U2, R F' D2 F R']": {"corner_cycles": "[]",
			"twists": `[{"corner":"UBR","twist":1},{"corner":"UFL","twist":2}]`},
		"(S U)4 (S U')4": {"edge_cycles": "[]", "flips": `["UB","UF"]`},
		"((R U)500)1000": {"htm": "1000000", "order": "21"},
	} {
		r := run(t.Context(), "", "explain", "--json", moves)
		var got map[string]json.RawMessage
		if err := json.Unmarshal([]byte(r.stdout), &got); err != nil || r.status != 0 {
			t.Fatalf("%s: status %d, %v, %s", moves, r.status, err, r.stderr)
		}
		for key, value := range want {
			if string(got[key]) != value {
				t.Errorf("%s: %s is %s, want %s", moves, key, got[key], value)
			}
		}
	}
}

func TestExplainText(t *testing.T) {
	r := run(t.Context(), "", "explain", "(R U)1000")
	for _, part := range []string{"R U …\n", "Length      2000 HTM, 2000 QTM\n", "Order       21\n"} {
		if r.status != 0 || !strings.Contains(r.stdout, part) {
			t.Errorf("%q is not in %+v", part, r)
		}
	}
	for bad, cause := range map[string]string{"[R, U": "never closed", afterR: "these are stickers"} {
		r := run(t.Context(), "", "explain", bad)
		if r.status != 2 || r.stdout != "" || !strings.Contains(r.stderr, cause) {
			t.Errorf("%s: %+v", bad, r)
		}
	}
}
