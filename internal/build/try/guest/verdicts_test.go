package guest

import (
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/serializer/cbor"
	"github.com/serbench/serbench/serializer/gob"
	"github.com/serbench/serbench/serializer/gotiny"
	"github.com/serbench/serbench/serializer/json"
	"github.com/serbench/serbench/serializer/jsonv2"
	mongobson "github.com/serbench/serbench/serializer/mongo-bson"
	"github.com/serbench/serbench/serializer/msgpack"
	ugorjimsgpack "github.com/serbench/serbench/serializer/ugorji-msgpack"
	"github.com/serbench/serbench/workload"
)

func suiteOf[T any](view reflect.Type, function any) Suite {
	rt := reflect.TypeFor[T]()
	libraries := []codec.Serializer{
		json.Serializer, jsonv2.Serializer, gob.Serializer, cbor.Serializer,
		gotiny.Serializer, mongobson.Serializer, msgpack.Serializer, ugorjimsgpack.Serializer,
	}
	return Suite{
		Source: Source{Type: rt, Func: function}, Own: workload.Workload{Type: rt}, View: workload.Workload{Type: view},
		Serializers: append(libraries, fakes()...),
	}
}

var suites = map[string]Suite{
	"locked":  suiteOf[locked](reflect.TypeFor[lockedView](), nil),
	"login":   suiteOf[login](reflect.TypeFor[loginView](), logins),
	"bush":    suiteOf[bush](reflect.TypeFor[treeView](), trees),
	"release": suiteOf[release](nil, nil),
	"job":     suiteOf[job](nil, nil),
	"shift":   suiteOf[shift](nil, nil),
	"matrix":  suiteOf[matrix](nil, nil),
	"reading": suiteOf[reading](nil, nil),
	"wait":    suiteOf[wait](nil, nil),
	"hashed":  suiteOf[hashed](nil, nil),
	"message": suiteOf[message](nil, nil),
	"item":    suiteOf[item](nil, nil),
	"ward":    suiteOf[ward](nil, nil),
}

func TestMain(m *testing.M) {
	if worker.Requested() {
		s := suites[os.Args[1]]
		s.Source.Dir = os.Args[2]
		Serve(s)
	}
	m.Run()
}

// verdictOn does what try does once it has built its two programs. With no record and no function, values are made up.
func verdictOn(t *testing.T, suite, row string, records ...string) worker.Verdict {
	t.Helper()
	source, request := suites[suite].Source, Request{Name: suite, Seed: 1}
	source.Dir = t.TempDir()
	for _, record := range records {
		request.Records = append(request.Records, Record{Data: []byte(record)})
	}
	if _, err := source.answer(request); err != nil {
		t.Fatal(err)
	}
	if err := request.Send(source.Dir); err != nil {
		t.Fatal(err)
	}
	plan := runner.Plan{Workloads: []string{suite}, Rows: []results.Row{{Name: row}}, Settings: runner.DefaultSettings()}
	plan.Builds = []runner.Build{{Args: []string{suite, source.Dir}}}
	plan.Settings.Timeout, plan.Settings.MemoryLimit = time.Minute, 128<<20
	verdicts, err := runner.Verify(t.Context(), plan)
	if err != nil {
		t.Fatal(err)
	}
	return verdicts[suite][row]
}

const (
	secret     = "Hildegard"
	wardRecord = `{"Patients":{"` + secret + `@example.com":{"Name":"` + secret + `"}},"Beds":3,"Since":"2026-01-02T03:04:05Z"}`
)

func TestVerdicts(t *testing.T) {
	type remarks = map[results.RemarkKind][]string // words in the shared text of each kind; there must be no other kind
	tests := []struct {
		suite, row, record string
		status             results.Status
		shared             remarks
		full               string
	}{
		{"locked", "gob", `{"User":"a"}`, results.Failed, remarks{results.Fault: {"on the declared type", "type sync.Mutex has no exported fields"}}, ""},
		{"locked", "json", `{"User":"a"}`, results.OK, nil, ""},
		{"login", "cbor", "", results.OK, nil, ""},
		{"login", "mongo-bson", "", results.OK, remarks{results.RealType: {"takes 55 bytes where the timed copy takes 19", "also writes Password"}}, ""},
		{"bush", "gob", "", results.Crashed, remarks{results.Fault: {"on the declared type", "stack overflow"}}, ""},

		{"release", "cbor", `{"Version":"1.22"}`, results.OK, remarks{results.Setting: {"ok only through", "TextMarshaler", "the plain call is wrong: Version"}}, "want 1.22, got 0.0"},
		{"job", "cbor", `{"At":"2026-03-04T05:06:07.123456789+02:00"}`, results.OK, remarks{results.Setting: {"TimeRFC3339Nano", "time precision in At, time zone in At"}}, ""},
		{"job", "cbor+stream", `{"At":"2026-03-04T05:06:07.25Z"}`, results.OK, remarks{results.Setting: {"TimeRFC3339Nano"}}, ""},
		{"job", "cbor", `{"At":"2026-03-04T05:06:07Z"}`, results.OK, remarks{results.Setting: {
			"the plain call is lossy: time zone in At",
			"for a time with nanoseconds it needs EncOptions.Time = TimeRFC3339Nano; there the plain call is lossy: time precision in At",
		}}, ""},
		{"wait", "jsonv2", `{"Wait":1500000000}`, results.OK, remarks{results.Setting: {"FormatDurationAsNano", "the plain call fails", "time.Duration"}}, ""},
		{"ward", "optional", wardRecord, results.OK, remarks{results.Setting: {"ok only through KeepNames; the plain call is wrong: Patients[key].Name: a string changed"}}, secret},
		{"ward", "generated", wardRecord, results.OK, remarks{results.Setting: {"ok only through one or more of its settings (Tag; Directive)"}}, ""},
		{"ward", "tame", wardRecord, results.OK, remarks{results.Setting: {"for the zero time it needs Fixed; there the plain call crashes"}}, ""},
		{"ward", "hungry", wardRecord, results.OK, remarks{results.Setting: {"ok only through Fixed; the plain call crashes: out of memory"}}, ""},

		{"job", "gotiny", "", results.Wrong, remarks{results.Fault: {"got 1754", "(lost by the"}, results.Edge: {"the zero time or a time in the year 9999 in At"}}, ""},
		{"job", "gotiny", `{"At":"2026-03-04T05:06:07Z"}`, results.Lossy, remarks{
			results.Loss: {"time zone"}, results.Edge: {"the zero time or a time in the year 9999 in At: want 0001"},
		}, ""},
		{"hashed", "mongo-bson", "", results.Failed, remarks{results.Fault: {"overflows int64"}, results.Edge: {"top bit set in Sequence, Fingerprint"}}, ""},
		{"hashed", "mongo-bson", `{"Sequence":1}`, results.OK, remarks{results.Edge: {"holds on your data, but not for an unsigned integer with its top bit set in Sequence, Fingerprint"}}, ""},
		{"matrix", "mongo-bson", "", results.OK, remarks{results.Edge: {"holds on typical values, but not for an unsigned integer with its top bit set in Hash"}}, ""},
		{"shift", "mongo-bson", `{"From":"2026-03-04T05:06:07Z"}`, results.OK, remarks{results.Edge: {"a zone offset in From, To: time zone (lost by the format", "nanoseconds in From, To: time precision"}}, ""},
		{"ward", "fussy", wardRecord, results.OK, remarks{results.Edge: {"a zero in Beds: as part of a value of empty and zero fields, decode: nobody here"}}, ""},
		{"ward", "brittle", wardRecord, results.OK, remarks{results.Edge: {
			"the zero time in Since: the process ended", "the most negative integer in Beds: decode: negative", "9999 in Since: want 9999", "(lost by our schema: 32 bits)",
		}}, ""},

		{"message", "json", `{}`, results.Lossy, remarks{results.Loss: {"absent JSON became null in Body"}}, ""},
		{"message", "json", `{"Body":"a&b"}`, results.Lossy, remarks{results.Loss: {"JSON escapes or white space in Body"}}, "`\"a&b\"` became `\"a\\u0026b\"`"},
		{"item", "gob", `{"Price":"12 EUR"}`, results.OK, nil, ""},

		{"ward", "forgets", wardRecord, results.Wrong, remarks{results.Fault: {"Patients[key].Name: a string changed"}}, secret},
		{"ward", "quotes", wardRecord, results.Failed, remarks{results.Fault: {"decode: an error", "on a made-up value: decode: cannot read map["}}, secret},
		{"ward", "panics", wardRecord, results.Failed, remarks{results.Fault: {"a panic"}}, secret},
		{"ward", "dies", wardRecord, results.Crashed, remarks{results.Fault: {"panic"}}, secret},
		{"ward", "broken", wardRecord, results.Failed, remarks{results.Fault: {"decode: no wards"}}, ""},
		{"ward", "forgets", "", results.Wrong, remarks{results.Fault: {`.Name: want "`}}, ""},
	}
	for _, test := range tests {
		t.Run(test.suite+"/"+test.row, func(t *testing.T) {
			var records []string
			if test.record != "" {
				records = []string{test.record}
			}
			got := verdictOn(t, test.suite, test.row, records...)
			if got.Status != test.status || !strings.Contains(got.Note, test.full) {
				t.Errorf("%s (%s), want %s (%s)", got.Status, got.Note, test.status, test.full)
			}
			shared := map[results.RemarkKind]string{}
			for _, r := range got.Remarks {
				t.Logf("%s: %s", r.Kind, r.Text)
				shared[r.Kind] += r.Text + "\n"
				if test.shared[r.Kind] == nil || strings.Contains(r.Text, secret) {
					t.Errorf("the remark %q (%s) should not be there", r.Text, r.Kind)
				}
			}
			for kind, wants := range test.shared {
				for _, want := range wants {
					if !strings.Contains(shared[kind], want) {
						t.Errorf("no %s remark has %q", kind, want)
					}
				}
			}
		})
	}
}

func TestMarkersReachTheLibraries(t *testing.T) {
	for _, row := range []string{"cbor", "msgpack", "ugorji-msgpack"} {
		if got := verdictOn(t, "reading", row, `{"Sensor":1,"Temperature":2,"Humidity":3}`); got.Size != 4 {
			t.Errorf("%s takes %v bytes (%s), want 4", row, got.Size, got.Note)
		}
	}
}
