package drat_test

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/cnf"
	"github.com/blocksat/blocksat/sat/drat"
	"github.com/blocksat/blocksat/sat/gophersat"
	"github.com/blocksat/blocksat/sat/sattest"
)

type clause = []cnf.Lit

func formula(clauses ...clause) *cnf.Formula {
	f := &cnf.Formula{}
	for _, c := range clauses {
		f.Add(c...)
	}
	return f
}

var square = formula(clause{1, 2}, clause{1, -2}, clause{-1, 2}, clause{-1, -2})

func TestVerdicts(t *testing.T) {
	const ended = "p: the proof ends after step %d, without reaching the empty clause"
	for _, c := range []struct{ name, proof, want string }{
		{"plain", "1 0\n0\n", ""},
		{"no empty clause", "1 0", ""},
		{"comments, tabs and CRLF", "c a\r\n\r\n\t1\r\n 1 0 c b\r\n0", ""},
		{"a tautology", "1 -1 0\n1 0\n", ""},
		{"a definition", "3 -1 -2 0\n-3 1 0\n-3 2 0\n-3 0\n1 0\n", ""},
		{"deleting what is not there", "d 1 3 0\nd 0\n1 0\n", ""},
		{"deleting one of two copies", "2 1 0\nd 1 2 0\n1 0\n", ""},
		{"binary", "a\x02\x00a\x00", ""},
		{"binary that starts by deleting", "d\x20\x0a\x00a\x02\x00", ""},
		{"empty", "", fmt.Sprintf(ended, 0)},
		{"cut in a step", "3 0\n1", fmt.Sprintf(ended, 1)},
		{"binary cut in a step", "a\x06\x00a\x82", fmt.Sprintf(ended, 1)},
		{"only the claim", "c\n0\n", "p:2: step 1, the empty clause, does not follow"},
		{"needs what it deleted", "d 2 1 0\n\n1 0\n", "p:3: step 2, the clause [1], does not follow"},
		{"binary and wrong", "d\x02\x04\x00a\x02\x00", "p: step 2, the clause [1], does not follow"},
		{"against a deleted unit", "3 0\nd 3 0\n-3 0\n", "p:3: step 3, the clause [-3], does not follow"},
		{"a solver's header", "c log\n\ns UNSATISFIABLE\r\no proof DRUP\n1 0\n", ""},
		{"PicoSAT's header", "%RUPD32 2 4      \n1 0\n", ""},
		{"a header before binary", "s UNSATISFIABLE\na\x02\x00", ""},
		{"a long header", "c" + strings.Repeat(" x", 1<<16) + "\no proof DRUP\n0\n", "p:3: step 1, the empty clause"},
		{"a header too late", "3 0\no proof DRUP\n", `p:2: step 2: "o" is no part of a literal`},
		{"two steps on a line", "3 0 1 0\n", ""},
		{"LRAT", "5 2 0 1 3 0\n6 0 5 2 4 0\n", "p: this looks like a proof in LRAT"},
		{"LRAT that starts by deleting", "c\n4 d 0\n5 2 0 1 3 0\n", "p: this looks like a proof in LRAT"},
		{"binary LRAT", "a\x0a\x04\x00\x02\x06\x00a\x0c\x00\x0a\x04\x08\x00", "p: this looks like a proof in LRAT"},
		{"FRAT", "o 1 1 2 0\na 5 2 0 l 1 3 0\n", "p: this looks like a proof in FRAT"},
		{"binary FRAT", "o\x02\x02\x04\x00a\x0a\x04\x00", "p: this looks like a proof in FRAT"},
		{"a formula", "p cnf 2 4\n", `p:1: step 1: "p" is no part of a literal`},
		{"words", "all is well\n", `p:1: step 1: "a" is no part of a literal`},
		{"two numbers in one", "3 0\n1-2 0\n", `p:2: step 2: "-" is no part of a literal`},
		{"a huge variable", "99999999999 0\n", "p:1: step 1: a variable is past the limit"},
		{"a huge binary variable", "a\xff\xff\xff\x7f\x00", "p: step 1: a variable is past the limit"},
		{"an unknown kind of step", "a\x06\x00x", "p: step 2: a step of a binary proof starts with a or d"},
	} {
		err := drat.Check(t.Context(), square, "p", strings.NewReader(c.proof))
		_, isStep := errors.AsType[*drat.StepError](err)
		wantStep := strings.HasSuffix(c.want, "follow") || strings.HasSuffix(c.want, "empty clause")
		if !strings.HasPrefix(fmt.Sprint(err), cmp.Or(c.want, "<nil>")) || isStep != wantStep {
			t.Errorf("%s: got %v, want %q", c.name, err, c.want)
		}
	}
}

func TestNoVerdictWithoutTheWholeCheck(t *testing.T) {
	broken := errors.New("broken")
	if err := drat.Check(t.Context(), square, "p", iotest.ErrReader(broken)); !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := drat.Check(ctx, square, "p", strings.NewReader("1 0")); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func randomClause(random *rand.Rand, vars, length int) (c clause) {
	for _, v := range random.Perm(vars)[:length] {
		c = append(c, cnf.Lit((v+1)*(1-2*random.IntN(2))))
	}
	return c
}

func randomClauses(random *rand.Rand, vars, count int) (clauses []clause) {
	for range count {
		clauses = append(clauses, randomClause(random, vars, 3))
	}
	return clauses
}

// A definition is the format's rules as they are written, with no care for speed.
type definition struct{ clauses []clause }

// propagate returns what the clauses force once a clause is assumed false.
func (d *definition) propagate(assumedFalse clause) (isTrue map[cnf.Lit]bool, conflict bool) {
	isTrue = map[cnf.Lit]bool{}
	for _, l := range assumedFalse {
		if isTrue[l] {
			return nil, true
		}
		isTrue[-l] = true
	}
	for before := -1; before != len(isTrue); {
		before = len(isTrue)
		for _, c := range d.clauses {
			open := slices.DeleteFunc(slices.Clone(c), func(l cnf.Lit) bool { return isTrue[-l] })
			if len(open) == 0 {
				return nil, true
			} else if len(open) == 1 {
				isTrue[open[0]] = true
			}
		}
	}
	return isTrue, false
}

func (d *definition) isRUP(c clause) bool {
	_, conflict := d.propagate(c)
	return conflict
}

func (d *definition) follows(c clause) bool {
	return d.isRUP(c) || len(c) > 0 && !slices.ContainsFunc(d.clauses, func(partner clause) bool {
		rest := slices.DeleteFunc(slices.Clone(partner), func(l cnf.Lit) bool { return l == -c[0] })
		return len(rest) < len(partner) && !d.isRUP(slices.Concat(c, rest))
	})
}

// delete keeps what is forced, as units.
func (d *definition) delete(i int) {
	forced, _ := d.propagate(nil)
	d.clauses = slices.Delete(d.clauses, i, i+1)
	for _, l := range slices.Sorted(maps.Keys(forced)) {
		if !slices.ContainsFunc(d.clauses, func(c clause) bool { return slices.Equal(c, clause{l}) }) {
			d.clauses = append(d.clauses, clause{l})
		}
	}
}

// A script is one proof in both forms.
type script struct {
	text, binary []byte
	steps        int
}

func (s *script) write(kind byte, c clause) {
	s.steps++
	s.binary = append(s.binary, kind)
	if kind == 'd' {
		s.text = append(s.text, "d "...)
	}
	for _, l := range c {
		s.text = fmt.Append(s.text, l, " ")
		s.binary = binary.AppendUvarint(s.binary, uint64(max(2*l, 1-2*l)))
	}
	s.text, s.binary = append(s.text, "0\n"...), append(s.binary, 0)
}

// Random steps that follow, among deletions, and at last perhaps one that does not.
func TestAgreesWithTheDefinition(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	outcomes := map[string]int{}
	for range 400 {
		vars := 5 + random.IntN(5)
		d := definition{randomClauses(random, vars, vars*(3+random.IntN(5)))}
		f, deletions := formula(d.clauses...), random.Float64()/2
		var proof script
		want := "ended"
		for try := 0; try < 150 && want == "ended" && len(d.clauses) > 0; try++ {
			c := randomClause(random, vars+2, 1+random.IntN(4))
			switch {
			case random.Float64() < deletions:
				i := random.IntN(len(d.clauses))
				proof.write('d', d.clauses[i])
				d.delete(i)
			case d.follows(c):
				proof.write('a', c)
				d.clauses = append(d.clauses, c)
				if d.isRUP(nil) {
					want = "verified"
				}
			case random.IntN(30) == 0:
				proof.write('a', c)
				want = "wrong"
			}
		}
		outcomes[want]++
		for _, form := range [][]byte{proof.text, proof.binary} {
			err := drat.Check(t.Context(), f, "p", bytes.NewReader(form))
			failed, isStep := errors.AsType[*drat.StepError](err)
			asWanted := isStep && failed.Step == proof.steps && failed.Ended == (want == "ended")
			if want == "verified" && err != nil || want != "verified" && !asWanted {
				t.Fatalf("want %s at step %d, got %v\n%s", want, proof.steps, err, proof.text)
			}
		}
	}
	if len(outcomes) < 3 {
		t.Errorf("the cases are too alike: %v", outcomes)
	}
}

// A real proof is put, whole, cut and altered, to the nearest formula that has a model.
func TestNeverAcceptsAFormulaWithAModel(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 40 {
		clauses := randomClauses(random, 40, 400)
		var proof bytes.Buffer
		var satisfiable *cnf.Formula
		for n := 120; ; n++ {
			f := formula(clauses[:n]...)
			proof.Reset()
			result, err := gophersat.Refute(t.Context(), f, &proof)
			if err != nil {
				t.Fatal(err)
			}
			if result.Status == sat.Sat {
				satisfiable = f
				continue
			}
			if err := drat.Check(t.Context(), f, "p", bytes.NewReader(proof.Bytes())); err != nil {
				t.Fatal(err)
			}
			break
		}
		lines := slices.Collect(strings.Lines(proof.String()))
		for range 20 {
			err := drat.Check(t.Context(), satisfiable, "p", strings.NewReader(strings.Join(lines, "")))
			if _, isStep := errors.AsType[*drat.StepError](err); !isStep {
				t.Fatalf("got %v for %q", err, lines)
			}
			i := random.IntN(len(lines))
			lines[i] = []string{"", "0\n", "d 1 2 0\n", strings.Replace(lines[i], "-", "", 1)}[random.IntN(4)]
		}
	}
}

// In a long proof that deletes nothing, the checker sets old clauses aside, and must find them again.
func TestAClauseCountsHoweverLongItLayUnused(t *testing.T) {
	f := sattest.Pigeonhole(7)
	var proof bytes.Buffer
	if _, err := gophersat.Refute(t.Context(), f, &proof); err != nil {
		t.Fatal(err)
	}
	if steps := bytes.Count(proof.Bytes(), []byte("\n")); steps < 3500 {
		t.Fatalf("%d steps are too few to age a clause", steps)
	}
	if err := drat.Check(t.Context(), f, "p", bytes.NewReader(proof.Bytes())); err != nil {
		t.Error(err)
	}
	satisfiable := formula(slices.Collect(f.Clauses())[:f.Len()-1]...)
	if drat.Check(t.Context(), satisfiable, "p", &proof) == nil {
		t.Error("a formula with a model was refuted")
	}
}

func TestCaDiCaLsProofs(t *testing.T) {
	if _, err := exec.LookPath("cadical"); err != nil {
		t.Skip(err)
	}
	f := formula(randomClauses(rand.New(rand.NewPCG(3, 3)), 170, 800)...)
	var dimacs bytes.Buffer
	if err := f.Write(&dimacs); err != nil {
		t.Fatal(err)
	}
	for _, form := range []string{"--binary", "--no-binary"} {
		path := filepath.Join(t.TempDir(), "proof")
		cadical := exec.CommandContext(t.Context(), "cadical", "-q", form, "-", path)
		cadical.Stdin = bytes.NewReader(dimacs.Bytes())
		output, _ := cadical.Output() // its exit code is its verdict
		proof, err := os.ReadFile(path)
		if err != nil || !bytes.Contains(output, []byte("UNSAT")) {
			t.Fatal(err, string(output))
		}
		if err := drat.Check(t.Context(), f, form, bytes.NewReader(proof)); err != nil {
			t.Error(err)
		}
		err = drat.Check(t.Context(), f, form, bytes.NewReader(proof[:len(proof)/2]))
		if failed, isStep := errors.AsType[*drat.StepError](err); !isStep || !failed.Ended {
			t.Errorf("half of the proof gave %v", err)
		}
	}
}

// The formula is the fuzzer's too, but without the clauses that one assignment leaves false.
func FuzzCheck(f *testing.F) {
	squareBytes := []byte{1, 2, 0, 1, 0xfe, 0, 0xff, 2, 0, 0xff, 0xfe, 0}
	for _, proof := range []string{"1 0\n0\n", "d 1 2 0\n3 -1 0\n-3 0\nc\n0", "a\x02\x00d\x02\x04\x00a\x00"} {
		f.Add(squareBytes, uint8(1), []byte(proof))
	}
	f.Fuzz(func(t *testing.T, clauses []byte, model uint8, proof []byte) {
		satisfiable := &cnf.Formula{}
		for literals := range bytes.SplitSeq(clauses, []byte{0}) {
			var c clause
			holds := false
			for _, b := range literals {
				l := cnf.Lit(int8(b) % 8)
				c = append(c, l)
				holds = holds || l != 0 && (model>>l.Var()&1 == 1) == (l > 0)
			}
			if holds {
				satisfiable.Add(c...)
			}
		}
		if drat.Check(t.Context(), satisfiable, "p", bytes.NewReader(proof)) == nil {
			t.Error("a formula with a model was refuted")
		}
	})
}

// Each step defines a new variable, so it is RAT with no partner.
func BenchmarkTrivialRAT(b *testing.B) {
	const steps = 200_000
	f := formula(clause{1, 2}, clause{1, -2}, clause{-1, 2}, clause{-1, -2}, clause{3, 4})
	for name, step := range map[string]string{"kept": "%d 3 0\n", "deleted": "%d 3 0\nd %[1]d 3 0\n"} {
		var proof bytes.Buffer
		for v := range steps {
			fmt.Fprintf(&proof, step, v+5)
		}
		proof.WriteString("1 0\n0\n")
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := drat.Check(b.Context(), f, name, bytes.NewReader(proof.Bytes())); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
