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
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/internal/bench"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
)

type benchFlags struct {
	backends                  []string
	lists                     map[string][]string // the values to compare, for each choice of encoding
	first, count, design, csv bool
	repeat                    int
	timeout                   duration
	plot                      string
	by                        bench.Dimension
}

var (
	switchWords    = []string{"true", "false"}
	dimensionWords = []string{"blocks", "words"}
)

// addList adds a flag that takes a list of the words. A switch given alone is true.
func (f *benchFlags) addList(cmd *cobra.Command, name string, words []string, help string) {
	isSwitch := slices.Equal(words, switchWords)
	help += "; compares a `LIST` of " + strings.Join(words, ",")
	cmd.Flags().Func(name, help, func(list string) error {
		for word := range strings.SplitSeq(list, ",") {
			if on, err := strconv.ParseBool(word); err == nil && isSwitch {
				word = strconv.FormatBool(on)
			}
			if !slices.Contains(words, word) {
				return fmt.Errorf("it takes %s, not %s", text.Or(words), text.Quote(word))
			}
			f.lists[name] = append(f.lists[name], word)
		}
		return nil
	})
	if isSwitch {
		cmd.Flags().Lookup(name).NoOptDefVal = "true"
	}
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
	flags.StringArrayVar(&f.backends, "backend", nil,
		"compare the backend `NAME`; give it once for each (default gini, gophersat and direct)")
	f.addList(cmd, "cardinality", cardinalityWords, "how the formula counts")
	f.addList(cmd, "counting", countingWords, "what it counts")
	f.addList(cmd, "symmetry", symmetryWords, "how it orders the blocks, where none implies --first")
	f.addList(cmd, "plain", switchWords, "encode only the rules themselves")
	f.addList(cmd, "candidates", switchWords, "first list the candidate blocks by direct search")
	flags.BoolVar(&f.first, "first", false, "ask only for a layout")
	flags.BoolVar(&f.count, "count", false, "ask for the number of layouts")
	flags.BoolVar(&f.design, "design", false, "ask for the fewest blocks, with the proof")
	a.addFileFlag(cmd, &f.plot, "plot", ".svg", "draw the files solved against time, as SVG, to `FILE`")
	flags.Var(choice[bench.Dimension]{&f.by, dimensionWords, []bench.Dimension{bench.ByBlocks, bench.ByWords}}, "by",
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

func (f *benchFlags) comparison() (c bench.Comparison, err error) {
	c = bench.Comparison{
		Encodings: bench.Encodings(f.lists),
		Question:  bench.IsItUnique,
		Runs:      f.repeat,
		Limits:    bench.Limits{Time: time.Duration(f.timeout)},
	}
	if f.repeat < 1 {
		return c, errors.New("--repeat must be at least 1")
	}
	// Without symmetry breaking, a second model need not be a second layout.
	allOrders := slices.Contains(f.lists["symmetry"], "none")
	switch {
	case f.by != "" && f.plot == "":
		return c, errors.New("--by is for a plot; add --plot FILE.svg")
	case f.count && allOrders:
		return c, errors.New("--symmetry none gives each layout many models, so it cannot --count them")
	case f.design && len(f.lists) > 0:
		return c, errors.New("design chooses its own encoding, so --design compares only backends")
	case f.design:
		c.Question = bench.Fewest
	case f.count:
		c.Question = bench.HowMany
	case f.first || allOrders:
		c.Question = bench.AnyLayout
	}
	for _, given := range f.backends {
		if strings.HasPrefix(given, string(solve.Exec(""))) {
			c.Backends = append(c.Backends, given) // a command may hold commas
		} else {
			c.Backends = append(c.Backends, strings.Split(given, ",")...)
		}
	}
	if c.Backends == nil {
		c.Backends = text.Strings([]solve.Backend{solve.Gini, solve.Gophersat, solve.Direct})
	}
	for _, name := range c.Backends {
		if err := (solve.Options{Backend: solve.Backend(name)}).Validate(); err != nil {
			return c, err
		}
	}
	c.Binary, err = os.Executable()
	return c, err
}

func (a *app) bench(ctx context.Context, f *benchFlags, paths []string) error {
	c, err := f.comparison()
	if err != nil {
		return err
	}
	rows, err := a.benchRows(ctx, f, c, paths)
	if err != nil {
		return err
	}
	a.keep()
	for i := range rows {
		a.progress.set(fmt.Sprintf("the table has %d of %d rows", i, len(rows)))
		err = rows[i].Measure(ctx)
		if err != nil {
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
func (a *app) benchRows(ctx context.Context, f *benchFlags, c bench.Comparison, paths []string) ([]bench.Row, error) {
	if len(paths) == 0 {
		paths = []string{"-"}
	}
	var files []string
	for _, path := range paths {
		files = append(files, filesAt(path)...)
	}
	var rows []bench.Row
	for _, path := range files {
		file, err := a.benchFile(ctx, f, path)
		if err != nil {
			return nil, err
		}
		own := c.Rows(file)
		switch {
		case own == nil:
			return nil, fmt.Errorf("%s is a formula, which takes gini, gophersat or exec:COMMAND", file.Name)
		case file.IsFormula && (f.count || f.design || f.by != ""):
			return nil, fmt.Errorf("%s is a formula, but --count, --design and --by ask about a puzzle", file.Name)
		case file.IsFormula && len(f.lists) > 0:
			a.remark(file.Name + " is encoded already, so no choice of encoding applies to it")
		}
		rows = append(rows, own...)
	}
	return rows, nil
}

// filesAt returns the puzzles of a folder, or failing those its formulas. Any other path stands for itself.
func filesAt(path string) (files []string) {
	for _, pattern := range []string{"*.txt", "*.cnf*"} {
		names, _ := fs.Glob(os.DirFS(path), pattern) // only a bad pattern fails
		for _, name := range names {
			files = append(files, filepath.Join(path, name))
		}
		if files != nil {
			return files
		}
	}
	return []string{path}
}

func (a *app) benchFile(ctx context.Context, f *benchFlags, path string) (bench.File, error) {
	source := a.source(ctx, path)
	file := bench.File{Name: source.Name}
	opened, err := source.Open()
	if err != nil {
		return file, err
	}
	defer func() { _ = opened.Close() }() // it was only read
	// A child has other descriptors, and a pipe can be read only once.
	info, err := os.Stat(path)
	if err == nil && info.IsDir() {
		return file, fmt.Errorf("the folder %s has no .txt or .cnf file", path)
	}
	if err != nil || path == "-" || !info.Mode().IsRegular() || strings.HasPrefix(path, "/dev/") {
		piped, err := io.ReadAll(io.LimitReader(opened, mostPipedMB<<20+1))
		if err != nil {
			return file, fmt.Errorf("%s: %w", file.Name, err)
		} else if len(piped) > mostPipedMB<<20 {
			return file, fmt.Errorf("%s: a pipe may bring up to %d MB; name a file", file.Name, mostPipedMB)
		}
		file.Piped, source = new(string(piped)), job.Text(file.Name, string(piped))
	}
	hasHeader, _ := job.Read(source, isFormula) // a formula that cannot be read is left for the runs to report
	if hasHeader || strings.EqualFold(filepath.Ext(path), ".cnf") {
		file.IsFormula = true
		return file, nil
	}
	p, err := job.ReadPuzzle(job.Env{}, source, nil, puzzle.ReadOptions{Design: f.design})
	if err == nil {
		file.Size = bench.SizeOf(p)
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
		fields := strings.Fields(strings.ToLower(string(lines.Bytes())))
		if len(fields) > 0 && fields[0][0] != 'c' {
			return len(fields) > 1 && fields[0] == "p" && fields[1] == "cnf", nil
		}
	}
	return false, nil
}
