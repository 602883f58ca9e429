package cnf

// Counting is done by totalizers (Bailleux and Boufkhad, 2003): a balanced
// tree in which each node holds its leaves' sum in unary. Unit propagation
// then enforces a bound as soon as it is reached.

// A Cardinality is a way to count literals.
type Cardinality int

// The ways to count. Both propagate fully.
const (
	Totalizer Cardinality = iota
	// Sequential is Sinz's counter (2005): the same tree, unbalanced into a chain that adds one literal at a time.
	Sequential
)

// All requires that each of the literals is true.
func (f *Formula) All(lits []Lit) {
	for _, l := range lits {
		f.Add(l)
	}
}

// Either makes a literal true just if one of the others is.
func (f *Formula) Either(lit Lit, others ...Lit) {
	f.When(lit, func() { f.Add(others...) })
	f.When(lit.Not(), func() { f.All(Negated(others)) })
}

// AtMostOne allows at most one of the literals to be true.
func (f *Formula) AtMostOne(lits []Lit) {
	// Pairs propagate in one step, but their number grows with the square, so a
	// long list is cut into groups that a new variable stands for.
	const pairwise, group = 16, 4
	for len(lits) > pairwise {
		some := f.NewLit()
		f.AtMostOne(append(lits[:group-1:group-1], some.Not()))
		lits = append(lits[group-1:len(lits):len(lits)], some)
	}
	for i, a := range lits {
		for _, b := range lits[:i] {
			f.Add(b.Not(), a.Not())
		}
	}
}

// Between requires that from least to most of the literals are true.
func (f *Formula) Between(lits []Lit, least, most int) {
	n := len(lits)
	switch {
	case least > min(n, most) || most < 0:
		f.Add()
	case least == n:
		f.All(lits)
	case most == 0:
		f.All(Negated(lits))
	case least == 1:
		f.Add(lits...)
		f.Between(lits, 0, most)
	case most == 1:
		f.AtMostOne(lits)
	case least > 0 || most < n:
		t := totalizer{f: f, limit: least, down: least > 0, up: most < n}
		if t.up {
			t.limit = most + 1
		}
		sum := t.sum(lits)
		if t.down {
			f.Add(sum[least-1])
		}
		if t.up {
			f.Add(sum[most].Not())
		}
	}
}

// Thresholds returns literals of which the first, if true, makes at least one
// of lits true, the second at least two, and so on up to limit.
func (f *Formula) Thresholds(lits []Lit, limit int) []Lit {
	if len(lits) == 0 || limit <= 0 {
		return nil
	}
	return totalizer{f: f, limit: limit, down: true}.sum(lits)
}

type totalizer struct {
	f     *Formula
	limit int
	up    bool // true inputs make outputs true
	down  bool // true outputs need true inputs
}

func (t totalizer) sum(lits []Lit) []Lit {
	if len(lits) == 1 {
		return lits
	}
	split := len(lits) / 2
	if t.f.Cardinality == Sequential {
		split = len(lits) - 1
	}
	left, right := t.sum(lits[:split]), t.sum(lits[split:])
	out := t.f.NewLits(min(len(left)+len(right), t.limit))
	// at is 0, which clauses drop, where a side has no such output.
	at := func(side []Lit, i int) Lit {
		if i < 0 || i >= len(side) {
			return 0
		}
		return side[i]
	}
	for i := 0; i <= len(left); i++ {
		for j := 0; j <= len(right) && i+j <= len(out); j++ {
			if t.up && i+j > 0 {
				t.f.Add(at(left, i-1).Not(), at(right, j-1).Not(), out[i+j-1])
			}
			if t.down && i+j < len(out) {
				t.f.Add(at(left, i), at(right, j), out[i+j].Not())
			}
		}
	}
	return out
}
