// Benchmarks compares blocksat's backends with each other and with outside
// solvers, and checks every answer. Run it from a clone: go run ./benchmarks
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/blocksat/blocksat/benchmarks/internal/report"
	"github.com/blocksat/blocksat/benchmarks/internal/suite"
	"github.com/blocksat/blocksat/internal/bench"
)

type options struct {
	suite.Suite
	families        []suite.Family
	out, emit, from string
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	opts, err := parseFlags()
	if err == nil {
		err = opts.run(ctx)
	}
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "benchmarks:", err)
		os.Exit(1)
	}
}

func parseFlags() (*options, error) {
	o := &options{Suite: suite.Suite{Scale: suite.Default}}
	var all []string
	for _, f := range suite.Families {
		all = append(all, f.Name)
	}
	full := flag.Bool("full", false, "add the hard sizes")
	small := flag.Bool("small", false, "run just enough to check that the solvers agree")
	names := flag.String("family", strings.Join(all, ","), "run only these `families`")
	flag.BoolVar(&o.Peers, "peers", false, "add clingo and CaDiCaL, if they are installed")
	flag.StringVar(&o.Baseline, "baseline", "", "add this `binary` of an earlier release as a solver")
	flag.IntVar(&o.Ration, "patience", 2, "give a solver `N` time limits in all for a family; 0 sets no bound")
	solvers := flag.String("solver", "", "run only these `solvers`")
	flag.Uint64Var(&o.Seed, "seed", 1, "the first seed")
	flag.DurationVar(&o.Limits.Time, "timeout", 8*time.Second, "time limit of one run")
	flag.Float64Var(&o.Limits.MemoryMB, "memory", 2048, "memory cap of one run, in `MB`")
	flag.StringVar(&o.Dictionary, "dict", "/usr/share/dict/american-english", "the dictionary `file`")
	flag.StringVar(&o.out, "out", "benchmark-results", "`folder` for the CSV, JSON, Markdown and plots")
	flag.StringVar(&o.emit, "emit", "", "run nothing, but write puzzle and DIMACS files to this `folder`")
	flag.StringVar(&o.from, "from", "", "run nothing, but report again from this results.json `file`")
	flag.Parse()
	if flag.NArg() > 0 || *full && *small {
		return nil, errors.New("see --help for the usage")
	}
	if *full {
		o.Scale = suite.Full
	} else if *small {
		o.Scale = suite.Small
	}
	if *solvers != "" {
		o.Solvers = strings.Split(*solvers, ",")
	}
	for name := range strings.SplitSeq(*names, ",") {
		i := slices.Index(all, name)
		if i < 0 {
			return nil, fmt.Errorf("unknown family %q; there are %s", name, strings.Join(all, ", "))
		}
		o.families = append(o.families, suite.Families[i])
	}
	return o, nil
}

func (o *options) run(ctx context.Context) (err error) {
	if o.from != "" {
		return o.reportAgain()
	}
	o.Scratch, err = os.MkdirTemp("", "blocksat-benchmarks-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(o.Scratch)) }()
	if err := o.build(ctx); err != nil {
		return err
	}
	results := report.Run{Command: commandLine(), Hardware: o.hardware(ctx)}
	for _, family := range o.families {
		instances, skipped, err := o.Instances(ctx, family)
		if err != nil {
			return fmt.Errorf("%s: %w", family.Name, err)
		} else if skipped != "" {
			fmt.Fprintf(os.Stderr, "skipping %s: %s\n", family.Name, skipped)
		}
		for i, in := range instances {
			fmt.Fprintf(os.Stderr, "%s %d/%d %s:", family.Name, i+1, len(instances), in.Name)
			var rows []report.Row
			if o.emit != "" {
				err = emit(ctx, filepath.Join(o.emit, family.Name), in)
			} else {
				rows, err = o.Run(ctx, family.Name, in)
			}
			showProgress(rows)
			if err != nil {
				return err
			}
			results.Rows = append(results.Rows, rows...)
		}
	}
	if o.emit != "" {
		return nil
	}
	return o.report(results)
}

func showProgress(rows []report.Row) {
	for _, r := range rows {
		if r.Solved {
			fmt.Fprintf(os.Stderr, "  %s %s", r.Solver, bench.Seconds(r.Seconds))
		} else if !r.Skipped {
			fmt.Fprintf(os.Stderr, "  %s unsolved", r.Solver)
		}
	}
	fmt.Fprintln(os.Stderr)
}

// build compiles the blocksat of this clone.
func (o *options) build(ctx context.Context) error {
	const module = "github.com/blocksat/blocksat"
	root, err := exec.CommandContext(ctx, "go", "list", "-m", "-f", "{{.Dir}}", module).Output()
	if err != nil {
		return fmt.Errorf("run this from a clone of blocksat: %w", err)
	}
	o.Examples = filepath.Join(strings.TrimSpace(string(root)), "examples")
	o.Binary = filepath.Join(o.Scratch, "blocksat")
	cmd := exec.CommandContext(ctx, "go", "build", "-o", o.Binary, module+"/cmd/blocksat")
	cmd.Env, cmd.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
	return cmd.Run()
}
