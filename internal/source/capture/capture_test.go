package capture

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func inFolderOf(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

// read returns the messages between bars, with any warnings, or the error.
func read(path string) string {
	set, err := Find(path)
	if err != nil {
		return "error: " + err.Error()
	}
	messages, warnings, err := set.Messages()
	if err != nil {
		return "error: " + err.Error()
	}
	text := "|"
	for _, m := range messages {
		text += string(m.Data) + "|"
	}
	return text + strings.Join(append(warnings, set.Warnings...), "; ") + "."
}

func TestAPathStandsForItsFiles(t *testing.T) {
	inFolderOf(t, map[string]string{
		"in/b.bin": "b", "in/a.bin": "a", "in/c.txt": "c", "in/.DS_Store": "x", "in/Thumbs.db": "x", "in/.git/config": "x",
		"deep/1/a": "1", "deep/2/a": "2", "mixed/a": "a", "mixed/old/b": "b", "hidden/.keep": "", "gaps/a": "", "gaps/b": "b",
		"[x].bin": "literal", "x.bin": "matched", "large": strings.Repeat("x", MaxMessage+1),
	})
	for path, want := range map[string]string{
		"in":        "|a|b|c|.",
		"in/*":      "|a|b|c|.",
		"in/*.bin":  "|a|b|.",
		"in/.DS*":   "|x|.",
		"deep/*/*":  "|1|2|.",
		"[x].bin":   "|literal|.",
		"mixed":     "|a|left out 1 folder in mixed",
		"gaps":      "||b|gaps: took 1 empty file",
		"deep":      "error: deep has only folders",
		"hidden":    "error: hidden has no files",
		"in/*.cbor": "error: no file matches in/*.cbor",
		"in/[a":     "error: in/[a is neither a file nor a valid glob",
		"missing":   "error: cannot read missing",
		"large":     "error: large is larger than 16 MiB",
	} {
		if got := read(path); !strings.HasPrefix(got, want) {
			t.Errorf("%s: %.200s; want %s", path, got, want)
		}
	}
}

func TestTheNamesInAFolderArePrivate(t *testing.T) {
	inFolderOf(t, map[string]string{"in/ann@example.com": "a"})
	set, err := Find("in")
	if err != nil {
		t.Fatal(err)
	}
	if name := set.Files[0].Name; name.Text != "file 1 of in" || name.Full != filepath.Join("in", "ann@example.com") {
		t.Errorf("the file is named %#v", name)
	}
}
