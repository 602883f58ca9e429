package encode

import (
	"fmt"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/sat/cnf"
)

// The rules imply all of these clauses, but only through a pigeonhole argument, which solvers find slowly.

// fewestOn returns how many letters block b must have: those for which the others lack room, or all that fill it.
func (e *encoder) fewestOn(b int) int {
	switch {
	case !e.Repeats && !e.options.Plain:
		return e.Least(b)
	case e.Repeats && e.Distinct:
		return min(e.Sizes[b], len(e.Faces))
	}
	return 0
}

// touchIfSpanning has a block give one of its letters to a word that is as long as there are blocks.
func (e *encoder) touchIfSpanning(word []problem.Letter, gives []cnf.Lit) {
	if len(word) == len(e.Sizes) && !e.options.Plain {
		e.f.Add(gives...)
	}
}

// boundPath is touchIfSpanning for a path, whose length is not yet known.
func (e *encoder) boundPath(p path, byBlock [][]cnf.Lit, name fmt.Stringer) {
	if e.options.Plain || len(p.steps) <= len(e.Sizes) {
		return
	}
	e.say("Redundant: %s takes fewer steps than there are blocks, or all", name)
	short := e.f.NewLit()
	e.f.Between(append(p.taken, short), 0, len(e.Sizes))
	for _, gives := range byBlock {
		e.f.Add(append(gives, short)...)
	}
}
