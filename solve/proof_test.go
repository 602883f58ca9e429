package solve_test

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/internal/testkit/brute"
	"github.com/blocksat/blocksat/internal/testkit/cases"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat/drat"
	"github.com/blocksat/blocksat/solve"
)

func TestOnlyTrueClaimsAreProved(t *testing.T) {
	proved := map[bool]int{}
	brute.Trials(t, 500, func(random *rand.Rand) {
		small := brute.WithRareRules(random, brute.RandomSplits(random, random.IntN(3) == 0))
		p, layouts := cases.Parse(t, small.String()), len(small.Layouts())
		unique := layouts > 0 && random.IntN(4) > 0
		if unique && small.Uncountable() {
			return
		}
		if small.NeedsBlanks() {
			layouts = 2 // neither claim holds
		}
		opts := solve.Options{Encoding: encode.Options{Symmetry: []encode.Symmetry{0, encode.Sorted}[random.IntN(2)]}}
		proof, err := solve.Prove(t.Context(), p, unique, opts)
		if layouts == 0 && errors.Is(err, puzzle.ErrNoSolution) {
			return
		}
		if holds := layouts == 0 || unique && layouts == 1; holds != (err == nil) {
			t.Fatalf("with %d layouts, unique=%v gives %v for\n%s", layouts, unique, err, small)
		}
		if err != nil {
			return
		}
		proved[unique]++
		var file bytes.Buffer
		if err := proof.Encoding.Write(&file); err != nil {
			t.Fatal(err)
		}
		read, err := encode.Read("f", &file)
		if err != nil {
			t.Fatal(err)
		}
		claim, err := read.Claim(t.Context())
		err = errors.Join(err, drat.Check(t.Context(), read.Formula, "proof", bytes.NewReader(proof.DRAT)))
		if err != nil || !claim.Faithful || (claim.Except != nil) != unique {
			t.Fatalf("got %+v, %v for\n%s", claim, err, small)
		}
	})
	if proved[true] < 20 || proved[false] < 10 {
		t.Errorf("too few proofs: %v", proved)
	}
}

func TestSparesAgreeWithDroppingEachWord(t *testing.T) {
	p := planted(rand.New(rand.NewPCG(1, 0)), 4, 5, 40)
	p.Words = append(p.Words, "一丁丂Z") // needed, or it takes Z with it
	p.Faces = []int{6}
	var want []puzzle.Word
	for i, w := range p.Words {
		without := *p
		without.Words = slices.Delete(slices.Clone(p.Words), i, i+1)
		if r, _ := solve.Solve(t.Context(), &without, 2, solve.Options{}); r.Unique() {
			want = append(want, w)
		}
	}
	spares, err := solve.Spares(t.Context(), p, solve.Options{})
	var got []puzzle.Word
	for _, s := range spares {
		got = append(got, s.Word)
	}
	if err != nil || len(want) < 30 || !slices.Equal(got, want) {
		t.Fatalf("got %v, %v; want %v", got, err, want)
	}
	if last := spares[len(spares)-1]; fmt.Sprint(last.Unseen) != "[Z]" {
		t.Errorf("the last is %v", last)
	}
}
