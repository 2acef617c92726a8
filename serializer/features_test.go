package serializer_test

import (
	"bytes"
	"cmp"
	"math"
	"os/exec"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/workload"
)

// Plain is a type that every serializer carries.
type Plain struct {
	Text  string
	Bytes []byte
}

// Integers holds the ends of int's range.
type Integers struct{ Min, Max int }

// features returns those of the variant's plain row.
func (v variant) features() []string {
	s := v.of
	s.Variants = []codec.Variant{v.Variant}
	return catalog.Rows([]codec.Serializer{s})[0].Features
}

func (v variant) has(feature string) bool { return slices.Contains(v.features(), feature) }

// allocated returns the bytes that one call allocates. It takes the least of
// several, since a collection may empty the library's pools at any time.
func allocated(call func()) int {
	least := math.MaxInt
	var before, after runtime.MemStats
	for range 4 {
		runtime.ReadMemStats(&before)
		call()
		runtime.ReadMemStats(&after)
		least = min(least, int(after.TotalAlloc-before.TotalAlloc))
	}
	return least
}

// A row that copied a fresh result into its buffer would allocate as much as its base row.
func TestReuseSavesTheBuffer(t *testing.T) {
	value := Plain{Text: strings.Repeat("a", 8000), Bytes: []byte("b")}
	for _, v := range variants() {
		if !v.Reuse {
			continue
		}
		c, _ := v.New(reflect.TypeOf(value))
		want, err := c.Encode(nil, &value)
		if again, _ := c.Encode(nil, &value); err != nil || &again[0] == &want[0] {
			t.Fatalf("%s: a fresh result was not fresh, %v", v.name, err)
		}
		message := []byte{}
		reusing := allocated(func() { message, err = c.Encode(message[:0], &value) })
		if err != nil || !bytes.Equal(message, want) {
			t.Errorf("%s writes other bytes into a buffer, %v", v.name, err)
		}
		if fresh := allocated(func() { _, _ = c.Encode(nil, &value) }); fresh-reusing < len(want)/2 {
			t.Errorf("%s saves %d bytes on a message of %d", v.name, fresh-reusing, len(want))
		}
	}
}

// aliases reports whether a decoded string, and a decoded byte slice, point into the input.
func aliases(t *testing.T, newCodec func(reflect.Type, []reflect.Type) (codec.Codec, error)) (text, data bool) {
	t.Helper()
	want := Plain{Text: "some text", Bytes: []byte("some bytes")}
	c, err := newCodec(reflect.TypeOf(want), nil)
	if err != nil {
		t.Fatal(err)
	}
	var got Plain
	message, err := c.Encode(nil, &want)
	if err := cmp.Or(err, c.Decode(message, &got)); err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("got %+v, %v", got, err)
	}
	clear(message)
	return got.Text != want.Text, !bytes.Equal(got.Bytes, want.Bytes)
}

func TestUnsafeRowsAndNoOthersAlias(t *testing.T) {
	const byDefault = "gotiny mgo-bson shamaton xdr"
	for _, v := range variants() {
		t.Run(v.name, func(t *testing.T) {
			text, data := aliases(t, v.newCodec)
			if want := v.has("unsafe") || v.isDefaults() && listed(byDefault, v.of.Name); (text || data) != want {
				t.Errorf("it points into its input: %t", !want)
			}
			if v.has("unsafestr") != (text && !data) {
				t.Errorf("it has the features %v; its strings point into its input: %t, its bytes: %t", v.features(), text, data)
			}
		})
	}
}

// To slice the input takes no package unsafe, and some libraries do no more.
func TestUnsafeunmMeansPackageUnsafeInDecodingAlone(t *testing.T) {
	const usingUnsafe = `{{if .Module}}{{range .Imports}}{{if eq . "unsafe"}}{{$.Module.Path}}{{end}}{{end}}{{end}}`
	modules, err := exec.CommandContext(t.Context(), "go", "list", "-deps", "-f", usingUnsafe, ".").Output()
	if err != nil {
		t.Fatal(err)
	}
	w := record("colorgroup")
	for _, v := range variants() {
		if want := v.has("unsafe") && listed(string(modules), v.of.Module); v.has("unsafeunm") != want || v.has("notunsafe") {
			t.Errorf("%s has the features %v", v.name, v.features())
		}
		if v.has("unsafeunm") && !bytes.Equal(v.try(w).message, variantNamed(results.Without(v.name, results.ModeUnsafe)).try(w).message) {
			t.Errorf("%s does not encode as its safe row does", v.name)
		}
	}
}

func TestIntFeatureMeansTheWholeRange(t *testing.T) {
	w := workloadOf("int", Integers{math.MinInt, math.MaxInt})
	for _, v := range variants() {
		if got := v.try(w); got.status.Timed() != v.has("int") {
			t.Errorf("%s has the features %v, but is %s (%s)", v.name, v.features(), got.status, got.note)
		}
	}
}

func TestTextVarintAndRawShowInTheBytes(t *testing.T) {
	for _, v := range variants() {
		size := func(w workload.Workload) int { return len(v.try(w).message) }
		message := v.try(boxed("mixed", Box[[]float64]{Field: []float64{0, 0.1}})).message
		readable := utf8.Valid(message) && !bytes.ContainsFunc(message, func(r rune) bool { return !unicode.IsPrint(r) && r != '\n' })
		if v.has("text") && !readable {
			t.Errorf("%s writes %q", v.name, message)
		}
		if v.has("binary") && v.has("varint") == v.has("raw") {
			t.Errorf("%s must be either varint or raw", v.name)
		}
		if v.has("varint") && size(boxed("small", 1)) >= size(boxed("large", math.MaxInt)) {
			t.Errorf("%s writes a small integer no shorter", v.name)
		}
		if v.has("raw") && size(boxed("small", int64(1))) != size(boxed("large", int64(math.MaxInt64))) {
			t.Errorf("%s does not write an int64 at a fixed width", v.name)
		}
	}
}

// A kept decoder must not carry one message's error or position into the next.
func TestDecodersRecoverFromABadMessage(t *testing.T) {
	want := workload.ColorGroup{Id: 1, Name: "Reds", Colors: []string{"Crimson", "Red"}}
	for _, s := range reflecting() {
		for _, v := range s.Variants {
			name := results.RowName(s.Name, v.Modes...)
			c, err := v.New(reflect.TypeOf(want))
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			message, err := c.Encode(nil, &want)
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			func() {
				defer func() { _ = recover() }() // some libraries have no other way to fail
				_ = c.Decode(slices.Clip(bytes.Clone(message[:7])), new(workload.ColorGroup))
			}()
			var got workload.ColorGroup
			if err := c.Decode(message, &got); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%s: got %+v, %v", name, got, err)
			}
		}
	}
}
