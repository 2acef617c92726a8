package gentest

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"github.com/serbench/serbench/internal/build/gen/awkward"
	"github.com/serbench/serbench/internal/measure/worker"
)

// SameAsStandardJSON checks the keys and values in a row's first message for each
// workload that it carries. They must differ for those named, and no others.
func SameAsStandardJSON(t *testing.T, verdicts map[string]worker.Verdict, different ...string) {
	t.Helper()
	for _, w := range awkward.WithRecords() {
		verdict := verdicts[w.Name]
		if !verdict.Status.Timed() {
			continue
		}
		values, err := w.Values(1)
		if err != nil {
			t.Fatal(err)
		}
		standard, err := json.Marshal(values[0])
		if err != nil {
			t.Fatal(err)
		}
		if same := reflect.DeepEqual(parse(t, verdict.First), parse(t, standard)); same == slices.Contains(different, w.Name) {
			t.Errorf("%s: same as encoding/json: %t\n got %.400s\n std %.400s", w.Name, same, verdict.First, standard)
		}
	}
}

func parse(t *testing.T, message []byte) (document any) {
	t.Helper()
	if err := json.Unmarshal(message, &document); err != nil {
		t.Fatalf("%v in %.400s", err, message)
	}
	return document
}
