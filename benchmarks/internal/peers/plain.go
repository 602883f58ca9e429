package peers

import (
	"cmp"
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"

	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/gini"
)

// FreshSolvers counts the words that a set spells, with a new gini solver for
// each. A formula holds only the letters of its word, and one that counting
// refutes gets no solver.
func FreshSolvers(ctx context.Context, set puzzle.Layout, words []puzzle.Word) (spelled int, err error) {
	for _, w := range words {
		e, err := encode.Word(set, w)
		if err != nil || ctx.Err() != nil {
			return 0, cmp.Or(err, ctx.Err())
		}
		hasEmptyClause := false
		for clause := range e.Formula.Clauses() {
			hasEmptyClause = hasEmptyClause || len(clause) == 0
		}
		if hasEmptyClause {
			continue
		}
		// Without a context to watch, gini is at its quickest.
		result, err := sat.Factory(gini.New).Solve(context.WithoutCancel(ctx), e.Formula)
		if err != nil {
			return 0, err
		}
		if result.Status == sat.Sat {
			spelled++
		}
	}
	return spelled, nil
}

// PlainAnnealing searches on all cores until a layout spells target words, and
// returns it, or nil if ctx ends. It has blocksat's moves, cooling and restarts,
// and a quick matching on bit sets, but it scores every word after every move.
func PlainAnnealing(ctx context.Context, p *problem.Problem, target int, seed uint64) (found puzzle.Layout) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var once sync.Once
	var workers sync.WaitGroup
	cores := runtime.GOMAXPROCS(0)
	for core := range cores {
		workers.Go(func() {
			for run := core; ctx.Err() == nil; run += cores {
				steps := 30 * p.Room() << (run / 6) * (6 + run%6) / 6
				random := rand.New(rand.NewPCG(seed, uint64(run)))
				if on := anneal(ctx, p, target, steps, random); on != nil {
					once.Do(func() { found = p.Layout(on) })
					stop()
				}
			}
		})
	}
	workers.Wait()
	return found
}

func anneal(ctx context.Context, p *problem.Problem, target, steps int, random *rand.Rand) problem.Placement {
	// As shares of the typical loss; blocksat's own search cools between the same two.
	const hottest, coldest = 0.06, 0.012
	someLetter := func() problem.Letter {
		word := p.Words[random.IntN(len(p.Words))]
		if random.IntN(2) == 0 {
			return word[random.IntN(len(word))]
		}
		return problem.Letter(random.IntN(len(p.Faces)))
	}
	faces, on := make([]problem.Letter, p.Room()), make(problem.Placement, len(p.Faces))
	for i := range faces {
		faces[i] = someLetter()
	}
	score, typicalLoss := 0, 0.0
	for step := 0; step < steps && ctx.Err() == nil; step++ {
		next := slices.Clone(faces)
		i, j := random.IntN(len(next)), random.IntN(len(next))
		if i/p.Sizes[0] != j/p.Sizes[0] && random.IntN(3) > 0 {
			next[i], next[j] = next[j], next[i]
		} else {
			next[i] = someLetter()
		}
		clear(on)
		painted := 0
		for i, l := range next {
			if !on[l].Has(i / p.Sizes[0]) {
				on[l] |= problem.Block(i / p.Sizes[0])
				painted++
			}
		}
		if painted < len(next) && step > steps/20 {
			continue // a letter twice on a block is not worth scoring
		}
		now := 0
		for _, word := range p.Words {
			if spells(word, on) {
				now++
			}
		}
		if now >= target {
			return on
		}
		loss := float64(score - now)
		if loss > 0 {
			typicalLoss += (loss - typicalLoss) / 64
		}
		heat := hottest * math.Pow(coldest/hottest, float64(step)/float64(steps))
		if loss <= 0 || loss < typicalLoss*heat*random.ExpFloat64() {
			faces, score = next, now
		}
	}
	return nil
}

// spells matches a word to at most six blocks. It keeps, as
// 64 bits, the sets of blocks that the letters so far could have used.
func spells(word []problem.Letter, on problem.Placement) bool {
	without := [8]uint64{
		0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f,
		0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff,
	}
	sets := uint64(1)
	for _, l := range word {
		var next uint64
		for blocks := uint64(on[l]); blocks != 0; blocks &= blocks - 1 {
			b := bits.TrailingZeros64(blocks) & 7
			next |= (sets & without[b]) << (1 << b & 63)
		}
		sets = next
	}
	return sets != 0
}
