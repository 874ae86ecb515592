package notation

import (
	"regexp"
	"strconv"
	"strings"
)

// An OwnLink is what a link to ringcube's own page says. It is all in the fragment, which no server sees:
//
//	https://any.host/any/path/#v=1&screen=play&setup=R+U&at=1&alg=U%27+R%27&end
//
// Any parameter may be left out. But a link that gives its version must close with "end", by which one
// that has been cut short is known.
type OwnLink struct {
	Screen, Lesson, Step string
	// HasCube says that there is a set-up or moves, even if they are empty.
	HasCube bool
	// Cursor is how many of the moves have been made, or NoCursor.
	Cursor int

	setup, alg linkParam
	at         int // the offset of the fragment
}

// NoCursor is the Cursor of a link that is to be played from its start.
const NoCursor = -1

// The parameters of an own link, and the version of its format.
const (
	VersionKey = "v"
	ScreenKey  = "screen"
	LessonKey  = "lesson"
	StepKey    = "step"
	SetupKey   = "setup"
	CursorKey  = "at"
	AlgKey     = "alg"
	EndKey     = "end"

	LinkVersion = "1"
)

var (
	ownKey = regexp.MustCompile(`^(?:v|screen|lesson|step|setup|at|alg|end)$`)
	// ownAddress matches an address up to a fragment that begins as only ours do.
	ownAddress = regexp.MustCompile(`^((?i:https?|file)://[^#\s]*#)(?:v|screen|lesson|step|setup|at|alg)=`)
)

// ScanOwnLink reports whether a text starts with a link to ringcube's own page, and reads it if so.
func ScanOwnLink(source string) (link OwnLink, found bool, err error) {
	start := firstAfterComments(&lexer{source: source}).offset
	match := ownAddress.FindStringSubmatch(source[start:])
	if match == nil || isAnotherSites(source[start:]) {
		return link, false, nil
	}
	at := start + len(match[1])
	params, err := ownParams(source, at)
	if err != nil {
		return link, true, err
	}
	_, hasSetup := params[SetupKey]
	_, hasAlg := params[AlgKey]
	link = OwnLink{
		Screen: params[ScreenKey].value, Lesson: params[LessonKey].value, Step: params[StepKey].value,
		HasCube: hasSetup || hasAlg, Cursor: NoCursor, setup: params[SetupKey], alg: params[AlgKey], at: at,
	}
	if cursor, given := params[CursorKey]; given {
		made, err := strconv.ParseUint(cursor.value, 10, 31)
		if err != nil {
			return link, true, Refuse(cursor.origin(0), "%.20q in the link is not a number of moves", cursor.value)
		}
		link.Cursor = int(made)
	}
	return link, true, nil
}

func isAnotherSites(address string) bool {
	if !linkShape.MatchString(address) {
		return false
	}
	_, known := escapesOf(address)
	return known
}

// ownParams returns the decoded parameters of the fragment at an offset.
func ownParams(source string, at int) (map[string]linkParam, error) {
	end := at + strings.IndexAny(source[at:]+"\n", "\r\n")
	if t := firstAfterComments(&lexer{source: source, pos: end}); t.kind != endOfInput {
		return nil, linkNotAlone(t.offset)
	}
	fragment := strings.TrimRight(source[at:end], " \t")
	version, versioned := strings.CutPrefix(fragment, VersionKey+"=")
	version, _, _ = strings.Cut(version, "&")
	if versioned && (version == LinkVersion || version == "") {
		fragment = strings.TrimRight(fragment, ".,。，") // of the sentence that it was copied from
		if !strings.HasSuffix(fragment, "&"+EndKey) {
			return nil, Refuse(at+len(fragment), "it is cut short; a whole link closes with &end")
		}
	}
	params := map[string]linkParam{}
	for pair := range strings.SplitSeq(fragment, "&") {
		key, value, _ := strings.Cut(pair, "=")
		key = strings.TrimPrefix(key, "amp;") // as copied from a page's source
		param, err := decodeParam(source, at+len(pair)-len(value), at+len(pair))
		switch _, twice := params[key]; {
		case err != nil:
			return nil, err
		case key == VersionKey && value != LinkVersion:
			return nil, Refuse(at, "the link is of version %.10q, which this ringcube does not know", value)
		case !ownKey.MatchString(key):
			return nil, Refuse(at, "%.20q means nothing in a ringcube link", key)
		case twice:
			return nil, Refuse(at, "the link gives its %s twice", key)
		}
		params[key] = param
		at += len(pair) + len("&")
	}
	return params, nil
}

// cube returns the link's set-up and moves.
func (l OwnLink) cube() (link Link, err error) {
	if !l.HasCube {
		return link, Refuse(l.at, "the link holds no cube: it leads to a screen or a lesson of the window")
	}
	stickers := ScanListing(l.setup.value)
	if _, err := l.setup.moves(); stickers.Certain() || err != nil && stickers.Plausible() {
		link.Stickers = l.setup.value
		link.StickersAt = l.setup.origin(0)
		l.setup = linkParam{}
	}
	return link.withMoves(l.setup, l.alg)
}
