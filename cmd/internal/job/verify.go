package job

import (
	"bytes"
	"context"
	"errors"
	"io"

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
}

// Verify checks a DRAT proof against a DIMACS file. A proof that is rejected is a result, not an error.
func Verify(ctx context.Context, formula, proof Source) (*VerifyResult, error) {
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
	return &VerifyResult{Verdict: Verdict{Status: Verified}}, nil
}
