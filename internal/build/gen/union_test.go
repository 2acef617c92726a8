package gen

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/serbench/serbench/internal/source/schema"
)

type circle struct{ Radius float64 }

func rootOf[T any](t *testing.T, concrete ...reflect.Type) Root {
	t.Helper()
	model, err := schema.Of(reflect.TypeFor[T](), concrete...)
	if err != nil {
		t.Fatal(err)
	}
	return Root{Type: model}
}

// casesOf describes the union in the first field of a root, as "Name=Number".
func casesOf(d Dialect, root Root) (cases []string) {
	for _, f := range d.lower([]Root{root}).Roots[0].Fields[0].Wire.Bare().Record.Fields {
		cases = append(cases, fmt.Sprintf("%s=%d", f.Name, f.Number))
	}
	return cases
}

func TestCasesOfAUnion(t *testing.T) {
	type holder struct{ Value any }
	declared := rootOf[holder](t, reflect.TypeFor[circle](), reflect.TypeFor[*circle]())
	for name, c := range map[string]struct {
		unions Unions
		root   Root
		want   []string
	}{
		"declared":  {Unions{}, declared, []string{"Circle=1", "CircleField=2"}},
		"with null": {Unions{Null: true}, declared, []string{"Null=1", "Circle=2", "CircleField=3"}},
		"JSON":      {Unions{}, rootOf[holder](t), []string{"Float64=1", "String=2", "Bool=3", "StringToJSON=4", "JSONList=5"}},
		"idle":      {Unions{}, Root{Type: declared.Type, IdleAny: true}, []string{"Float64=1", "String=2", "Bool=3", "StringToJSON=4", "JSONList=5"}},
		"Value": {
			Unions{ValuePackage: "structpb"}, rootOf[holder](t),
			[]string{"NullValue=1", "NumberValue=2", "StringValue=3", "BoolValue=4", "StructValue=5", "ListValue=6"},
		},
	} {
		if got := casesOf(Dialect{Unions: &c.unions, MapKey: AnyKey}, c.root); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestARootWithAUnionRenamesNoOther(t *testing.T) {
	roots := []Root{rootOf[struct{ Value any }](t, reflect.TypeFor[circle]()), rootOf[circle](t)}
	for _, root := range (Dialect{Unions: &Unions{}}).lower(roots).Roots {
		if root.Type == roots[1].Type && root.Name != "Circle" {
			t.Errorf("the root without a union is named %s", root.Name)
		}
	}
}

func TestFindLooksWithinUnions(t *testing.T) {
	root := Dialect{Unions: &Unions{}, Time: true}.lower([]Root{rootOf[[]any](t, reflect.TypeFor[time.Time]())}).Roots[0]
	for kind, want := range map[schema.Kind]string{schema.Time: "found", schema.Bytes: ""} {
		got := root.Find(func(w *Wire) string { return map[schema.Kind]string{kind: "found"}[w.Kind] })
		if got != want {
			t.Errorf("%s: got %q, want %q", kind, got, want)
		}
	}
}
