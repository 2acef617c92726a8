package probe

import (
	"bytes"
	"encoding/json"
	"reflect"
	"testing"

	"github.com/serbench/serbench/internal/results"
)

func rewritingBy(rewrite func([]byte) ([]byte, error)) Subject {
	return func(t reflect.Type) (Codec, error) {
		c, err := asJSON(t)
		c.Rewrite = rewrite
		return c, err
	}
}

func TestUnknownFields(t *testing.T) {
	expect(t, UnknownFields, asJSON, results.OutcomeChanged, "the new field is dropped")
	expect(t, UnknownFields, rewritingBy(func(data []byte) ([]byte, error) {
		var document any
		if err := json.Unmarshal(data, &document); err != nil {
			return nil, err
		}
		return json.Marshal(document)
	}), results.OutcomeKept, "generated type")
	expect(t, UnknownFields, rewritingBy(func(data []byte) ([]byte, error) {
		return bytes.ReplaceAll(data, []byte(`"Count"`), []byte(`"Other"`)), nil
	}), results.OutcomeChanged, "Count")
}
