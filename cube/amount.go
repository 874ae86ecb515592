package cube

// amount reads how many times the move or group before it is made: negative
// for the inverse. All of it touches that item, except round a times sign.
func (p *parser) amount(afterGroup bool) (int, error) {
	primes := p.prime(0)
	times, err := p.timesSign(afterGroup)
	if err != nil {
		return 0, err
	}
	if times && p.ahead.kind == '-' {
		p.ahead.joined = true
		primes = p.prime(primes)
	}
	n := 1
	if p.touches(number) || times && p.ahead.kind == number {
		t := p.take()
		if n = t.value; n > maxMoves {
			return 0, syntaxError(p.text, t.offset, "the count is too large; the limit is 1,000,000")
		}
		primes = p.prime(primes)
	}
	if isPrime(p.ahead) {
		return 0, syntaxError(p.text, p.ahead.offset, "two primes could mean the inverse twice or a half turn; write R, R' or R2")
	}
	return n * (1 - 2*primes), nil
}

func isPrime(t token) bool { return t.joined && (t.kind == '\'' || t.kind == '-' || t.kind == 'i') }

// prime takes a prime if one comes next and the amount has none yet, and
// returns how many it now has.
func (p *parser) prime(primes int) int {
	if primes > 0 || !isPrime(p.ahead) {
		return primes
	}
	if t := p.take(); t.kind == '-' && p.ahead.joined {
		if _, ok := moveOf(p.ahead.kind); ok {
			p.joiners = append(p.joiners, t.offset)
		}
	}
	return 1
}

// timesSign takes a *, × or ^ that a count follows, or an x that can only mean the same.
func (p *parser) timesSign(afterGroup bool) (bool, error) {
	sign := p.ahead
	letter := afterGroup && (sign.kind == 'x' || sign.kind == 'X')
	if sign.newLine || !letter && sign.kind != '*' && sign.kind != '^' {
		return false, nil
	}
	count, after := p.beyond()
	negative := !letter && count.kind == '-' && after.kind == number && after.joined
	if count.newLine || count.kind != number && !negative {
		return false, nil
	}
	if letter && !count.joined && after.kind == '.' && after.joined {
		return false, nil // a rotation, then a line number
	}
	// Rotations are written with counts up to 3; repeats seldom have a prime.
	if letter && count.joined {
		likeRotation := count.value < 3 || isPrime(after)
		if likeRotation && !sign.joined {
			return false, nil
		}
		if likeRotation || !sign.joined && count.value == 3 {
			return false, syntaxError(p.text, sign.offset,
				"this could be a repeat or a rotation; write (R U)%[1]d to repeat, or R U x%[1]d to rotate", count.value)
		}
	}
	p.take()
	return true, nil
}
