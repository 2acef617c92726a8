package cli

import (
	"context"
	"encoding/csv"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/generated/linked"
	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/compress"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/serializer"
	"github.com/serbench/serbench/workload"
)

// asCommand, if set, makes the test binary act as serbench itself.
const asCommand = "SERBENCH_TEST_AS_COMMAND"

func TestMain(m *testing.M) {
	if worker.Requested() {
		os.Exit(withBroken().Main())
	}
	if os.Getenv(asCommand) != "" {
		os.Exit(program().Main())
	}
	os.Exit(m.Run())
}

func program() Program {
	suite := worker.Suite{Workloads: workload.All(), Serializers: serializer.All(), Generated: linked.All(), Compressors: compress.All(), Public: true}
	return Program{Suite: suite, Defaults: catalog.DefaultWorkloads()}
}

// withBroken adds a serializer that can never be timed.
func withBroken() Program {
	p := program()
	p.Suite.Serializers = append(p.Suite.Serializers, codec.Serializer{Name: "broken", Variants: []codec.Variant{{
		New: func(reflect.Type) (codec.Codec, error) { return codec.Codec{}, errors.New("out of order") },
	}}})
	return p
}

// quick are the flags of the shortest run.
const quick = " --time 1ms --batches 6 --ballast 0 "

// inScratch gives a test an empty working folder and an empty cache.
func inScratch(t *testing.T) {
	t.Helper()
	cache := t.TempDir()
	for _, name := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(name, cache)
	}
	t.Chdir(t.TempDir())
}

// withSavedRun is inScratch with a results file called run.json.
func withSavedRun(t *testing.T) (content string) {
	t.Helper()
	content = read(t, filepath.Join("..", "results", "testdata", "version1.json"))
	inScratch(t)
	write(t, "run.json", content)
	return content
}

// serbench runs a command line and checks its exit code.
func serbench(t *testing.T, wantCode int, line string) (stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	if code := program().app(&out, &errs).execute(t.Context(), strings.Fields(line)); code != wantCode {
		t.Fatalf("serbench %s: exit %d, want %d\n%s", line, code, wantCode, errs.String())
	}
	return out.String(), errs.String()
}

// serbenchWithBroken runs a command line that may name the broken serializer.
func serbenchWithBroken(ctx context.Context, line string) (code int, stdout, stderr string) {
	var out, errs strings.Builder
	code = withBroken().app(&out, &errs).execute(ctx, strings.Fields(line))
	return code, out.String(), errs.String()
}

func contains(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("want %q in:\n%s", want, text)
		}
	}
}

// column returns the distinct values of a CSV column, in order and between spaces.
func column(t *testing.T, text string, index int) string {
	t.Helper()
	lines, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	var values []string
	seen := map[string]bool{}
	for _, line := range lines[1:] {
		if !seen[line[index]] {
			values, seen[line[index]] = append(values, line[index]), true
		}
	}
	return strings.Join(values, " ")
}

func read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func write(t *testing.T, name, content string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}
