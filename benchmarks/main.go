// Benchmarks compares blocksat's backends with each other and with outside
// solvers, and checks every answer. Run it from a clone: go run ./benchmarks
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"
)

// A suite is the settings of one run.
type suite struct {
	small, full, peers bool
	families, solvers  []string // none means all
	seed               uint64
	limit              time.Duration // of one run
	memoryMB           float64
	dict, out          string

	binary, examples string // those of this clone
	scratch          string // a folder for the instances' files
}

func main() {
	var s suite
	var all []string
	for _, f := range families {
		all = append(all, f.Name)
	}
	pflag.BoolVar(&s.full, "full", false, "add the hard sizes")
	pflag.BoolVar(&s.small, "small", false, "run just enough to check that the solvers agree")
	pflag.StringSliceVar(&s.families, "family", all, "run only these `families`")
	pflag.BoolVar(&s.peers, "peers", false, "add clingo and CaDiCaL, if they are installed")
	pflag.StringSliceVar(&s.solvers, "solver", nil, "run only these `solvers`")
	pflag.Uint64Var(&s.seed, "seed", 1, "the first seed")
	pflag.DurationVar(&s.limit, "timeout", 3*time.Second, "time limit of one run")
	pflag.Float64Var(&s.memoryMB, "memory", 2048, "memory cap of one run, in `MB`")
	pflag.StringVar(&s.dict, "dict", "/usr/share/dict/american-english", "the dictionary `file`")
	pflag.StringVar(&s.out, "out", "benchmark-results", "`folder` for the tables, the plots and the JSON")
	pflag.Parse()
	if err := s.run(all); err != nil {
		fmt.Fprintln(os.Stderr, "benchmarks:", err)
		os.Exit(1)
	}
}

func (s *suite) run(known []string) (err error) {
	if pflag.NArg() > 0 || s.limit <= 0 || s.full && s.small {
		return errors.New("see --help for the usage")
	}
	for _, name := range s.families {
		if !slices.Contains(known, name) {
			return fmt.Errorf("unknown family %q; there are %s", name, strings.Join(known, ", "))
		}
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	if s.scratch, err = os.MkdirTemp("", "blocksat-benchmarks-"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(s.scratch)) }()
	if err := errors.Join(s.build(ctx), os.MkdirAll(s.out, 0o777)); err != nil {
		return err
	}
	var measured results
	for _, name := range s.families {
		f := families[slices.Index(known, name)]
		rows, err := s.measure(ctx, f)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		if rows != nil {
			measured = append(measured, result{f, rows})
		}
	}
	command := strings.Join(append([]string{"go run ./benchmarks"}, os.Args[1:]...), " ")
	files, err := measured.files(fmt.Sprintf("From `%s`, on %s.\n\n", command, s.hardware(ctx)))
	fmt.Printf("%s", files["results.md"])
	for name, content := range files {
		err = errors.Join(err, os.WriteFile(filepath.Join(s.out, name), content, 0o666))
	}
	return err
}

// build compiles the blocksat of this clone.
func (s *suite) build(ctx context.Context) error {
	const module = "github.com/blocksat/blocksat"
	root, err := exec.CommandContext(ctx, "go", "list", "-m", "-f", "{{.Dir}}", module).Output()
	if err != nil {
		return fmt.Errorf("run this from a clone of blocksat: %w", err)
	}
	s.examples = filepath.Join(strings.TrimSpace(string(root)), "examples")
	s.binary = filepath.Join(s.scratch, "blocksat")
	cmd := exec.CommandContext(ctx, "go", "build", "-o", s.binary, module+"/cmd/blocksat")
	cmd.Env, cmd.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
	return cmd.Run()
}

func (s *suite) hardware(ctx context.Context) string {
	cpu := runtime.GOARCH
	info, _ := os.ReadFile("/proc/cpuinfo")
	if _, rest, ok := strings.Cut(string(info), "model name"); ok {
		cpu, _, _ = strings.Cut(strings.TrimLeft(rest, "\t :"), "\n")
	}
	parts := []string{fmt.Sprintf("%d cores of %s", runtime.NumCPU(), cpu), runtime.GOOS, runtime.Version()}
	for _, peer := range []string{"clingo", "cadical"} {
		if out, err := exec.CommandContext(ctx, peer, "--version").Output(); err == nil && s.peers {
			version, _, _ := strings.Cut(string(out), "\n")
			parts = append(parts, peer+" "+strings.TrimPrefix(version, "clingo version "))
		}
	}
	return strings.Join(parts, ", ")
}
