package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/internal/bench"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
)

type benchFlags struct {
	backends                  []solve.Backend
	lists                     map[string][]string // the values to compare, for each choice of encoding
	first, count, design, csv bool
	repeat                    int
	timeout                   duration
	plot                      string
	by                        bench.Dimension
}

var dimensionWords = []string{"blocks", "words"}

func (f *benchFlags) addBackends(list string) (err error) {
	names := strings.Split(list, ",")
	if strings.HasPrefix(list, string(solve.Exec(""))) {
		names = []string{list} // a command may hold commas
	}
	for _, name := range names {
		f.backends = append(f.backends, solve.Backend(name))
		err = cmp.Or(err, solve.Options{Backend: solve.Backend(name)}.Validate())
	}
	return err
}

// addLists has each flag that chooses an encoding take a list of its values.
func (f *benchFlags) addLists(flags *pflag.FlagSet) {
	var single pflag.FlagSet
	addEncodingFlags(&single, &encode.Options{})
	single.VisitAll(func(one *pflag.Flag) {
		values := strings.NewReplacer("bool", "true,false", "|", ",").Replace(one.Value.Type())
		flags.Func(one.Name, one.Usage+"; compares a `LIST` of "+values, func(list string) error {
			for word := range strings.SplitSeq(list, ",") {
				if err := one.Value.Set(word); err != nil {
					return err
				}
				f.lists[one.Name] = append(f.lists[one.Name], one.Value.String())
			}
			return nil
		})
		flags.Lookup(one.Name).NoOptDefVal = one.NoOptDefVal
	})
}

const (
	usualRepeats    = 5                // the fewest whose median shrugs off two disturbed runs
	usualRunTimeout = 30 * time.Second // so that one hopeless backend does not hold up the table
	mostPipedMB     = 64               // as for any file that is read whole
)

func (a *app) benchCommand() *cobra.Command {
	f := &benchFlags{timeout: duration(usualRunTimeout), lists: map[string][]string{}}
	cmd := &cobra.Command{
		Use:   "bench [FILE | DIR]...",
		Short: "Compare backends and encodings on puzzles or DIMACS files",
		Long: `Run each puzzle or DIMACS file on each backend, every run in its own process, and
print the verdicts, times and sizes. A puzzle is asked for a layout, and whether
there is a second. Several files end with each solver's totals. If two runs
disagree, the exit code is 2. A folder stands for its .txt files or, if it has
none, its .cnf files.`,
		Example: `  blocksat bench examples/building-blocks.txt
  blocksat bench examples/*dice.txt --backend gini --cardinality totalizer,sequential
  blocksat bench hard --candidates=false,true --plot hard.svg
  blocksat bench sizes --plot growth.svg --by blocks
  blocksat bench b.cnf --backend gini --backend 'exec:cadical -q' --csv`,
	}
	flags := cmd.Flags()
	usual := text.And(solve.Backends(solve.Backend.IsPure))
	flags.Func("backend", "compare the backend `NAME`; give it once for each (default "+usual+")", f.addBackends)
	f.addLists(flags)
	flags.BoolVar(&f.first, "first", false, "ask only for a layout, as --symmetry none does too")
	flags.BoolVar(&f.count, "count", false, "ask for the number of layouts")
	flags.BoolVar(&f.design, "design", false, "ask for the fewest blocks, with the proof")
	a.addFileFlag(cmd, &f.plot, "plot", ".svg", "draw the files solved against time, as SVG, to `FILE`")
	flags.Var(choose(&f.by, dimensionWords, bench.ByBlocks, bench.ByWords), "by",
		"have --plot draw each solver's median time against this")
	flags.Lookup("by").DefValue = ""
	flags.IntVar(&f.repeat, "repeat", usualRepeats, "take the median of `N` runs")
	flags.BoolVar(&f.csv, "csv", false, "print the result as CSV")
	a.addJSONFlag(cmd)
	cmd.MarkFlagsMutuallyExclusive("first", "count", "design")
	cmd.MarkFlagsMutuallyExclusive("csv", "json")
	a.command(cmd, func(ctx context.Context, args []string) error { return a.bench(ctx, f, args) })
	ownTimeout(cmd, &f.timeout, "give up on a run after this long")
	flags.Lookup("stats").Hidden = true // the table is that
	return cmd
}

// task returns what the flags ask of a puzzle.
func (f *benchFlags) task() (bench.Task, error) {
	// Without symmetry breaking, a second model need not be a second layout.
	allOrders := slices.Contains(f.lists["symmetry"], "none")
	switch {
	case f.repeat < 1:
		return "", errors.New("--repeat must be at least 1")
	case f.by != "" && f.plot == "":
		return "", errors.New("--by is for a plot; add --plot FILE.svg")
	case f.count && allOrders:
		return "", errors.New("--symmetry none gives each layout many models, so it cannot --count them")
	case f.design && len(f.lists) > 0:
		return "", errors.New("design chooses its own encoding, so --design compares only backends")
	case f.design:
		return bench.Fewest, nil
	case f.count:
		return bench.HowMany, nil
	case f.first || allOrders:
		return bench.AnyLayout, nil
	}
	return bench.IsItUnique, nil
}

func (a *app) bench(ctx context.Context, f *benchFlags, paths []string) error {
	rows, err := a.benchRows(ctx, f, paths)
	if err != nil {
		return err
	}
	a.keep()
	for i := range rows {
		a.progress.set(fmt.Sprintf("the table has %d of %d rows", i, len(rows)))
		if err = rows[i].Measure(ctx); err != nil {
			rows = rows[:i]
			break
		}
	}
	fault := bench.Fault(rows)
	if !slices.ContainsFunc(rows, func(r bench.Row) bool { return r.Verdict != bench.Failed }) {
		return cmp.Or(fault, err)
	}
	a.printRows(rows, f.csv)
	if f.plot != "" && err == nil {
		a.announce(f.plot, "Drew "+f.plot+".")
		err = a.writeFile(f.plot, f.draw(rows))
	}
	if fault != nil && err == nil { // the table is whole, and is the evidence
		fault = cmp.Or(a.commit(), fault)
	}
	return cmp.Or(fault, err)
}

func (f *benchFlags) draw(rows []bench.Row) []byte {
	if f.by == "" {
		return bench.PlotSolved("Files solved within a time", rows)
	}
	return bench.PlotGrowth("Time against the number of "+string(f.by), rows, f.by)
}

func (a *app) printRows(rows []bench.Row, asCSV bool) {
	a.progress.clear()
	switch {
	case a.json:
		a.printJSON(map[string]any{"rows": rows, "totals": bench.Totals(rows)})
	case asCSV:
		_ = bench.WriteCSV(a, rows) // finish reports a failed write
	default:
		a.print(bench.Text(rows))
	}
}

// benchRows opens every file before the first run, so that a slip in the last name costs no wait.
func (a *app) benchRows(ctx context.Context, f *benchFlags, paths []string) (rows []bench.Row, _ error) {
	task, err := f.task()
	binary, binaryErr := os.Executable()
	if err := cmp.Or(err, binaryErr); err != nil {
		return nil, err
	}
	for _, path := range filesAt(paths) {
		file, err := a.benchFile(ctx, f, path)
		if err != nil {
			return nil, err
		}
		own := f.rows(binary, task, file)
		switch {
		case own == nil:
			return nil, fmt.Errorf("%s is a formula, which takes %s", file.File, solve.Choices(solve.Backend.IsSAT))
		case file.isFormula && (f.count || f.design || f.by != ""):
			return nil, fmt.Errorf("%s is a formula, but --count, --design and --by ask about a puzzle", file.File)
		case file.isFormula && len(f.lists) > 0:
			a.remark(file.File + " is encoded already, so no choice of encoding applies to it")
		}
		rows = append(rows, own...)
	}
	return rows, nil
}

// rows returns what there is to measure for a file. A formula is encoded already
// and direct search encodes nothing, so neither is run once for each encoding.
func (f *benchFlags) rows(binary string, task bench.Task, file benchFile) (rows []bench.Row) {
	backends, limit := f.backends, time.Duration(f.timeout)
	if backends == nil {
		backends = solve.Backends(solve.Backend.IsPure)
	}
	if file.isFormula {
		task, backends = "sat", slices.DeleteFunc(slices.Clone(backends), needsPuzzle)
	}
	for _, backend := range backends {
		encodings := bench.Encodings(f.lists)
		if file.isFormula || backend == solve.Direct {
			encodings = bench.Encodings(nil)
		}
		for _, e := range encodings {
			// With a limit of its own, a run ends even if this process is killed.
			flags := []string{"--json", "--stats", "--timeout=" + limit.String(), "--backend=" + string(backend)}
			row := file.Row
			row.Argv = slices.Concat([]string{binary}, strings.Fields(string(task)), flags, e.Args(), file.args)
			row.Backend, row.Encoding = string(backend), e
			row.Limit, row.MostRuns, row.Judge = limit, f.repeat, task.Judge
			rows = append(rows, row)
		}
	}
	return rows
}

// filesAt puts for each folder its puzzles, or failing those its formulas.
func filesAt(paths []string) (files []string) {
	if len(paths) == 0 {
		return []string{"-"}
	}
	for _, path := range paths {
		names, _ := fs.Glob(os.DirFS(path), "*.txt") // only a bad pattern fails
		if names == nil {
			names, _ = fs.Glob(os.DirFS(path), "*.cnf*")
		}
		for _, name := range names {
			files = append(files, filepath.Join(path, name))
		}
		if names == nil {
			files = append(files, path)
		}
	}
	return files
}

// A benchFile is a puzzle or a formula. A run gets it by name, or else as its input.
type benchFile struct {
	bench.Row // with just what its runs share
	args      []string
	isFormula bool
}

func (a *app) benchFile(ctx context.Context, f *benchFlags, path string) (benchFile, error) {
	source := a.source(ctx, path)
	file := benchFile{Row: bench.Row{File: source.Name}, args: []string{"--", path}}
	opened, err := source.Open()
	if err != nil {
		return file, err
	}
	defer func() { _ = opened.Close() }() // it was only read
	info, err := os.Stat(path)
	if err == nil && info.IsDir() {
		return file, fmt.Errorf("the folder %s has no .txt or .cnf file", path)
	}
	// A child has other descriptors, and a pipe can be read only once.
	if err != nil || path == "-" || !info.Mode().IsRegular() || strings.HasPrefix(path, "/dev/") {
		piped, err := io.ReadAll(io.LimitReader(opened, mostPipedMB<<20+1))
		if err != nil {
			return file, fmt.Errorf("%s: %w", file.File, err)
		} else if len(piped) > mostPipedMB<<20 {
			return file, fmt.Errorf("%s: a pipe may bring up to %d MB; name a file", file.File, mostPipedMB)
		}
		file.Stdin, file.args, source = string(piped), nil, job.Text(file.File, string(piped))
	}
	hasHeader, _ := job.Read(source, isFormula) // a formula that cannot be read is left for the runs to report
	if hasHeader || strings.EqualFold(filepath.Ext(path), ".cnf") {
		file.isFormula = true
		return file, nil
	}
	p, err := job.ReadPuzzle(job.Env{}, source, nil, puzzle.ReadOptions{Repeats: f.design})
	if err == nil {
		file.Blocks, file.Words = len(p.Sizes()), len(p.Words)
	}
	return file, err
}

// isFormula looks for the header.
func isFormula(name string, content io.Reader) (bool, error) {
	unpacked, err := text.Unpack(name, content)
	if err != nil {
		return false, err
	}
	lines := text.NewScanner(name, unpacked)
	lines.Lenient = true
	for lines.Scan() {
		fields := strings.Fields(strings.ToLower(lines.Text()))
		if len(fields) > 0 && fields[0][0] != 'c' {
			return len(fields) > 1 && fields[0] == "p" && fields[1] == "cnf", nil
		}
	}
	return false, nil
}
