package bench

import (
	"encoding/xml"
	"fmt"
	"os/exec"
	"reflect"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestWhichVerdictsContradict(t *testing.T) {
	for pair, want := range map[[2]Verdict]bool{
		{Unique, Several}: true, {Solvable, Impossible}: true, {"2 layouts", "3 layouts"}: true,
		{Unique, Unique}: false, {Solvable, Unique}: false, {Unknown, Impossible}: false, {Failed, Unique}: false,
	} {
		if pair[0].contradicts(pair[1]) != want || pair[1].contradicts(pair[0]) != want {
			t.Errorf("%v: want %t", pair, want)
		}
	}
}

func measured(file, solver string, verdict Verdict, seconds float64, limit time.Duration) Row {
	plan := Plan{Limit: limit * time.Second}
	return Row{Plan: plan, File: file, Backend: solver, Verdict: verdict, Median: seconds}
}

func TestTotals(t *testing.T) {
	got := Totals([]Row{
		measured("a", "gini", Unique, 3, 10), measured("a", "direct", Unique, 2, 10), measured("a", "few", Unique, 1, 10),
		measured("b", "gini", Unknown, 10, 10), measured("b", "direct", Unique, 0.5, 10),
		measured("b", "unlimited", Unknown, 1, 0), measured("c", "other", Unique, 1, 10),
	})
	for i := range got {
		got[i].Rows = nil
	}
	want := []Total{
		{"gini", 1, 2, 23, 9.2, nil},
		{"direct", 2, 2, 2.5, 1, nil},
		{"few", 1, 1, 1, 0.5, nil},
		{"unlimited", 0, 1, 0, 0, nil},
		{"other", 1, 1, 1, 0, nil},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}

type drawing struct {
	Text    []string `xml:"text"`
	Circles []struct {
		X    float64 `xml:"cx,attr"`
		Y    float64 `xml:"cy,attr"`
		Fill string  `xml:"fill,attr"`
	} `xml:"circle"`
}

func TestAPlotKeepsTextAsText(t *testing.T) {
	const name, title = `exec:a <script>&"%d`, "\x00\xff\uffff"
	rows := []Row{measured("a", name, Unique, 1, 2), measured("b", name, Unknown, 2, 2), measured("b", "", Failed, 0, 2)}
	for _, svg := range [][]byte{PlotSolved(title, rows), PlotGrowth(title, rows, ByWords)} {
		var read drawing
		err := xml.Unmarshal(svg, &read)
		if err != nil || !slices.Contains(read.Text, name+" (1/2)") || regexp.MustCompile(`NaN|Inf|%!`).Match(svg) {
			t.Errorf("%v in %s", err, svg)
		}
	}
}

func TestGrowthDrawsMediansAndMarksTimeOuts(t *testing.T) {
	var rows []Row
	for words, times := range map[int][]float64{10: {1, 0.01, 0.1}, 20: {10, 0.01, 1}, 30: {10, 10, 0.1}} {
		for _, seconds := range times {
			row := measured("", "gini", Unique, seconds, 10)
			if row.Words = words; seconds == 10 {
				row.Verdict = Unknown
			}
			rows = append(rows, row)
		}
	}
	svg := PlotGrowth("", rows, ByWords)
	var read drawing
	if err := xml.Unmarshal(svg, &read); err != nil {
		t.Fatal(err)
	}
	// From 10 ms to 10 s, each power of ten is a third of the height. The last circle is the legend's.
	got, cross := fmt.Sprint(read.Circles[:len(read.Circles)-1]), `<path d="M620.0 40.0m`
	if got != "[{80 253.3 #000000} {350 146.7 white}]" || !strings.Contains(string(svg), cross) {
		t.Errorf("got %s in %s", got, svg)
	}
}

func TestATimeOutIsUnsolved(t *testing.T) {
	if _, err := exec.LookPath("sleep"); err != nil {
		t.Skip(err)
	}
	row := Row{Plan: Plan{Argv: []string{"sleep", "3600"}, Limit: 20 * time.Millisecond, MostRuns: 3}}
	if err := row.Measure(t.Context()); err != nil || row.Verdict != Unknown || row.Runs != 1 {
		t.Errorf("got %+v, %v", row, err)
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
	o, err := Plan{Argv: []string{"sleep", "3600"}, Limit: limit, MemoryMB: 0.001}.run(t.Context())
	if err != nil || !o.Stopped || o.PeakMB == 0 || o.Elapsed >= limit {
		t.Errorf("got %+v, %v", o, err)
	}
}
