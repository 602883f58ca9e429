package gini_test

import (
	"context"
	"testing"
	"time"

	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/gini"
	"github.com/blocksat/blocksat/sat/sattest"
)

func TestConformance(t *testing.T) { sattest.Run(t, gini.New, 4000) }

func TestUsableAfterATimeOut(t *testing.T) {
	s := gini.New()
	easy, hard := sattest.Pigeonhole(7), sattest.Pigeonhole(20)
	for clause := range hard.Clauses() {
		s.Add(append(clause, -1000)...)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if r, err := s.Solve(ctx, 1000); r.Status != sat.Unknown || err == nil {
		t.Fatalf("got %+v, %v", r, err)
	}
	for clause := range easy.Clauses() {
		s.Add(clause...)
	}
	if r, err := s.Solve(t.Context(), -1000); r.Status != sat.Unsat {
		t.Errorf("got %+v, %v", r, err)
	}
}
