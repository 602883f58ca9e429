package engine

import (
	"time"

	"github.com/blocksat/blocksat/sat/cnf"
)

// A Recorder hears where the time goes, how large each formula is, and what has a part in the answer.
type Recorder interface {
	Spend(Phase, time.Duration)
	Measure(*cnf.Formula)
	Credit(name string)
}

// A Phase is a part of the way to an answer.
type Phase int

// The phases.
const (
	Listing Phase = iota // of candidate blocks
	Encoding
	Solving
	Decoding
)

// stopwatch records the time until its result is called.
func stopwatch(r Recorder, phase Phase) (stop func()) {
	start := time.Now()
	return func() { r.Spend(phase, time.Since(start)) }
}

// aside is for work on another goroutine, which is timed and credited by the one that waits for it.
type aside struct{ Recorder }

func (aside) Spend(Phase, time.Duration) {}

func (aside) Credit(string) {}
