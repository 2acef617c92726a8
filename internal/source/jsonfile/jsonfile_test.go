package jsonfile

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/serbench/serbench/internal/source/reservoir"
)

func mustRead(t *testing.T, text string, opts Options) *Sample {
	t.Helper()
	sample, err := read(strings.NewReader(text), opts)
	if err != nil {
		t.Fatalf("%.60q: %v", text, err)
	}
	return sample
}

func listed(s *Sample) string {
	var records []string
	for _, r := range s.Records {
		records = append(records, fmt.Sprintf("%d:%s", r.Line, r.JSON))
	}
	return strings.Join(records, " ")
}

func zipped(text string) string {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = w.Write([]byte(text))
	w.Close()
	return out.String()
}

func TestRecords(t *testing.T) {
	for _, c := range []struct {
		text  string
		whole bool
		want  string
	}{
		{"{\"a\": \"x \\\" [\\\\\"}", false, `1:{"a":"x \" [\\"}`},
		{"\r\n{}\r\n\r\n{\"a\":1}\r\n", false, `2:{} 4:{"a":1}`},
		{"{\n \"a\": 1\n}\n{\n \"a\": 2\n}{}", false, `1:{"a":1} 4:{"a":2} 6:{}`},
		{"[\n1,\n[2]\n]\n", false, `2:1 3:[2]`},
		{"[\n1,\n[2]\n]\n", true, `1:[1,[2]]`},
		{"[1,2]\n[3]\n", false, `1:[1,2] 2:[3]`},
		{"7", false, `1:7`},
	} {
		sample := mustRead(t, c.text, Options{Whole: c.whole})
		if got := listed(sample); got != c.want || sample.Warnings != nil {
			t.Errorf("%q: got %s and %q, want %s", c.text, got, sample.Warnings, c.want)
		}
	}
}

func TestSavedForms(t *testing.T) {
	const clean = "{\"é\":\"😀\"}\n{}\n"
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(clean)
	for _, text := range []string{"\ufeff" + clean, little, big, zipped(clean), zipped(little), zipped(clean[:4]) + zipped(clean[4:])} {
		if got := listed(mustRead(t, text, Options{})); got != `1:{"é":"😀"} 2:{}` {
			t.Errorf("%q: got %s", text, got)
		}
	}
}

func TestRefusals(t *testing.T) {
	nested := func(depth int) string { return strings.Repeat(`{"a":`, depth) + "1" + strings.Repeat("}", depth) }
	mustRead(t, nested(maxDepth), Options{})
	for _, c := range [][2]string{
		{" \n", "it is empty"},
		{"[ ]", "array is empty"},
		{"{}\n{\"é\":x}", "line 2, column 6: invalid character 'x'"},
		{"// a note\n{}", "no comments"},
		{"[{},\n {\"a\":1,\"\\u0061\":2}]", `line 2, column 9: the key "a" is repeated`},
		{"{}\n{\"a\":1\n{}", "(the record starts on line 2)"},
		{"{}\n{\"a\":[1\n\n", "line 2, column 8: the text ends"},
		{"[1] x", "line 1, column 5"},
		{"{},\n{}", "line 1, column 3"},
		{"\"a\xff\"", "line 1, column 3: invalid UTF-8; save"},
		{"\ufeff\"a\xff\"", "line 1, column 3: invalid UTF-8; save"},
		{`"\ud800 alone"`, "line 1, column 2"},
		{zipped("{}\n{}")[:20], "cannot read it to its end"},
		{nested(maxDepth + 1), "line 1: the record is nested more than 200"},
		{nested(20000), "nested more than 200"},
		{`"` + strings.Repeat("x", maxRecord) + `"`, "larger than 16 MiB"},
	} {
		if _, err := read(strings.NewReader(c[0]), Options{}); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%.40q: got %v, want %s", c[0], err, c[1])
		}
	}
}

func TestAnotherKindOfFileIsNamed(t *testing.T) {
	const table = "id,name\n1,ann\n2,bo\n"
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	if _, err := w.Create("orders.json"); err != nil || w.Close() != nil {
		t.Fatal("cannot make an archive")
	}
	for text, want := range map[string]string{
		archive.String():                   "a zip archive, not JSON; unpack",
		zipped(zipped("{}")):               "(application/gzip), not JSON; decompress",
		"\x28\xb5\x2f\xfd\x04\x58\x11\x00": "(application/zstd), not JSON; decompress",
		table:                              "CSV, not JSON; convert",
		zipped(table):                      "CSV",
		"\"id\",\"n\"\r\n\"a\",1\r\n":      "CSV",
		"1,2\n3,4\n":                       "CSV",
		"id\tname\n1\tann\n":               "TSV",
		"\x08\x96\x01\x12\x03ann\x00":      "binary data",
		"{\x00\"\x00a\x00":                 "in UTF-8",
		"<?xml version=\"1.0\"?><a/>":      "a .xml file, not JSON; export",
		"```json\n{}\n```":                 "plain text that starts with \"```json",
		"id: 1\nname: ann\n":               "plain text",
		"[server]\nport = 1\n":             "plain text",
		"// Orders.\nsyntax = \"proto3\";": "plain text",
		"2026-01-02 12:00 started":         "plain text",

		// These are JSON with a fault, though they have the commas of CSV or a byte of binary data.
		"{\"a\":1,\"b\":2}\n{\"a\":1,\"b\":}\n": "line 2, column 12",
		"[1,2]\n[3,x]\n":                        "strict JSON",
		"{\"a\":\"\x00\"}":                      "line 1, column 7",
		"/* a */ {a: 1}":                        "no comments",
		"1\n2\nx\n":                             "line 3",
	} {
		if _, err := read(strings.NewReader(text), Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

func TestLimitCountsDecompressedText(t *testing.T) {
	_, err := readText(strings.NewReader(zipped(strings.Repeat(" ", mib+1))), mib)
	if err == nil || !strings.Contains(err.Error(), "more than 1 MiB") {
		t.Errorf("got %v", err)
	}
}

func TestSampleIsSeededAndAllAreVisited(t *testing.T) {
	text, visited := strings.Repeat("{}\n", 5000), 0
	sample := mustRead(t, text, Options{Seed: 1, Visit: func(Record) error { visited++; return nil }})
	if visited != 5000 || len(sample.Records) != reservoir.KeptRecords || !strings.Contains(sample.Warnings[0], "1000 of the 5000") {
		t.Fatalf("visited %d, kept %d, warned %q", visited, len(sample.Records), sample.Warnings)
	}
	inOrder := slices.IsSortedFunc(sample.Records, func(a, b Record) int { return a.Line - b.Line })
	if middle := sample.Records[reservoir.KeptRecords/2].Line; !inOrder || middle < 2200 || middle > 2800 {
		t.Errorf("in order: %t; the middle record is from line %d", inOrder, middle)
	}
	if !reflect.DeepEqual(sample, mustRead(t, text, Options{Seed: 1})) || reflect.DeepEqual(sample, mustRead(t, text, Options{Seed: 2})) {
		t.Error("the seed does not decide the sample")
	}
}

func TestASampledRecordKeepsItsNumberInTheFile(t *testing.T) {
	var text strings.Builder
	for n := range 3 * reservoir.KeptRecords {
		fmt.Fprint(&text, n+1, " ")
	}
	for _, r := range mustRead(t, text.String(), Options{}).Records {
		if string(r.JSON) != fmt.Sprint(r.Number) {
			t.Fatalf("record %s has the number %d", r.JSON, r.Number)
		}
	}
}

func TestSampleFitsTheBudget(t *testing.T) {
	for size, want := range map[int]int{reservoir.KeptBytes / 3: 2, reservoir.KeptBytes: 1} {
		text := strings.Repeat(`"`+strings.Repeat("x", size)+"\"\n", 3)
		if sample := mustRead(t, text, Options{}); len(sample.Records) != want || len(sample.Warnings) != 1 {
			t.Errorf("records of %d bytes: kept %d, want %d and a warning", size, len(sample.Records), want)
		}
	}
}

func TestErrorNamesTheFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "broken.json")
	if err := os.WriteFile(path, []byte("{]"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := Read(path, Options{}); err == nil || !strings.HasPrefix(err.Error(), path+": line 1, column 2") {
		t.Errorf("got %v", err)
	}
}
