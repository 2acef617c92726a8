package try

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/serbench/serbench/internal/source/schema"
)

type (
	inner struct{ Promoted int }
	Meta  struct {
		Kept   int
		hidden int //nolint:unused // It is here to be left out.
	}
	Plain  struct{ N int }
	viewed struct {
		inner
		*Meta
		Plain  `json:"plain"`
		ByName map[string][]viewed
		At     time.Time
		Secret string   `json:"-"`
		_      struct{} `cbor:",toarray"`
	}
	marked struct {
		_ struct{} `cbor:",toarray"`
		N int
	}
)

func TestViewCopiesOnlyWhatHoldsAnOmission(t *testing.T) {
	nameable := func(*schema.Type) bool { return true }
	model, err := schema.Of(reflect.TypeFor[viewed]())
	must(t, err)
	source, err := newView(model, nameable).file.Source()
	must(t, err)
	contains(t, strings.Join(strings.Fields(string(source)), " "),
		"type viewed struct { embedded *Meta trypkg.Plain `json:\"plain\"` ByName map[string][]viewed At time.Time _ struct{} `cbor:\",toarray\"` }",
		"type embedded struct { Promoted int }", "type Meta struct { Kept int }")

	if newView(schema.Dynamic(reflect.TypeFor[marked]()), nameable) != nil {
		t.Error("a type with a marker and no omission has a view")
	}
}
