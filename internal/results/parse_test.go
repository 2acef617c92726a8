package results

import (
	"bytes"
	"encoding/json"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"
)

// version1, like each file in testdata, was written by a real run. It must open for ever: never regenerate it.
func version1(t *testing.T) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/version1.json")
	if err != nil {
		t.Fatal(err)
	}
	return bytes.TrimSpace(data)
}

func TestEveryReleasedFileOpensWhole(t *testing.T) {
	for _, name := range []string{"version1.json", "version1-options.json", "version2.json", "version2-checks.json"} {
		data, err := os.ReadFile("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		f, err := Parse(data)
		if err != nil {
			t.Fatal(err)
		}
		written, err := json.Marshal(f)
		if err != nil {
			t.Fatal(err)
		}
		var before, after any
		if json.Unmarshal(data, &before) != nil || json.Unmarshal(written, &after) != nil {
			t.Fatal("not JSON")
		}
		if before.(object)["version"] == 1.0 {
			addVersion1(after.(object), f.Settings.Compress)
		}
		checkKept(t, name, before, after)
	}
}

type object = map[string]any

// addVersion1 copies what has moved since version 1 back to where it was.
func addVersion1(file object, compressors []string) {
	file["version"] = 1.0
	poseAsWorkload := func(item object, key string) {
		if conditions, ok := item["conditions"].(object); ok {
			link := conditions["link"].(object)
			link["workload"], item["link"] = item[key], link
			item[key] = item[key].(string) + "@" + link["name"].(string)
		}
	}
	for _, w := range file["workloads"].([]any) {
		poseAsWorkload(w.(object), "name")
	}
	for _, c := range file["cells"].([]any) {
		cell := c.(object)
		poseAsWorkload(cell, "workload")
		part := func(metric, key string) any {
			values, _ := cell["values"].(object)
			value, _ := values[metric].(object)
			return value[key]
		}
		if memory, ok := cell["memory"].(object); ok {
			memory["peak_bytes"] = part(PeakBytes, "amount")
		}
		compressed := object{}
		for _, name := range compressors {
			compressed[name] = object{"size": part(CompressedSize(name).Name, "amount"), "samples": part(CompressionTime(name).Name, "samples")}
		}
		cell["first_size"], cell["compressed"] = part(FirstSize, "amount"), compressed
	}
}

// checkKept allows after to have fields that were added since.
func checkKept(t *testing.T, path string, before, after any) {
	t.Helper()
	switch before := before.(type) {
	case map[string]any:
		fields, _ := after.(map[string]any)
		for key, value := range before {
			checkKept(t, path+"."+key, value, fields[key])
		}
	case []any:
		items, _ := after.([]any)
		if len(items) != len(before) {
			t.Fatalf("%s has %d items, want %d", path, len(items), len(before))
		}
		for i, item := range before {
			checkKept(t, path+"[]", item, items[i])
		}
	default:
		if !reflect.DeepEqual(before, after) {
			t.Errorf("%s is %v, want %v", path, after, before)
		}
	}
}

func checkRefused(t *testing.T, data []byte, want string) {
	t.Helper()
	if _, err := Parse(data); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %q", err, want)
	}
}

func TestParseRefusesOtherFiles(t *testing.T) {
	const mark = `{"format": "serbench-results"`
	for text, want := range map[string]string{
		" \n":                               "is empty",
		"workload,row,op\n":                 "not a serbench results file",
		"[1, 2]":                            "not a serbench results file",
		"null":                              "not a serbench results file",
		`{"format": "other"}`:               "not a serbench results file",
		`{"name": "cut`:                     "not a serbench results file",
		mark + `}`:                          "no version",
		mark + `,"version":1}`:              "no rows",
		mark + `,"version":3,"cells":7}`:    "has version 3",
		mark + `,"version":1,"cells":7}`:    "line 1: cells cannot be a JSON number",
		mark + ",\n\"version\":1,\noops}":   "line 3",
		mark + `,"version":1}` + "\n" + `{`: "line 2",
	} {
		checkRefused(t, []byte(text), want)
	}
}

func TestParseRefusesACutFile(t *testing.T) {
	data := version1(t)
	for end := len(data) - 1; end > 40; end -= 37 {
		checkRefused(t, data[:end], "cut short")
	}
}

func TestParseRefusesInconsistency(t *testing.T) {
	for want, damage := range map[string]func(*File){
		"row that is not listed":      func(f *File) { f.Rows = f.Rows[1:] },
		"workload that is not listed": func(f *File) { f.Workloads[0].Name = "other" },
		`row "json" is there twice`:   func(f *File) { f.Rows = append(f.Rows, f.Rows[0]) },
		`"data" is there twice`:       func(f *File) { f.Workloads = append(f.Workloads, f.Workloads[0]) },
		`encode" is there twice`:      func(f *File) { f.Cells = append(f.Cells, f.Cells[0]) },
		"is not named for":            func(f *File) { f.Rows[0].Modes = []string{"raw"} },
		"unknown op":                  func(f *File) { f.Cells[0].Op = "fold" },
		"unknown status":              func(f *File) { f.Cells[0].Status = "fine" },
		"cannot have the status":      func(f *File) { f.Cells[0].Status = Floor },
		"has times although":          func(f *File) { f.Cells[0].Status = Wrong },
		"negative size":               func(f *File) { f.Cells[0].Size = -1 },
		"no ops":                      func(f *File) { f.Cells[0].Samples[0].Ops = 0 },
		"batch 0 twice":               func(f *File) { f.Cells[0].Samples[1].Batch = 0 },
		"the reference":               func(f *File) { f.Workloads[0].Reference[0].Time = -1 },
	} {
		f, err := Parse(version1(t))
		if err != nil {
			t.Fatal(err)
		}
		damage(f)
		data, err := json.Marshal(f)
		if err != nil {
			t.Fatal(err)
		}
		checkRefused(t, data, want)
	}
}

func TestANullIsNotReadAsZero(t *testing.T) {
	data, err := os.ReadFile("testdata/version1-options.json")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"size", "ns", "bytes", "allocs", "bytes_per_second"} {
		figure := regexp.MustCompile(`"` + name + `": [0-9.]+`)
		checkRefused(t, figure.ReplaceAll(data, []byte(`"`+name+`" :	null`)), name+" cannot be null")
	}

	f, err := Parse(version1(t))
	if err != nil {
		t.Fatal(err)
	}
	f.Serializers, f.Cells, f.Workloads[0].Description = nil, nil, `"size": null`
	if data, err = json.Marshal(f); err != nil {
		t.Fatal(err)
	}
	if _, err := Parse(data); err != nil {
		t.Errorf("empty lists, and a null in a text: %v", err)
	}
}
