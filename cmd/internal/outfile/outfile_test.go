//go:build unix

package outfile_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/blocksat/blocksat/cmd/internal/outfile"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// folder starts a test in a new folder with one file and some ways to name it.
func folder(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("old", []byte("old"), 0o640), os.Symlink("old", "link"), os.Link("old", "hard"),
		os.Mkdir("sub", 0o700), os.Symlink("../new", "sub/dangling"), os.Symlink("loop", "loop"))
}

func holds(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != want || err != nil {
		t.Errorf("%s holds %q, %v; want %q", path, got, err, want)
	}
	if drafts, _ := filepath.Glob(".blocksat-*"); drafts != nil {
		t.Errorf("drafts are left: %v", drafts)
	}
}

func TestLinksAreFollowedAndModesKept(t *testing.T) {
	folder(t)
	must(t, outfile.Write("link", []byte("1")))
	must(t, outfile.Write("sub/dangling", []byte("2")))
	holds(t, "old", "1")
	holds(t, "new", "2")
	if info, err := os.Stat("old"); err != nil || info.Mode().Perm() != 0o640 {
		t.Errorf("got %v, %v", info, err)
	}
}

func TestOneFailureWritesNothing(t *testing.T) {
	folder(t)
	must(t, os.WriteFile("locked", []byte("locked"), 0o444))
	for path, want := range map[string]string{
		"locked": "read-only", "no/folder": "no such file", "sub": "is a directory", "loop": "too many levels",
	} {
		var batch outfile.Batch
		must(t, draft(&batch, "old"))
		err := draft(&batch, path)
		must(t, batch.Abandon(nil))
		if !strings.Contains(fmt.Sprint(err), "cannot write "+path) || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %s", path, err, want)
		}
	}
	holds(t, "old", "old")
	holds(t, "locked", "locked")
}

func TestAFailedCommitBringsTheOldFilesBack(t *testing.T) {
	folder(t)
	var batch outfile.Batch
	must(t, draft(&batch, "old"), draft(&batch, "new"), draft(&batch, "late"), os.MkdirAll("late/x", 0o700))
	if err := batch.Commit(); !strings.Contains(fmt.Sprint(err), "cannot write late") {
		t.Errorf("got %v", err)
	}
	holds(t, "old", "old")
	if _, err := os.Stat("new"); err == nil {
		t.Error("a new file stayed")
	}
}

func TestAbandonRescuesTheDraft(t *testing.T) {
	folder(t)
	var batch outfile.Batch
	f, err := batch.Create("old")
	must(t, err)
	_, err = f.Write([]byte("part"))
	var rescued strings.Builder
	must(t, err, batch.Abandon(&rescued))
	holds(t, "old", "old")
	if rescued.String() != "part" {
		t.Errorf("got %q", &rescued)
	}
}

func TestClashes(t *testing.T) {
	folder(t)
	for _, c := range []struct {
		first, second string
		clash         bool
	}{
		{"old", "link", true}, {"old", "hard", true}, {"new", "sub/dangling", true}, {"new", "sub/../new", true},
		{"-", "/dev/stdout", true}, {"new", "old", false}, {os.DevNull, os.DevNull, false},
	} {
		var claims outfile.Claims
		must(t, claims.Output(c.first))
		if err := claims.Output(c.second); (err != nil) != c.clash {
			t.Errorf("%s and %s: got %v", c.first, c.second, err)
		}
	}
	input, err := os.Stat("hard")
	var before, after outfile.Claims
	must(t, err, before.Input(input), after.Output("link"))
	if before.Output("link") == nil || after.Input(input) == nil {
		t.Error("an input may be replaced")
	}
	holds(t, "old", "old")
}

func draft(batch *outfile.Batch, path string) error {
	file, err := batch.Create(path)
	if err != nil {
		return err
	}
	return file.WriteAll(nil)
}
