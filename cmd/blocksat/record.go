package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/cmd/internal/outfile"
	"github.com/blocksat/blocksat/cmd/internal/render/craft"
	"github.com/blocksat/blocksat/puzzle"
)

// After its blocks, a set file records what later letters need in order to match them.

// match has drawings go by a set's record, wherever no flag says otherwise.
func (a *app) match(f *showFlags, set puzzle.Set) error {
	if _, err := craft.ParseLook(set.Look); err != nil {
		return fmt.Errorf("%s: %w", set.Source, err)
	}
	given := f.cmd.Flags().Changed
	take := func(flag string, own *string, recorded string) {
		if !given(flag) && recorded != "" {
			*own = recorded
		}
	}
	take("size", &f.look.Size, set.Look.Size)
	take("paper", &f.look.Paper, set.Look.Paper)
	take("mat", &f.look.Mat, set.Look.Mat)
	take("keep-case", &f.look.Case, set.Look.Case)
	take("font", &f.look.Font, set.Look.Font)
	if filepath.Base(f.look.Font) == filepath.Base(set.Look.Font) && f.look.Case == set.Look.Case {
		f.look.Scale = set.Look.Scale
	}
	if given("font") || set.Look.Font == "" {
		return f.validate()
	}
	// The two may have been moved together.
	beside := filepath.Join(filepath.Dir(set.Source), filepath.Base(set.Look.Font))
	if !exists(f.look.Font) && exists(beside) {
		f.look.Font = beside
	}
	if !exists(f.look.Font) {
		gone := fmt.Sprintf("%s was made in the font %s, which is gone", set.Source, set.Look.Font)
		if f.draws() {
			return fmt.Errorf(`%s; name it with --font, or take the built-in one with --font ""`, gone)
		}
		a.remark(gone)
		return nil
	}
	return cmp.Or(a.loadFont(f), f.validate())
}

// record follows a layout with its record if it goes to a file. A terminal and a pipe get just the answer.
func (a *app) record(f showFlags, answer *job.Answer) {
	opts, err := f.options()
	stdout, statErr := os.Stdout.Stat()
	redirected := cmp.Or(a.outPath, "-") == "-" && statErr == nil && stdout.Mode().IsRegular()
	if err != nil || a.json || !redirected && (!a.toFile || outfile.IsStream(a.outPath)) {
		return
	}
	look := craft.New(craft.Set(*answer), opts).Matching(f.look)
	if absolute, err := filepath.Abs(look.Font); err == nil && f.font != nil {
		look.Font = absolute
	}
	a.print("\n" + answer.Set(a.numbers, look).RecordText())
}
