package notation

import (
	"strings"
	"unicode"
)

// NetOrder is the unfolded cube, row by row. Any other order is six face letters.
const NetOrder = "net"

// ParseOrder reads an order, in either case and with any spaces or commas. An empty one stays empty.
func ParseOrder(typed string) (order string, ok bool) {
	letters := strings.Map(func(r rune) rune {
		r = plain(r)
		if isGap(r) || r == ',' {
			return -1
		}
		return unicode.ToUpper(r)
	}, typed)
	missing := func(face rune) bool { return !strings.ContainsRune(letters, face) }
	switch {
	case typed == "":
		return "", true
	case letters == strings.ToUpper(NetOrder):
		return NetOrder, true
	case len(letters) == numFaces && !strings.ContainsFunc(FaceLetters, missing):
		return letters, true
	}
	return "", false
}
