package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/cmd/internal/wordlist"
)

// dictFlags name a dictionary and filter it.
type dictFlags struct {
	path string
	wordlist.Filter
	cmd *cobra.Command // whose --fold-accents applies
}

func (f *dictFlags) add(cmd *cobra.Command, help string) {
	f.cmd = cmd
	cmd.Flags().StringVar(&f.path, "dict", "", help)
	cmd.Flags().IntVar(&f.MinLength, "min-length", 0, "skip the dictionary's words of fewer than `N` letters")
	cmd.Flags().IntVar(&f.MaxLength, "max-length", 0, "skip the dictionary's words of more than `N` letters")
	cmd.Flags().BoolVar(&f.NoNames, "no-names", false, "skip the dictionary's capitalised entries")
}

func (f dictFlags) validate() error {
	switch {
	case f.path == "" && f.Filter != wordlist.Filter{}:
		return errors.New("--min-length, --max-length and --no-names filter a dictionary (see --dict)")
	case f.MinLength < 0 || f.MaxLength < 0 || f.MaxLength > 0 && f.MinLength > f.MaxLength:
		return errors.New("--min-length and --max-length leave no length of word")
	}
	return nil
}

func (a *app) dictionary(ctx context.Context, f dictFlags) job.Dictionary {
	if f.path == "" {
		return job.Dictionary{}
	}
	f.FoldAccents, _ = f.cmd.Flags().GetBool(foldAccents) // false if there is no such flag
	return job.Dictionary{Source: a.source(ctx, f.path), Filter: f.Filter}
}
