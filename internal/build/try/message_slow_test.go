//go:build slow

package try

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source"
)

// moduleWith returns a new module that requires a package.
func moduleWith(t *testing.T, pkg string) string {
	t.Helper()
	dir := writeArchive(t, t.TempDir(), "-- go.mod --\nmodule example.com/user\ngo 1.26.0\n")
	get := exec.CommandContext(t.Context(), "go", "get", pkg)
	get.Dir = dir
	if output, err := get.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return dir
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

func protocReads(t *testing.T, m *source.Message, data []byte) string {
	t.Helper()
	set := filepath.Join(t.TempDir(), "schema")
	must(t, os.WriteFile(set, m.Set, 0o600))
	protoc := exec.CommandContext(t.Context(), "protoc", "--descriptor_set_in="+set, "--decode="+m.Message)
	protoc.Stdin = bytes.NewReader(data)
	text, err := protoc.Output()
	must(t, err)
	return string(text)
}

// The baseline's made-up messages become a captured stream, which every binary row must match in size and in protoc's eyes.
func TestSlowProtobufTargets(t *testing.T) {
	if _, err := exec.LookPath("protoc"); err != nil && os.Getenv("SERBENCH_NO_SKIP") == "" {
		t.Skip("needs protoc")
	}
	const otlp = "go.opentelemetry.io/proto/otlp/collector/trace/v1"
	for name, open := range map[string]func(*testing.T) source.Request{
		"files": func(t *testing.T) source.Request {
			dir := t.TempDir()
			must(t, os.CopyFS(dir, os.DirFS("../../source/protobuf/testdata")))
			return source.Request{Dir: dir, Target: "shop/v1/order.proto", Message: "shop.v1.Order"}
		},
		"protoc-gen-go": func(t *testing.T) source.Request {
			return source.Request{Dir: moduleWith(t, otlp+"@v1.11.1"), Target: otlp + ".ExportTraceServiceRequest"}
		},
		"gogo": func(t *testing.T) source.Request {
			return source.Request{Dir: moduleWith(t, "k8s.io/api/core/v1@v0.31.2"), Target: "k8s.io/api/core/v1.ResourceRequirements"}
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := open(t)
			first, _ := prepareMessage(t, r, "protobuf")
			payloads := written(t, first.Plan, first.Plan.Settings.Baseline)[:25] // the last is at an edge
			first.Close()
			var stream []byte
			for _, payload := range payloads {
				stream = protowire.AppendBytes(stream, payload)
			}
			r.Data = filepath.Join(t.TempDir(), "stream")
			must(t, os.WriteFile(r.Data, stream, 0o600))

			trial, message := prepareMessage(t, r)
			defer trial.Close()
			file, err := runner.Run(t.Context(), trial.Plan, nil)
			must(t, err)
			if len(trial.Plan.Rows) < 12 {
				t.Errorf("there are only %d rows", len(trial.Plan.Rows))
			}
			var want []string
			for _, payload := range payloads {
				want = append(want, protocReads(t, message, payload))
			}
			for _, row := range trial.Plan.Rows {
				if row.Name == "vtprotobuf+pool" && name == "files" {
					// ResetVT keeps the storage of an optional bytes field, which then counts as present.
					outcome{trial, file}.expect(t, row.Name, results.Wrong, "Signature")
					continue
				}
				outcome{trial, file}.expect(t, row.Name, results.OK)
				if strings.HasPrefix(row.Name, "protojson") {
					continue
				}
				messages := written(t, trial.Plan, row.Name)
				for i, payload := range payloads {
					if len(messages[i]) != len(payload) || protocReads(t, message, messages[i]) != want[i] {
						t.Errorf("%s writes %x for %x", row.Name, messages[i], payload)
					}
				}
			}
		})
	}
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
