package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/decode"
	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/internal/answer"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/external"
	"github.com/blocksat/blocksat/solve"
)

type decodeReport struct {
	verdict
	Layouts []layoutJSON `json:"layouts"`
	Words   []wordJSON   `json:"words,omitempty"`
}

func (a *app) decodeCommand() *cobra.Command {
	var show showFlags
	cmd := &cobra.Command{
		Use:   "decode FILE.cnf [ANSWER]",
		Short: "Turn a SAT solver's answer into the layout or spelling",
		Long: `Turn any solver's answer to a file from encode into the layout or the spelling.
ANSWER is "s" and "v" lines, or MiniSat's result file. A model that does not
satisfy the formula is refused.`,
		Example: `  cadical b.cnf | blocksat decode b.cnf
  minisat b.cnf answer.txt; blocksat decode b.cnf answer.txt`,
		Args: cobra.RangeArgs(1, 2),
	}
	show.add(cmd)
	a.addJSONFlag(cmd)
	return a.command(cmd, func(ctx context.Context, args []string) error {
		var e *encode.Encoding
		var result sat.Result
		err := show.validate()
		if err == nil {
			err = a.read(ctx, args[0], func(name string, r io.Reader) (err error) {
				e, err = encode.Read(name, r)
				return err
			})
		}
		if err == nil {
			err = a.read(ctx, argument(args, 1), func(name string, r io.Reader) (err error) {
				result, err = sat.ReadAnswer(name, r, e.Formula)
				return err
			})
		}
		switch {
		case err != nil:
			return a.fail(err)
		case result.Status == sat.Unknown:
			return a.fail(external.ErrGaveUp)
		case e.Puzzle == nil && show.svg != "":
			return errors.New("--svg draws a puzzle's layout, but this file asks for a spelling")
		case e.Puzzle == nil:
			return a.decodeSpelling(ctx, e, result)
		case result.Status == sat.Unsat:
			return a.fail(&puzzle.NoSolutionError{Reason: "the solver says that the formula is unsatisfiable, which decode cannot check"})
		}
		return a.decodeLayout(e, result, show)
	})
}

func (a *app) decodeLayout(e *encode.Encoding, result sat.Result, show showFlags) error {
	gate, err := answer.NewGate(e.Puzzle)
	if err != nil {
		return err
	}
	layout, err := gate.PassTrimmed(decode.Layout(e, result.Model))
	if err != nil {
		return err
	}
	words, err := a.show(show, e.Puzzle, layout, e.Puzzle.Words)
	if a.describeBlanks(e.Puzzle, layout); err != nil || !a.json {
		return err
	}
	return printJSON(a, decodeReport{solved, []layoutJSON{newLayoutJSON(layout)}, words})
}

func (a *app) decodeSpelling(ctx context.Context, e *encode.Encoding, result sat.Result) (err error) {
	s := spelled{word: e.Word}
	if result.Status == sat.Sat {
		if s.spelling, err = decode.Spelling(e, result.Model, e.Word.Letters()); err == nil {
			err = e.Set.CheckSpelling(e.Word.Letters(), s.spelling)
		}
	} else {
		s.reason, err = whyNot(ctx, e.Set, e.Word)
	}
	if err == nil {
		a.printAnswers([]spelled{s}, true)
	}
	return err
}

// whyNot checks a solver's NO, which for a spelling is cheap.
func whyNot(ctx context.Context, set puzzle.Layout, w puzzle.Word) (string, error) {
	speller, err := solve.NewSpeller(ctx, set, solve.Options{Backend: solve.Direct})
	if err != nil {
		return "", err
	}
	spelling, err := speller.Spell(ctx, w)
	if spelling != nil {
		err = fmt.Errorf("the answer says unsatisfiable, but %s can be spelled: %s", w, spelling)
	}
	return speller.WhyNot(w), err
}
