package job

import (
	"fmt"
	"io"

	"github.com/blocksat/blocksat/decode"
	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/cnf"
	"github.com/blocksat/blocksat/sat/external"
	"github.com/blocksat/blocksat/solve"
)

// A DecodeResult is a checked layout or, for a spelling, just one word.
type DecodeResult struct {
	*Verdict
	Layouts []puzzle.Layout `json:"layouts,omitempty"`
	Shown                   // with no Answer for a spelling
}

// Decode checks a solver's answer to a file from [Encode], and turns it back into blocks.
func Decode(formula, solverAnswer Source, why bool) (*DecodeResult, error) {
	e, err := Read(formula, encode.Read)
	if err != nil {
		return nil, err
	}
	result, err := Read(solverAnswer, func(name string, r io.Reader) (sat.Result, error) {
		return sat.ReadAnswer(name, r, e.Formula)
	})
	switch {
	case err != nil:
		return nil, err
	case result.Status == sat.Unknown:
		return nil, external.ErrGaveUp
	case e.Puzzle == nil && result.Status == sat.Sat:
		return decodeSpelling(e, result.Model)
	case e.Puzzle == nil:
		return checkNoSpelling(e)
	case result.Status == sat.Unsat:
		const reason = "the solver says that the formula is unsatisfiable, which decode cannot check"
		return nil, &puzzle.NoSolutionError{Reason: reason}
	}
	layout, err := solve.Decode(e, result.Model)
	if err != nil {
		return nil, err
	}
	answer := &Answer{Puzzle: e.Puzzle, Layout: layout}
	return &DecodeResult{new(solved), []puzzle.Layout{layout}, answer.shown(why)}, nil
}

func decodeSpelling(e *encode.Encoding, model cnf.Model) (*DecodeResult, error) {
	letters := e.Word.LettersWith(e.Set.Tiles())
	spelling, err := decode.Spelling(e, model, letters)
	if err != nil {
		return nil, err
	}
	if err := e.Set.CheckSpelling(letters, spelling); err != nil {
		return nil, err
	}
	return &DecodeResult{Shown: Shown{Words: []Word{newWord(e.Word, spelling)}}}, nil
}

// checkNoSpelling has the checker confirm a solver's NO, which for a spelling is cheap.
func checkNoSpelling(e *encode.Encoding) (*DecodeResult, error) {
	w := (&Answer{Puzzle: &puzzle.Puzzle{Tiles: e.Set.Tiles()}, Layout: e.Set}).spell(e.Word)
	if w.Spelled {
		return nil, fmt.Errorf("the answer says unsatisfiable, but %s can be spelled: %s", w.Word, w.Uses)
	}
	return &DecodeResult{Shown: Shown{Words: []Word{w}}}, nil
}
