package puzzle

import (
	"errors"
	"fmt"
	"slices"

	"github.com/blocksat/blocksat/internal/text"
)

// A Bound says how a count must compare with a number.
type Bound string

// The bounds, as a puzzle file writes them.
const (
	AtLeast Bound = "at least"
	AtMost  Bound = "at most"
	Exactly Bound = "exactly"
)

// A Quota bounds how many different ones of some letters a block has. Letters that are one face, turned, count once.
type Quota struct {
	Bound   Bound
	N       int
	Letters []Letter
}

// String gives "at least 1 of A E I O U".
func (q Quota) String() string {
	return fmt.Sprintf("%s %d of %s", q.Bound, q.N, text.Spaced(q.Letters))
}

func (q Quota) allows(n int) bool {
	return n == q.N || q.Bound == AtLeast && n > q.N || q.Bound == AtMost && n < q.N
}

func (q Quota) validate() error {
	if !slices.Contains([]Bound{AtLeast, AtMost, Exactly}, q.Bound) || q.N < 0 || len(q.Letters) == 0 {
		return errQuotaForm
	}
	return overLimit(q.N, "faces on a block", MaxFaces)
}

var errQuotaForm = errors.New(
	`want "at least", "at most" or "exactly", a number, "of" and letters: at least 1 of A E I O U`)

func (p *Puzzle) quotaLetters() (letters []Letter) {
	for _, q := range slices.Concat(p.Each, p.Some) {
		letters = append(letters, q.Letters...)
	}
	return letters
}

func (p *Puzzle) validateQuotas() error {
	for _, q := range slices.Concat(p.Each, p.Some) {
		if err := q.validate(); err != nil {
			return err
		}
	}
	if p.Except < 0 || p.Except > len(p.Words) {
		return fmt.Errorf("except is %d, but the puzzle has %s", p.Except, text.Count(len(p.Words), "word"))
	}
	return nil
}
