package notation

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// plainForms gives the plain character that each typographic one stands for.
// Full-width forms and dashes are not listed, since Unicode knows them.
var plainForms = func() map[rune]rune {
	forms := map[rune]rune{}
	for plain, typed := range map[rune]string{
		'\'': "`´‘’‛′‵ʹʻʼʽʾʿˈˊˋ΄᾽᾿՚׳ꞌꞋ❛❜\u0374\u1fef\u1ffd",
		'"':  "“”„‟″‶ʺˮ〃〝〞",
		'-':  "−⁻˗",
		'*':  "×✕✖⨉⨯∗",
		'^':  "ˆ",
		',':  "、﹐﹑",
		':':  "∶﹕꞉",
		'.':  "。…﹒",
		'(':  "﹙⁽",
		')':  "﹚⁾",
		'[':  "【〔〖〘〚「『﹝⟦",
		']':  "】〕〗〙〛」』﹞⟧",
		'\n': "\r\v\f\u0085\u2028\u2029",
	} {
		for _, r := range typed {
			forms[r] = plain
		}
	}
	return forms
}()

// plain returns the character that r stands for. Every line end is '\n'.
func plain(r rune) rune {
	if ' ' <= r && r < utf8.RuneSelf && r != '`' {
		return r // nearly every character, so it is spared the tables
	}
	if r >= utf8.RuneSelf {
		if folded := width.LookupRune(r).Folded(); folded != 0 {
			r = folded
		}
		if unicode.Is(unicode.Pd, r) {
			return '-'
		}
	}
	if form, ok := plainForms[r]; ok {
		return form
	}
	return r
}

// invisible reports whether r takes no room, and so neither means nor separates anything.
func invisible(r rune) bool {
	return r >= utf8.RuneSelf &&
		unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// numerals are the rows of digits. A number keeps to one row, so R2² is not R22.
var numerals = [][]rune{[]rune("0123456789"), []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")}

// lookalikes are the Cyrillic and Greek letters that pass for a move. They are
// refused, since on the typist's keyboard they sit on the key of another letter.
var lookalikes = map[rune]rune{
	'В': 'B', 'Е': 'E', 'М': 'M', 'Ѕ': 'S', 'Х': 'X', 'У': 'Y', 'х': 'x', 'у': 'y', 'ԁ': 'd', 'г': 'r',
	'Β': 'B', 'Ε': 'E', 'Μ': 'M', 'Χ': 'X', 'Υ': 'Y', 'Ζ': 'Z', 'χ': 'x', 'γ': 'y', 'υ': 'u',
}
