package drat

// A propagator finds what clauses force. It watches the first two literals of
// each, and looks at a clause only when one of those becomes false.
//
// Some solvers' proofs never delete, and propagating all that was ever learnt
// would take far longer than the search did. So clauses that no conflict has
// needed for a while are cold, and are tried only when the hot ones force no
// more. That changes the order of propagation, but not what it can find.
type propagator struct {
	store
	tiers   [cold + 1]tier
	isTrue  []bool
	trail   []literal  // what is forced, and then what a check assumes and finds
	reasons []clauseID // what forced each literal of the trail, or 0

	conflicts uint32   // the clock by which clauses age
	neededAt  []uint32 // the last conflict that needed each literal to be false
	nextSort  uint32
}

type tier struct {
	watches    [][]watch
	propagated int // how much of the trail
}

type watch struct {
	clause  clauseID
	blocker literal // one of its literals; while that is true, the clause need not be read
}

// The first two count conflicts.
const (
	hotFor            = 2000       // on gophersat's proofs, both 500 and 6,000 were slower
	sortEvery         = hotFor / 2 // so that no clause stays hot for much longer
	sortedPerConflict = 256        // clauses; a large formula is sorted less often, lest that outweigh the checks
)

// grow makes room for another variable.
func (p *propagator) grow() {
	p.isTrue = append(p.isTrue, false, false)
	p.neededAt = append(p.neededAt, 0, 0)
	p.tiers[hot].watches = append(p.tiers[hot].watches, nil, nil)
	p.tiers[cold].watches = append(p.tiers[cold].watches, nil, nil)
}

func (p *propagator) watch(id clauseID, s state) {
	p.setState(id, s)
	clause, watches := p.literals(id), p.tiers[s].watches
	watches[clause[0]] = append(watches[clause[0]], watch{id, clause[1]})
	watches[clause[1]] = append(watches[clause[1]], watch{id, clause[0]})
}

// hold starts to propagate a clause whose first two literals are open.
func (p *propagator) hold(clause []literal) {
	p.watch(p.insert(clause, p.conflicts), hot)
	if p.conflicts >= p.nextSort {
		p.sortIntoTiers()
	}
}

func (p *propagator) sortIntoTiers() {
	for l := range p.tiers[hot].watches {
		p.tiers[hot].watches[l], p.tiers[cold].watches[l] = p.tiers[hot].watches[l][:0], p.tiers[cold].watches[l][:0]
	}
	for id := range p.all() {
		if p.conflicts-p.lastNeeded(id) < hotFor {
			p.watch(id, hot)
		} else {
			p.watch(id, cold)
		}
	}
	p.nextSort = p.conflicts + max(sortEvery, uint32((p.held+len(p.isTrue))/sortedPerConflict))
}

func (p *propagator) assign(l literal, reason clauseID) {
	p.isTrue[l] = true
	p.trail, p.reasons = append(p.trail, l), append(p.reasons, reason)
}

// backtrack returns to a trail that was fully propagated.
func (p *propagator) backtrack(length int) {
	for _, l := range p.trail[length:] {
		p.isTrue[l] = false
	}
	p.trail, p.reasons = p.trail[:length], p.reasons[:length]
	p.tiers[hot].propagated, p.tiers[cold].propagated = length, length
}

// findsConflict propagates until nothing more is forced, or a clause is false.
func (p *propagator) findsConflict() bool {
	start := p.tiers[cold].propagated
	for p.tiers[cold].propagated < len(p.trail) {
		s := hot
		if p.tiers[hot].propagated == len(p.trail) {
			s = cold
		}
		if conflict := p.visitNext(s); conflict != 0 {
			p.warmCauses(conflict, start)
			return true
		}
	}
	return false
}

// warmCauses makes hot the clauses that led to a conflict, back to a place in the trail.
func (p *propagator) warmCauses(conflict clauseID, start int) {
	p.conflicts++
	p.warm(conflict)
	for i := len(p.trail) - 1; i >= start; i-- {
		if p.reasons[i] != 0 && p.neededAt[p.trail[i].not()] == p.conflicts {
			p.warm(p.reasons[i])
		}
	}
}

func (p *propagator) warm(id clauseID) {
	for _, l := range p.literals(id) {
		p.neededAt[l] = p.conflicts
	}
	p.setLastNeeded(id, p.conflicts)
	if p.state(id) == cold {
		p.watch(id, hot)
	}
}

// visitNext moves a tier's watches off the next literal that has become false, and returns a false clause or 0.
func (p *propagator) visitNext(s state) (conflict clauseID) {
	t := &p.tiers[s]
	falsified := p.trail[t.propagated].not()
	t.propagated++
	isTrue, watches := p.isTrue, t.watches[falsified]
	kept := 0
next:
	for i, w := range watches {
		if isTrue[w.blocker] {
			watches[kept] = w
			kept++
			continue
		}
		if p.state(w.clause) != s {
			continue // deleted, or hot again
		}
		clause := p.literals(w.clause)
		other := clause[0] ^ clause[1] ^ falsified
		w.blocker = other
		if !isTrue[other] {
			for k := 2; k < len(clause); k++ {
				if l := clause[k]; !isTrue[l.not()] {
					clause[0], clause[1], clause[k] = other, l, falsified
					t.watches[l] = append(t.watches[l], w)
					continue next
				}
			}
			if isTrue[other.not()] {
				t.watches[falsified] = append(watches[:kept], watches[i:]...)
				return w.clause
			}
			p.assign(other, w.clause)
		}
		watches[kept] = w
		kept++
	}
	t.watches[falsified] = watches[:kept]
	return 0
}
