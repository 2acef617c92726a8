package try

import (
	"math/big"
	"reflect"
	"testing"

	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer"
)

func TestATwinsDifferencesAreDeclared(t *testing.T) {
	type wallet struct {
		Balance big.Int
		Key     string `json:"-"`
	}
	declared := declareVariants(schema.Dynamic(reflect.TypeFor[wallet]()), serializer.All(), serializer.Backends())
	contains(t, declared["msgp"].Twin, "lacks Key")
	contains(t, declared["zebrapack"].Twin, "holds big.Int")
	for _, variant := range []string{"easyjson", "protobuf", "json"} {
		if twin := declared[variant].Twin; twin != "" {
			t.Errorf("%s: %s", variant, twin)
		}
	}
}
