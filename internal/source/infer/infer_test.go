package infer

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/serbench/serbench/internal/source/jsonfile"
)

func fromText(t *testing.T, text string) (*Result, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "doc.jsonl")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return File(path, jsonfile.Options{})
}

// numbered joins n copies of format, each with a different word of letters for %[1]s.
func numbered(n int, format, separator string) string {
	parts := make([]string, n)
	for i := range parts {
		parts[i] = fmt.Sprintf(format, string([]byte{'k', 'g' + byte(i/400), 'g' + byte(i/20%20), 'g' + byte(i%20)}))
	}
	return strings.Join(parts, separator)
}

var otherTags = regexp.MustCompile(` (msgpack|msg|bson|yaml|xml|sereal):"[^"]*"`)

func TestEveryLibraryGetsTheNamesAndTheOmissions(t *testing.T) {
	result, err := fromText(t, `{"a_b":1,"c":[],"@type":1,"type":1,"x:y":1,"inline":1} {"c":[1],"@type":1,"type":1,"x:y":1,"inline":1} {"@type":1,"type":1,"x:y":1,"inline":1}`)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		`json:"a_b,omitempty" msgpack:"a_b,omitempty" msg:"a_b,omitempty" bson:"a_b,omitempty" yaml:"a_b,omitempty" xml:"a_b,omitempty" sereal:"a_b"`,
		`json:"c,omitzero" msgpack:"c" msg:"c" bson:"c" yaml:"c" xml:"c" sereal:"c"`,
		`json:"@type" msgpack:"@type" msg:"@type" bson:"@type" yaml:"@type" xml:"Type2" sereal:"@type"`,
		`json:"x:y" msgpack:"XY" msg:"XY" bson:"XY" yaml:"XY" xml:"XY" sereal:"XY"`,
		`json:"inline" msgpack:"inline" msg:"inline" bson:"Inline" yaml:"inline"`,
	} {
		if !strings.Contains(string(result.Source), want) {
			t.Errorf("want %s in\n%s", want, result.Source)
		}
	}
}

func TestTypes(t *testing.T) {
	for _, c := range []struct{ name, text, source, warning string }{
		{"optional", `{"a":1,"b":0,"c":{"d":1}} {}`, "A int64 `json:\"a,omitempty\"` B *int64 `json:\"b,omitempty\"` C *C `", ""},
		{"nullable", `{"a":0,"b":[]} {"a":null,"b":null}`, "A *int64 `json:\"a\"` B []string `json:\"b\"`", ""},
		{"empty or absent", `{"a":[1]} {"a":[]} {}`, "A []int64 `json:\"a,omitzero\"`", ""},
		{"null or absent", `{"a":1} {"a":null} {}`, "A **int64", ".a are sometimes null and sometimes absent"},
		{"always null", `{"a":null}`, "A *string `json:\"a\"` // always null", ""},
		{"whole and fractional", `{"a":1} {"a":1.5}`, "A float64", ""},
		{"limits of int64", `{"a":[-9223372036854775808,9223372036854775807]}`, "A []int64", ""},
		{"limit of uint64", `{"a":[0,18446744073709551615]}`, "A []uint64", ""},
		{"both signs", `{"a":[-1,18446744073709551615]}`, "A []JSONText", "numbers at .a[] exactly"},
		{"integer past a float", `{"a":0.5} {"a":9007199254740993}`, "A JSONText", "numbers at .a exactly"},
		{"negative zero", `{"a":-0} {}`, "A *float64", ""},
		{"mixed", `{"a b":[{"c":1},{"c":"x"}]}`, "C JSONText", `."a b"[].c differ in kind`},
		{"time", `{"a":"2024-02-29T10:00:00.5+05:30"}`, "A time.Time", ""},
		{"time that would change", `{"a":"2024-02-29T10:00:00.500Z"}`, "A string", ""},
		{"ids", `{"users":{"17":{"a":1},"18":{"b":2}}}`, "Users map[string]User", ""},
		{"names of one's choice", `{"dependencies":{"react":"1"}}`, "Dependencies map[string]string", ""},
		{"alike values", `{` + numbered(8, `"%s":{"a":1}`, ",") + `}`, "type Doc map[string]DocItem", ""},
		{"sparse keys", numbered(30, `{"%s":1}`, "\n"), "type Doc map[string]int64", ""},
		{"steady keys", strings.Repeat(`{`+numbered(100, `"%s":1`, ",")+`}`, 2), "type Doc struct", ""},
		{"tree", `{"v":1,"children":[{"v":2,"children":[{"v":3}]}]}`, "Children []Doc", ""},
		{"chain", `{"v":1,"next":{"v":2,"next":null}}`, "Next *Doc", ""},
		{"no recursion", `{"a":{"a":{"a":1}}}`, "A int64", ""},
		{"one struct for two", `{"from":{"x":1},"to":{"x":2}}`, "To From", ""},
		{"case", `{"id":1,"ID":"x","type":true,"größe":1,"名":1}`, "ID2 string `json:\"ID\"` Type bool", ""},
		{"unspellable", `{"":1,"Field":"x","-":1,"a,\"` + "`" + `\n":1}`, `json:"Field2" key:""`, `key of ."", ."-", ."a,\"`},
		{"reserved names", `{"xml_name":"x","JSONText":{"a":[1,""]}}`, "XMLName2 string", "differ in kind"},
		{"lists", "[[1],[]]\n[null]", "type Doc [][]int64", ""},
		{"null record", `{"a":1} null`, "Value *Value `json:\"value\" whole:", "wrapped"},
	} {
		t.Run(c.name, func(t *testing.T) {
			result, err := fromText(t, c.text)
			if err != nil {
				t.Fatal(err)
			}
			if !strings.Contains(otherTags.ReplaceAllString(strings.Join(strings.Fields(string(result.Source)), " "), ""), c.source) {
				t.Errorf("want %s in\n%s", c.source, result.Source)
			}
			if warnings := strings.Join(result.Warnings, "\n"); !strings.Contains(warnings, c.warning) || c.warning == "" && warnings != "" {
				t.Errorf("warned %q, want %q", warnings, c.warning)
			}
			checkKeepsAll(t, result)
		})
	}
}

func TestTypeComesFromAllRecords(t *testing.T) {
	result, err := fromText(t, strings.Repeat(`{"a":1}`, 50_000)+`{"a":0.5}`)
	if err != nil {
		t.Fatal(err)
	}
	last := result.Records[len(result.Records)-1]
	if string(last.JSON) != `{"a":1}` || !strings.Contains(string(result.Source), "A float64") || len(result.Warnings) != 1 {
		t.Errorf("kept %s last, warned %q, and wrote\n%s", last.JSON, result.Warnings, result.Source)
	}
}

func TestLimits(t *testing.T) {
	wide := func(prefix string) string { return `{"s":"",` + numbered(400, `"`+prefix+`%s":1`, ",") + `}` }
	for text, want := range map[string]string{
		`{"a":` + wide("x") + `,"b":` + wide("y") + `,"c":` + wide("z") + `}`: "1206 fields",
		`{"n":1,` + numbered(maxStructs, `"%[1]s":{"x%[1]s":1}`, ",") + `}`:   "201 struct types",
		`{"a":[` + wide("x") + strings.Repeat(",{}", 60_000) + `]}`:           "share so few keys",
	} {
		if _, err := fromText(t, text); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "--data") {
			t.Errorf("got %v, want %q and a remedy", err, want)
		}
	}
}

func TestRootName(t *testing.T) {
	for path, want := range map[string]string{
		"logs/api_events.ndjson.gz": "APIEvents", "package-lock.json": "PackageLock", "café.JSON": "Cafe",
		"-": "Record", "2024.json": "Record", "数据.json": "Record",
	} {
		if got := rootName(path); got != want {
			t.Errorf("%s: got %s, want %s", path, got, want)
		}
	}
}
