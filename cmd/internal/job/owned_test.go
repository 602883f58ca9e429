package job_test

import (
	"os"
	"strings"
	"testing"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/cmd/internal/render/craft"
	"github.com/blocksat/blocksat/puzzle"
)

func TestAddingWordsChangesNoPaintedFace(t *testing.T) {
	list, err := os.ReadFile("../../../examples/family.txt")
	if err != nil {
		t.Fatal(err)
	}
	design := func(more string, owned puzzle.Layout) *job.DesignResult {
		p, err := puzzle.Read("family", strings.NewReader(string(list)+more), puzzle.ReadOptions{Repeats: true})
		if err != nil {
			t.Fatal(err)
		}
		r, err := job.Design(t.Context(), job.Env{}, job.DesignRequest{Puzzle: p, Owned: puzzle.Set{Layout: owned}})
		if err != nil || !*r.Optimal {
			t.Fatalf("%+v, %v", r, err)
		}
		return r
	}
	before := design("", nil).Answer.Layout
	saved, err := puzzle.ParseLayout(before.String(), nil)
	if err != nil {
		t.Fatal(err)
	}
	after := design("Jack\nQuinn\nCongratulations\n", saved)
	for b, block := range before {
		for f, face := range block {
			if now := after.Answer.Layout[b][f]; len(face) > 0 && now.String() != face.String() {
				t.Errorf("face %d of block %d was %s, and is now %s", f, b, face, now)
			}
		}
	}
	cut, err := craft.New(craft.Set(*after.Answer), craft.Options{}).Cut(false)
	if err != nil {
		t.Fatal(err)
	}
	toCut := strings.Count(string(cut.Files[0]), "<path")
	if after.NewBlocks != 1 || toCut != after.NewFaces || toCut < 2 {
		t.Errorf("%d faces are cut for %+v", toCut, after.Additions)
	}
}
