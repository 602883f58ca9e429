package problem

import "github.com/blocksat/blocksat/puzzle"

// Features is a set of the things that a problem uses beyond words and faces.
//
// Every short cut states the features that it supports, and is passed over for
// a problem that has any other. So a new rule is never ignored by old code.
type Features uint

// The features.
const (
	Repeats Features = 1 << iota
	NotWords
	KnownBlocks
	UnevenBlocks
	Quotas
	Exceptions
	SplitWords
	ElectiveLetters
	PaintedFaces
	// otherRule is any rule that has no name here, and which so nothing supports.
	otherRule
)

// What many short cuts rely on, and the features with which it is true.
const (
	// Growable: a layout stays one when a blank block is added.
	Growable = Repeats | NotWords | KnownBlocks | UnevenBlocks | SplitWords | ElectiveLetters
	// Narrowing: every word is spelled, so one more word never makes a layout possible.
	Narrowing = Growable | Quotas
)

// Within reports whether all of the problem's features are supported.
func (p *Problem) Within(supported Features) bool { return p.features()&^supported == 0 }

// features goes by the fields, since callers make variants of a problem by changing them.
func (p *Problem) features() Features {
	used := p.other
	if p.Repeats {
		used |= Repeats
	}
	for _, splits := range p.Not {
		if len(splits) > 0 {
			used |= NotWords
			break
		}
	}
	if len(p.Known) > 0 {
		used |= KnownBlocks
	}
	if !p.Uniform() {
		used |= UnevenBlocks
	}
	if len(p.Quotas) > 0 {
		used |= Quotas
	}
	if p.Except > 0 {
		used |= Exceptions
	}
	if len(p.Splits) > 0 {
		used |= SplitWords
	}
	if len(p.Elective) > 0 {
		used |= ElectiveLetters
	}
	if p.Owned != nil {
		used |= PaintedFaces
	}
	return used
}

// otherRules finds the rules of a puzzle that a Problem has no field for.
func otherRules(source *puzzle.Puzzle) Features {
	for _, rule := range source.Rules() {
		switch rule.Key {
		case puzzle.KeyAlphabet, puzzle.KeyWords, puzzle.KeyNot, puzzle.KeyKnown,
			puzzle.KeyEach, puzzle.KeySome, puzzle.KeyExcept:
		default:
			return otherRule
		}
	}
	return 0
}
