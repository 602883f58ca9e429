package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/cmd/internal/outfile"
)

// A proofFolder is where --proof writes. It is "" if no proof is wanted.
type proofFolder string

func (dir *proofFolder) add(cmd *cobra.Command, claim string) {
	cmd.Flags().StringVar((*string)(dir), "proof", "", "write formula.cnf and proof.drat to `DIR`, to prove "+claim)
}

func (dir proofFolder) paths() []string {
	return []string{filepath.Join(string(dir), "formula.cnf"), filepath.Join(string(dir), "proof.drat")}
}

// withProof runs a command, and then proves the claim that it returns.
func (a *app) withProof(ctx context.Context, dir proofFolder, run func() (*job.Claim, error)) error {
	if dir == "" {
		_, err := run()
		return err
	}
	if !exists(string(dir)) {
		if err := makeFolder(string(dir)); err != nil {
			return err
		}
		defer func() { _ = os.Remove(string(dir)) }() // fails, as it should, once the folder has a proof
	}
	paths := dir.paths()
	if err := cmp.Or(a.claims.Output(paths[0]), a.claims.Output(paths[1])); err != nil {
		return err
	}
	claim, verdict := run()
	if job.StatusOf(verdict) == "" {
		return verdict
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
	a.flush()
	r, err := job.Prove(ctx, a.env(), *claim)
	if err != nil {
		a.remark("no proof is written")
		return false, err
	}
	if r.Reason == "" {
		err = a.writeFiles(outfile.Content{Path: paths[0], Bytes: r.Formula},
			outfile.Content{Path: paths[1], Bytes: r.DRAT})
	}
	if err == nil {
		a.view().Proof(r, paths)
	}
	return err == nil && r.Reason == "", err
}

func makeFolder(path string) error {
	if err := os.MkdirAll(path, 0o777); err != nil {
		return fmt.Errorf("cannot make the folder %s: %w", path, outfile.Cause(err))
	}
	return nil
}
