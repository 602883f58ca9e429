package drat

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/sat/cnf"
)

// A step's clause lasts until the next is read.
type step struct {
	deletes bool
	clause  []cnf.Lit
	line    int
}

// A reader reads the steps of a proof. In text form a step is a DIMACS clause,
// after "d" if it deletes. In binary form it is the byte 'a' or 'd', then each
// literal as a varint of twice its variable, plus one if negated, and then 0.
type reader struct {
	*bufio.Reader
	line      int // 0 in a binary proof
	clause    []cnf.Lit
	resembles string // another format, that the proof starts like
}

// The form is told from this many bytes, which hold a first step of 16,000 literals or more.
const bufferSize = 1 << 16

var errPastMaxVar = fmt.Errorf("a variable is past the limit of %d", MaxVar)

// How a line of a solver's output starts, if it may come before the proof.
var header = text.Pattern(`^(c|s |o proof|%RUPD32|\r?\n)`)

// How other formats start, in text and in binary form. A step of LRAT has a number, and after the
// clause a second list. FRAT first repeats the formula, in steps that start with "o".
var (
	lrat = text.Pattern(`^\d+ +(d |(-?[1-9]\d* +)*0 +-?[1-9].* 0\s)|^([ad][^\0]*\0)*a[^\0]+\0[^ad\0][^\0]*\0([ad]|$)`)
	frat = text.Pattern(`^[oa] +\d+ |^o[^\0]+\0`)
)

// skipHeader returns the number of lines that it skipped.
func (r *reader) skipHeader() (lines int) {
	for {
		start, _ := r.Peek(len("o proof")) // an error that matters comes again
		if !header().Match(start) {
			return lines
		}
		for err := bufio.ErrBufferFull; errors.Is(err, bufio.ErrBufferFull); {
			_, err = r.ReadSlice('\n')
		}
		lines++
	}
}

func newReader(proof io.Reader) *reader {
	r := &reader{Reader: bufio.NewReaderSize(proof, bufferSize)}
	skipped := r.skipHeader()
	start, _ := r.Peek(bufferSize) // an error that matters comes again
	if lrat().Match(start) {
		r.resembles = "LRAT"
	} else if frat().Match(start) {
		r.resembles = "FRAT"
	}
	// Both forms may start with "d", but only a binary step ends in a zero byte.
	adds, deletes := bytes.HasPrefix(start, []byte("a")), bytes.HasPrefix(start, []byte("d"))
	ends := bytes.IndexByte(start, 0) >= 0
	isBinary := adds && (ends || len(start) == bufferSize) || deletes && ends
	if !isBinary {
		r.line = 1 + skipped
	}
	return r
}

// next returns io.EOF at the end, and drops a last step that is cut short.
func (r *reader) next() (step, error) {
	s := step{clause: r.clause[:0]}
	literal := r.textLiteral
	if r.line == 0 {
		kind, err := r.ReadByte()
		if err != nil {
			return s, err
		}
		if kind != 'a' && kind != 'd' {
			return s, fmt.Errorf("a step of a binary proof starts with a or d, not the byte %d", kind)
		}
		s.deletes, literal = kind == 'd', r.binaryLiteral
	} else {
		first, err := r.skipBlanks()
		if err != nil {
			return s, err
		}
		s.deletes, s.line = first == 'd', r.line
		if !s.deletes {
			_ = r.UnreadByte() // cannot fail after a read
		}
	}
	for len(s.clause) <= 2*MaxVar {
		l, err := literal()
		if l == 0 || err != nil {
			r.clause = s.clause
			return s, err
		}
		s.clause = append(s.clause, l)
	}
	return s, fmt.Errorf("a clause is past the limit of %d literals", 2*MaxVar)
}

func (r *reader) binaryLiteral() (cnf.Lit, error) {
	n, err := binary.ReadUvarint(r.Reader)
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return 0, io.EOF
	case err != nil:
		return 0, err
	case n/2 > MaxVar:
		return 0, errPastMaxVar
	case n == 1:
		return 0, errors.New("0 cannot be negated")
	case n%2 == 1:
		return -cnf.Lit(n / 2), nil
	}
	return cnf.Lit(n / 2), nil
}

func isBlank(b byte) bool { return b == ' ' || '\t' <= b && b <= '\r' }

// skipBlanks returns the first byte that is neither blank nor in a comment.
func (r *reader) skipBlanks() (byte, error) {
	inComment := false
	for {
		b, err := r.ReadByte()
		switch {
		case err != nil:
			return 0, err
		case b == '\n':
			r.line++
			inComment = false
		case b == 'c':
			inComment = true
		case !inComment && !isBlank(b):
			return b, nil
		}
	}
}

func (r *reader) textLiteral() (cnf.Lit, error) {
	b, err := r.skipBlanks()
	sign := cnf.Lit(1)
	if b == '-' {
		sign = -1
		b, err = r.ReadByte()
	}
	var variable cnf.Lit
	digits := 0
	for ; err == nil && '0' <= b && b <= '9'; digits++ {
		variable = 10*variable + cnf.Lit(b-'0')
		if variable > MaxVar {
			return 0, errPastMaxVar
		}
		b, err = r.ReadByte()
	}
	switch {
	case digits > 0 && errors.Is(err, io.EOF):
		return sign * variable, nil
	case err != nil:
		return 0, err
	case digits == 0 || !isBlank(b):
		return 0, fmt.Errorf("%+q is no part of a literal; is this a DRAT proof?", []byte{b})
	}
	return sign * variable, r.UnreadByte()
}
