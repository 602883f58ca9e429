package slip

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/blocksat/blocksat/internal/testkit/brute"
	"github.com/blocksat/blocksat/internal/testkit/cases"
	"github.com/blocksat/blocksat/internal/work"
	"github.com/blocksat/blocksat/puzzle"
)

// buildingBlocks returns the published puzzle with one word mistyped.
func buildingBlocks(t *testing.T, right, wrong string) *puzzle.Puzzle {
	t.Helper()
	const words = "BAKE ONYX ECHO OVAL GIRD SMUG JUMP TORN LUCK VINY LUSH WRAP"
	return cases.Parse(t, "omit: Q Z\nwords: "+strings.Replace(words, right, wrong, 1))
}

func TestGirlMayBeGird(t *testing.T) {
	r, err := Find(t.Context(), buildingBlocks(t, "GIRD", "GIRL"), nil)
	const want = "{[ECHO OVAL GIRL SMUG LUCK LUSH] [{GIRL GIRD}] true}"
	if got := fmt.Sprint(r); err != nil || got != want {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestSlipsOfEveryKind(t *testing.T) {
	for wrong, right := range map[string]string{
		"BAZE": "BAKE", // an omitted letter
		"TORT": "TORN", // a letter twice
		"LUSK": "LUSH",
		"WRAO": "WRAP",
	} {
		r, err := Find(t.Context(), buildingBlocks(t, right, wrong), nil)
		if err != nil || !r.Complete || !strings.Contains(fmt.Sprint(r.Changes), "{"+wrong+" "+right+"}") {
			t.Errorf("%s: got %v, %v", wrong, r, err)
		}
	}
}

func TestLongListTakesFewQuestions(t *testing.T) {
	const letters, blocks, faces = "ABCDEFGHIJKLMNOPQRSTUVWX", 8, 3
	random := rand.New(rand.NewPCG(1, 1))
	p := &puzzle.Puzzle{Faces: []int{faces}, Words: make([]puzzle.Word, 2000)}
	for i := range p.Words {
		for _, b := range random.Perm(blocks) {
			p.Words[i] += puzzle.Word(letters[blocks*random.IntN(faces)+b])
		}
	}
	p.Words[1234] = "ABCDEFGI"
	r, err := Find(t.Context(), p, []puzzle.Word{"abcdefgh", "abcdefgj"})
	if got := fmt.Sprint(r); err != nil || got != "{[ABCDEFGI] [{ABCDEFGI ABCDEFGH}] true}" {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestWorkRunsOut(t *testing.T) {
	p := buildingBlocks(t, "GIRD", "GIRL")
	whole, _ := Find(t.Context(), p, nil)
	for _, amount := range []int64{0, 10 * readingWork, 40 * readingWork} {
		var r Report
		err := work.Within(t.Context(), amount, func(ctx context.Context) (err error) {
			r, err = Find(ctx, p, nil)
			return err
		})
		if !errors.Is(err, work.ErrSpent) || r.Complete || !slices.Equal(r.Droppable, whole.Droppable[:len(r.Droppable)]) {
			t.Errorf("with %d: got %v, %v", amount, r, err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if r, err := Find(ctx, p, nil); r.Complete || !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got %v, %v", r, err)
	}
}

func TestAgreesWithBruteForce(t *testing.T) {
	changes := 0
	brute.Trials(t, 500, func(random *rand.Rand) {
		p := brute.Random(random, random.IntN(4) == 0)
		p.Words = slices.Compact(slices.Sorted(slices.Values(p.Words))) // as the reader drops a repeated word
		if len(p.Words) < 2 || len(p.Layouts()) > 0 {
			return
		}
		letters := cmp.Or(p.Alphabet, "ABCDEFG")
		var dictionary []puzzle.Word
		for range 8 {
			w := []byte(p.Words[random.IntN(len(p.Words))])
			w[random.IntN(len(w))] = letters[random.IntN(len(letters))]
			if !slices.Contains(dictionary, puzzle.Word(w)) {
				dictionary = append(dictionary, puzzle.Word(w))
			}
		}
		want := tryEverything(p, dictionary)
		got, err := Find(t.Context(), cases.Parse(t, p.String()), dictionary)
		if err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("got %v, %v, want %v, with %s in\n%s", got, err, want, dictionary, p)
		}
		changes += len(want.Changes)
	})
	if changes < 20 {
		t.Errorf("the trials had only %d changes", changes)
	}
}

func tryEverything(p brute.Puzzle, dictionary []puzzle.Word) Report {
	r, words := Report{Complete: true}, p.Words
	for i, from := range words {
		p.Words = slices.Delete(slices.Clone(words), i, i+1)
		if len(p.Layouts()) > 0 {
			r.Droppable = append(r.Droppable, from)
		}
		for _, to := range dictionary {
			differences := 0
			for at := range min(len(from), len(to)) {
				if from[at] != to[at] {
					differences++
				}
			}
			isNew := len(from) == len(to) && differences == 1 && !slices.Contains(words, string(to))
			countable := !p.Repeats || len(p.Not) == 0
			p.Words = slices.Replace(slices.Clone(words), i, i+1, string(to))
			if isNew && countable && len(p.Layouts()) == 1 {
				r.Changes = append(r.Changes, Change{from, to.String()})
			}
		}
	}
	return r
}
