package explain_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve/explain"
)

// A replay checks each step by plain backtracking over the letters: no way to
// place them may fit what the step cites and yet deny what it shows.
type replay struct {
	*testing.T
	puzzle      *puzzle.Puzzle
	explanation *explain.Explanation
}

func newReplay(t *testing.T, p *puzzle.Puzzle, e *explain.Explanation) replay { return replay{t, p, e} }

func (r replay) index(l puzzle.Letter) int {
	return slices.IndexFunc(r.explanation.Letters, func(f puzzle.Face) bool { return slices.Contains(f, l) })
}

func (r replay) indexes(letters []puzzle.Letter) (indexes []int) {
	for _, l := range letters {
		indexes = append(indexes, r.index(l))
	}
	return indexes
}

// faceOf undoes [puzzle.Face.String].
func faceOf(f explain.Fact) (face puzzle.Face) {
	for l := range strings.SplitSeq(f.Letter, "/") {
		face = append(face, puzzle.Letter(strings.ToUpper(strings.Trim(l, "[]"))))
	}
	return face
}

func opposite(f explain.Fact) explain.Fact {
	return explain.Fact{Letter: f.Letter, Block: f.Block, On: !f.On}
}

func (r replay) all() {
	known := r.steps(r.explanation.Steps, nil)
	rules := append(r.puzzle.Rules(), puzzle.Rule{Key: puzzle.KeyFaces})
	if !r.possible(rules, known) {
		r.Fatalf("no layout has what the steps show, in\n%s", r.puzzle)
	}
	for _, face := range r.explanation.Letters {
		if slices.ContainsFunc(known, func(f explain.Fact) bool { return f.On && f.Letter == face.String() }) {
			continue
		}
		options := 0
		for b := range r.explanation.Layout {
			f := explain.Fact{Letter: face.String(), Block: b, On: true}
			open := slices.Contains(r.explanation.Open, f)
			if open != r.possible(rules, append(slices.Clip(known), f)) {
				r.Fatalf("%v is wrongly said to be open, or not, in\n%s", f, r.puzzle)
			} else if open {
				options++
			}
		}
		if options < 2 {
			r.Fatalf("%s is forced but not placed, in\n%s", face, r.puzzle)
		}
	}
}

func (r replay) steps(steps []explain.Step, known []explain.Fact) []explain.Fact {
	for _, step := range steps {
		for _, given := range step.Given {
			if !slices.Contains(known, given) {
				r.Fatalf("%q uses %v before it is shown, in\n%s", step.Text, given, r.puzzle)
			}
		}
		r.checkCount(step, known)
		cited := append(r.puzzle.Rules(), puzzle.Rule{Key: puzzle.KeyFaces})
		if step.Rule == fromSolver {
			step.Given = known
		} else {
			cited = slices.DeleteFunc(cited, func(rule puzzle.Rule) bool {
				return !slices.Contains(step.Cites, r.puzzle.Describe(rule))
			})
		}
		if len(step.Shows) == 0 && r.possible(cited, step.Given) {
			r.Fatalf("%q is no contradiction, in\n%s", step.Text, r.puzzle)
		}
		for _, f := range step.Shows {
			if !step.Naming && r.possible(cited, append(slices.Clip(step.Given), opposite(f))) {
				r.Fatalf("%q does not follow, in\n%s", step.Text, r.puzzle)
			}
		}
		if step.Chain != nil {
			r.steps(step.Chain, append(slices.Clip(known), opposite(step.Shows[0])))
		}
		known = append(slices.Clip(known), step.Shows...)
	}
	return known
}

var counted = regexp.MustCompile(`lock \(?(\d+)\)? needs \d+ letters? and has (\d+)`)

// checkCount has a step count just the letters that the reader has seen placed.
func (r replay) checkCount(step explain.Step, known []explain.Fact) {
	match := counted.FindStringSubmatch(step.Text.String())
	if match == nil {
		return
	}
	placed := 0
	for _, f := range known {
		if f.On && strconv.Itoa(f.Block) == match[1] {
			placed++
		}
	}
	if strconv.Itoa(placed) != match[2] {
		r.Fatalf("%q follows %d placements on that block, in\n%s", step.Text, placed, r.puzzle)
	}
}

// A world is the rules of one question, on letters by index.
type world struct {
	apart, together [][2]int
	clashing        [][]int
	banned          [][]bool
	room, at        []int
}

func (r replay) possible(rules []puzzle.Rule, facts []explain.Fact) bool {
	n := len(r.explanation.Letters)
	w := world{at: slices.Repeat([]int{-1}, n)}
	for _, block := range r.explanation.Layout {
		w.room = append(w.room, n)
		if slices.Contains(rules, puzzle.Rule{Key: puzzle.KeyFaces}) {
			w.room[len(w.room)-1] = len(block)
		}
	}
	for range n {
		w.banned = append(w.banned, make([]bool, len(w.room)))
	}
	for _, f := range facts {
		for b := range w.room {
			w.banned[r.index(faceOf(f)[0])][b] = w.banned[r.index(faceOf(f)[0])][b] || (b == f.Block) != f.On
		}
	}
	cited := r.puzzle.Only(rules)
	spread := [][]int{nil}
	for _, group := range cited.Known {
		spread[0] = append(spread[0], r.index(group[0]))
		for _, l := range group {
			w.together = append(w.together, [2]int{r.index(group[0]), r.index(l)})
		}
	}
	for _, word := range cited.Words {
		spread = append(spread, r.indexes(cited.Split(word)))
	}
	for _, letters := range spread {
		for i, a := range letters {
			for _, b := range letters[:i] {
				w.apart = append(w.apart, [2]int{a, b})
			}
		}
	}
	for _, word := range cited.Not {
		for _, split := range cited.Splits(word) {
			if letters := r.indexes(split); !slices.Contains(letters, -1) {
				w.clashing = append(w.clashing, letters)
			}
		}
	}
	return w.place()
}

func (w *world) allows(l, b int) bool {
	w.at[l] = b
	defer func() { w.at[l] = -1 }()
	placed := func(pair [2]int) bool { return w.at[pair[0]] >= 0 && w.at[pair[1]] >= 0 }
	return !w.banned[l][b] && w.room[b] > 0 &&
		!slices.ContainsFunc(w.apart, func(p [2]int) bool { return placed(p) && w.at[p[0]] == w.at[p[1]] }) &&
		!slices.ContainsFunc(w.together, func(p [2]int) bool { return placed(p) && w.at[p[0]] != w.at[p[1]] }) &&
		!slices.ContainsFunc(w.clashing, func(letters []int) bool {
			var blocks []int
			for _, l := range letters {
				if w.at[l] < 0 || slices.Contains(blocks, w.at[l]) {
					return false
				}
				blocks = append(blocks, w.at[l])
			}
			return true
		})
}

// place tries every block for the letter that has the fewest.
func (w *world) place() bool {
	next, reachable := -1, make([]int, len(w.room))
	var options []int
	unplaced := 0
	for l, at := range w.at {
		if at >= 0 {
			continue
		}
		var open []int
		for b := range w.room {
			if w.allows(l, b) {
				open, reachable[b] = append(open, b), reachable[b]+1
			}
		}
		unplaced++
		if next < 0 || len(open) < len(options) {
			next, options = l, open
		}
	}
	for b, room := range w.room {
		unplaced -= min(room, reachable[b])
	}
	return next < 0 || unplaced <= 0 && slices.ContainsFunc(options, func(b int) bool {
		w.at[next], w.room[b] = b, w.room[b]-1
		defer func() { w.at[next], w.room[b] = -1, w.room[b]+1 }()
		return w.place()
	})
}
