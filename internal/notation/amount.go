package notation

import "ringcube/internal/text"

// amount reads how many times the move or group before it is made: negative
// for the inverse. All of it touches that item, except round a times sign.
func (p *parser) amount(afterGroup bool) (int, error) {
	if !afterGroup && p.takeTouching('+') {
		return 1, nil
	}
	inverse := p.takePrime()
	times, err := p.takeTimesSign(afterGroup)
	if err != nil {
		return 0, err
	}
	if times && p.ahead.kind == '-' {
		p.ahead.joined = true // as in R^ -1
		if !inverse {
			inverse = p.takePrime()
		}
	}
	n := 1
	if p.touches(number) || times && p.ahead.kind == number {
		count := p.take()
		if count.value > MaxMoves {
			return 0, Refuse(count.offset, "the count is too large; the limit is 1,000,000")
		}
		n = count.value
		if !inverse {
			inverse = p.takePrime()
		}
	}
	if isPrime(p.ahead) {
		return 0, Refuse(p.ahead.offset, "two primes could mean the inverse twice or a half turn; write R, R' or R2")
	}
	if inverse {
		return -n, nil
	}
	return n, nil
}

func isPrime(t token) bool { return t.joined && (t.kind == '\'' || t.kind == '-' || t.kind == 'i') }

// takePrime takes a prime if one comes next, and reports whether it did.
func (p *parser) takePrime() bool {
	if !isPrime(p.ahead) {
		return false
	}
	prime := p.take()
	if prime.kind == '-' && p.ahead.joined {
		if _, ok := turnOf(p.ahead.kind); ok {
			p.joiningDashes = append(p.joiningDashes, prime.offset)
		}
	}
	return true
}

// takeTimesSign takes a *, × or ^ that a count follows, or an x that can only mean the same.
func (p *parser) takeTimesSign(afterGroup bool) (bool, error) {
	sign := p.ahead
	isLetter := afterGroup && (sign.kind == 'x' || sign.kind == 'X')
	if sign.newLine || !isLetter && sign.kind != '*' && sign.kind != '^' {
		return false, nil
	}
	count, after := p.beyond()
	negative := !isLetter && count.kind == '-' && after.kind == number && after.joined
	if count.newLine || count.kind != number && !negative {
		return false, nil
	}
	if !afterGroup && p.items > 1 && (sign.kind == '*' || !sign.joined) {
		return false, Refuse(sign.offset,
			"this could repeat the last move or all of them; put brackets round what repeats, as in (R U)%v",
			text.Digits(count.value))
	}
	if isLetter {
		repeats, err := p.xRepeats(sign, count, after)
		if !repeats {
			return false, err
		}
	}
	p.take()
	return true, nil
}

// Rotations are written with counts up to 3; repeats seldom have a prime.
const largestRotation = 3

// checkTimesLetter refuses an x3 or more that comes next, after a move, where it could mean "times".
func (p *parser) checkTimesLetter() error {
	x := p.ahead
	if x.kind != 'x' && x.kind != 'X' || p.letters == 0 {
		return nil
	}
	count, after := p.beyond()
	isLast := after.kind == endOfInput || after.kind == ')'
	if count.kind == number && count.value == 2 && isLast && p.letters > 1 && !p.afterGroup() {
		p.note(text.Say("x2 at the end is read as the rotation; to make the moves twice, write (R U)2"))
	}
	if count.kind != number || !count.joined || count.value < largestRotation || isPrime(after) {
		return nil
	}
	rotation := [...]string{"x0", "x", "x2", "x'"}[count.value%4]
	return Refuse(x.offset, "this could be a repeat or a rotation; write (R U)%v to repeat, or %s to rotate",
		text.Digits(count.value), rotation)
}

// xRepeats reports whether an x between a group and a count is a times sign and not a rotation.
func (p *parser) xRepeats(x, count, after token) (bool, error) {
	if !count.joined {
		isLineNumber := after.kind == '.' && after.joined
		return !isLineNumber, nil
	}
	likeRotation := count.value < largestRotation || isPrime(after)
	if likeRotation && !x.joined {
		if count.value == 2 && !isPrime(after) {
			p.note(text.Say("x2 after a bracket is read as the rotation; to repeat the bracket twice, write (R U)2"))
		}
		return false, nil
	}
	if likeRotation || !x.joined && count.value == largestRotation {
		return false, Refuse(x.offset,
			"this could be a repeat or a rotation; write (R U)%[1]v to repeat, or R U x%[1]v to rotate",
			text.Digits(count.value))
	}
	return true, nil
}
