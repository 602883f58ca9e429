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
	"runtime"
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
	solvers := flag.String("solver", "", "run only these `solvers`")
	flag.Uint64Var(&o.Seed, "seed", 1, "the first seed")
	flag.DurationVar(&o.Limit, "timeout", 3*time.Second, "time limit of one run")
	flag.Float64Var(&o.MemoryMB, "memory", 2048, "memory cap of one run, in `MB`")
	flag.StringVar(&o.Dictionary, "dict", "/usr/share/dict/american-english", "the dictionary `file`")
	flag.StringVar(&o.out, "out", "benchmark-results", "`folder` for the tables, the plots and the JSON")
	flag.Parse()
	if flag.NArg() > 0 || o.Limit <= 0 || *full && *small {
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
	for _, family := range o.families {
		rows, err := o.Run(ctx, family, func(r bench.Row) {
			fmt.Fprintln(os.Stderr, family.Name, r.File, r.Backend, bench.Seconds(r.Median), r.Verdict)
		})
		if errors.Is(err, suite.ErrNoDictionary) {
			fmt.Fprintln(os.Stderr, family.Name, "is left out:", err)
		} else if err != nil {
			return fmt.Errorf("%s: %w", family.Name, err)
		}
		if rows != nil {
			results = append(results, suite.Result{Family: family, Rows: rows})
		}
	}
	command := strings.Join(append([]string{"go run ./benchmarks"}, os.Args[1:]...), " ")
	files, err := results.Files(fmt.Sprintf("From `%s`, on %s.\n\n", command, o.hardware(ctx)))
	fmt.Printf("%s", files["results.md"])
	for name, content := range files {
		err = errors.Join(err, os.WriteFile(filepath.Join(o.out, name), content, 0o666))
	}
	return err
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

func (o *options) hardware(ctx context.Context) string {
	cpu := runtime.GOARCH
	info, _ := os.ReadFile("/proc/cpuinfo")
	if _, rest, ok := strings.Cut(string(info), "model name"); ok {
		cpu, _, _ = strings.Cut(strings.TrimLeft(rest, "\t :"), "\n")
	}
	parts := []string{fmt.Sprintf("%d cores of %s", runtime.NumCPU(), cpu), runtime.GOOS, runtime.Version()}
	for _, peer := range []string{"clingo", "cadical"} {
		if out, err := exec.CommandContext(ctx, peer, "--version").Output(); err == nil && o.Peers {
			version, _, _ := strings.Cut(string(out), "\n")
			parts = append(parts, peer+" "+strings.TrimPrefix(version, "clingo version "))
		}
	}
	return strings.Join(parts, ", ")
}
