package results

import "testing"

func TestAPhraseKeepsValuesOutOfItsText(t *testing.T) {
	inner := Phrasef("decode: %s", Private(`bad name "Ana" (100%)`, "an error"))
	outer := Phrasef("value %d: %s", 3, inner)
	want := Remark{Kind: Fault, Text: "value 3: decode: an error", Full: `value 3: decode: bad name "Ana" (100%)`}
	if got := outer.Remark(Fault); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got := outer.Public().Remark(Fault); got.Text != want.Full || got.Full != "" {
		t.Errorf("made public, it is %+v", got)
	}
}
