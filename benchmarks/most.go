package main

import (
	"fmt"
	"strings"

	"github.com/blocksat/blocksat/internal/bench"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// most runs the command to its own end, and has the checker count the words spelled.
func (s *planner) most() {
	for _, size := range []struct{ shortest, blocks int }{{4, 4}, {1, 6}}[:s.byScale(0, 1, 2)] {
		words := s.commonWords(size.shortest, size.blocks)
		countSpelled := func(o bench.Outcome) (bench.Verdict, error) {
			layout, err := puzzle.ParseLayout(o.Stdout, nil)
			return bench.Verdict(fmt.Sprint(len(spelled(layout, words)), " of ", len(words), " words")), err
		}
		name := fmt.Sprint(size.blocks, "-cubes")
		path := s.file(name+".txt", strings.Join(text.Strings(words), "\n"))
		s.race(name, onlyDefault, countSpelled,
			"design", "--most", fmt.Sprint("--blocks=", size.blocks), "--dict", path, fmt.Sprint("--seed=", s.seed))
	}
}

// dice sets twelve designed dice against those of the game Q-Less, as Emerson-L/Q-less on GitHub lists them.
func (s *planner) dice() {
	const qLess = "DFLLRW BCCDJT HHPTTW IINNOY AEIOUU BLLMMY BKNSXZ FGKPPV CCMTTS DGGLRR AAEEOO HHNNRR"
	path := s.file("dice.txt", strings.Join(text.Strings(s.commonWords(3, s.byScale(4, 12, 12))), "\n"))
	for _, args := range [][]string{
		{"designed", "design", "--most", "--blocks=12", fmt.Sprint("--seed=", s.seed)},
		{"Q-Less", "spell", "--summary", "--set", qLess},
	} {
		inRoll := judgeJSON(func(a answer) (bench.Verdict, error) {
			return bench.Verdict(fmt.Sprintf("%s: %.0f words a roll", args[0], a.Odds)), nil
		})
		s.race(args[0], onlyDefault, inRoll, append(args[1:], "--odds", "--dict", path, "--json")...)
	}
}

// mostTimed fills a blank on each of 14 cubes for the whole dictionary. Its time should be the limit that it gives.
func (s *planner) mostTimed() {
	const set = "UGMAS? JDPGE? JEDTB? OOYDM? BDRPI? OPICS? EVEIG? ENETD? JZSYR? RZFLA? SAEAD? OTWRP? NRHSF? SMGRO?"
	if s.small {
		return
	}
	hasLayout := func(o bench.Outcome) (bench.Verdict, error) {
		if o.Stdout == "" {
			return bench.Unknown, nil
		}
		_, err := puzzle.ParseLayout(o.Stdout, nil)
		return bench.Solvable, err
	}
	s.race("14-cubes-2s", onlyDefault, hasLayout,
		"design", "--most", "--set", set, "--dict", s.dict, "--timeout", "2s")
}
