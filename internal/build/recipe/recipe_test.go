package recipe_test

import (
	"bytes"
	"reflect"
	"strings"
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/build/recipe"
	"github.com/serbench/serbench/internal/build/recipe/testdata/trial"
	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer"
)

var book = serializer.Recipes()

type variant struct {
	codec.Variant
	name string
}

// variants returns those that need no generator.
func variants() (all []variant) {
	for _, s := range book.Serializers {
		for _, v := range s.Variants {
			if v.New != nil {
				all = append(all, variant{v, results.RowName(s.Name, v.Modes...)})
			}
		}
	}
	return all
}

// adapter returns the calls that the row is measured by, for values like v.
func (v variant) adapter(t *testing.T, like any, concrete []reflect.Type) trial.Calls {
	t.Helper()
	goType := reflect.TypeOf(like).Elem()
	c, err := v.New(goType)
	if v.NewRegistered != nil {
		c, err = v.NewRegistered(goType, concrete)
	}
	if err != nil {
		t.Fatalf("%s on %s: %v", v.name, goType, err)
	}
	return trial.Calls{Marshal: func(v any) ([]byte, error) { return c.Encode(nil, v) }, Unmarshal: c.Decode}
}

func modelOf(t *testing.T, like any, concrete ...reflect.Type) *schema.Type {
	t.Helper()
	model, err := schema.Of(reflect.TypeOf(like).Elem(), concrete...)
	if err != nil {
		t.Fatal(err)
	}
	return model
}

func TestEveryRowWithoutAGeneratorHasShortLines(t *testing.T) {
	const most = 32
	reflecting := map[string]bool{}
	for _, v := range variants() {
		reflecting[v.name] = true
	}
	for _, row := range book.WithSetup(catalog.Rows(book.Serializers), nil) {
		want := reflecting[results.Variant(row.Name)] && !results.HasMode(row.Name, results.ModeStream)
		if (row.Setup != "") != want || strings.Count(row.Setup, "\n") > most || strings.Contains(row.Setup, "serbench/") {
			t.Errorf("%s should have a set-up: %t; it has\n%s", row.Name, want, row.Setup)
		}
	}
	if got := (recipe.Book{}).Setup("json", nil); got != "" {
		t.Errorf("the zero Book gives %q", got)
	}
}

func TestSetupSaysWhatElseTheRowDid(t *testing.T) {
	for _, test := range []struct {
		row  string
		root *schema.Type
		want string
	}{
		{"sonic+std", nil, "return sonic.ConfigStd.Marshal(v)"},
		{"msgpack", nil, "// For a struct that holds no interface."},
		{"json+reuse", nil, "keeps its coders"},
		{"goccy+unsafe", nil, "may point into data"},
		{"cbor", modelOf(t, new(trial.Drawing), trial.Concrete...), "registers the types in interfaces"},
		{"yaml", modelOf(t, new(trial.Untagged)), `trial.Untagged.Password (tagged json:"-"); add the tag yaml:"-"`},
	} {
		if got := book.Setup(test.row, test.root); !strings.Contains(got, test.want) {
			t.Errorf("%s lacks %q:\n%s", test.row, test.want, got)
		}
	}
}

func TestATypeIsRefusedWhereTheLibraryWritesAFieldThatIsLeftOut(t *testing.T) {
	for _, v := range variants() {
		for _, value := range trial.Omitting() {
			message := v.adapter(t, value, nil).Write(value)
			_, err := book.Write(gen.NewFile("p"), v.name, []*schema.Type{modelOf(t, value)}, nil)
			if leaks := bytes.Contains(message, []byte(trial.Hidden)); leaks != (err != nil) {
				t.Errorf("%s writes %q for %T, and its recipe says: %v", v.name, message, value, err)
			}
		}
	}
}
