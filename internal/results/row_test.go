package results

import (
	"reflect"
	"testing"
)

func TestARowsNameComesApartAndTogether(t *testing.T) {
	const name = "cbor+array+reuse@v2.0.0+incompatible"
	id := ParseRow(name)
	if want := (RowID{"cbor", []string{"array", "reuse"}, "v2.0.0+incompatible"}); !reflect.DeepEqual(id, want) {
		t.Fatalf("got %+v, want %+v", id, want)
	}
	got := []string{id.String(), Job(name), Without(name, ModeReuse), Variant(name)}
	if want := []string{name, "reuse", "cbor+array@v2.0.0+incompatible", "cbor+array"}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
