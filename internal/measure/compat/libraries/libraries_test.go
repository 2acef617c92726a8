// Package libraries tests the verdicts on real libraries, and holds them to those libraries called directly.
// It is apart from package compat, whose tests' imports would reach the go.sum of whoever imports package bench.
package libraries

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	soniclib "github.com/bytedance/sonic"
	jsonv2lib "github.com/go-json-experiment/json"
	jsonv1 "github.com/go-json-experiment/json/v1"
	jsoniterlib "github.com/json-iterator/go"
	segmentiolib "github.com/segmentio/encoding/json"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/serializer/cbor"
	stdjson "github.com/serbench/serbench/serializer/json"
	"github.com/serbench/serbench/serializer/jsoniter"
	"github.com/serbench/serbench/serializer/jsonv2"
	"github.com/serbench/serbench/serializer/segmentio"
	"github.com/serbench/serbench/serializer/sonic"
	"github.com/serbench/serbench/workload"
)

var serializers = []codec.Serializer{stdjson.Serializer, jsonv2.Serializer, sonic.Serializer, segmentio.Serializer, jsoniter.Serializer, cbor.Serializer}

// A sample is a type with its records.
type sample struct {
	goType  reflect.Type
	records []string
}

var samples = map[string]sample{
	"stringtag": {reflect.TypeFor[struct {
		ID   int64 `json:"id,string"`
		Live bool  `json:"live,string"`
	}](), []string{`{"id":"9007199254740993","live":"true"}`, `{"id":"42","live":"false"}`}},
	"number": {reflect.TypeFor[struct {
		Price json.Number `json:"price"`
		Tax   json.Number `json:"tax"`
	}](), []string{`{"price":1.20,"tax":0.10}`, `{"price":3}`}},
	"keycase": {reflect.TypeFor[struct {
		City  string
		Stock int
	}](), []string{`{"city":"Lyon","stock":12}`}},
	"omitzero": {reflect.TypeFor[struct {
		Name  string `json:"name"`
		Limit int    `json:"limit,omitzero"`
	}](), []string{`{"name":"a"}`, `{"name":"b","limit":3}`}},
	"duration": {reflect.TypeFor[struct {
		Job  string        `json:"job"`
		Wait time.Duration `json:"wait"`
	}](), []string{`{"job":"a","wait":1500000000}`}},
	"markup": {reflect.TypeFor[struct {
		Title  string            `json:"title"`
		Labels map[string]string `json:"labels"`
		Limit  int               `json:"limit,omitzero"`
	}](), []string{`{"title":"Q & A","labels":{"app":"web"},"limit":1}`}},
}

func (s sample) values(uint64) (values []any, err error) {
	for _, record := range s.records {
		v := reflect.New(s.goType).Interface()
		if err := json.Unmarshal([]byte(record), v); err != nil {
			return nil, err
		}
		values = append(values, v)
	}
	return values, nil
}

func TestMain(m *testing.M) {
	if !worker.Requested() {
		os.Exit(m.Run())
	}
	name := os.Args[1]
	s := samples[name]
	os.Exit(worker.Serve(worker.Suite{
		Workloads: []workload.Workload{{Name: name, Type: s.goType, Values: s.values}}, Serializers: serializers, Edges: true,
		Records: func() (records []worker.Record, _ error) {
			for i, record := range s.records {
				records = append(records, worker.Record{Name: results.Phrasef("line %d", i+1), Data: []byte(record)})
			}
			return records, nil
		},
	}))
}

func planOf(t *testing.T, name string, rows ...string) runner.Plan {
	t.Helper()
	picked, err := catalog.Filter{Serializers: rows}.Select(catalog.Rows(serializers))
	if err != nil {
		t.Fatal(err)
	}
	plan := runner.Plan{
		Workloads: []string{name}, Rows: picked, Serializers: catalog.Serializers(serializers, picked),
		Settings: runner.DefaultSettings(), Builds: []runner.Build{{Args: []string{name}}},
	}
	plan.Settings.Time, plan.Settings.Batches, plan.Settings.Ballast, plan.Settings.Timeout = time.Microsecond, 1, 0, time.Minute
	return plan
}

func measure(t *testing.T, plan runner.Plan) *results.File {
	t.Helper()
	f, err := runner.Run(t.Context(), plan, nil)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func standing(f *results.File, row string) results.Compatibility {
	return f.Cells[slices.IndexFunc(f.Cells, func(c results.Cell) bool { return c.Row == row && c.Op == results.Decode })].Compat
}

// A library is called as its documentation shows, with none of serbench's code.
type library struct {
	marshal   func(any) ([]byte, error)
	unmarshal func([]byte, any) error
}

func version2(options jsonv2lib.Options) library {
	return library{
		func(v any) ([]byte, error) { return jsonv2lib.Marshal(v, options) },
		func(data []byte, v any) error { return jsonv2lib.Unmarshal(data, v, options) },
	}
}

var direct = map[string]library{
	"jsonv2":     version2(jsonv1.FormatDurationAsNano(true)),
	"jsonv2+std": version2(jsonv1.DefaultOptionsV1()),
	"sonic":      {soniclib.Marshal, soniclib.Unmarshal},
	"segmentio":  {segmentiolib.Marshal, segmentiolib.Unmarshal},
	"jsoniter":   {jsoniterlib.Marshal, jsoniterlib.Unmarshal},
}

// verdict sets a library beside encoding/json on a sample.
func (l library) verdict(s sample) results.Compat {
	readAlike := func(message []byte) bool {
		want, got := reflect.New(s.goType).Interface(), reflect.New(s.goType).Interface()
		return json.Unmarshal(message, want) == nil && l.unmarshal(message, got) == nil && reflect.DeepEqual(want, got)
	}
	verdict := results.Identical
	values, _ := s.values(0)
	for i, v := range values {
		want, _ := json.Marshal(v)
		got, err := l.marshal(v)
		var wantDocument, gotDocument any
		if err != nil || json.Unmarshal(want, &wantDocument) != nil || json.Unmarshal(got, &gotDocument) != nil ||
			!reflect.DeepEqual(wantDocument, gotDocument) || !readAlike([]byte(s.records[i])) || !readAlike(want) {
			return results.Differs
		}
		if !bytes.Equal(want, got) {
			verdict = results.Equivalent
		}
	}
	return verdict
}

func TestVerdictsAreThoseOfDirectCalls(t *testing.T) {
	for name, rows := range map[string]map[string]string{
		"stringtag": {"jsonv2": "differs: the row cannot write a value that json can", "jsonv2+std": "identical"},
		"number": {
			"jsonv2":   `differs: price: json writes 1.20, the row writes "1.20"`,
			"jsoniter": "identical", // though both are wrong: they read "0" for ""
		},
		"keycase": {
			"jsonv2": `differs: City: from your record (line 1), json reads "Lyon", the row reads ""`,
			"sonic":  `identical: on other values the bytes differ in escapes (City: json writes "\u003c\u0026\u003e", the row writes "<&>")`,
		},
		"omitzero": {"segmentio": "differs: limit: json writes no such key, the row writes 0", "jsonv2": "identical"},
		"duration": {"segmentio": `differs: wait: json writes 1500000000, the row writes "1.5s"`, "jsonv2": "identical"},
		"markup": {
			"sonic": `equivalent: the bytes differ in escapes (title: json writes "Q \u0026 A", the row writes "Q & A"); ` +
				"on other values the bytes differ in the order of keys",
			"segmentio": "identical: on an edge value (a zero), limit: json writes no such key, the row writes 0",
		},
	} {
		t.Run(name, func(t *testing.T) {
			var names []string // json is the reference though it is not among them
			for row := range rows {
				names = append(names, row)
			}
			f := measure(t, planOf(t, name, names...)).WithValues()
			for row, want := range rows {
				c := standing(f, row)
				if got := fmt.Sprintf("%s: %s", c.Verdict, c.Note()); !strings.HasPrefix(got, want) {
					t.Errorf("%s is\n%s\nwant\n%s", row, got, want)
				}
				if want := direct[row].verdict(samples[name]); c.Verdict != want {
					t.Errorf("%s is %s, but %s when it is called directly", row, c.Verdict, want)
				}
			}
		})
	}
}

func TestAwkwardInputsAreListedAndChangeNoVerdict(t *testing.T) {
	f := measure(t, planOf(t, "keycase", "jsonv2", "sonic"))
	if saved, _ := json.Marshal(f); bytes.Contains(saved, []byte("Lyon")) {
		t.Error("a saved file quotes a record")
	}
	accepts := func(row string) (texts []string) {
		for _, r := range standing(f.WithValues(), row).Remarks {
			if r.Kind == results.Accepts {
				texts = append(texts, r.Text)
			}
		}
		return texts
	}
	want := []string{
		`a key in another case: City: json reads "Lyon", the row reads ""`,
		"a repeated key at Stock: json accepts it, the row refuses it",
		"invalid UTF-8 at City: json accepts it, the row refuses it",
		"half of a surrogate pair at City: json accepts it, the row refuses it",
	}
	if got := accepts("jsonv2"); !slices.Equal(got, want) {
		t.Errorf("jsonv2 has %q, want %q", got, want)
	}
	const control = "a control character in a string at City: json refuses it, the row accepts it"
	if c := standing(f, "sonic"); c.Verdict != results.Identical || !slices.Contains(accepts("sonic"), control) {
		t.Errorf("sonic is %+v", c)
	}
}

func TestAStandbyRowRunsOnlyWhereItsBaseRowDiffers(t *testing.T) {
	plan := planOf(t, "keycase", "jsonv2", "jsonv2+std", "sonic", "sonic+std", "cbor")
	plan.Standby = []string{"jsonv2+std", "sonic+std"}
	f := measure(t, plan)
	if got := strings.Join(catalog.Names(f.Rows), " "); got != "jsonv2 jsonv2+std sonic cbor" || len(f.Cells) != 2*len(f.Rows) {
		t.Errorf("%d cells of %s", len(f.Cells), got)
	}
	if c := standing(f, "cbor"); !c.Migration || c.Verdict != "" {
		t.Errorf("cbor is %+v", c)
	}
}
