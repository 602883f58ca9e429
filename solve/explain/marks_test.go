package explain_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/blocksat/blocksat/internal/testkit/brute"
	"github.com/blocksat/blocksat/internal/testkit/cases"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/explain"
)

const dice = "omit: Q X\nwords: FROG SODA DENY VAIN RICH ZIPS JUMP TUBE MONK BLOC FLAW\n"

func mark(letter string, block int, on bool) explain.Fact {
	return explain.Fact{Letter: letter, Block: block, On: on}
}

// diceHint gives a hint on the one layout of the dice, with its blocks in the order of some letters.
func diceHint(t *testing.T, order string, marks []explain.Fact) (*explain.Explanation, error) {
	t.Helper()
	p := cases.Parse(t, dice)
	result, err := solve.Solve(t.Context(), p, 1, solve.Options{})
	if err != nil {
		t.Fatal(err)
	}
	goal := explain.Goal{Letters: 1, Marks: marks}
	for _, l := range order {
		for b, faces := range brute.From(result.Layout) {
			if strings.ContainsRune(faces, l) {
				goal.Layout = append(goal.Layout, result.Layout[b])
			}
		}
	}
	return explain.Reach(t.Context(), p, goal, solve.Options{})
}

func TestHintGoesOnFromTheMarks(t *testing.T) {
	s, o := mark("S", 3, true), mark("O", 1, true)
	for _, c := range []struct {
		marks []explain.Fact
		want  string
	}{
		{[]explain.Fact{s, o}, "A shares a word with O and S (SODA), so it is on a block with no letter yet."},
		{
			[]explain.Fact{s, o, s, mark("D", 0, false)},
			"D is not on block 0 (already marked), and shares a word with O and S (SODA), so it is on block 2.",
		},
	} {
		e, err := diceHint(t, "AODS", c.marks)
		if err != nil {
			t.Fatal(err)
		}
		if len(e.Steps) != 1 || !strings.HasPrefix(e.Steps[0].Text.String(), c.want) {
			t.Errorf("after %v the hint is %+v", c.marks, e.Steps)
		}
	}
}

func TestHintRefusesBadMarks(t *testing.T) {
	for want, marks := range map[string][]explain.Fact{
		"O on block 0 does not agree":   {mark("S", 0, true), mark("O", 0, true)},
		"S on block 4 is outside":       {mark("S", 4, true)},
		"Q on block 0 is outside":       {mark("Q", 0, true)},
		"block 0 is outside the puzzle": {{}},
	} {
		_, err := diceHint(t, "SODA", marks)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v gives %v", marks, err)
		}
	}
	if _, err := diceHint(t, "SODD", nil); err == nil || !strings.Contains(err.Error(), "does not solve") {
		t.Errorf("a wrong layout gives %v", err)
	}
}

// numberings is the layouts that are still possible, each in every order of its blocks.
type numberings []brute.Layout

func holds(l brute.Layout, f explain.Fact) bool {
	return strings.Contains(l[f.Block], brute.Face(faceOf(f))) == f.On
}

func (n numberings) with(facts ...explain.Fact) numberings {
	return slices.DeleteFunc(slices.Clone(n), func(l brute.Layout) bool {
		return slices.ContainsFunc(facts, func(f explain.Fact) bool { return !holds(l, f) })
	})
}

// layouts forgets the numbers.
func (n numberings) layouts() (keys []string) {
	for _, l := range n {
		keys = append(keys, strings.Join(slices.Sorted(slices.Values(l)), "|"))
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// follow fails unless each step is new, and is either forced or a naming that loses no layout.
func (n numberings) follow(t *testing.T, p *puzzle.Puzzle, e *explain.Explanation, marks []explain.Fact) {
	t.Helper()
	newReplay(t, p, e).steps(e.Steps, marks)
	for _, step := range e.Steps {
		for _, f := range step.Shows {
			if slices.ContainsFunc(marks, func(m explain.Fact) bool {
				return m == f || m.On && m.Letter == f.Letter
			}) {
				t.Fatalf("%q repeats one of %v, in\n%s", step.Text, marks, p)
			}
		}
		after := n.with(step.Shows...)
		if !slices.Equal(after.layouts(), n.layouts()) || !step.Naming && len(after) < len(n) {
			t.Fatalf("%q does not follow from %v, in\n%s", step.Text, marks, p)
		}
		for _, l := range n {
			if f := step.Shows[0]; step.Rule == "naming" && !after.hasSwapped(l, f) {
				t.Fatalf("%q is no free choice after %v, in\n%s", step.Text, marks, p)
			}
		}
		n = after
	}
	for _, face := range e.Letters {
		for b := range e.Layout {
			f := explain.Fact{Letter: face.String(), Block: b, On: true}
			isMarked := slices.Contains(marks, f)
			if len(e.Steps) == 0 && !isMarked && len(n.with(f)) == len(n) {
				t.Fatalf("no hint after %v, but %v is forced, in\n%s", marks, f, p)
			}
		}
	}
}

// hasSwapped reports whether l is among them once the letter's block has swapped numbers with the fact's.
func (n numberings) hasSwapped(l brute.Layout, f explain.Fact) bool {
	from := slices.IndexFunc(l, func(block string) bool { return strings.Contains(block, brute.Face(faceOf(f))) })
	l = slices.Clone(l)
	l[from], l[f.Block] = l[f.Block], l[from]
	return slices.ContainsFunc(n, func(other brute.Layout) bool { return slices.Equal(l, other) })
}

func TestHintsFollowFromRandomMarks(t *testing.T) {
	seen := map[string]int{}
	brute.Trials(t, 3000, func(random *rand.Rand) {
		tiny := brute.Random(random, false)
		p := cases.Parse(t, tiny.String())
		var all numberings
		tiny.Each(tiny.Letters(), false, func(l brute.Layout) { all = append(all, slices.Clone(l)) })
		if len(all) == 0 {
			return
		}
		answer, placing, crossing := all[random.IntN(len(all))], random.Float64()/2, random.Float64()/2
		var marks []explain.Fact
		layout := make(puzzle.Layout, len(answer))
		for _, face := range p.Letters() {
			for b := range answer {
				f := explain.Fact{Letter: face.String(), Block: b, On: strings.Contains(answer[b], brute.Face(face))}
				if f.On {
					layout[b] = append(layout[b], face)
				}
				if f.On && random.Float64() < placing || !f.On && random.Float64() < crossing {
					marks = append(marks, f)
				}
			}
		}
		for b, size := range tiny.Sizes {
			layout[b] = append(layout[b], make(puzzle.Block, size-len(layout[b]))...)
		}
		e, err := explain.Reach(t.Context(), p, explain.Goal{Letters: 1, Marks: marks, Layout: layout}, solve.Options{})
		if errors.Is(err, explain.ErrUnsupported) || len(marks) == 0 {
			return
		}
		if err != nil {
			t.Fatalf("%v after %v, in\n%s", err, marks, p)
		}
		all.with(marks...).follow(t, p, e, marks)
		for _, step := range e.Steps {
			seen[step.Rule]++
		}
	})
	if min(seen["naming"], seen["supposition"], seen["only one block left"]) < 10 {
		t.Errorf("the trials reached only %v", seen)
	}
}

func TestHintsOpenOnTheKnownLinesAlone(t *testing.T) {
	opened := 0
	brute.Trials(t, 1500, func(random *rand.Rand) {
		tiny := brute.Random(random, false)
		p := cases.Parse(t, tiny.String())
		if len(p.Known) == 0 || slices.Min(tiny.Sizes) < slices.Max(tiny.Sizes) || !tiny.HasLayout() {
			return
		}
		e, err := explain.Explain(t.Context(), p, 1, solve.Options{})
		if errors.Is(err, explain.ErrUnsupported) {
			return
		}
		if err != nil {
			t.Fatalf("%v in\n%s", err, p)
		}
		known := slices.Concat(p.Known...)
		for i, step := range e.Steps {
			for _, f := range step.Shows {
				isKnown := slices.ContainsFunc(faceOf(f), func(l puzzle.Letter) bool { return slices.Contains(known, l) })
				if isKnown != (i == 0) {
					t.Fatalf("step %d is %q, in\n%s", i+1, step.Text, p)
				}
			}
		}
		newReplay(t, p, e).steps(e.Steps, nil)
		opened++
	})
	if opened < 20 {
		t.Errorf("only %d trials had known lines", opened)
	}
}
