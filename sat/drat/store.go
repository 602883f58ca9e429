package drat

import (
	"iter"
	"slices"
)

// A store keeps clauses side by side, which propagation reads quickest, and finds them by their literals.
type store struct {
	arena              []literal
	byHash             map[uint32]clauseID // the first of a chain
	held, heldLiterals int
	// occurrences has the clauses of each literal, deleted ones too. Most proofs
	// have no RAT step, so it is nil until one asks.
	occurrences map[literal][]clauseID
}

// A clauseID is the place of a clause's literals in the arena. Its header is just before, so it is never 0.
type clauseID uint32

// The words of a header, counted back from the literals.
const (
	sizeWord   = 1
	stateWord  = 2
	neededWord = 3 // the last conflict that needed the clause
	chainWord  = 4 // the next clause with the same hash, or 0
	headerSize = 4
)

// A state says which of the propagator's tiers watches a clause, if any.
type state uint32

const (
	hot state = iota
	cold
	deleted
)

func (s *store) literals(id clauseID) []literal {
	return s.arena[id : id+clauseID(s.arena[id-sizeWord])]
}

func (s *store) state(id clauseID) state        { return state(s.arena[id-stateWord]) }
func (s *store) setState(id clauseID, to state) { s.arena[id-stateWord] = literal(to) }

func (s *store) lastNeeded(id clauseID) uint32         { return uint32(s.arena[id-neededWord]) }
func (s *store) setLastNeeded(id clauseID, now uint32) { s.arena[id-neededWord] = literal(now) }

// hash does not depend on the order of the literals, which propagation changes.
func hash(clause []literal) (sum uint32) {
	const golden = 0x9e3779b97f4a7c15 // 2^64 over the golden ratio, which scatters neighbours
	for _, l := range clause {
		scattered := uint64(l) * golden
		sum += uint32((scattered ^ scattered>>32) * golden >> 32)
	}
	return sum
}

func (s *store) insert(clause []literal, lastNeeded uint32) clauseID {
	if s.byHash == nil {
		s.byHash = map[uint32]clauseID{}
	}
	key := hash(clause)
	s.arena = append(s.arena, literal(s.byHash[key]), literal(lastNeeded), literal(hot), literal(len(clause)))
	id := clauseID(len(s.arena))
	s.arena = append(s.arena, clause...)
	s.byHash[key] = id
	s.held++
	s.heldLiterals += len(clause)
	if s.occurrences != nil {
		s.index(id)
	}
	return id
}

func (s *store) index(id clauseID) {
	for _, l := range s.literals(id) {
		s.occurrences[l] = append(s.occurrences[l], id)
	}
}

// occurs is true of a literal whose clauses are all deleted, until containing next drops them.
func (s *store) occurs(l literal) bool { return len(s.occurrences[l]) > 0 }

// containing returns the clauses that have a literal.
func (s *store) containing(l literal) []clauseID {
	if s.occurrences == nil {
		s.occurrences = map[literal][]clauseID{}
		for id := range s.all() {
			s.index(id)
		}
	}
	s.occurrences[l] = slices.DeleteFunc(s.occurrences[l], func(id clauseID) bool { return s.state(id) == deleted })
	return s.occurrences[l]
}

// remove deletes one copy of a clause, if there is one. Just its literals are marked.
func (s *store) remove(clause []literal, marked []bool) {
	key := hash(clause)
	var before clauseID
	for id := s.byHash[key]; id != 0; before, id = id, clauseID(s.arena[id-chainWord]) {
		held := s.literals(id)
		if len(held) != len(clause) || slices.ContainsFunc(held, func(l literal) bool { return !marked[l] }) {
			continue
		}
		if before == 0 {
			s.byHash[key] = clauseID(s.arena[id-chainWord])
		} else {
			s.arena[before-chainWord] = s.arena[id-chainWord]
		}
		s.setState(id, deleted)
		s.held--
		s.heldLiterals -= len(clause)
		return
	}
}

// all yields the clauses that are not deleted.
func (s *store) all() iter.Seq[clauseID] {
	return func(yield func(clauseID) bool) {
		for id := clauseID(headerSize); int(id) < len(s.arena); id += clauseID(s.arena[id-sizeWord]) + headerSize {
			if s.state(id) != deleted && !yield(id) {
				return
			}
		}
	}
}

// compact drops the deleted clauses once they take half of the arena and the
// slack, and reports whether it did, which changes every ID.
func (s *store) compact(slack int) bool {
	if len(s.arena) <= slack+2*(s.heldLiterals+headerSize*s.held) {
		return false
	}
	old := *s
	*s = store{}
	for id := range old.all() {
		s.insert(old.literals(id), old.lastNeeded(id))
	}
	return true
}
