package main

import (
	"cmp"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/puzzle"
)

// noteNumbers is for answers that have always counted blocks from 0, whatever a set's file does.
func (a *app) noteNumbers(cmd *cobra.Command, f setFlags, set puzzle.Layout) error {
	first := a.firstBlock
	err := a.keepNumbers(cmd, f, set)
	if a.firstBlock != first && !a.json {
		a.note("the set counts its blocks from 1, but this answer counts from 0 (see --first-block)")
	}
	a.firstBlock = first
	return err
}

// keepNumbers counts blocks as a set's file does, unless a flag says otherwise.
func (a *app) keepNumbers(cmd *cobra.Command, f setFlags, set puzzle.Layout) error {
	if cmd.Flags().Changed("first-block") || len(set) == 0 {
		return nil
	}
	inline := strings.Join(f.inline, " ")
	source, path := job.Text("the set", inline), cmp.Or(f.path, strings.TrimPrefix(inline, "@"))
	// Only a regular file can be read a second time.
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && path != inline {
		source = a.source(cmd.Context(), path)
	}
	first, err := job.FirstNumber(a.env(), source, len(set))
	a.firstBlock = first
	return err
}
