package job

import (
	"bytes"
	"context"
	"errors"
	"io"

	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/internal/drat"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/sat/cnf"
)

// The statuses of a proof.
const (
	Verified Status = "verified"
	Rejected Status = "rejected"
)

// A VerifyResult says whether a proof shows that a formula has no model.
type VerifyResult struct {
	Verdict
	Step int `json:"step,omitempty"` // the first that does not follow
	Line int `json:"line,omitempty"` // that step's, in a text proof
	// Question is what a formula from blocksat asks, if the proof is verified.
	Question *Question `json:"question,omitempty"`
}

// A Question is what the comments of a formula say that it asks, and whether its clauses really do.
type Question struct {
	Claim    string `json:"claim"`            // what follows if it has no model
	Except   Layout `json:"except,omitempty"` // the one layout
	Faithful bool   `json:"faithful"`
	Listed   bool   `json:"listed"` // it rests on candidate blocks that a search listed
}

// questionOf returns nil for a formula that blocksat did not write.
func questionOf(ctx context.Context, env Env, name string, dimacs io.Reader) (*Question, error) {
	e, err := encode.Read(name, dimacs)
	if err != nil {
		if !errors.Is(err, encode.ErrNoQuestion) {
			env.note("the formula's comments cannot be read: " + err.Error())
		}
		return nil, nil
	}
	c, err := e.Claim(ctx)
	q := &Question{Except: Layout(c.Except), Faithful: c.Faithful, Listed: c.Listed}
	if e.Puzzle != nil {
		q.Claim = Claim{e.Puzzle, c.Except != nil}.String()
	} else {
		q.Claim = "the set cannot spell " + e.Word.String()
	}
	return q, err
}

// Verify checks a DRAT proof against a DIMACS file. A proof that is rejected is a result, not an error.
func Verify(ctx context.Context, env Env, formula, proof Source) (*VerifyResult, error) {
	var f *cnf.Formula
	var dimacs bytes.Buffer
	err := formula.read(func(name string, r io.Reader) (err error) {
		f, err = cnf.Read(name, io.TeeReader(r, &dimacs), nil)
		return err
	})
	if err != nil {
		return nil, err
	}
	err = proof.read(func(name string, r io.Reader) error {
		unpacked, err := text.Unpack(name, r)
		if err != nil {
			return err
		}
		return drat.Check(ctx, f, name, unpacked)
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
	question, err := questionOf(ctx, env, formula.Name, &dimacs)
	return &VerifyResult{Verdict: Verdict{Status: Verified}, Question: question}, err
}
