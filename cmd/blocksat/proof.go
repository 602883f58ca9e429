package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"sync"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/cmd/internal/outfile"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
)

// A proofFolder is where --proof writes. It is "" if no proof is wanted.
type proofFolder string

func (dir *proofFolder) add(cmd *cobra.Command, claim string) {
	cmd.Flags().StringVar((*string)(dir), "proof", "", "write formula.cnf and proof.drat to `DIR`, to prove "+claim)
}

// A lateFile is a claimed file that is drafted only once there is something to put in it.
// A proof of no steps is something too, since it is whole if propagation refutes the formula.
type lateFile func() (*outfile.File, error)

func (a *app) createLater(path string) lateFile {
	return sync.OnceValues(func() (*outfile.File, error) { return a.create(path) })
}

func (create lateFile) Write(p []byte) (int, error) {
	draft, err := create()
	if err != nil {
		return 0, err
	}
	return draft.Write(p)
}

func isOwnFormula(content []byte) bool { return bytes.HasPrefix(content, []byte("c blocksat format")) }

// withProof runs a command, and then proves the claim that it returns.
func (a *app) withProof(ctx context.Context, dir proofFolder, run func() (*job.Claim, error)) error {
	if dir == "" {
		_, err := run()
		return err
	}
	paths := []string{filepath.Join(string(dir), "formula.cnf"), filepath.Join(string(dir), "proof.drat")}
	if err := a.files.Folder(string(dir)); err != nil {
		return err
	}
	// A proof is ours if the formula beside it is.
	isOurs := false
	err := a.claims.Derived(paths[0], func(formula []byte) bool {
		isOurs = isOwnFormula(formula)
		return isOurs
	})
	if err := cmp.Or(err, a.claims.Derived(paths[1], func([]byte) bool { return isOurs })); err != nil {
		return err
	}
	claim, verdict := run()
	if job.StatusOf(verdict) == "" {
		return verdict
	}
	// The answer is whole without its proof, which may take far longer.
	if job.StatusOf(verdict) != job.Unknown && a.wrote {
		if err := a.commit(); err != nil {
			return err
		}
	}
	wrote, err := a.writeProof(ctx, claim, paths)
	if !wrote && exists(paths[1]) {
		a.remark("the proof in " + string(dir) + " is from an earlier run")
	}
	return cmp.Or(err, verdict)
}

func (a *app) writeProof(ctx context.Context, claim *job.Claim, paths []string) (wrote bool, _ error) {
	if claim == nil {
		a.remark("no proof is written: one shows that there is no layout on so many blocks, or no second one")
		return false, nil
	}
	a.keep()
	a.flush()
	a.progress.set("looking for a proof to write")
	proof := a.createLater(paths[1])
	formula, err := solve.ProveTo(ctx, proof, claim.Puzzle, claim.Unique, a.env().Options)
	if plain, ok := errors.AsType[*puzzle.NoSolutionError](err); ok {
		a.written = append(a.written, "No proof file is needed, since the reason is plain: "+plain.Reason+".")
		return false, nil
	}
	if err != nil {
		a.remark("the proof is unfinished, so none is written")
		return false, err
	}
	_, err = proof()
	if err := cmp.Or(err, formula.Write(a.createLater(paths[0]))); err != nil {
		return false, err
	}
	proved := fmt.Sprintf("Wrote %s, a verified proof that %s.", text.And(paths), claim)
	a.written = append(a.written, proved, a.credit())
	return true, nil
}

func (a *app) credit() string { return "The proof is by " + solve.Backend(a.backend).Prover() + "." }
