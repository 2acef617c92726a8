package serializer_test

import (
	"bytes"
	"encoding/hex"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/measure/probe/onekind"
	"github.com/serbench/serbench/workload"
)

func codecFor[T any](t *testing.T, variant string) codec.Codec {
	t.Helper()
	rt := reflect.TypeFor[T]()
	return checked(checkedIn(variant, workload.Workload{Name: rt.String(), Type: rt}))(t)
}

func encodeUnion(t *testing.T, variant string) []byte {
	t.Helper()
	value := &onekind.WithAny{Value: []any{"a", nil, true}, End: 7}
	return checked(codecFor[onekind.WithAny](t, variant).Encode(nil, value))(t)
}

// The bytes are worked out from each format's description. The cases are
// float64, string, bool, map and list, after the one for nil.
func TestUnionsHaveTheirFormatsBytes(t *testing.T) {
	const avro = "0a 06  04 0261  00  06 01  00  0e"
	for variant, want := range map[string]string{
		"hamba-avro": avro, "goavro": avro, "twmb-avro": avro, "iskorotkov-avro": avro,
		"gencode":        "05 03  02 0161  00  03 01  07000000",
		"bebop":          "19000000 06 03000000  05000000 03 0100000061  00000000 01  01000000 04 01  07000000",
		"thrift+compact": "1c 69 3c  38 0161 00  1c 00 00  41 00  00  15 0e 00",
	} {
		if got := hex.EncodeToString(encodeUnion(t, variant)); got != strings.ReplaceAll(want, " ", "") {
			t.Errorf("%s wrote %s, want %s", variant, got, want)
		}
	}
}

// decodeWith runs a format's own compiler in dir, and returns its output without white space.
func decodeWith(t *testing.T, dir string, input []byte, program string, args ...string) string {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil && os.Getenv("SERBENCH_NO_SKIP") == "" {
		t.Skip(err)
	}
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir, cmd.Stdin, cmd.Stderr = dir, bytes.NewReader(input), t.Output()
	return squeezed(checked(cmd.Output())(t))
}

func squeezed(text []byte) string { return string(bytes.Join(bytes.Fields(text), nil)) }

func TestFlatcReadsAUnion(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "message.bin"), encodeUnion(t, "flatbuffers"), 0o666); err != nil {
		t.Fatal(err)
	}
	schemaFile := checked(filepath.Abs("../generated/flatbuffers/wire/schema.fbs"))(t)
	decodeWith(t, dir, nil, "flatc", "--json", "--raw-binary", "--root-type", "wire.WithAny", schemaFile, "--", "message.bin")
	const want = `{value:{kind_type:"IsJSONList",kind:{value:[` +
		`{kind_type:"IsString",kind:{value:"a"}},{},{kind_type:"IsBool",kind:{value:true}}]}},end:7}`
	if got := squeezed(checked(os.ReadFile(filepath.Join(dir, "message.json")))(t)); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestCapnpReadsAUnion(t *testing.T) {
	module := decodeWith(t, ".", nil, "go", "list", "-m", "-f", "{{.Dir}}", "capnproto.org/go/capnp/v3")
	got := decodeWith(t, "../generated/capnp/wire", encodeUnion(t, "capnp"),
		"capnp", "decode", "-I"+filepath.Join(module, "std"), "schema.capnp", "WithAny")
	if want := `(value=(jsonList=[(stringField="a"),(null=void),(bool=true)]),end=7)`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestCheaperSchemasHaveTheirSizes(t *testing.T) {
	for variant, saved := range map[string]int{
		"capnp+nanos":        16, // a pointer and a struct of two words, for one word
		"thrift+nanos":       11, // two fields and a stop, for eight bytes
		"flatbuffers+struct": 8,
	} {
		base, _, _ := strings.Cut(variant, "+")
		value := checked(record("data").Values(1))(t)[0]
		size := func(variant string) int {
			return len(checked(codecFor[workload.Data](t, variant).Encode(nil, value))(t))
		}
		if got := size(base) - size(variant); got != saved {
			t.Errorf("%s saves %d bytes on a time, want %d", variant, got, saved)
		}
	}
	counters := checked(record("meminfo").Values(1))(t)[0]
	message := checked(codecFor[workload.MemInfo](t, "flatbuffers+struct").Encode(nil, counters))(t)
	if want := 40*8 + 16; len(message) != want {
		t.Errorf("a struct of 40 integers in its root table takes %d bytes, want %d", len(message), want)
	}
}

func TestOnlyGoReadsSomeTypes(t *testing.T) {
	for name, c := range map[string]struct {
		codec  codec.Codec
		goOnly bool
	}{
		"bebop with a time":    {codecFor[workload.Data](t, "bebop"), true},
		"bebop without":        {codecFor[workload.ColorGroup](t, "bebop"), false},
		"colfer with integers": {codecFor[[]workload.Score](t, "colfer"), true},
		"colfer with strings":  {codecFor[workload.ColorGroup](t, "colfer"), false},
	} {
		if (c.codec.GoOnly != "") != c.goOnly {
			t.Errorf("%s: GoOnly is %q", name, c.codec.GoOnly)
		}
	}
}
