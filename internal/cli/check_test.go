package cli

import (
	"encoding/json"
	"io"
	"reflect"
	"strings"
	"testing"

	"github.com/serbench/serbench/internal/measure/probe"
	"github.com/serbench/serbench/internal/results"
)

func TestSelectProbes(t *testing.T) {
	for patterns, want := range map[string]string{
		"":                 strings.Join(probe.Names(), " "),
		"all":              strings.Join(probe.Names(), " "),
		"damage NaN":       "nan truncated damaged-byte",
		"add-field":        "add-field/old-reader add-field/new-reader",
		"widen/new-reader": "widen/new-reader",
		"time-* *zone":     "time-nanos time-zone",
		"re*old*":          "remove-field/old-reader reorder/old-reader rename/old-reader",
	} {
		if got, err := selectProbes(strings.Fields(patterns)); err != nil || strings.Join(got, " ") != want {
			t.Errorf("%q selects %v, %v; want %s", patterns, got, err, want)
		}
	}
}

func TestCheckRefusesBadUsage(t *testing.T) {
	for line, want := range map[string]string{
		"check --probes trunkated": "did you mean truncated",
		"check --probes zzzzzzzzz": "serbench check --help",
		"check --probes [":         "unknown probe",
		"check -s floor-copy":      "name a serializer",
		"check -f bench":           "unknown format",
	} {
		_, stderr := serbench(t, exitUsage, line)
		contains(t, stderr, want)
	}
}

func TestCheck(t *testing.T) {
	inScratch(t)
	stdout, _ := serbench(t, 0, "check -s json,gob,protobuf,msgp+unsafe --probes nan,rename,bytes,truncated -f csv --save checks.json")
	contains(t, stdout, "row,probe,outcome,detail\n",
		"\njson,nan,error,", "\ngob,nan,kept,",
		"\njson,rename/old-reader,changed,", "\nprotobuf,rename/old-reader,kept,",
		"\njson,stable-bytes,kept,", "\ngob,stable-bytes,changed,",
		"\njson,owns-memory,kept,", "\nmsgp+unsafe,owns-memory,changed,",
		"\njson,truncated,error,", "\nprotobuf,truncated,accepted,", "256 MiB")

	var f results.File
	if err := json.Unmarshal([]byte(read(t, "checks.json")), &f); err != nil || len(f.Checks) != 4*6 || f.Serializers[0].Version == "" {
		t.Errorf("saved %+v, %v", f, err)
	}
	_, stderr := serbench(t, exitUsage, "report")
	contains(t, stderr, "no last run")
	stdout, _ = serbench(t, 0, "check -s json --probes nan -f html")
	contains(t, stdout, "<h1>Checks of 1 Go serializer</h1>")
}

func TestAddChecksRunsOnlyWhatIsLacking(t *testing.T) {
	held := results.Check{Row: "json", Probe: "nan", Outcome: results.OutcomeTimeout}
	f := &results.File{Rows: []results.Row{{Name: "json"}, {Name: "from-elsewhere"}, {Name: results.FloorNoop}}, Checks: []results.Check{held}}
	err := program().app(io.Discard, io.Discard).addChecks(t.Context(), f, []string{"json", "from-elsewhere", results.FloorNoop}, []string{"nan", "nul"})
	if want := []results.Check{held, {Row: "json", Probe: "nul", Outcome: results.OutcomeKept}}; err != nil || !reflect.DeepEqual(f.Checks, want) {
		t.Errorf("got %v, %v", f.Checks, err)
	}
}
