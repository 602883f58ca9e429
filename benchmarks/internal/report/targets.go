package report

import (
	"fmt"
	"slices"
)

// A scoreboard lists the project's targets for which a run has the rows.
type scoreboard [][]string

func (s *scoreboard) add(work, target, measured string, met bool) {
	verdict := "**no**"
	if met {
		verdict = "yes"
	}
	*s = append(*s, []string{work, target, measured, verdict})
}

// speedUp compares PAR-2, which is the total time if all is solved.
func (s *scoreboard) speedUp(work string, ours, theirs rows, want float64) {
	if len(ours) > 0 && len(theirs) == len(ours) {
		ratio := theirs.par2() / ours.par2()
		s.add(work, fmt.Sprintf("%g× %s's speed", want, theirs[0].Solver), fmt.Sprintf("%.3g×", ratio), ratio >= want)
	}
}

// figure compares the median or the highest of a field with a bound.
func (s *scoreboard) figure(work string, own rows, measured float64, atLeast bool, bound float64) {
	if len(own) == 0 {
		return
	}
	target, met := fmt.Sprint("at most ", bound), measured <= bound
	if atLeast {
		target, met = fmt.Sprint("at least ", bound), measured >= bound
	}
	if unsolved := len(own) - len(own.solved()); unsolved > 0 {
		s.add(work, target, fmt.Sprint(unsolved, " unsolved"), false)
		return
	}
	s.add(work, target, fmt.Sprintf("%.6g", float64(int(measured*10))/10), met)
}

func targets(all rows) [][]string {
	s := scoreboard{{"Work", "Target", "Measured", "Met"}}
	against := func(work string, rs rows, family, ours, peer string, want float64) {
		s.speedUp(work, rs.of(family, ours), rs.of(family, peer), want)
	}
	against("Published puzzles, gini", all, "published", "gini", "clingo", 2)
	against("Planted, up to 64 letters, gini", all, "planted-small", "gini", "clingo", 1)
	against("Planted, up to 64 letters, direct", all, "planted-small", "direct", "clingo", 10)
	against("Planted, 10×10 to 16×16, gini", all, "planted-large", "gini", "clingo", 0.5)
	against("Planted, 10×10 to 16×16, direct", all, "planted-large", "direct", "clingo", 5)
	cracked := all.of("planted-large", "").solved().distinct(func(r Row) string { return r.Instance })
	against("The same, less those that nothing solved", all.where(func(r Row) bool { return slices.Contains(cracked, r.Instance) }),
		"planted-large", "direct", "clingo", 5)

	sixteen := all.where(func(r Row) bool { return r.Size == 16 })
	against("Dictionary, 16 blocks, direct", sixteen, "dictionary", "direct", "wc", 0.1)
	direct := sixteen.of("dictionary", "direct").where(func(r Row) bool { return r.PeakMB > 0 })
	s.figure("Dictionary, 16 blocks, direct: MB", direct, direct.highest(peakMB), false, 30)
	against("Dictionary, 16 blocks, gini", sixteen, "dictionary", "gini", "fresh-gini", 5)

	for _, name := range all.of("design", "").distinct(func(r Row) string { return r.Instance }) {
		against("Fewest blocks, "+name, all.where(func(r Row) bool { return r.Instance == name }), "design", "default", "cadical", 1)
	}
	first := all.of("design-first", "default")
	s.figure("50 to 200 words: ms to a first layout", first, 1000*first.highest(Row.penalised), false, 1000)
	for blocks, words := range []float64{4: 960, 6: 10642} {
		sized := all.where(func(r Row) bool { return r.Size == blocks })
		best := sized.of("most", "default")
		s.figure(fmt.Sprintf("Most words, %d cubes: words", blocks), best, best.median(value), true, words)
		against(fmt.Sprintf("Most words, %d cubes: reaching %g", blocks, words), sized, "most-target", "default", "plain-annealing", 10)
	}

	explained := all.of("explain", "default")
	s.figure("Published puzzles explained with no nesting", explained, float64(len(explained.where(func(r Row) bool { return r.Answer == "flat" }))), true, float64(len(explained)))
	dell := explained.where(func(r Row) bool { return r.Instance == "building-blocks" })
	s.figure("Building Blocks: steps, with those in suppositions", dell, dell.highest(value), false, 40)
	generated, solved := all.of("generate", "generate"), all.of("generate", "solve")
	s.figure("Generated puzzles unique and minimal on all backends", generated, float64(len(generated.solved())), true, float64(len(generated)))
	s.figure("Generated puzzles: median words", generated, generated.median(value), false, 12)
	s.figure("Generating one, in runs of solve", generated, generated.par2()/solved.par2(), false, 50)
	return s
}
