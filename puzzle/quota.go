package puzzle

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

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
	return fmt.Sprintf("%s %d of %s", q.Bound, q.N, listLetters(q.Letters, ","))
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

func (rd *reader) readEach(value string) error { return rd.addQuota(&rd.puzzle.Each, value) }

func (rd *reader) readSome(value string) error { return rd.addQuota(&rd.puzzle.Some, value) }

var quotaForm = text.Pattern(`(?i)^(at\s+least|at\s+most|exactly)\s+(\d+)\s+of\b:?(.*)$`)

func (rd *reader) addQuota(list *[]Quota, value string) error {
	parts := quotaForm().FindStringSubmatch(value)
	if parts == nil {
		return errQuotaForm
	}
	q := Quota{Bound: Bound(strings.ToLower(strings.Join(strings.Fields(parts[1]), " ")))}
	q.N, _ = strconv.Atoi(parts[2]) // too large a number reads as the largest int
	letters := strings.TrimSpace(parts[3])
	if err := cmp.Or(rd.addLetters(&q.Letters, letters), rd.checkInOrder(letters)); err != nil {
		return err
	}
	*list = append(*list, q)
	return q.validate()
}

// checkInOrder tells AEIOU from VOWELS, whose letters would make a rule that nobody meant.
func (rd *reader) checkInOrder(value string) error {
	for _, run := range rd.runs(withoutAnd(value)) {
		if !slices.IsSorted(Word(text.Fold(run)).Letters()) {
			return errWordOrLetters(run)
		}
	}
	return nil
}

func (rd *reader) readExcept(value string) error {
	n, isCount := text.AsCount(value)
	if !isCount {
		return fmt.Errorf(`want the number of words that cannot be spelled, not %s; to name them, use "not:"`,
			text.Quote(value))
	}
	rd.puzzle.Except = n
	return nil
}
