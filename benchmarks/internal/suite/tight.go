package suite

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/bench"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/testkit/lists"
	"github.com/blocksat/blocksat/puzzle"
)

var onDesigns = []solver{byDefault, cadical, baseline}

// designTight asks for a layout, or a proof that there is none, for random lists
// of 80 to 300 names that need all but at most three faces of 7 to 9 cubes.
func (s *Suite) designTight(context.Context) (instances []instance, _ error) {
	const fewest, most, mostSpare, draws = 80, 300, 3, 1000
	for n := range s.byScale(0, 9, 30) {
		blocks, seed := 7+n%3, s.Seed+uint64(n)
		names := slices.DeleteFunc(s.words(3, blocks), func(w puzzle.Word) bool {
			return w[0] < 'A' || w[0] > 'Z' || strings.Trim(string(w[1:]), "abcdefghijklmnopqrstuvwxyz") != ""
		})
		random := rand.New(rand.NewPCG(seed, 0))
		for range draws {
			words := sample(names, fewest+random.IntN(most-fewest+1), random)
			p := &puzzle.Puzzle{Blocks: blocks, Repeats: true, Words: words}
			numbered, err := problem.New(p)
			if err != nil {
				return nil, err
			}
			if spare := numbered.Room() - numbered.Needed(); 0 <= spare && spare <= mostSpare {
				instances = append(instances, s.askDesign(fmt.Sprintf("%db-%dw-s%d", blocks, len(words), seed), p))
				break
			}
		}
	}
	return instances, nil
}

// designHard has stored lists, which are harder than most random ones.
func (s *Suite) designHard(context.Context) (instances []instance, _ error) {
	stored := []struct{ name, rules string }{
		{"except", "except: 1"}, {"tight-7", "blocks: 7"}, {"tight-8", "blocks: 8"}, {"refute-7", "blocks: 7"},
		{"open", ""}, {"tight-8-hard", "blocks: 8"}, {"refute-8", "blocks: 8"},
	}
	for _, list := range stored[:s.byScale(0, 4, len(stored))] {
		words, err := lists.Files.ReadFile(list.name + ".txt")
		if err != nil {
			return nil, err
		}
		p, err := puzzle.Parse("repeats: yes\n" + string(words) + list.rules)
		if err != nil {
			return nil, err
		}
		instances = append(instances, s.askDesign(list.name, p))
	}
	return instances, nil
}

// askDesign asks for a layout on the puzzle's blocks or, if it gives no number, on the fewest.
func (s *Suite) askDesign(name string, p *puzzle.Puzzle) instance {
	path := s.file(name+".txt", p.String())
	if p.Blocks == 0 {
		return instance{name, s.entrants(onDesigns, judgeDesign(p), "design", path, "--json", "--prove")}
	}
	return instance{name, s.entrants(onDesigns, judgeLayout(p), "design", path, "--json")}
}

// mostTimed fills a blank on each of 14 cubes for the whole dictionary. Its time should be the limit that it gives.
func (s *Suite) mostTimed(context.Context) ([]instance, error) {
	const set = "UGMAS JDPGE JEDTB OOYDM BDRPI OPICS EVEIG ENETD JZSYR RZFLA SAEAD OTWRP NRHSF SMGRO"
	if s.Scale == Small {
		return nil, nil
	}
	var lines []string
	for block := range strings.FieldsSeq(set) {
		lines = append(lines, strings.Join(strings.Split(block, ""), " ")+" ?\n")
	}
	path := s.file("set.txt", strings.Join(lines, ""))
	hasLayout := func(_ *Row, o bench.Outcome) error {
		if o.Stdout == "" {
			return errUndecided
		}
		_, err := puzzle.ParseLayout(o.Stdout, nil)
		return err
	}
	entrants := s.entrants([]solver{byDefault, baseline}, hasLayout,
		"design", "--most", "--set-file", path, "--dict", s.Dictionary, "--timeout", "2s")
	return []instance{{"14-cubes-2s", slow(entrants)}}, nil
}
