package source

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// readFolder returns each record's kind, name and bytes, or the error.
func readFolder(t *testing.T, e Expectation, files map[string]string) string {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	data, err := Request{}.OpenData(".")
	if err != nil {
		t.Fatal(err)
	}
	records, _, err := data.Read(e)
	if err != nil {
		return err.Error()
	}
	var text strings.Builder
	for _, r := range records {
		fmt.Fprintf(&text, "%s %s %s;", map[bool]string{true: "binary", false: "JSON"}[r.Binary], filepath.Base(r.Name.Full), r.Data)
	}
	return text.String()
}

func TestFilesAreJSONOrMessages(t *testing.T) {
	type files = map[string]string
	for _, c := range []struct {
		binary bool
		files  files
		want   string
	}{
		{false, files{"a.json": "{\n\"n\": 1\n}", "b.jsonl": "{}\n{}"}, `JSON a.json, line 1 {"n":1};JSON b.jsonl, line 1 {};JSON b.jsonl, line 2 {};`},
		{false, files{"a.json": "{}", "b.json": "{,}"}, "b.json: line 1, column 2"},
		{false, files{"a.bin": "\x81\xa1n\x01"}, "--baseline ROW or --codec"},
		{false, files{"a.bin": "\n{\n\x03\xff\x01"}, "--baseline ROW or --codec"},
		{true, files{"a": "{}"}, "JSON a, line 1 {};"},
		{true, files{"a.JSON": "{,}"}, "a.JSON: line 1, column 2"},
		{true, files{"a": "\n{\x01"}, "binary a \n{\x01;"},
		{true, files{"a": "7"}, "binary a 7;"},
		{true, files{"a": "\xef\xbb\xbf\x1f\x8b "}, "binary a \xef\xbb\xbf\x1f\x8b ;"},
	} {
		if got := readFolder(t, Expectation{Binary: c.binary}, c.files); !strings.Contains(got, c.want) {
			t.Errorf("%q: %q; want %q", c.files, got, c.want)
		}
	}
}

func TestAllRecordsCanBeHad(t *testing.T) {
	for all, want := range map[bool]int{false: 1000, true: 1200} {
		lines := strings.Repeat("{}\n", 600)
		if got := strings.Count(readFolder(t, Expectation{All: all}, map[string]string{"a": lines, "b": lines}), ";"); got != want {
			t.Errorf("got %d records, want %d", got, want)
		}
	}
}
