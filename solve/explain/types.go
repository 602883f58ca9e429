package explain

import "github.com/blocksat/blocksat/puzzle"

// A Fact says that a letter is, or is not, on a block.
type Fact struct {
	Letter string `json:"letter"` // its face, as that prints: A or 6/9
	Block  int    `json:"block"`
	On     bool   `json:"on"`
}

// A Step is one deduction.
type Step struct {
	Rule  string          `json:"rule"` // such as "shares a word"
	Text  puzzle.Sentence `json:"text"`
	Cites []string        `json:"cites"` // the words and rules that it uses
	Given []Fact          `json:"given"` // the earlier facts that it uses
	// Shows is what follows. It is empty for the contradiction that ends a chain.
	Shows []Fact `json:"shows"`
	// Naming marks a step that chooses numbers for blocks that were still alike.
	Naming bool `json:"-"`
	// Chain leads from supposing the opposite of Shows to a contradiction.
	Chain []Step `json:"chain,omitempty"`
	// Grid gives, after a step that is in no chain, the blocks left for each letter.
	Grid [][]int `json:"-"`
}

// An Explanation is the steps, and where they lead.
type Explanation struct {
	Letters []puzzle.Face `json:"-"` // the rows of each grid
	Unique  bool          `json:"unique"`
	Grade   Grade         `json:"grade"` // for several layouts, that of the forced steps
	// Score tells puzzles of one grade apart: the more steps and the harder, the
	// higher. It is 0 for a hint, and for several layouts.
	Score int    `json:"score,omitempty"`
	Steps []Step `json:"steps"`
	// Next is set for a nudge.
	Next *Pointer `json:"nudge,omitempty"`
	// Advice names a word that opens more easily than the known lines, if they lead to a supposition.
	Advice string `json:"advice,omitempty"`
	// Layout is what the steps have placed, with the blocks numbered as the marks or else [solve.Solve] do.
	Layout puzzle.Layout `json:"layout"`
	// Open has, if there are several layouts, a fact for each block that an
	// unplaced letter is on in some of them.
	Open []Fact `json:"open"`
	// Together has, with Open, the groups of letters that share a block in every layout.
	Together []puzzle.Block `json:"together,omitempty"`
}
