package try

import (
	"math/big"
	"reflect"
	"testing"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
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

func TestOnlyASilentChangeOnTheDeclaredTypeTakesTheStatus(t *testing.T) {
	sound := attempt{verdict: worker.Verdict{Status: results.OK}}
	changes := attempt{fault: "it changes", verdict: worker.Verdict{Status: results.Wrong}}
	broken := attempt{fault: "it does not compile"}
	for _, c := range []struct {
		variant         string
		plain, remedied attempt
		wrong           bool
		words           string
	}{
		{"msgp", changes, sound, false, "it changes; with //cure, the values come back"},
		{"msgp+defaults", changes, sound, true, "it changes; with //cure"},
		{"msgp+defaults", broken, sound, false, "it does not compile; with //cure"},
		{"msgp", broken, broken, false, "even with //cure, it does not compile, so no value was tried"},
		{"msgp", broken, changes, true, "even with //cure, it changes"},
		{"msgp", changes, broken, true, "it changes"},
	} {
		trial := inPlaceTrial{
			subject: &subject{root: gen.Root{Type: schema.Dynamic(reflect.TypeFor[struct{ N int }]())}},
			backend: gen.Backend{InPlace: &gen.InPlace{}}, variant: c.variant,
		}
		found := trial.concludeRemedied(sound.verdict, c.plain, c.remedied, []string{"//cure"})
		contains(t, found.words, c.words)
		if found.wrong != c.wrong {
			t.Errorf("%s: wrong is %v: %s", c.variant, found.wrong, found.words)
		}
	}
}
