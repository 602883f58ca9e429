package sat

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/sat/cnf"
)

// WriteAnswer writes a result in the SAT competition's format, with a value for each of vars variables.
func WriteAnswer(w io.Writer, r Result, vars int) error {
	const width = 70
	out := bufio.NewWriter(w)
	_, err := fmt.Fprintln(out, "s", r.Status)
	if r.Status == Sat {
		line := []byte("v")
		for v := 1; v <= vars && err == nil; v++ {
			line = append(line, ' ')
			if !r.Model.Holds(cnf.Lit(v)) {
				line = append(line, '-')
			}
			line = strconv.AppendInt(line, int64(v), 10)
			if len(line) > width {
				_, err = out.Write(append(line, '\n'))
				line = line[:1]
			}
		}
		if err == nil {
			_, err = out.Write(append(line, " 0\n"...))
		}
	}
	if err != nil {
		return err
	}
	return out.Flush()
}

// ReadAnswer reads a solver's answer to f: competition output, or MiniSat's
// result file. It refuses a model that does not satisfy f. Variables that the
// model leaves out are false. Output with nothing but comments is Unknown.
func ReadAnswer(name string, r io.Reader, f *cnf.Formula) (Result, error) {
	lines := text.NewScanner(name, r)
	lines.Lenient = true
	a := answerReader{vars: f.Vars()}
	for lines.Scan() {
		if err := a.readLine(strings.Fields(strings.ToUpper(lines.Text()))); err != nil {
			return Result{}, lines.Place().Errorf("%w", err)
		}
	}
	if err := lines.Err(); err != nil {
		return Result{}, err
	}
	if err := a.finish(f); err != nil {
		return Result{}, text.Place{Source: name, Line: max(1, lines.Place().Line)}.Errorf("%w", err)
	}
	return a.Result, nil
}

type answerReader struct {
	Result
	vars      int
	assigned  []bool
	decided   bool // a verdict was read
	bare      bool // MiniSat's format, whose literals have no "v"
	ended     bool // the model's 0 was read
	hasFirst  bool // of several models, each with its verdict
	commented bool
}

var verdicts = map[string]Status{
	"SATISFIABLE": Sat, "UNSATISFIABLE": Unsat, "UNKNOWN": Unknown, "INDETERMINATE": Unknown,
	"SAT": Sat, "UNSAT": Unsat, "INDET": Unknown,
	"TIMEOUT": Unknown, // Z3's, at its own limit
}

func (a *answerReader) readLine(fields []string) error {
	if len(fields) == 0 {
		return nil
	}
	last := fields[len(fields)-1]
	verdict, isVerdict := verdicts[last]
	switch {
	case fields[0] == "C":
		a.commented = true
	case isVerdict && (len(fields) == 1 || len(fields) == 2 && fields[0] == "S"):
		if a.decided && a.Status != verdict {
			return errors.New("a second, different verdict")
		}
		a.Status, a.decided, a.bare = verdict, true, len(fields) == 1
		a.hasFirst = a.ended
	case len(fields) == 3 && fields[0] == "S" && fields[1] == "SOLUTIONS": // the last line of picosat --all
		if !a.decided && last == "0" {
			a.Status, a.decided = Unsat, true
		}
	case !a.decided && !a.commented && last == "0" && strings.Trim(strings.Join(fields, ""), "-0123456789") == "":
		a.Status, a.decided, a.bare = Sat, true, true // Glucose's result file is only the literals
		return a.readLiterals(fields)
	case fields[0] == "S":
		return fmt.Errorf("unknown verdict %s", text.Quote(strings.Join(fields[1:], " ")))
	case a.Status == Sat && (len(fields) == 1 || len(fields) == 2 && fields[0] == "V") && isArray(last):
		// Mallob's array has a 0 before the literals, not after them.
		literals := strings.FieldsFunc(last, func(r rune) bool { return strings.ContainsRune("[,]", r) })
		return a.readLiterals(append(slices.DeleteFunc(literals, func(l string) bool { return l == "0" }), "0"))
	case fields[0] == "V" && a.hasFirst:
	case fields[0] == "V":
		return a.readLiterals(fields[1:])
	case a.bare && a.Status == Sat:
		return a.readLiterals(fields)
	}
	// Anything else is a solver's or a launcher's chatter.
	return nil
}

func isArray(field string) bool {
	return strings.HasPrefix(field, "[") && strings.HasSuffix(field, "]") && strings.Trim(field, "[],-0123456789") == ""
}

func (a *answerReader) readLiterals(fields []string) error {
	if a.Model == nil {
		a.Model, a.assigned = make(cnf.Model, a.vars+1), make([]bool, a.vars+1)
	}
	for _, field := range fields {
		n, err := strconv.Atoi(field)
		switch v := max(n, -n); {
		case err != nil:
			return fmt.Errorf("%s is not a literal", text.Quote(field))
		case a.ended:
			return errors.New("literals follow the 0 that ends the model")
		case v > a.vars || v < 0:
			return fmt.Errorf("the formula has no variable %d; is this the answer to another one?", v)
		case v == 0:
			a.ended = true
		case a.assigned[v] && a.Model[v] != (n > 0):
			return fmt.Errorf("variable %d is both true and false", v)
		default:
			a.assigned[v], a.Model[v] = true, n > 0
		}
	}
	return nil
}

func (a *answerReader) finish(f *cnf.Formula) error {
	switch {
	case !a.decided && (a.Model != nil || !a.commented):
		return errors.New(`no verdict: want a line such as "s SATISFIABLE", or MiniSat's result file`)
	case a.Status != Sat && a.Model != nil:
		return fmt.Errorf("a model comes with the verdict %s", a.Status)
	case a.Status != Sat:
		return nil
	case a.Model == nil:
		return errors.New("the verdict has no model; MiniSat writes that only to the file named second")
	case !a.ended && slices.Contains(a.assigned[1:], false): // Z3 names every variable, and writes no 0
		return errors.New("the model does not end with 0; the answer may be cut off")
	}
	return f.Check(a.Model)
}
