package suite

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/design"
)

// designShort asks for the fewest blocks, with the proof, for lists of short words. No word has a
// letter twice: a doubled letter takes up faces, which lets plain counting settle the question.
func (s *Suite) designShort(context.Context) (instances []instance, _ error) {
	const fewest, most = 35, 60
	words := slices.DeleteFunc(s.commonWords(2, 5), func(w puzzle.Word) bool {
		return len(slices.Compact(slices.Sorted(slices.Values(w.LettersWith(nil))))) < len(w)
	})
	for n := range s.byScale(1, 4, 20) {
		seed := s.Seed + uint64(n)
		random := rand.New(rand.NewPCG(seed, 0))
		size := fewest + random.IntN(most-fewest+1)
		if s.Scale == Small {
			size = 8 // which every backend proves at once
		}
		p := &puzzle.Puzzle{Repeats: true, Words: sample(words, size, random)}
		in := instance{name: fmt.Sprintf("%dw-s%d", size, seed)}
		path := s.file(in.name+".txt", p.String())
		solvers := append(slices.Clip(builtIn), cadical)
		in.entrants = s.entrants(solvers, judgeDesign(p), "design", path, "--json", "--prove")
		instances = append(instances, in)
	}
	return instances, nil
}

func sample(words []puzzle.Word, n int, random *rand.Rand) (chosen []puzzle.Word) {
	for _, i := range random.Perm(len(words))[:min(n, len(words))] {
		chosen = append(chosen, words[i])
	}
	return chosen
}

func judgeDesign(p *puzzle.Puzzle) judge {
	return judgeJSON(func(row *Row, a answer) error {
		if a.Optimal == nil || !*a.Optimal {
			return errUndecided
		}
		sized := *p
		sized.Blocks = a.Blocks
		row.Answer, row.Value = strconv.Itoa(a.Blocks), float64(a.Blocks)
		return a.checkLayouts(&sized)
	})
}

// designFirst times the first layout for random words, and gives as its value the blocks after a second.
func (s *Suite) designFirst(context.Context) (instances []instance, _ error) {
	words := s.commonWords(1, 14)
	for _, n := range []int{50, 100, 200}[:s.byScale(1, 3, 3)] {
		for _, faces := range []int{4, 6} {
			random := rand.New(rand.NewPCG(s.Seed, uint64(n)))
			p := &puzzle.Puzzle{Repeats: true, Faces: []int{faces}, Words: sample(words, n, random)}
			first := func(ctx context.Context, row *Row) error {
				ctx, cancel := context.WithTimeout(ctx, time.Second)
				defer cancel()
				start := time.Now()
				r, err := design.Fewest(ctx, p, solve.Options{Seed: s.Seed}, func(design.Result) {
					if row.Seconds == 0 {
						row.Seconds = time.Since(start).Seconds()
					}
				})
				sized := *p
				sized.Blocks, row.Value = len(r.Layout), float64(len(r.Layout))
				return errors.Join(err, checkLayout(&sized, r.Layout))
			}
			name := fmt.Sprintf("%d-words-%d-faces", n, faces)
			instances = append(instances, instance{name, []entrant{{solver: byDefault.name, inline: first}}})
		}
	}
	return instances, nil
}
