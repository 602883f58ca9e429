package bridge

import (
	"os"
	"strings"
	"testing"
)

func TestHelpOnAPuzzleThatNobodyCouldSolve(t *testing.T) {
	source, err := os.ReadFile("../../../solve/explain/testdata/short-words.txt")
	if err != nil {
		t.Fatal(err)
	}
	marks := []mark{
		{"丬", 1, true}, {"丆", 2, true}, {"丕", 3, true}, {"与", 4, true}, {"且", 5, true}, {"丛", 6, true},
		{"一", 8, false},
	}
	for _, job := range []string{"nudge", "hint"} {
		r := serve(t, request{Job: job, Fields: fields{"puzzle": string(source)}, Marks: marks}, "")
		if said := strings.Join(r.Details, " "); !strings.Contains(said, "short enough to follow") {
			t.Errorf("the %s is %+v", job, r)
		}
	}
}
