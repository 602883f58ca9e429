package drat

// A propagator finds what clauses force. It watches the first two literals of
// each, and looks at a clause only when one of those becomes false.
type propagator struct {
	store
	isTrue     []bool
	trail      []literal // what is forced, and then what a check assumes and finds
	propagated int       // how much of the trail
	watches    [][]watch
}

type watch struct {
	clause  clauseID
	blocker literal // one of its literals; while that is true, the clause need not be read
}

// grow makes room for another variable.
func (p *propagator) grow() {
	p.isTrue = append(p.isTrue, false, false)
	p.watches = append(p.watches, nil, nil)
}

func (p *propagator) watch(id clauseID) {
	clause := p.literals(id)
	p.watches[clause[0]] = append(p.watches[clause[0]], watch{id, clause[1]})
	p.watches[clause[1]] = append(p.watches[clause[1]], watch{id, clause[0]})
}

func (p *propagator) watchAll() {
	clear(p.watches)
	for id := range p.all() {
		p.watch(id)
	}
}

func (p *propagator) assign(l literal) {
	p.isTrue[l] = true
	p.trail = append(p.trail, l)
}

// backtrack returns to a trail that was fully propagated.
func (p *propagator) backtrack(length int) {
	for _, l := range p.trail[length:] {
		p.isTrue[l] = false
	}
	p.trail, p.propagated = p.trail[:length], length
}

// findsConflict propagates until nothing more is forced, or a clause is false.
func (p *propagator) findsConflict() bool {
	for ; p.propagated < len(p.trail); p.propagated++ {
		if p.visit(p.trail[p.propagated].not()) {
			return true
		}
	}
	return false
}

// visit moves the watches of a literal that is now false, and reports a conflict.
func (p *propagator) visit(falsified literal) (conflict bool) {
	isTrue, watches := p.isTrue, p.watches[falsified]
	kept := 0
next:
	for i, w := range watches {
		if isTrue[w.blocker] {
			watches[kept] = w
			kept++
			continue
		}
		if p.isDeleted(w.clause) {
			continue
		}
		clause := p.literals(w.clause)
		other := clause[0] ^ clause[1] ^ falsified
		w.blocker = other
		if !isTrue[other] {
			for k := 2; k < len(clause); k++ {
				if l := clause[k]; !isTrue[l.not()] {
					clause[0], clause[1], clause[k] = other, l, falsified
					p.watches[l] = append(p.watches[l], w)
					continue next
				}
			}
			if isTrue[other.not()] {
				p.watches[falsified] = append(watches[:kept], watches[i:]...)
				return true
			}
			p.assign(other)
		}
		watches[kept] = w
		kept++
	}
	p.watches[falsified] = watches[:kept]
	return false
}
