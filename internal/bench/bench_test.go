package bench

import (
	"encoding/xml"
	"os/exec"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestEachEncodingIsARowWhereItApplies(t *testing.T) {
	c := Comparison{
		Backends:  []string{"gini", "direct"},
		Encodings: Encodings(map[string][]string{"symmetry": {"pin", "order"}, "plain": {"true", "false"}}),
	}
	for file, want := range map[File][]string{
		{Name: "formula", IsFormula: true}: {"gini"},
		{Name: "puzzle"}: {
			"gini --symmetry=pin --plain=true", "gini --symmetry=pin --plain=false",
			"gini --symmetry=order --plain=true", "gini --symmetry=order --plain=false", "direct",
		},
	} {
		var got []string
		for _, row := range c.Rows(file) {
			got = append(got, row.who())
			if !strings.Contains(strings.Join(row.command.Argv, " "), "--backend="+row.who()) {
				t.Errorf("%s runs %q", row.who(), row.command.Argv)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q", file.Name, got)
		}
	}
}

func TestWhichVerdictsContradict(t *testing.T) {
	for pair, want := range map[[2]Verdict]bool{
		{unique, several}: true, {solvable, impossible}: true, {"2 layouts", "3 layouts"}: true,
		{unique, unique}: false, {solvable, unique}: false, {unknown, impossible}: false, {failed, unique}: false,
	} {
		if pair[0].contradicts(pair[1]) != want || pair[1].contradicts(pair[0]) != want {
			t.Errorf("%v: want %t", pair, want)
		}
	}
}

func TestARunHasALimitOfItsOwn(t *testing.T) {
	c := Comparison{Backends: []string{"gini"}, Encodings: Encodings(nil), Limits: Limits{Time: 3 * time.Second}}
	for _, file := range []File{{Name: "puzzle"}, {Name: "formula", IsFormula: true}} {
		if argv := c.Rows(file)[0].command.Argv; !slices.Contains(argv, "--timeout=3s") {
			t.Errorf("runs %q", argv)
		}
	}
}

func TestTotals(t *testing.T) {
	got := Totals([]Score{
		{"a", "gini", true, 3, 10}, {"a", "direct", true, 2, 10}, {"a", "few", true, 1, 10},
		{"b", "gini", false, 10, 10}, {"b", "direct", true, 0.5, 10}, {"b", "unlimited", false, 1, 0},
		{"c", "other", true, 1, 10},
	})
	want := []Total{
		{"gini", 1, 2, 23, 9.2, []float64{3}},
		{"direct", 2, 2, 2.5, 1, []float64{0.5, 2}},
		{"few", 1, 1, 1, 0.5, []float64{1}},
		{"unlimited", 0, 1, 0, 0, nil},
		{"other", 1, 1, 1, 0, []float64{1}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestAPlotKeepsTextAsText(t *testing.T) {
	const name = `exec:a <script>&"`
	svg := Plot("\x00\xff\uffff", []Total{{Solver: name, Solved: 1, Files: 2, Times: []float64{1}}, {Files: 2}})
	var read struct {
		Text []string `xml:"text"`
	}
	if err := xml.Unmarshal(svg, &read); err != nil || !slices.Contains(read.Text, name+" (1/2)") {
		t.Errorf("%v in %s", err, svg)
	}
}

func TestSeconds(t *testing.T) {
	for seconds, want := range map[float64]string{
		0: "", 0.000_027: "27 µs", 0.000_999_6: "1 ms", 0.123_4: "123 ms", 0.999_6: "1 s", 1234: "1234 s",
	} {
		if got := Seconds(seconds); got != want {
			t.Errorf("%g: got %q, want %q", seconds, got, want)
		}
	}
}

func TestTableAlignsWideTextAndDropsEmptyColumns(t *testing.T) {
	got := Table([]string{"A", "B", "C"}, [][]string{{"字字", "", "a|b"}})
	if want := "| A    | C    |\n| ---- | ---- |\n| 字字 | a\\|b |\n"; got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestTheMemoryCapStopsARun(t *testing.T) {
	if _, err := exec.LookPath("sleep"); err != nil || runtime.GOOS != "linux" {
		t.Skip("needs sleep and /proc")
	}
	const limit = time.Minute
	o, err := Command{Argv: []string{"sleep", "3600"}}.Run(t.Context(), Limits{Time: limit, MemoryMB: 0.001})
	if err != nil || !o.Stopped || o.PeakMB == 0 || o.Elapsed >= limit {
		t.Errorf("got %+v, %v", o, err)
	}
}
