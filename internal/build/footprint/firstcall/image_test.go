package firstcall

import (
	"reflect"
	"testing"
)

type (
	choice  interface{ isChoice() }
	text    struct{ s string }
	message struct {
		hidden  *[]*message
		present [2]uint32
		oneof   choice
		byName  map[string]float64
		empty   []byte
		none    []byte
	}
)

func (*text) isChoice() {}

func TestAnImageHoldsUnexportedFieldsAndInterfaces(t *testing.T) {
	want := &message{hidden: &[]*message{{oneof: &text{}}, nil}, present: [2]uint32{0, 5}, oneof: &text{"a"}, byName: map[string]float64{"": 0, "b": -1.5}, empty: []byte{}, none: nil}
	got := new(message)
	if fillFrom(imageOf(want), got); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
