package schema

import (
	"reflect"
	"testing"
)

func TestSerbenchTagBringsInAFieldThatJSONLeavesOut(t *testing.T) {
	type account struct {
		Hash  string `json:"-" serbench:"7"`
		Cache struct {
			Hits map[string]int
			Last [2]error
		} `json:"-"`
	}
	model, err := Of(reflect.TypeFor[account]())
	if err != nil {
		t.Fatal(err)
	}
	if len(model.Fields) != 1 || model.Fields[0].Name != "Hash" || model.Fields[0].Number != 7 {
		t.Errorf("carried %+v", model.Fields)
	}
	if got, want := model.Omitted[0].Filler.Type, "struct{_ *byte; _ [2]any}"; got != want {
		t.Errorf("the filler is %s, not %s", got, want)
	}
}
