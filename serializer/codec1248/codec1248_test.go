//go:build slow

package codec1248

import (
	"bytes"
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen/gentest"
	"github.com/serbench/serbench/internal/results"
)

func TestSlowBackends(t *testing.T) {
	verdicts := gentest.Run(t, gentest.Case{
		Serializers: []codec.Serializer{Serializer},
		Backends:    Backends,
	})

	want := []byte("\xf7\x01\x02\x02\xfaReds\x03\xf8\x04\xf9\x07Crimson\xfbRed\xfaRuby\xf9\x06Maroon\xf6")
	if got := verdicts["codec1248"]["colorgroup"].First; !bytes.Equal(got, want) {
		t.Errorf("colorgroup is %x, want %x", got, want)
	}
	// These have nil beside empty, and pointers to zero.
	for _, name := range []string{"lists", "maps", "pointers", "nil-elements", "recursive-map"} {
		if got := verdicts["codec1248"][name]; got.Status != results.OK {
			t.Errorf("%s: %s (%s)", name, got.Status, got.Note)
		}
	}
}
