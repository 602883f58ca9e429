package problem

import (
	"slices"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// A Quota bounds how many of some letters every block has, or at least one.
type Quota struct {
	Rule        puzzle.Rule
	Letters     []Letter // those that can be on a block
	Least, Most int
}

// OfEveryBlock reports whether one block that meets the quota is not enough.
func (q Quota) OfEveryBlock() bool { return q.Rule.Key == puzzle.KeyEach }

func (p *Problem) addQuotas(key puzzle.Key, quotas []puzzle.Quota) {
	for i, source := range quotas {
		q := Quota{Rule: puzzle.Rule{Key: key, Index: i}, Least: source.N, Most: source.N}
		for _, letter := range source.Letters {
			if l, placed := p.numbers[letter]; placed && !slices.Contains(q.Letters, l) {
				q.Letters = append(q.Letters, l)
			}
		}
		switch source.Bound {
		case puzzle.AtLeast:
			q.Most = puzzle.MaxFaces
		case puzzle.AtMost:
			q.Least = 0
		case puzzle.Exactly:
		}
		p.Quotas = append(p.Quotas, q)
	}
}

// quotaOutOfReach finds a quota that asks for more letters than there are, or a block has room for.
func (p *Problem) quotaOutOfReach() error {
	for _, q := range p.Quotas {
		if faces := slices.Max(p.Sizes); q.Least > faces {
			return Impossible("faces", "%s cannot hold, since no block has more than %s",
				p.describe(q.Rule), text.Count(faces, "face"))
		}
		if q.Least > len(q.Letters) {
			return p.tooFewFor(q, q.Least)
		}
	}
	return nil
}

// unevenShares counts the letters of a quota that all blocks must meet. A solver would need a pigeonhole proof.
func (p *Problem) unevenShares() error {
	blocks := len(p.Sizes)
	for _, q := range p.Quotas {
		placed := len(slices.DeleteFunc(slices.Clone(q.Letters), p.IsElective))
		switch {
		case p.Repeats || !q.OfEveryBlock():
		case q.Least*blocks > len(q.Letters):
			return p.tooFewFor(q, q.Least*blocks)
		case q.Most*blocks < placed:
			return Impossible("blocks", "%s leaves room for %d of those letters, but %d are placed",
				p.describe(q.Rule), q.Most*blocks, placed)
		}
	}
	return nil
}

func (p *Problem) tooFewFor(q Quota, needed int) error {
	return Impossible("alphabet", "%s needs %d of those letters, but the puzzle places %d",
		p.describe(q.Rule), needed, len(q.Letters))
}
