package workload

import (
	"encoding/json"
	"errors"
	"go/ast"
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"
)

func named(name string) Workload {
	all := All()
	return all[slices.IndexFunc(all, func(w Workload) bool { return w.Name == name })]
}

func valueAt[T any](t *testing.T, name string, scale float64) T {
	t.Helper()
	values, err := named(name).Scaled(1, scale)
	if err != nil || len(values) != 1 {
		t.Fatalf("%s: %d values, %v", name, len(values), err)
	}
	return *values[0].(*T)
}

func jsonSize(t *testing.T, v any) float64 {
	t.Helper()
	data, err := json.Marshal(v)
	if err != nil {
		t.Fatal(err)
	}
	return float64(len(data))
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s: %g, want %g within %g", what, got, want, tolerance)
	}
}

func share[T any](values []T, matches func(T) bool) float64 {
	count := 0
	for _, v := range values {
		if matches(v) {
			count++
		}
	}
	return float64(count) / float64(len(values))
}

func TestSizeFollowsTheScale(t *testing.T) {
	for name, scale := range map[string]float64{"ast": 0.1, "scores": 0.02, "stocks": 0.002, "licenses-small": 0.002, "dynamic": 0.2} {
		small, _ := named(name).Scaled(1, scale)
		big, _ := named(name).Scaled(1, 4*scale)
		near(t, name+" at four times the scale", jsonSize(t, big)/jsonSize(t, small), 4, 1)
	}
}

func TestAnyScaleGivesAValueOrAnError(t *testing.T) {
	for _, w := range large() {
		if w.Scaled == nil {
			continue
		}
		if values, err := w.Scaled(1, 1e-12); err != nil || reflect.ValueOf(values[0]).Elem().IsZero() {
			t.Errorf("%s at a tiny scale: %v, %v", w.Name, values, err)
		}
		for _, scale := range []float64{0, -1, math.NaN(), math.Inf(1), 1e30} {
			if _, err := w.Scaled(1, scale); err == nil {
				t.Errorf("%s took the scale %g", w.Name, scale)
			}
		}
	}
}

func TestAMissingSourceHasARemedy(t *testing.T) {
	for variable, names := range map[string][]string{"PATH": {"ast", "licenses", "licenses-small"}, "GOROOT": {"ast"}} {
		t.Run(variable, func(t *testing.T) {
			t.Setenv(variable, t.TempDir())
			for _, name := range names {
				_, err := named(name).Values(1)
				if missing, ok := errors.AsType[*MissingError](err); !ok || !strings.Contains(missing.Remedy, "install Go") {
					t.Errorf("%s: %v", name, err)
				}
			}
		})
	}
}

// visit calls see on v and everything within it.
func visit(v reflect.Value, see func(reflect.Value)) {
	see(v)
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		if !v.IsNil() {
			visit(v.Elem(), see)
		}
	case reflect.Slice, reflect.Map:
		for _, elem := range v.Seq2() {
			visit(elem, see)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			visit(v.Field(i), see)
		}
	}
}

func TestTreesShareNothingAndHoldOnlyDeclaredTypes(t *testing.T) {
	trees, concrete := valueAt[map[string]*ast.File](t, "ast", 1), named("ast").Concrete
	seen := map[any]bool{}
	visit(reflect.ValueOf(trees), func(v reflect.Value) {
		switch kind := v.Kind(); {
		case v.IsZero():
		case kind == reflect.Pointer:
			if seen[v.Interface()] || v.Type() == objectType || v.Type() == scopeType {
				t.Fatalf("a %s is shared, or can make a cycle", v.Type())
			}
			seen[v.Interface()] = true
		case kind == reflect.Interface && !slices.Contains(concrete, v.Elem().Type()):
			t.Fatalf("%s is not declared", v.Elem().Type())
		case kind == reflect.Slice && v.Len() == 0:
			t.Fatalf("a %s is empty but not nil", v.Type())
		}
	})
	for name, tree := range trees {
		if !strings.HasPrefix(name, "net/http/") || tree.Name.Name != "http" {
			t.Errorf("%s is of package %s", name, tree.Name.Name)
		}
	}
	server := trees["net/http/server.go"]
	if len(seen) < 100_000 || len(server.Comments) == 0 || len(server.Unresolved) == 0 || trees["net/http/export_test.go"] == nil {
		t.Errorf("%d nodes; comments, unresolved names or test files may be missing", len(seen))
	}
	if more := valueAt[map[string]*ast.File](t, "ast", 1.05); len(more) <= len(trees) {
		t.Errorf("%d files at scale 1.05, and %d at 1", len(more), len(trees))
	}
}

func TestScores(t *testing.T) {
	scores := valueAt[[]Score](t, "scores", 1)
	var draws []int
	for _, s := range scores {
		draws = append(draws, s.Scores...)
	}
	if len(scores) != 10_000 || len(draws) != 1_000_000 || slices.Max(draws) > 1_000_000 {
		t.Errorf("%d records with %d draws up to %d", len(scores), len(draws), slices.Max(draws))
	}
	for limit, want := range map[int]float64{0: 0.189, 120: 0.697, 32767: 0.941} {
		near(t, "the share of small draws", share(draws, func(n int) bool { return n <= limit }), want, 0.002)
	}
}

func TestStocks(t *testing.T) {
	stocks := valueAt[[]*StockData](t, "stocks", 0.02)
	var prices []float64
	for _, stock := range stocks {
		for _, day := range stock.Intervals {
			if min(day.Open, day.Close) < day.Low || max(day.Open, day.Close) > day.High || day.High-day.Low > 50.01 {
				t.Fatalf("%+v", day)
			}
			prices = append(prices, day.Open, day.Close, day.Low, day.High)
		}
	}
	last := stocks[3].Intervals[7299]
	if len(stocks) != 4 || !last.End.Equal(time.Date(2019, 12, 26, 17, 0, 0, 0, time.UTC)) {
		t.Errorf("%d stocks that end at %v", len(stocks), last.End)
	}
	near(t, "the share of multiples of 0.25", share(prices, func(p float64) bool { return math.Mod(p, 0.25) == 0 }), 0.04, 0.003)
}

func TestHyperledger(t *testing.T) {
	values, _ := named("hyperledger").Values(1)
	ledgers := *values[0].(*map[string]*Ledger)
	near(t, "the size as JSON", jsonSize(t, ledgers), 87_677, 0)
	if !reflect.DeepEqual(ledgers["ledger1"], ledgers["ledger3"]) || !reflect.DeepEqual(ledgers["ledger2"], ledgers["ledger4"]) {
		t.Error("ledgers 3 and 4 are not copies of 1 and 2")
	}
}

func nesting(v any) int {
	var inner []any
	switch v := v.(type) {
	case []any:
		inner = v
	case map[string]any:
		inner = slices.Collect(maps.Values(v))
	default:
		return 0
	}
	deepest := 0
	for _, elem := range inner {
		deepest = max(deepest, nesting(elem))
	}
	return 1 + deepest
}

func TestDynamic(t *testing.T) {
	events := valueAt[[]map[string]any](t, "dynamic", 1)
	var decoded []map[string]any
	data, _ := json.Marshal(events)
	if err := json.Unmarshal(data, &decoded); err != nil || !reflect.DeepEqual(events, decoded) {
		t.Errorf("the documents are not as encoding/json decodes them: %v", err)
	}
	keys, deepest := map[string]any{}, 0
	for _, event := range events {
		if len(event) < 8 || len(event) > 16 {
			t.Fatalf("%d keys in %v", len(event), event)
		}
		maps.Copy(keys, event)
		deepest = max(deepest, nesting(event))
	}
	var numbers []float64
	kinds := map[reflect.Kind]bool{}
	visit(reflect.ValueOf(events), func(v reflect.Value) {
		if v.Kind() == reflect.Interface {
			kinds[v.Elem().Kind()] = true
		} else if v.CanFloat() {
			numbers = append(numbers, v.Float())
		}
	})
	if len(events) != 2000 || len(keys) != 40 || deepest != 3 || len(kinds) != 6 {
		t.Errorf("%d documents, %d keys, %d levels, the kinds %v", len(events), len(keys), deepest, kinds)
	}
	near(t, "the share of whole numbers", share(numbers, func(n float64) bool { return n == math.Trunc(n) }), 0.5, 0.02)
}
