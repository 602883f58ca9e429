package solve_test

import (
	"errors"
	"slices"
	"strconv"
	"testing"

	"github.com/blocksat/blocksat/internal/testkit/cases"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
)

var backends = solve.Backends(nil)

func onEachBackend(t *testing.T, test func(t *testing.T, opts solve.Options)) {
	t.Helper()
	for _, backend := range backends {
		t.Run(string(backend), func(t *testing.T) { test(t, solve.Options{Backend: backend}) })
	}
}

// failOnError lets "no solution" pass, and reports whether it was that.
func failOnError(t *testing.T, err error) (impossible bool) {
	t.Helper()
	_, impossible = errors.AsType[*puzzle.NoSolutionError](err)
	if err != nil && !impossible {
		t.Fatal(err)
	}
	return impossible
}

func allLayouts(t *testing.T, p *puzzle.Puzzle, opts solve.Options, form func(puzzle.Layout) string) (forms []string) {
	t.Helper()
	for layout, err := range solve.All(t.Context(), p, opts) {
		if !failOnError(t, err) {
			forms = append(forms, form(layout))
		}
	}
	slices.Sort(forms)
	return forms
}

func TestCheckedPuzzles(t *testing.T) {
	onEachBackend(t, func(t *testing.T, opts solve.Options) {
		for _, c := range cases.In("solve") {
			got := allLayouts(t, cases.Parse(t, c.Input), opts, cases.Form)
			if want := c.Values("count")[0]; strconv.Itoa(len(got)) != want {
				t.Errorf("%s: %d layouts, want %s", c.Name, len(got), want)
			}
			if want := c.Layouts(); want != nil && !slices.Equal(got, want) {
				t.Errorf("%s: layouts %q, want %q", c.Name, got, want)
			}
		}
	})
}

func TestCheckedSets(t *testing.T) {
	onEachBackend(t, func(t *testing.T, opts solve.Options) {
		for _, c := range cases.In("spell") {
			input := c.Input
			for _, turn := range c.Values("turn") {
				input += "\nturn: " + turn
			}
			set, err := puzzle.ParseLayout(input, nil)
			if err != nil {
				t.Fatal(err)
			}
			speller, err := solve.NewSpeller(t.Context(), set, opts)
			if err != nil {
				t.Fatal(err)
			}
			for _, answer := range []string{"yes", "no"} {
				for _, w := range c.Values(answer) {
					if can, err := speller.CanSpell(t.Context(), puzzle.Word(w)); err != nil ||
						can != (answer == "yes") {
						t.Errorf("%s: %s gives %v, %v; want %s", c.Name, w, can, err, answer)
					}
				}
			}
		}
	})
}
