package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/cmd/internal/wordlist"
	"github.com/blocksat/blocksat/puzzle"
)

// dictFlags name a dictionary and filter it.
type dictFlags struct {
	path string
	wordlist.Filter
}

func (f *dictFlags) add(cmd *cobra.Command, help string) {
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

func (a *app) dictionary(ctx context.Context, f dictFlags, rules *puzzle.Puzzle) job.Dictionary {
	if f.path == "" {
		return job.Dictionary{}
	}
	f.FoldAccents = rules.FoldAccents
	d := job.Dictionary{Source: a.source(ctx, f.path), Options: wordlist.Options{Filter: f.Filter}}
	if stem, isHunspell := strings.CutSuffix(f.path, ".dic"); isHunspell && exists(stem+".aff") {
		charset, affixes, err := a.readAffixes(ctx, stem+".aff")
		d.Source, d.Affixes = charset.decode(a.rawSource(ctx, f.path)), affixes
		if err != nil {
			d.Open = func() (io.ReadCloser, error) { return nil, err }
		}
	}
	return d
}

// readAffixes reads a Hunspell .aff file twice: for the encoding that it names, and then in that encoding.
func (a *app) readAffixes(ctx context.Context, path string) (encodingFlag, *wordlist.Affixes, error) {
	charset := a.textEncoding
	affixes, err := job.Read(charset.decode(a.rawSource(ctx, path)), wordlist.ReadAffixes)
	if err != nil || affixes.Encoding == "" {
		return charset, affixes, err
	}
	name := strings.NewReplacer("microsoft-", "", "TIS620-2533", "tis-620").Replace(affixes.Encoding)
	if err := charset.Set(name); err != nil {
		return charset, nil, fmt.Errorf("%s: SET %s: %w", path, affixes.Encoding, err)
	}
	affixes, err = job.Read(charset.decode(a.rawSource(ctx, path)), wordlist.ReadAffixes)
	return charset, affixes, err
}
