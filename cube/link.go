package cube

import (
	"errors"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

// linkShape matches a web address up to its host, with or without a scheme.
var linkShape = regexp.MustCompile(`^(?i)(?:https?://([^/?#\s]*)|((?:[a-z]+\.)*(?:cubing|twizzle)\.net)\b)`)

// siteEscapes are what each site writes in a sequence, beneath the percent
// escapes: pairs of the text and its meaning.
var siteEscapes = map[string][][2]string{
	"alg.cubing.net": {{"_", " "}, {"-", "'"}, {"&#95;", "_"}, {"&#45;", "-"}, {"&#2b;", "+"}},
	"twizzle.net":    nil,
}

// linkKeys gives the role of each parameter that bears on the cube. The others,
// such as the title and the view, only style the site's page.
var linkKeys = map[string]string{
	"alg": "alg", "puzzle": "puzzle",
	"setup": "setup", "setup-alg": "setup",
	"type": "anchor", "setup-anchor": "anchor",
}

// endsAtSetup tells, for each anchor, whether the sequence ends at the setup or starts there.
var endsAtSetup = map[string]bool{
	"": false, "start": false, "moves": false, "reconstruction": false,
	"end": true, "alg": true, "reconstruction-end-with-setup": true,
}

// findLink returns the offset of the address that a text starts with, comments aside.
func findLink(text string) (offset int, ok bool) {
	t := firstWord(lexer{text: text})
	return t.offset, linkShape.MatchString(text[t.offset:])
}

func firstWord(l lexer) token {
	for {
		if t := l.next(); t.kind != comment {
			return t
		}
	}
}

// readLink reads the address at an offset. It also returns moves that lead to the start.
func readLink(text string, at int) (Moves, Reading, error) {
	params, err := linkParams(text, at)
	if err != nil {
		return nil, Reading{}, err
	}
	if puzzle := params["puzzle"]; !slices.Contains([]string{"", "3x3x3", "3x3", "333"}, puzzle.text) {
		return nil, Reading{}, syntaxError(text, puzzle.origin(0), "the link is for the puzzle %.20q, not the 3x3x3 cube", puzzle.text)
	}
	anchor := params["anchor"]
	atEnd, ok := endsAtSetup[anchor.text]
	if !ok {
		return nil, Reading{}, syntaxError(text, anchor.origin(0), "%.20q does not say whether the moves start or end at the setup", anchor.text)
	}
	setup, err := params["setup"].moves(text)
	if err != nil {
		return nil, Reading{}, err
	}
	r, err := params["alg"].moves(text)
	if err != nil {
		return nil, Reading{}, err
	}
	if len(setup.Moves)+len(r.Moves) > maxMoves {
		return nil, Reading{}, tooLong(text, params["alg"].origin(0))
	}
	lead := setup.Moves
	if atEnd {
		lead = append(lead, r.Moves.Inverse()...)
	}
	r.Start, r.HasStart = State{}.Apply(lead...), true
	r.Notes = slices.Compact(append(setup.Notes, r.Notes...))
	return lead, r, nil
}

// linkParams returns the decoded parameters of the address at an offset, by role.
// It cuts the query itself because net/url does not say where a value lies.
func linkParams(text string, at int) (map[string]decoded, error) {
	end := at + strings.IndexAny(text[at:]+"\n", "\r\n")
	if t := firstWord(lexer{text: text, pos: end}); t.kind != endOfInput {
		return nil, syntaxError(text, t.offset, "a link must be the only thing in the input")
	}
	match := linkShape.FindStringSubmatch(text[at:])
	host := strings.ToLower(match[1] + match[2])
	var escapes [][2]string
	known := false
	for site, own := range siteEscapes {
		if strings.HasSuffix("."+host, "."+site) {
			escapes, known = own, true
		}
	}
	if !known {
		return nil, syntaxError(text, at, "only links to alg.cubing.net and Twizzle can be read")
	}

	address, _, _ := strings.Cut(text[at:end], "#")
	path, query, _ := strings.Cut(strings.TrimSpace(address), "?")
	params, offset := map[string]decoded{}, at+len(path)+1
	for pair := range strings.SplitSeq(query, "&") {
		start := offset
		offset += len(pair) + 1
		key, value, _ := strings.Cut(pair, "=")
		role := linkKeys[strings.TrimPrefix(key, "amp;")] // as copied from a page's source
		if role == "" {
			continue
		}
		if _, twice := params[role]; twice {
			return nil, syntaxError(text, start, "the link gives its %s twice", role)
		}
		d, bad := unescape(value, start+len(pair)-len(value))
		if bad >= 0 {
			return nil, syntaxError(text, bad, "a %% in a link needs two hexadecimal digits after it; the link may be cut short")
		}
		if role == "alg" || role == "setup" {
			d = d.replace(escapes)
		}
		params[role] = d
	}
	if params["alg"].origins == nil && params["setup"].origins == nil {
		return nil, syntaxError(text, at, "the link holds no moves: it has neither an alg nor a setup")
	}
	return params, nil
}

// A decoded is a parameter's value, with the offset in the input of each of its
// bytes and of its end.
type decoded struct {
	text    string
	origins []int32
}

func (d decoded) origin(i int) int {
	if d.origins == nil {
		return 0
	}
	return int(d.origins[i])
}

// unescape decodes the value that lies at an offset. It also returns the offset
// of a broken escape, or -1.
func unescape(value string, offset int) (d decoded, bad int) {
	var text strings.Builder
	for i, size := 0, 0; i < len(value); i += size {
		if size = 1; value[i] == '%' {
			size = min(3, len(value)-i)
		}
		b, err := url.QueryUnescape(value[i : i+size])
		if err != nil {
			return decoded{}, offset + i
		}
		text.WriteString(b)
		d.origins = append(d.origins, int32(offset+i))
	}
	return decoded{text.String(), append(d.origins, int32(offset+len(value)))}, -1
}

// replace undoes a site's own escapes, each of which stands for one byte.
func (d decoded) replace(escapes [][2]string) decoded {
	var text strings.Builder
	origins := make([]int32, 0, len(d.origins))
	for i := 0; i < len(d.text); {
		pair := [2]string{d.text[i : i+1], d.text[i : i+1]}
		if e := slices.IndexFunc(escapes, func(e [2]string) bool { return strings.HasPrefix(d.text[i:], e[0]) }); e >= 0 {
			pair = escapes[e]
		}
		text.WriteString(pair[1])
		origins = append(origins, d.origins[i])
		i += len(pair[0])
	}
	return decoded{text.String(), append(origins, d.origins[len(d.text)])}
}

// moves reads the value, and places any error in the input that it came from.
func (d decoded) moves(input string) (Reading, error) {
	r, err := readMoves(d.text)
	if e, ok := errors.AsType[*SyntaxError](err); ok {
		return Reading{}, syntaxError(input, d.origin(e.Offset), "%s", e.Cause)
	}
	return r, err
}
