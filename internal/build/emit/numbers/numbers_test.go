package numbers

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/serbench/serbench/internal/source/schema"
)

// modelOf gives every version of a type one name.
func modelOf(t *testing.T, v any) *schema.Type {
	t.Helper()
	model, err := schema.Of(reflect.TypeOf(v))
	if err != nil {
		t.Fatal(err)
	}
	model.PkgPath, model.Name, model.Display = "shop", "T", "T"
	return model
}

// evolve emits each version in turn, through the file's text, and returns the last.
func evolve(t *testing.T, versions ...any) (model *schema.Type, changes Changes, text []byte) {
	t.Helper()
	f := &File{Rows: []string{"protobuf"}}
	for _, v := range versions {
		model = modelOf(t, v)
		changes = f.Apply([]Subject{{Root{Name: "T"}, model}})
		var err error
		if text, err = changes.Next.Encode(); err != nil {
			t.Fatal(err)
		}
		saved := "\ufeff" + strings.ReplaceAll(string(text), "\n", "\r\n")
		if f, err = Read(fstest.MapFS{FileName: {Data: []byte(saved)}}, "."); err != nil {
			t.Fatal(err)
		}
	}
	return model, changes, text
}

func spell(t *schema.Type) string {
	var words []string
	for _, f := range t.Fields {
		words = append(words, fmt.Sprint(f.Name, f.Number))
		if f.Type.Kind == schema.Struct {
			words = append(words, "{"+spell(f.Type)+"}")
		}
	}
	for _, retired := range t.Retired {
		words = append(words, fmt.Sprint("-", retired.Name, retired.Number))
	}
	return strings.Join(words, " ")
}

type abc struct {
	A, B int32
	C    string `json:"c"`
}

func TestNumbersNeverMove(t *testing.T) {
	type before struct{ X, Y int }
	type after struct{ Y int }
	for want, versions := range map[string][]any{
		"C3 New4 A1 -B2": {abc{}, struct {
			C      string
			New, A int32
		}{}},
		"A1 New4 -B2 -C3": {abc{}, struct{ A int32 }{}, struct{ A, New int32 }{}},
		"A1 B2 Renamed3": {abc{}, struct {
			A, B    int64
			Renamed *string `json:"c"`
		}{}},
		"Renamed2 Hidden7 New8 -A1 -C3": {abc{}, struct {
			Renamed int32 `serbench:"2"`
			Hidden  bool  `json:"-" serbench:"7"`
			New     bool
		}{}},
		"In1 {Y2 -X1}": {struct{ In before }{}, struct{ In after }{}},
		"A1 Back2 -C3": {abc{}, struct{ A int32 }{}, struct {
			A    int32
			Back int32 `serbench:"2"`
		}{}},
	} {
		if model, changes, _ := evolve(t, versions...); spell(model) != want || len(changes.Breaks) > 0 {
			t.Errorf("got %s and %q, want %s", spell(model), changes.Breaks, want)
		}
	}
}

func TestChangesThatNoFormatSurvives(t *testing.T) {
	for want, versions := range map[string][]any{
		"T.A was int32, and is now int16":     {abc{}, struct{ A int16 }{}},
		"T.A was int32, and is now uint64":    {abc{}, struct{ A uint64 }{}},
		"T.C was string, and is now []string": {abc{}, struct{ C []string }{}},
		"T.Other takes the number 2 of B, which was int32": {abc{}, struct{ A int32 }{}, struct {
			Other string `serbench:"2"`
		}{}},
	} {
		if _, changes, _ := evolve(t, versions...); strings.Join(changes.Breaks, "") != want {
			t.Errorf("got %q, want %s", changes.Breaks, want)
		}
	}
}

func TestWhatAMergeLeavesIsRefused(t *testing.T) {
	_, _, text := evolve(t, abc{})
	for want, merged := range map[string]string{
		"both A and B have the number 1": strings.Replace(string(text), `"number": 2`, `"number": 1`, 1),
		"damaged":                        "<<<<<<< HEAD\n" + string(text),
	} {
		if _, err := Read(fstest.MapFS{FileName: {Data: []byte(merged)}}, "."); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestFindTakesThePackageOfTheRow(t *testing.T) {
	model, _, text := evolve(t, abc{})
	other := []byte(strings.Replace(string(text), "protobuf", "thrift", 1))
	tree := fstest.MapFS{"pb/" + FileName: {Data: text}, "th/" + FileName: {Data: other}, "vendor/x/" + FileName: {Data: text}}
	for row, want := range map[string]string{"protobuf+raw": "pb/" + FileName, "thrift": "th/" + FileName, "msgp": ""} {
		if f, err := Find(tree, model, row); err != nil || (f == nil) != (want == "") || f != nil && f.Path != want {
			t.Errorf("%s: got %v, %v", row, f, err)
		}
	}
	tree["copy/"+FileName] = tree["pb/"+FileName]
	if _, err := Find(tree, model, "protobuf"); err == nil {
		t.Error("two packages for one row were not refused")
	}
}

func TestARemovedFieldNamesEachThatMayBeItsHeir(t *testing.T) {
	_, changes, _ := evolve(t, struct{ Note string }{}, struct{ Tenant, Memo string }{})
	if notes := strings.Join(changes.Notes, "\n"); !strings.Contains(notes, "if Tenant or Memo is its new name") {
		t.Errorf("got the notes:\n%s", notes)
	}
}
