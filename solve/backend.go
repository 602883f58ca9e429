package solve

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/cnf"
	"github.com/blocksat/blocksat/sat/external"
	"github.com/blocksat/blocksat/sat/gini"
	"github.com/blocksat/blocksat/sat/gophersat"
	"github.com/blocksat/blocksat/solve/internal/engine"
)

// A Backend is a way to solve. All agree on verdicts, counts and sets of
// layouts; they may differ in which of several layouts comes first.
type Backend string

// The built-in backends.
const (
	Auto      Backend = "auto"      // the default: Gini for small puzzles and large designs, else Direct
	Gini      Backend = "gini"      // SAT
	Gophersat Backend = "gophersat" // SAT; it cannot be stopped, as package sat/gophersat explains
	Direct    Backend = "direct"    // search and counting without SAT
	Race      Backend = "race"      // Gini and Direct at once, with equal shares of the work
)

// Exec returns the backend that runs an outside SAT solver, as package sat/external describes.
func Exec(command string) Backend { return Backend("exec:" + command) }

type row struct {
	Backend
	summary string
	way     engine.Way
	solver  engine.Solver // for a way that is not SAT, that of the questions which only SAT can answer
}

func giniAs(name Backend) engine.Solver {
	return engine.Solver{Name: string(name), New: gini.New, Stops: true, Counts: true, Cores: true}
}

// table has every built-in backend. A new SAT solver is an adapter and a row here.
var table = []row{
	{Auto, "Whichever suits the question", engine.Auto, giniAs(Gini)},
	{Gini, "The SAT solver gini", engine.BySAT, giniAs(Gini)},
	{Gophersat, "The SAT solver gophersat", engine.BySAT,
		engine.Solver{Name: string(Gophersat), New: gophersat.New, Refute: engine.ToFile(gophersat.Refute)}},
	{Direct, "Direct search, without SAT", engine.Direct, giniAs(Gini)},
	{Race, "SAT and direct search at once", engine.Race, giniAs(Race)},
}

// Backends returns the built-in backends that pass a test, such as [Backend.IsSAT], or with nil all.
// The default is first.
func Backends(test func(Backend) bool) (list []Backend) {
	for _, r := range table {
		if test == nil || test(r.Backend) {
			list = append(list, r.Backend)
		}
	}
	return list
}

// Choices words [Backends], and [Exec], for help and errors: "gini, gophersat or exec:COMMAND".
func Choices(test func(Backend) bool) string { return text.Or(append(Backends(test), Exec("COMMAND"))) }

// row returns the backend's row. That of an unknown one has no way.
func (b Backend) row() row {
	if i := slices.IndexFunc(table, func(r row) bool { return r.Backend == cmp.Or(b, Auto) }); i >= 0 {
		return table[i]
	}
	command, isExec := strings.CutPrefix(string(b), string(Exec("")))
	if !isExec {
		return row{}
	}
	outside := row{b, "An outside SAT solver", engine.BySAT, engine.Solver{Name: "exec", Stops: true}}
	if external.Proves(command) {
		outside.solver.Refute = func(ctx context.Context, f *cnf.Formula, proofPath string) (sat.Result, error) {
			return external.Refute(ctx, command, f, proofPath)
		}
	}
	return outside
}

// ready is row for a backend that is to run.
func (b Backend) ready() (r row, err error) {
	switch r = b.row(); {
	case r.way == 0:
		err = fmt.Errorf("unknown backend %s; use %s", text.Quote(string(b)), Choices(nil))
	case r.solver.New == nil:
		r.solver.New, err = external.New(strings.TrimPrefix(string(b), string(Exec(""))))
	}
	return r, err
}

// Summary says what the backend is, in a few words for a menu.
func (b Backend) Summary() string { return b.row().summary }

// IsSAT reports whether the backend is one SAT solver, with no search of ours beside it.
func (b Backend) IsSAT() bool { return b.row().way == engine.BySAT }

// IsPure reports whether the backend is one way alone, and not a choice among several.
func (b Backend) IsPure() bool { return b.IsSAT() || b.row().way == engine.Direct }

// Proves reports whether the backend writes proofs, or leaves the choice of a solver open.
func (b Backend) Proves() bool { return b.row().way == engine.Auto || b.WritesProofs() }

// WritesProofs reports whether the backend's own solver does.
func (b Backend) WritesProofs() bool { return b.row().solver.Refute != nil }

// Prover names the backend that writes this one's proofs: itself if it can, or else the first built-in one that can.
func (b Backend) Prover() string {
	if b.WritesProofs() {
		return string(b)
	}
	return string(Backends(Backend.WritesProofs)[0])
}
