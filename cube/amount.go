package cube

import "ringcube/internal/text"

// amount reads how many times the move or group before it is made: negative
// for the inverse. All of it touches that item, except round a times sign.
func (p *parser) amount(afterGroup bool) (int, error) {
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
		if count.value > maxMoves {
			return 0, p.errorAt(count.offset, "the count is too large; the limit is 1,000,000")
		}
		n = count.value
		if !inverse {
			inverse = p.takePrime()
		}
	}
	if isPrime(p.ahead) {
		return 0, p.errorAt(p.ahead.offset, "two primes could mean the inverse twice or a half turn; write R, R' or R2")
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
		if _, ok := moveOf(p.ahead.kind); ok {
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
	if isLetter {
		repeats, err := p.xRepeats(sign, count, after)
		if !repeats {
			return false, err
		}
	}
	p.take()
	return true, nil
}

// xRepeats reports whether an x between a group and a count is a times sign and not a rotation.
func (p *parser) xRepeats(x, count, after token) (bool, error) {
	if !count.joined {
		isLineNumber := after.kind == '.' && after.joined
		return !isLineNumber, nil
	}
	// Rotations are written with counts up to 3; repeats seldom have a prime.
	const largestRotation = 3
	likeRotation := count.value < largestRotation || isPrime(after)
	if likeRotation && !x.joined {
		return false, nil
	}
	if likeRotation || !x.joined && count.value == largestRotation {
		return false, p.errorAt(x.offset,
			"this could be a repeat or a rotation; write (R U)%[1]v to repeat, or R U x%[1]v to rotate",
			text.Digits(count.value))
	}
	return true, nil
}
