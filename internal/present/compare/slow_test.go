//go:build slow

package compare

import (
	"flag"
	"math"
	"os"
	"reflect"
	"slices"
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/present/units"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/serializer/cbor"
	"github.com/serbench/serbench/serializer/gob"
	"github.com/serbench/serbench/serializer/json"
	"github.com/serbench/serbench/serializer/jsoniter"
	"github.com/serbench/serbench/serializer/msgpack"
	"github.com/serbench/serbench/serializer/shamaton"
	"github.com/serbench/serbench/workload"
)

// burden, if set, makes a worker's json row do half as much work again.
const burden = "SERBENCH_TEST_BURDEN"

var pairs = flag.Int("pairs", 20, "pairs of runs of the same code")

func TestMain(m *testing.M) {
	if worker.Requested() {
		os.Exit(worker.Serve(worker.Suite{Workloads: workload.All(), Serializers: serializers()}))
	}
	os.Exit(m.Run())
}

func serializers() []codec.Serializer {
	first := json.Serializer
	if os.Getenv(burden) != "" {
		first.Variants = []codec.Variant{{New: burdened}}
	}
	return []codec.Serializer{first, gob.Serializer, jsoniter.Serializer, cbor.Serializer, msgpack.Serializer, shamaton.Serializer}
}

// burdened does every second call twice.
func burdened(t reflect.Type) (codec.Codec, error) {
	plain, err := json.Serializer.Variants[0].New(t)
	encodes, decodes := 0, 0
	return codec.Codec{
		Encode: func(buf []byte, v any) ([]byte, error) {
			if encodes++; encodes%2 == 0 {
				_, _ = plain.Encode(buf, v) // the second call reports any error
			}
			return plain.Encode(buf, v)
		},
		Decode: func(data []byte, v any) error {
			if decodes++; decodes%2 == 0 {
				_ = plain.Decode(data, v)
			}
			return plain.Decode(data, v)
		},
	}, err
}

// TestSlowGate reports how often the gate is right about real runs with the default
// settings. That depends on the machine, so it fails only if the burden did not take.
func TestSlowGate(t *testing.T) {
	for _, count := range []int{1, len(serializers())} {
		var passed, caught, framed int
		var ratios, noises, drifts []float64
		for range *pairs {
			before := measure(t, count, "")
			same, slowed := compared(t, before, measure(t, count, "")), compared(t, before, measure(t, count, "1"))
			if !same.Regressed {
				passed++
			}
			regressions := slowed.changes(Regression)
			if slices.ContainsFunc(regressions, func(c cellFinding) bool { return c.Row == "json" && c.Finding == Slower }) {
				caught++
			}
			if slices.ContainsFunc(regressions, func(c cellFinding) bool { return c.Row != "json" }) {
				framed++
			}
			encode := slowed.Cells[0]
			if more := encode.New.Allocs / encode.Old.Allocs; math.Abs(more-1.5) > 0.05 {
				t.Fatalf("the burdened %s allocates %.2f times as often, want 1.5", encode.Row, more)
			}
			ratios, noises, drifts = append(ratios, encode.Ratio), append(noises, same.Cells[0].Noise), append(drifts, same.Drifts[0].Ratio)
		}
		t.Logf("%d row(s), of %d: the same code passed %d times; json with 50%% more work was named %d times, and another row %d times",
			count, *pairs, passed, caught, framed)
		t.Logf("its encode read %s at the median; the noise was %s; the machine drifted by %s to %s",
			units.Growth(median(ratios)), units.Percent(median(noises)-1), units.Growth(slices.Min(drifts)), units.Growth(slices.Max(drifts)))
	}
}

// measure runs the base rows of the first few serializers.
func measure(t *testing.T, count int, burdened string) run {
	t.Helper()
	t.Setenv(burden, burdened)
	rows := slices.DeleteFunc(catalog.Rows(serializers()[:count]), func(r results.Row) bool { return len(r.Modes) > 0 })
	f, err := runner.Run(t.Context(), runner.Plan{Workloads: []string{"data"}, Rows: rows, Settings: runner.DefaultSettings()}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return run{f}
}
