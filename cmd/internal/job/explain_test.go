package job_test

import (
	"context"
	"testing"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/internal/testkit/cases"
	"github.com/blocksat/blocksat/solve/explain"
)

func TestAnInterruptedExplanationIsUnknownAndHasItsSteps(t *testing.T) {
	p := cases.Parse(t, "omit: Q Z\nwords: BAKE ONYX ECHO OVAL GIRD SMUG JUMP TORN LUCK VINY LUSH WRAP")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	r, err := job.Explain(ctx, job.Env{}, p, explain.Goal{Found: func(*explain.Explanation, int) { cancel() }})
	if job.StatusOf(err) != job.Unknown || r.Status != job.Unknown || len(r.Steps) != 14 {
		t.Errorf("got %+v, %v", r, err)
	}
}
