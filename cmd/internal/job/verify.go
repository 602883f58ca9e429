package job

import (
	"context"
	"errors"
	"io"

	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat/drat"
	"github.com/blocksat/blocksat/solve"
)

// The statuses of a proof.
const (
	Verified Status = "verified"
	Rejected Status = "rejected"
	Unproved Status = "unproved" // the formula has no model, but what its file claims does not follow
)

// A VerifyResult says whether a proof shows what a formula's file claims.
type VerifyResult struct {
	Verdict
	Step int `json:"step,omitempty"` // the first that does not follow
	Line int `json:"line,omitempty"` // that step's, in a text proof
	// Question is what a formula from blocksat asks, if the proof holds.
	Question *Audit `json:"question,omitempty"`
}

// An Audit is what the comments of a formula say that it asks, and whether its clauses really do.
type Audit struct {
	Claim    string        `json:"claim"`            // what follows if it has no model
	Except   puzzle.Layout `json:"except,omitempty"` // the one layout
	Faithful bool          `json:"faithful"`
	Listed   bool          `json:"listed"` // it rests on candidate blocks that a search listed
}

// judgeClaim says whether the question in a formula's comments is settled, given that it has no model.
func judgeClaim(ctx context.Context, e *encode.Encoding) (*VerifyResult, error) {
	c, err := e.Claim(ctx)
	if err != nil {
		return nil, err
	}
	q := &Audit{Except: c.Except, Faithful: c.Faithful, Listed: c.Listed}
	if e.Puzzle != nil {
		q.Claim = Claim{e.Puzzle, c.Except != nil}.String()
	} else {
		q.Claim = "the set cannot spell " + e.Word.String()
	}
	const unfaithful = "it is not this release's encoding of the question in its comments"
	verdict := Verdict{Status: Verified}
	switch {
	case c.Outdated:
		_, err := solve.ProveTo(ctx, io.Discard, e.Puzzle, c.Except != nil, solve.Options{})
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if err != nil && !errors.Is(err, puzzle.ErrNoSolution) {
			verdict = Verdict{Unproved, unfaithful + ", and a new proof fails: " + err.Error()}
		}
	case !c.Faithful:
		verdict = Verdict{Unproved, unfaithful}
	case c.Listed:
		verdict = Verdict{Unproved, "it rests on a list of candidate blocks that nothing shows to be whole"}
	}
	return &VerifyResult{Verdict: verdict, Question: q}, nil
}

// Verify checks that a DRAT proof shows what a DIMACS file claims. With formulaOnly, or if blocksat did not
// write the file, that is just that it has no model. A proof that falls short is a result, not an error.
func Verify(ctx context.Context, formula, proof Source, formulaOnly bool) (*VerifyResult, error) {
	e, err := Read(formula, encode.Read)
	unread, isUnread := errors.AsType[*encode.QuestionError](err)
	if isUnread {
		e = &encode.Encoding{Formula: unread.Formula}
	} else if err != nil {
		return nil, err
	}
	_, err = Read(proof, func(name string, r io.Reader) (io.Reader, error) {
		unpacked, err := text.Unpack(name, r)
		if err != nil {
			return nil, err
		}
		return unpacked, drat.Check(ctx, e.Formula, name, unpacked)
	})
	if failed, ok := errors.AsType[*drat.StepError](err); ok {
		r := &VerifyResult{Verdict: Verdict{Rejected, failed.Error()}}
		if !failed.Ended {
			r.Step, r.Line = failed.Step, failed.Line
		}
		return r, nil
	} else if err != nil {
		return nil, err
	}
	switch {
	case formulaOnly || isUnread && errors.Is(unread, encode.ErrNoQuestion):
		return &VerifyResult{Verdict: Verdict{Status: Verified}}, nil
	case isUnread:
		return &VerifyResult{Verdict: Verdict{Unproved, "its comments cannot be read: " + unread.Error()}}, nil
	}
	return judgeClaim(ctx, e)
}
