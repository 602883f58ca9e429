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

	"github.com/blocksat/blocksat/benchmarks/internal/suite"
	"github.com/blocksat/blocksat/internal/bench"
)

type options struct {
	suite.Suite
	families []suite.Family
	out      string
	budget   time.Duration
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
	flag.DurationVar(&o.budget, "budget", 19*time.Minute, "time limit of all runs; a family has a third at most")
	solvers := flag.String("solver", "", "run only these `solvers`")
	flag.Uint64Var(&o.Seed, "seed", 1, "the first seed")
	flag.DurationVar(&o.Limits.Time, "timeout", 3*time.Second, "time limit of one run")
	flag.Float64Var(&o.Limits.MemoryMB, "memory", 2048, "memory cap of one run, in `MB`")
	flag.StringVar(&o.Dictionary, "dict", "/usr/share/dict/american-english", "the dictionary `file`")
	flag.StringVar(&o.out, "out", "benchmark-results", "`folder` for the tables, the plot and the JSON")
	flag.Parse()
	if flag.NArg() > 0 || o.Limits.Time <= 0 || *full && *small {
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
	o.Scratch, err = os.MkdirTemp("", "blocksat-benchmarks-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(o.Scratch)) }()
	if err := errors.Join(o.build(ctx), os.MkdirAll(o.out, 0o777)); err != nil {
		return err
	}
	var results suite.Results
	end := time.Now().Add(o.budget)
	for _, family := range o.families {
		limited, cancel := context.WithTimeout(ctx, min(time.Until(end), o.budget/3))
		result, err := o.Run(limited, family, func(r suite.Row) {
			fmt.Fprintln(os.Stderr, family.Name, r.Instance, r.Solver, bench.Seconds(r.Seconds), "solved:", r.Solved)
		})
		cancel()
		if err != nil {
			return fmt.Errorf("%s: %w", family.Name, err)
		}
		if result.Rows != nil || result.Omissions != nil {
			results = append(results, result)
		}
	}
	return o.report(ctx, results)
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
