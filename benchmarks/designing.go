package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/bench"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/testkit/lists"
	"github.com/blocksat/blocksat/puzzle"
)

// designShort asks for the fewest blocks, with the proof, for lists of short words. No word has a
// letter twice: a doubled letter takes up faces, which lets plain counting settle the question.
func (s *planner) designShort() {
	const fewest, most = 35, 60
	words := slices.DeleteFunc(s.commonWords(2, 5), func(w puzzle.Word) bool {
		return len(slices.Compact(slices.Sorted(slices.Values(w.LettersWith(nil))))) < len(w)
	})
	for n := range s.byScale(1, 4, 20) {
		seed := s.seed + uint64(n)
		random := rand.New(rand.NewPCG(seed, 0))
		size := fewest + random.IntN(most-fewest+1)
		if s.small {
			size = 8 // which every backend proves at once
		}
		p := &puzzle.Puzzle{Repeats: true, Words: sample(words, size, random)}
		s.askDesign(fmt.Sprintf("%dw-s%d", size, seed), p, append(slices.Clip(builtIn), cadical))
	}
}

func sample(words []puzzle.Word, n int, random *rand.Rand) (chosen []puzzle.Word) {
	for _, i := range random.Perm(len(words))[:min(n, len(words))] {
		chosen = append(chosen, words[i])
	}
	return chosen
}

var onDesigns = []solver{byDefault, cadical}

// designTight asks for a layout, or a proof that there is none, for random lists
// of 80 to 300 names that need all but at most three faces of 7 to 9 cubes.
func (s *planner) designTight() {
	const fewest, most, mostSpare, draws = 80, 300, 3, 1000
	for n := range s.byScale(0, 9, 30) {
		blocks, seed := 7+n%3, s.seed+uint64(n)
		names := slices.DeleteFunc(s.words(3, blocks), func(w puzzle.Word) bool {
			return w[0] < 'A' || w[0] > 'Z' || strings.Trim(string(w[1:]), "abcdefghijklmnopqrstuvwxyz") != ""
		})
		random := rand.New(rand.NewPCG(seed, 0))
		for range draws {
			words := sample(names, fewest+random.IntN(most-fewest+1), random)
			p := &puzzle.Puzzle{Blocks: blocks, Repeats: true, Words: words}
			numbered, err := problem.New(p)
			if s.failed(err) {
				return
			}
			if spare := numbered.Room() - numbered.Needed(); 0 <= spare && spare <= mostSpare {
				s.askDesign(fmt.Sprintf("%db-%dw-s%d", blocks, len(words), seed), p, onDesigns)
				break
			}
		}
	}
}

// designHard has stored lists, which are harder than most random ones.
func (s *planner) designHard() {
	stored := []struct{ name, rules string }{
		{"except", "except: 1"}, {"tight-7", "blocks: 7"}, {"tight-8", "blocks: 8"}, {"refute-7", "blocks: 7"},
		{"open", ""}, {"tight-8-hard", "blocks: 8"}, {"refute-8", "blocks: 8"},
	}
	for _, list := range stored[:s.byScale(0, 4, len(stored))] {
		words, readErr := lists.Files.ReadFile(list.name + ".txt")
		p, err := puzzle.Parse("repeats: yes\n" + string(words) + list.rules)
		if !s.failed(cmp.Or(readErr, err)) {
			s.askDesign(list.name, p, onDesigns)
		}
	}
}

// askDesign asks for a layout on the puzzle's blocks or, if it gives no number, on the fewest.
func (s *planner) askDesign(name string, p *puzzle.Puzzle, solvers []solver) {
	args := []string{"design", s.file(name+".txt", p.String()), "--json", fmt.Sprint("--prove=", p.Blocks == 0)}
	s.race(name, solvers, judgeLayouts(bench.Fewest, *p), args...)
}
