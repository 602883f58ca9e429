package external

import (
	"slices"
	"testing"
)

func TestBackslashesEscapeOnlyWhereTheyAreNotInPaths(t *testing.T) {
	for _, c := range []struct {
		system, command string
		want            []string
	}{
		{"windows", `C:\tools\cadical.exe -q`, []string{`C:\tools\cadical.exe`, "-q"}},
		{"windows", `"C:\My Tools\s.exe" '\\host\dir\' {cnf}`, []string{`C:\My Tools\s.exe`, `\\host\dir\`, "{cnf}"}},
		{"linux", `my\ solver -q`, []string{"my solver", "-q"}},
	} {
		if got, err := splitCommand(c.command, c.system); err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%s on %s: got %q, %v", c.command, c.system, got, err)
		}
	}
}
