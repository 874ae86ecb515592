package notation

import (
	"errors"
	"net/url"
	"strings"
)

// A linkParam is a parameter's decoded value, with the offset in the input of
// each of its bytes and of its end. The zero linkParam is one that is absent.
type linkParam struct {
	value   string
	origins []int32
}

func (p linkParam) origin(i int) int {
	if p.origins == nil {
		return 0
	}
	return int(p.origins[i])
}

// decodeParam undoes the percent escapes of the value between two offsets.
func decodeParam(source string, from, to int) (linkParam, error) {
	var value strings.Builder
	var origins []int32
	for at := from; at < to; {
		next := at + 1
		if source[at] == '%' {
			next = min(at+len("%20"), to)
		}
		decoded, err := url.QueryUnescape(source[at:next])
		if err != nil {
			return linkParam{}, Refuse(at,
				"a %% in a link needs two hexadecimal digits after it; the link may be cut short")
		}
		value.WriteString(decoded)
		origins = append(origins, int32(at))
		at = next
	}
	return linkParam{value.String(), append(origins, int32(to))}, nil
}

// An escape is a site's own way to write one byte.
type escape struct {
	written string
	meaning byte
}

// unescaped undoes a site's own escapes.
func (p linkParam) unescaped(escapes []escape) linkParam {
	var value strings.Builder
	origins := make([]int32, 0, len(p.origins))
	for i := 0; i < len(p.value); {
		meaning, size := firstByte(p.value[i:], escapes)
		value.WriteByte(meaning)
		origins = append(origins, p.origins[i])
		i += size
	}
	return linkParam{value.String(), append(origins, p.origins[len(p.value)])}
}

// firstByte returns the byte that a value starts with, and the length of its spelling.
func firstByte(value string, escapes []escape) (meaning byte, size int) {
	for _, e := range escapes {
		if strings.HasPrefix(value, e.written) {
			return e.meaning, len(e.written)
		}
	}
	return value[0], 1
}

// moves reads the value, and places any error in the source that it came from.
func (p linkParam) moves() (Sequence, error) {
	s, err := Moves(p.value)
	if e, ok := errors.AsType[*Error](err); ok {
		e.Offset = p.origin(e.Offset)
		e.Unclosed = false
	}
	return s, err
}
