package notation

import (
	"regexp"
	"strings"
)

// linkShape matches a web address up to its host, with or without a scheme.
var linkShape = regexp.MustCompile(`^(?i)(?:https?://([^/?#\s]*)|((?:[a-z]+\.)*(?:cubing|twizzle|cubedb)\.net)\b)`)

// siteEscapes are what each site writes in a sequence, beneath the percent escapes.
var siteEscapes = map[string][]escape{
	"alg.cubing.net": underscores,
	"cubedb.net":     underscores,
	"twizzle.net":    nil,
}

var underscores = []escape{{"_", ' '}, {"-", '\''}, {"&#95;", '_'}, {"&#45;", '-'}, {"&#2b;", '+'}}

// A linkRole is what a parameter of a link says about the cube.
type linkRole string

const (
	algRole    linkRole = "alg"
	setupRole  linkRole = "setup"
	puzzleRole linkRole = "puzzle"
	anchorRole linkRole = "anchor"
)

// linkRoles gives the role of each parameter that bears on the cube. The others,
// such as the title and the view, only style the site's page.
var linkRoles = map[string]linkRole{
	"alg":                algRole,
	"puzzle":             puzzleRole,
	"puzzle-description": puzzleRole,
	"puzzlegeometry":     puzzleRole,
	"scramble":           setupRole,
	"setup":              setupRole,
	"setup-alg":          setupRole,
	"type":               anchorRole,
	"setup-anchor":       anchorRole,
}

// cubeNames matches the values of the puzzle parameter that mean this cube: by name, or by its cuts.
var cubeNames = regexp.MustCompile(`^(?i:|3|3x3x3|3x3|333|c f 0?\.3{3,})$`)

// endsAtSetup tells, for each anchor, whether the sequence ends at the setup or starts there.
var endsAtSetup = map[string]bool{
	"": false, "start": false, "moves": false, "reconstruction": false,
	"end": true, "alg": true, "reconstruction-end-with-setup": true,
}

// findLink returns the offset of the address that a text starts with, comments aside.
func findLink(source string) (offset int, ok bool) {
	t := firstAfterComments(&lexer{source: source})
	return t.offset, linkShape.MatchString(source[t.offset:])
}

func firstAfterComments(l *lexer) token {
	t := l.next()
	for t.kind == comment {
		t = l.next()
	}
	return t
}

// A Link is what an address says about a cube.
type Link struct {
	Setup, Alg  Sequence
	EndsAtSetup bool // and does not start there
	// Stickers, unless empty, stand for Setup. They come from the offset StickersAt.
	Stickers   string
	StickersAt int
}

// ScanLink reports whether a text starts with an address, and reads it if so.
func ScanLink(source string) (link Link, found bool, err error) {
	if own, found, err := ScanOwnLink(source); found {
		if err == nil {
			link, err = own.cube()
		}
		return link, true, err
	}
	at, found := findLink(source)
	if found {
		link, err = readLink(source, at)
	}
	return link, found, err
}

func readLink(source string, at int) (link Link, err error) {
	params, err := linkParams(source, at)
	if err != nil {
		return link, err
	}
	if puzzle := params[puzzleRole]; !cubeNames.MatchString(puzzle.value) {
		return link, Refuse(puzzle.origin(0), "the link is for the puzzle %.20q, not the 3x3x3 cube", puzzle.value)
	}
	anchor := params[anchorRole]
	atEnd, ok := endsAtSetup[anchor.value]
	if !ok {
		return link, Refuse(anchor.origin(0),
			"%.20q does not say whether the moves start or end at the setup", anchor.value)
	}
	link.EndsAtSetup = atEnd
	return link.withMoves(params[setupRole], params[algRole])
}

func (link Link) withMoves(setup, alg linkParam) (_ Link, err error) {
	link.Setup, err = setup.moves()
	if err != nil {
		return link, err
	}
	link.Alg, err = alg.moves()
	if len(link.Setup.Turns)+len(link.Alg.Turns) > MaxMoves {
		return link, tooLong(alg.origin(0))
	}
	return link, err
}

// afterAddress matches where a link has surely ended, though its moves may hold bare spaces.
var afterAddress = regexp.MustCompile(`\s+(https?:|//|/\*)`)

// linkParams returns the decoded parameters of the address at an offset, by role.
func linkParams(source string, at int) (map[linkRole]linkParam, error) {
	end := at + strings.IndexAny(source[at:]+"\n", "\r\n")
	if t := firstAfterComments(&lexer{source: source, pos: end}); t.kind != endOfInput {
		return nil, linkNotAlone(t.offset)
	}
	escapes, known := escapesOf(source[at:])
	if !known {
		return nil, Refuse(at, "only links to ringcube, alg.cubing.net, Twizzle and CubeDB can be read")
	}
	if tail := afterAddress.FindStringIndex(source[at:end]); tail != nil {
		end = at + tail[0]
		if t := firstAfterComments(&lexer{source: source, pos: end}); t.kind != endOfInput {
			return nil, linkNotAlone(t.offset)
		}
	}
	address, _, _ := strings.Cut(source[at:end], "#")
	path, query, _ := strings.Cut(strings.TrimSpace(address), "?")
	params, err := parseQuery(source, at+len(path)+len("?"), query, escapes)
	if err != nil {
		return nil, err
	}
	_, hasAlg := params[algRole]
	_, hasSetup := params[setupRole]
	if !hasAlg && !hasSetup {
		return nil, Refuse(at, "the link holds no moves: it has neither an alg nor a setup")
	}
	return params, nil
}

// escapesOf returns the escapes of the site that an address leads to.
func escapesOf(address string) (escapes []escape, known bool) {
	match := linkShape.FindStringSubmatch(address)
	host := strings.ToLower(match[1] + match[2])
	for site, own := range siteEscapes {
		if host == site || strings.HasSuffix(host, "."+site) {
			return own, true
		}
	}
	return nil, false
}

// parseQuery cuts the query at an offset itself, because net/url does not say where a value lies.
func parseQuery(source string, offset int, query string, escapes []escape) (map[linkRole]linkParam, error) {
	params := map[linkRole]linkParam{}
	for pair := range strings.SplitSeq(query, "&") {
		start := offset
		offset += len(pair) + len("&")
		key, value, _ := strings.Cut(pair, "=")
		key = strings.TrimPrefix(key, "amp;") // as copied from a page's source
		role, matters := linkRoles[strings.TrimPrefix(key, "experimental-")]
		if !matters {
			if _, tail, spaced := strings.Cut(value, " "); spaced && IsMoves(tail) {
				return nil, linkNotAlone(start + len(pair) - len(tail))
			}
			continue
		}
		if _, twice := params[role]; twice {
			return nil, Refuse(start, "the link gives its %s twice", role)
		}
		end := start + len(pair)
		param, err := decodeParam(source, end-len(value), end)
		if err != nil {
			return nil, err
		}
		if role == algRole || role == setupRole {
			param = param.unescaped(escapes)
		}
		params[role] = param
	}
	return params, nil
}
