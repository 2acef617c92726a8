package format

import (
	"encoding/hex"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/serbench/serbench/internal/measure/tree"
	"github.com/serbench/serbench/internal/source/schema"
)

type pair struct {
	A int64
	B string
}

func formatOf(t *testing.T, name string) Format {
	t.Helper()
	model, err := schema.Of(reflect.TypeFor[pair]())
	if err != nil {
		t.Fatal(err)
	}
	return Of(name, model, NewNames([]string{"A", "B"}))
}

// message takes hexadecimal digits for a binary format.
func message(t *testing.T, format, text string) []byte {
	t.Helper()
	if format == JSON {
		return []byte(text)
	}
	data, err := hex.DecodeString(strings.ReplaceAll(text, " ", ""))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// pairs holds {A: 27, B: "foo"} in each format.
var pairs = map[string]string{
	JSON:        `{"a":27,"b":"foo"}`,
	MessagePack: "82 a161 1b a162 a3666f6f",
	CBOR:        "a2 6161 181b 6162 63666f6f",
	BSON:        "17000000 10 6100 1b000000 02 6200 04000000 666f6f00 00",
	Avro:        "36 06666f6f",
	XDR:         "000000000000001b 00000003 666f6f00",
}

func TestReadersFollowTheSpecifications(t *testing.T) {
	for _, test := range []struct{ format, message, want string }{
		{JSON, ` {"a": [null, true], "a": "\ud83d\ude00\n"} `, `{"a": [null, true], "a": "😀\n"}`},
		{CBOR, "3bffffffffffffffff", "-18446744073709551616"},
		{CBOR, "83 f93e00 f90001 f9fc00", "[1.5, 5.960464477539063e-08, -Inf]"},
		{CBOR, "bf 6161 01 6162 9f0203ff ff", `{"a": 1, "b": [2, 3]}`},
		{CBOR, "7f 657374726561 646d696e67 ff", `"streaming"`},
		{CBOR, "c1 1a514b67b0", "1363896240 (tag 1)"},
		{MessagePack, "94 ff d1ff00 cdffff c40101", "[-1, -256, 65535, 0x01]"},
		{MessagePack, "d7ff 00000004 00000001", "1970-01-01T00:00:01.000000001Z"},
		{BSON, pairs[BSON], `{"a": 27, "b": "foo"}`},
		{Avro, pairs[Avro], `{A: 27, B: "foo"}`},
		{XDR, pairs[XDR], `{A: 27, B: "foo"}`},
	} {
		if got, err := formatOf(t, test.format).Read(message(t, test.format, test.message)); err != nil || got.String() != test.want {
			t.Errorf("%s %s is %s (%v), want %s", test.format, test.message, got, err, test.want)
		}
	}
}

func TestOnlySpellingLeavesADocumentTheSame(t *testing.T) {
	for _, test := range []struct {
		format, a, b string
		same         bool
	}{
		{JSON, `{"a":1,"b":"<"}`, `{"b":"\u003c", "a":10e-1}`, true},
		{JSON, `1e21`, `1000000000000000000000.0`, true},
		{JSON, `9007199254740993`, `9007199254740992`, false},
		{JSON, `0`, `-0`, false},
		{JSON, `"1"`, `1`, false},
		{JSON, `{"a":null}`, `{}`, false},
		{JSON, `{"a":1}`, `{"a":1,"a":1}`, false},
		{JSON, `[]`, `null`, false},
		{JSON, `"\ud800"`, `"\ufffd"`, false},
		{MessagePack, "01", "d30000000000000001", true},
		{MessagePack, "a161", "c40161", false},
		{CBOR, "f93e00", "fb3ff8000000000000", true},
		{CBOR, "01", "f93c00", false},
	} {
		read := formatOf(t, test.format).Read
		a, errA := read(message(t, test.format, test.a))
		b, errB := read(message(t, test.format, test.b))
		if same := slices.Collect(tree.Diff(a, b)) == nil; errA != nil || errB != nil || same != test.same {
			t.Errorf("%s and %s: the same is %t (%v, %v)", test.a, test.b, same, errA, errB)
		}
	}
}

func TestAMessageMustBeWhole(t *testing.T) {
	for name, text := range pairs {
		whole, read := message(t, name, text), formatOf(t, name).Read
		for length := range len(whole) {
			if _, err := read(whole[:length]); err == nil {
				t.Errorf("%s: %d of %d bytes were read", name, length, len(whole))
			}
		}
		if _, err := read(append(whole, 0)); err == nil {
			t.Errorf("%s: a byte too many was read", name)
		}
	}
}

func TestAFormatThatDescribesItselfIsDetected(t *testing.T) {
	for name, text := range pairs {
		want := name
		if name == Avro || name == XDR {
			want = ""
		}
		if got := Detect([][]byte{message(t, name, text)}, schema.Dynamic(reflect.TypeFor[pair]())); got != want {
			t.Errorf("%s is taken for %q", name, got)
		}
	}
}

func TestAwkwardInputsChangeOnePlace(t *testing.T) {
	for _, name := range []string{JSON, MessagePack, CBOR, BSON} {
		f := formatOf(t, name)
		got := map[string][]string{}
		for _, in := range f.Awkward([][]byte{message(t, name, pairs[name])}) {
			shown := "malformed"
			if n, err := f.Read(in.Bytes); err == nil {
				shown = n.String()
			}
			got[in.Label] = append(got[in.Label], shown)
		}
		for label, want := range map[string]string{
			"a key in another case": `{"A": 27, "b": "foo"}`,
			"a repeated key":        `{"a": 27, "b": "foo", "a": 7}`,
			"null for a value":      `{"a": 27, "b": null}`,
			"invalid UTF-8":         `{"a": 27, "b": "a\xffb"}`,
			"a number out of range": `{"a": 4295033132, "b": "foo"}`,
			"trailing data":         "malformed",
		} {
			if !slices.Contains(got[label], want) {
				t.Errorf("%s, %s: %q lacks %s", name, label, got[label], want)
			}
		}
	}
}
