package serializer_test

import (
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/serializer"
	"github.com/serbench/serbench/workload"
)

// reflecting returns the serializers with only the variants that need no generated code.
func reflecting() []codec.Serializer {
	all := serializer.All()
	for i := range all {
		all[i].Variants = slices.DeleteFunc(slices.Clone(all[i].Variants), func(v codec.Variant) bool { return v.New == nil })
	}
	return all
}

func rows() []results.Row { return catalog.Rows(reflecting()) }

func verify(w workload.Workload, row string) worker.Verdict {
	return worker.Verify(worker.Suite{Workloads: []workload.Workload{w}, Serializers: serializer.All()}, w.Name, row, 1)
}

func records() []workload.Workload {
	return slices.DeleteFunc(workload.All(), func(w workload.Workload) bool { return w.Group != "records" })
}

func record(name string) workload.Workload {
	all := records()
	return all[slices.IndexFunc(all, func(w workload.Workload) bool { return w.Name == name })]
}

func workloadOf[T any](name string, values ...T) workload.Workload {
	return workload.Of(workload.Workload{Name: name}, func(*rand.Rand) []T { return slices.Clone(values) })
}

// Box holds a value under test. After is there to show a decoder that loses its place.
type Box[T any] struct {
	Field T
	After string
}

func boxed[T any](name string, v T) workload.Workload { return workloadOf(name, Box[T]{v, "end"}) }

func TestDescriptionsAreComplete(t *testing.T) {
	goMod, err := os.ReadFile("../go.mod")
	if err != nil {
		t.Fatal(err)
	}
	sentenceEnd := regexp.MustCompile(`\.( |$)`)
	for _, s := range serializer.All() {
		if s.Name == "" || s.Format == "" || s.Licence == "" {
			t.Errorf("%q: the name, format or licence is missing", s.Name)
		}
		if !strings.HasPrefix(s.Module, "encoding/") && !slices.Contains(strings.Fields(string(goMod)), s.Module) {
			t.Errorf("%s: the module %q is not in go.mod, so it would have no version", s.Name, s.Module)
		}
		if n := len(sentenceEnd.FindAllString(s.Notes, -1)); n < 2 || n > 4 {
			t.Errorf("%s: the notes have %d sentences, want 2 to 4", s.Name, n)
		}
		if len(s.Variants) == 0 || len(s.Variants[0].Modes) > 0 {
			t.Errorf("%s: the first variant is not the base one", s.Name)
		}
		for _, v := range s.Variants {
			for _, feature := range slices.Concat(s.Features, v.Features) {
				if !slices.Contains(catalog.FeatureNames(), feature) {
					t.Errorf("%s: unknown feature %q", s.Name, feature)
				}
			}
		}
	}
}

func TestRowsAreDistinctAndClassified(t *testing.T) {
	seen := map[string]bool{}
	for _, row := range catalog.Rows(serializer.All()) {
		if seen[row.Name] {
			t.Errorf("two rows are named %s", row.Name)
		}
		seen[row.Name] = true
		if has(row, "text") == has(row, "binary") {
			t.Errorf("%s must be either text or binary", row.Name)
		}
		if !has(row, "reflect") && !has(row, "codegen") && !has(row, "manual") {
			t.Errorf("%s must be reflect, codegen or manual", row.Name)
		}
	}
}

func has(row results.Row, feature string) bool { return slices.Contains(row.Features, feature) }

func listed(names, name string) bool { return slices.Contains(strings.Fields(names), name) }
