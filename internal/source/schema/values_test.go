package schema

import (
	goscanner "go/scanner"
	"reflect"
	"testing"
	textscanner "text/scanner"
)

func TestInterfacesInUseWithinACaseAreKept(t *testing.T) {
	type sum struct{ Left, Right any }
	type program struct{ Root any }
	model, err := Of(reflect.TypeFor[program](), reflect.TypeFor[*sum]())
	if err != nil {
		t.Fatal(err)
	}
	model.OmitNilInterfaces([]any{&program{&sum{Left: 1}}})
	want := []string{"Root.(*schema.sum).Right (an interface that is nil in every value)"}
	if got := model.Omissions(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCloneTellsTypesOfOneNameApart(t *testing.T) {
	type holder struct{ Items []any }
	model, err := Of(reflect.TypeFor[holder]())
	if err != nil {
		t.Fatal(err)
	}
	values := []any{&holder{[]any{&goscanner.Scanner{ErrorCount: 1}, &textscanner.Scanner{ErrorCount: 2}}}}
	if got, err := model.Clone(values); err != nil || !reflect.DeepEqual(got, values) {
		t.Errorf("got %v, %v", got, err)
	}
}
