package try

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/serbench/serbench/internal/source/schema"
)

// structOf returns a struct of n fields of one type.
func structOf(n int, field reflect.Type) reflect.Type {
	fields := make([]reflect.StructField, n)
	for i := range fields {
		fields[i] = reflect.StructField{Name: fmt.Sprint("F", i), Type: field}
	}
	return reflect.StructOf(fields)
}

func TestWhichTypesAreTooLargeForAGenerator(t *testing.T) {
	number := reflect.TypeFor[int]()
	nest := func(levels int, wrap func(reflect.Type) reflect.Type) reflect.Type {
		rt := number
		for range levels {
			rt = wrap(rt)
		}
		return rt
	}
	inStruct := func(rt reflect.Type) reflect.Type { return structOf(1, reflect.PointerTo(rt)) }
	inPair := func(rt reflect.Type) reflect.Type { return structOf(2, rt) }
	type node struct{ Left, Right *node }
	for name, c := range map[string]struct {
		rt   reflect.Type
		want string
	}{
		"deep structs":   {nest(mostLevels, inStruct), ""},
		"deeper structs": {nest(mostLevels+1, inStruct), "33 levels"},
		"deeper lists":   {nest(200, reflect.SliceOf), "200 levels"},
		"recursion":      {reflect.TypeFor[node](), ""},
		"wide":           {structOf(mostInlined, number), ""},
		"wider":          {structOf(mostInlined+1, number), "more than 1000 fields"},
		"wide and deep":  {structOf(100, nest(10, reflect.SliceOf)), "more than 1000 fields"},
		"doubling":       {nest(10, inPair), "more than 1000 fields"},
		"large structs":  {structOf(100, structOf(100, number)), ""},
	} {
		model, err := schema.Of(c.rt)
		must(t, err)
		if got := whyTooLarge(model); !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("%s: got %.200q, want %q", name, got, c.want)
		}
	}
}
