//go:build slow

package try

import (
	"bytes"
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source"
)

// A messageCase is a target. Each of its rows must be ok, and match the captured bytes, but for its exceptions.
type messageCase struct {
	name            string
	requires        string // for a Go type, as "go get" takes it
	target, message string

	// By row, or else by serializer:
	statuses map[string]string // the status, a colon, and words of its note
	differs  map[string]string // words of the compat note of a row that is no drop-in
	notes    map[string]string // words that the compat note must have, or must lack if they start with "!"
}

const (
	otlpTrace    = "go.opentelemetry.io/proto/otlp/collector/trace/v1"
	prompb       = "github.com/prometheus/prometheus/prompb"
	dropsUnknown = "keeps it on a rewrite, the row drops it"

	// ResetVT keeps the storage of an optional bytes field, which the next message then seems to have.
	stalePool = "wrong: after a message went back to the pool"
)

var messageCases = []messageCase{
	{
		name: "proto3", target: "shop/order.proto", message: "shop.Order",
		notes: map[string]string{
			"easyproto": dropsUnknown, "protobuf-mus": dropsUnknown, "gogo": dropsUnknown,
			"vtprotobuf":      "invalid UTF-8 in shop.Order.id: protobuf refuses it, the row accepts it",
			"protobuf+sorted": "fixed where protobuf's varies", "protobuf+opaque": "!an unknown field", "protobuf": "!the row",
		},
	},
	{
		name: "proto2", target: "legacy.proto", message: "Legacy",
		statuses: map[string]string{"vtprotobuf+pool": stalePool}, differs: map[string]string{"vtprotobuf+pool": "Blob"},
		notes: map[string]string{"easyproto": "an extension", "vtprotobuf": "!invalid UTF-8"},
	},
	{name: "groups", target: "legacy.proto", message: "Grouped", statuses: map[string]string{
		"easyproto": "unsupported: group", "gogo": "unsupported: group", "vtprotobuf": "unsupported: repeated group",
	}},
	{name: "edition", target: "edition.proto", statuses: map[string]string{
		"vtprotobuf": "unsupported: does not support editions", "gogo": "unsupported: does not support editions",
	}},
	{
		name: "otlp", requires: otlpTrace + "@v1.11.1", target: otlpTrace + ".ExportTraceServiceRequest",
		notes: map[string]string{"gogo": "yours " + dropsUnknown, "vtprotobuf": "yours refuses it", "protobuf": "!the row", "yours": "!the row"},
	},
	{
		name: "prometheus", requires: prompb + "@v0.55.1", target: prompb + ".WriteRequest",
		notes: map[string]string{"yours": "the official library refuses it, the row accepts it", "protobuf": "yours accepts it, the row refuses it"},
	},
	{
		name: "kubernetes", requires: "k8s.io/api/core/v1@v0.31.2", target: "k8s.io/api/core/v1.ResourceRequirements",
		notes: map[string]string{"yours": "the official library " + dropsUnknown, "protobuf": "varies from call to call where yours's does not"},
	},
}

func TestSlowProtobufTargets(t *testing.T) {
	if _, err := exec.LookPath("protoc"); err != nil && os.Getenv("SERBENCH_NO_SKIP") == "" {
		t.Skip("needs protoc")
	}
	for _, c := range messageCases {
		t.Run(c.name, c.run)
	}
}

// source returns the request for the target, in a new module or a new copy of the .proto files.
func (c messageCase) source(tb testing.TB) source.Request {
	tb.Helper()
	r := source.Request{Dir: tb.TempDir(), Target: c.target, Message: c.message}
	if c.requires == "" {
		if err := os.CopyFS(r.Dir, os.DirFS("testdata/proto")); err != nil {
			tb.Fatal(err)
		}
		return r
	}
	for _, args := range [][]string{{"mod", "init", "example.com/user"}, {"get", c.requires}} {
		cmd := exec.CommandContext(tb.Context(), "go", args...)
		cmd.Dir = r.Dir
		if output, err := cmd.CombinedOutput(); err != nil {
			tb.Fatalf("%v: %s", err, output)
		}
	}
	return r
}

// run makes a captured stream of the baseline's made-up messages, and measures that.
func (c messageCase) run(t *testing.T) {
	r := c.source(t)
	first, _ := prepareMessage(t, r, "protobuf")
	payloads := written(t, first.Plan, first.Plan.Settings.Baseline)
	first.Close()
	payloads = payloads[:min(len(payloads), 75)] // they have one of each edge
	var stream []byte
	for _, payload := range payloads {
		stream = protowire.AppendBytes(stream, payload)
	}
	r.Data, r.Delimited = filepath.Join(t.TempDir(), "stream"), true
	must(t, os.WriteFile(r.Data, stream, 0o600))

	trial, message := prepareMessage(t, r)
	defer trial.Close()
	file, err := runner.Run(t.Context(), trial.Plan, nil)
	must(t, err)
	if len(trial.Plan.Rows) < 12 || len(trial.Plan.Warnings) > 0 {
		t.Errorf("there are %d rows, and the warnings %q", len(trial.Plan.Rows), trial.Plan.Warnings)
	}
	want := c.protocReads(t, message, payloads)
	for _, row := range trial.Plan.Rows {
		of := func(m map[string]string) string { return cmp.Or(m[row.Name], m[row.Serializer]) }
		status, words, _ := strings.Cut(cmp.Or(of(c.statuses), string(results.OK)), ": ")
		cell := outcome{trial, file.WithValues()}.expect(t, row.Name, results.Status(status), words)
		if row.Serializer == "protojson" || cell.Status == results.Unsupported {
			continue
		}
		note := cell.Compat.Note()
		if cell.Compat.Verdict.DropIn() != (of(c.differs) == "") || !strings.Contains(note, of(c.differs)) {
			t.Errorf("%s has the verdict %q: %s", row.Name, cell.Compat.Verdict, note)
		}
		if words, lacks := strings.CutPrefix(c.notes[row.Name], "!"); strings.Contains(note, words) == lacks {
			t.Errorf("%s: want %q, got %s", row.Name, c.notes[row.Name], note)
		}
		messages := written(t, trial.Plan, row.Name)
		sameSizes := slices.EqualFunc(messages, payloads, func(a, b []byte) bool { return len(a) == len(b) })
		if sameSizes == strings.Contains(note, "where the captured ones have") {
			t.Errorf("%s: that it has the captured sizes is %t, but its note is: %s", row.Name, sameSizes, note)
		}
		if c.protocReads(t, message, messages) != want {
			t.Errorf("protoc reads other values from the bytes of %s", row.Name)
		}
	}
}

func prepareMessage(t *testing.T, r source.Request, serializers ...string) (Trial, *source.Message) {
	t.Helper()
	s := request(t, r.Dir, r.Target, serializers...)
	var err error
	s.Source, err = source.Open(r)
	must(t, err)
	s.DefaultRows = serializers == nil
	trial, err := s.Prepare(t.Context(), s.Request)
	must(t, err)
	return trial, s.Source.Message
}

func written(t *testing.T, plan runner.Plan, row string) (messages [][]byte) {
	t.Helper()
	answer, err := plan.Exchange(t.Context(), plan.Workloads[0], row, worker.Exchange{Write: []worker.Origin{worker.FromValues}})
	must(t, err)
	if !answer.Finished() {
		t.Fatalf("%s: %s", row, answer.Unfinished.Full)
	}
	for _, m := range answer.Written {
		messages = append(messages, m.Bytes)
	}
	return messages
}

// protocReads returns what protoc prints for each of the messages. It reads them in one call, as the list of a wrapper.
func (c messageCase) protocReads(t *testing.T, m *source.Message, messages [][]byte) string {
	t.Helper()
	dir := t.TempDir()
	args, imported := []string{"-I", "testdata/proto"}, c.target
	switch {
	case c.requires != "":
		must(t, os.WriteFile(filepath.Join(dir, "set"), m.Set, 0o600))
		args, imported = []string{"--descriptor_set_in", filepath.Join(dir, "set")}, m.Descriptor().ParentFile().Path()
	case c.name == "edition": // Debian's protoc is older than editions
		imported = "edition_as_proto2.proto"
	}
	wrapper := `syntax = "proto2"; import "` + imported + `"; message All { repeated .` + m.Message + ` message = 1; }`
	must(t, os.WriteFile(filepath.Join(dir, "all.proto"), []byte(wrapper), 0o600))
	var all []byte
	for _, message := range messages {
		all = protowire.AppendBytes(protowire.AppendTag(all, 1, protowire.BytesType), message)
	}
	protoc := exec.CommandContext(t.Context(), "protoc", append(args, "-I", dir, "--decode=All", "all.proto")...)
	protoc.Stdin, protoc.Stderr = bytes.NewReader(all), t.Output()
	text, err := protoc.Output()
	must(t, err)
	if count := bytes.Count(append([]byte("\n"), text...), []byte("\nmessage {")); count != len(messages) {
		t.Fatalf("protoc read %d of %d messages", count, len(messages))
	}
	return string(text)
}

func TestSlowNoSchemaIsInventedInSilence(t *testing.T) {
	dir := writeArchive(t, filepath.Join(scratch, "tagged"), `-- go.mod --
module example.com/tagged
go 1.26.0
-- tagged.go --
package tagged

type Order struct {
	ID string `+"`"+`protobuf:"bytes,7,opt,name=id"`+"`"+`
}

type Batch struct{ Orders []Order }
`)
	contains(t, refusal(t, request(t, dir, ".Order", "protobuf")), "has protobuf tags but no descriptor", "FILE.proto")

	asStruct := request(t, dir, ".Order", "json", "protobuf")
	asStruct.Plan.Settings.Baseline = "json"
	for _, s := range []setUp{asStruct, request(t, dir, ".Batch", "protobuf")} {
		contains(t, strings.Join(measure(t, s).Plan.Warnings, "\n"), "tagged.Order has protobuf tags", "incompatible")
	}
}

func TestSlowProtoJSONRecordsAreHeldToTheirBaseline(t *testing.T) {
	dir := writeArchive(t, filepath.Join(scratch, "protojson"), `-- event.proto --
syntax = "proto3";
message Event { int64 user_id = 1; }
-- events.jsonl --
{"user_id":7}
`)
	for baseline, want := range map[string][]string{"protojson": {`{"user_id":7}`}, "protobuf": nil} {
		s := request(t, dir, "event.proto", "protojson")
		var err error
		s.Source, err = source.Open(source.Request{Dir: dir, Target: "event.proto", Data: filepath.Join(dir, "events.jsonl")})
		must(t, err)
		s.Plan.Settings.Baseline = baseline
		trial, err := s.Prepare(t.Context(), s.Request)
		must(t, err)
		answer, err := trial.Plan.Exchange(t.Context(), trial.Plan.Workloads[0], baseline, worker.Exchange{Introduce: true})
		trial.Close()
		must(t, err)
		var got []string
		for _, record := range answer.Introduction.Records {
			got = append(got, string(record.Data))
		}
		if !slices.Equal(got, want) {
			t.Errorf("against %s the records are %q, want %q", baseline, got, want)
		}
	}
}
