package encode

import (
	"context"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat/cnf"
)

// Layout encodes the question "which letter is on which block?". For a plainly
// impossible puzzle, the error is a *puzzle.NoSolutionError.
func Layout(ctx context.Context, source *puzzle.Puzzle, opts Options) (*Encoding, error) {
	if err := opts.validate(); err != nil {
		return nil, err
	}
	compile := problem.Possible
	if opts.Selectors {
		compile = problem.New
	}
	p, err := compile(source)
	if err != nil {
		return nil, err
	}
	if mayBeHuge(p) {
		if err := newEncoder(p, opts, cnf.Tally()).encode(ctx); err != nil {
			return nil, err
		}
	}
	e := newEncoder(p, opts, &cnf.Formula{})
	e.f.Grow(min(32*len(e.Cells), 1<<16))
	if err := e.encode(ctx); err != nil {
		return nil, err
	}
	return e.Encoding, nil
}

// mayBeHuge is a rough and generous bound, which spares small puzzles a trial run.
func mayBeHuge(p *problem.Problem) bool {
	letters := len(p.Faces)
	for _, words := range [][][]problem.Letter{p.Words, p.Forbidden(), p.Known, p.Doubtful, p.Doubtful} {
		for _, word := range words {
			letters += len(word)
		}
	}
	for _, splits := range p.Splits {
		letters += len(slices.Concat(splits...))
	}
	for _, q := range p.Quotas {
		letters += len(q.Letters)
	}
	return int64(letters)*int64(len(p.Sizes))*int64(len(p.Sizes)+p.Room()/len(p.Sizes)) > cnf.MaxClauses/64
}

type encoder struct {
	*Encoding
	*problem.Problem
	f              *cnf.Formula
	graph          *problem.Graph   // the letters that the words so far keep apart
	whole          problem.Graph    // that of all words, or empty if the faces are counted by letters
	pins           bool             // whether the anchor names the first blocks
	homes          [][]cnf.Lit      // by known line and block
	missed         []cnf.Lit        // by doubtful word
	placed, used   []cnf.Lit        // by letter, or 0; see markCore
	anchor, ranked []problem.Letter // see rank
}

func newEncoder(p *problem.Problem, opts Options, f *cnf.Formula) *encoder {
	f.Cardinality = opts.Cardinality
	e := &encoder{Encoding: &Encoding{Formula: f, Puzzle: p.Puzzle, problem: p, options: opts}}
	e.annotations, e.Selectors = map[int]phrase{}, map[puzzle.Rule]cnf.Lit{}
	e.Problem, e.f, e.graph = p, f, p.NewGraph()
	e.rank()
	e.chooseCounting()
	e.listable = opts.TakesCandidates(len(p.Sizes)) && p.Within(0)
	ordered := opts.Symmetry != AllOrders
	e.pins = ordered && opts.Symmetry != Sorted && p.Within(pinSupports) && (!p.Repeats || !e.mayFill())
	hasPieces := len(p.Elective) > len(p.Fillers)
	e.Distinct = !opts.Selectors && ordered && (!p.Repeats || e.mayFill()) && (opts.Symmetry != AnyLayout || !hasPieces)
	e.placed, e.used = make([]cnf.Lit, len(p.Faces)), make([]cnf.Lit, len(p.Faces))
	e.Cells = make([]Cell, 0, len(p.Faces)*len(p.Sizes))
	for _, face := range p.Faces {
		row := f.NewLits(len(p.Sizes))
		for b, lit := range row {
			e.Cells = append(e.Cells, Cell{lit, face, b})
		}
		e.on = append(e.on, row)
	}
	e.core = slices.Clone(e.on)
	for _, l := range p.Fillers {
		e.core[l] = nil
	}
	return e
}

// mayFill reports whether, with repeats, to ask for full layouts alone.
func (e *encoder) mayFill() bool {
	return e.options.Symmetry != AnyLayout && (e.FillsFreely() || e.options.Full && problem.Countable(e.Problem.Puzzle))
}

func (e *encoder) encode(ctx context.Context) error {
	each := len(e.Problem.Puzzle.Each)
	steps := []struct {
		key   puzzle.Key
		count int
		add   func(i int)
	}{
		{"", 1, e.barLetters},
		{"", len(e.Faces), e.placeLetter},
		{"", 1, e.markCore},
		{puzzle.KeyFaces, len(e.Sizes), e.limitFaces},
		{puzzle.KeyWords, len(e.Words), func(w int) { e.spellAnyWay(w, e.Words[w]) }},
		{puzzle.KeyNot, len(e.Not), e.forbidWord},
		{puzzle.KeyKnown, len(e.Known), e.keepKnown},
		{"", 1, e.separateKnown},
		{puzzle.KeyEach, each, func(i int) { e.meetQuota(e.Quotas[i]) }},
		{puzzle.KeySome, len(e.Quotas) - each, func(i int) { e.meetQuota(e.Quotas[each+i]) }},
		{puzzle.KeyExcept, len(e.Doubtful), e.exceptWord},
		{puzzle.KeyExcept, min(1, e.Except), e.countExceptions},
		{"", 1, e.keepCoreSmall},
		{"", 1, e.countSpareFaces},
		{"", 1, e.breakSymmetry},
		{"", 1, e.chooseAmongCandidates},
	}
	for _, step := range steps {
		for i := range step.count {
			e.f.When(e.selector(step.key, i), func() { step.add(i) })
			if err := e.f.CheckSize(); err != nil {
				return puzzle.Remedy("backend").Errorf("%w; direct search needs none", err)
			}
			if err := ctx.Err(); err != nil {
				return err
			}
		}
	}
	return nil
}

// mayInfer reports whether to add a short cut that draws on several rules at once,
// and holds for the given features. With selectors, any of those rules may be off.
func (e *encoder) mayInfer(supported problem.Features) bool {
	return !e.options.Plain && !e.options.Selectors && e.Within(supported)
}

// selector returns a rule's literal, or 0, which is always true, if there is none.
func (e *encoder) selector(key puzzle.Key, i int) cnf.Lit {
	if !e.options.Selectors || key == "" {
		return 0
	}
	rule := puzzle.Rule{Key: key, Index: i}
	if key == puzzle.KeyFaces || key == puzzle.KeyExcept {
		rule.Index = 0
	}
	if e.Selectors[rule] == 0 {
		e.helpTo("switch on %s", e.name(key, i))
		e.Selectors[rule] = e.f.NewLit()
		e.Selected = append(e.Selected, rule)
	}
	return e.Selectors[rule]
}

func (e *encoder) name(key puzzle.Key, i int) string {
	return e.Problem.Puzzle.Describe(puzzle.Rule{Key: key, Index: i})
}

// faces returns the letters as they print.
func (e *encoder) faces(letters []problem.Letter) []puzzle.Face {
	faces := make([]puzzle.Face, len(letters))
	for i, l := range letters {
		faces[i] = e.Faces[l]
	}
	return faces
}

// column returns the variables that put the letters on block b.
func (e *encoder) column(letters []problem.Letter, b int) []cnf.Lit {
	lits := make([]cnf.Lit, len(letters))
	for i, l := range letters {
		lits[i] = e.on[l][b]
	}
	return lits
}
