package results

import (
	"reflect"
	"strings"
	"testing"
)

func TestAGzippedFileOpensAsThePlainOneDoes(t *testing.T) {
	want, err := Parse(version1(t))
	if err != nil {
		t.Fatal(err)
	}
	for name, data := range map[string][]byte{"plain": version1(t), "gzipped": Gzip(version1(t))} {
		if got, err := Unpack(data); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: another file, or %v", name, err)
		}
	}
}

func TestBadGzipIsRefused(t *testing.T) {
	whole := Gzip(version1(t))
	badSum := append([]byte(nil), whole...)
	badSum[len(badSum)-6]++
	for want, data := range map[string][]byte{"cut short": whole[:len(whole)/2], "damaged": badSum, "not a serbench": Gzip([]byte("[]"))} {
		if _, err := Unpack(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
	const limit = 1 << 20
	if _, err := inflate(Gzip(make([]byte, limit)), limit); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	if _, err := inflate(Gzip(make([]byte, limit+1)), limit); err == nil || !strings.Contains(err.Error(), "more than 1 MiB") {
		t.Errorf("past the limit: %v", err)
	}
}
