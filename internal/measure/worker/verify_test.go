package worker

import (
	"bytes"
	"encoding/gob"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"unsafe"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/workload"
)

type word struct{ Text string }

func encodeWord(buf []byte, v any) ([]byte, error) { return append(buf, v.(*word).Text...), nil }

func decodeWord(data []byte, v any) error {
	v.(*word).Text = string(data)
	return nil
}

func aliasWord(data []byte, v any) error {
	v.(*word).Text = unsafe.String(&data[0], len(data))
	return nil
}

// verifyWord uses a workload of one value, on which faults hide best.
func verifyWord(row string, newCodec func() codec.Codec) Verdict {
	words := workload.Of(workload.Workload{Name: "word", Peek: "Text"}, func(*rand.Rand) []word { return []word{{"hello"}} })
	generated := codec.Generated{Variant: results.Without(row, "reuse", "native"), Type: reflect.TypeFor[word](), New: newCodec}
	return Verify(Suite{Workloads: []workload.Workload{words}, Generated: []codec.Generated{generated}}, "word", row, 1)
}

func TestVerifyFindsFaults(t *testing.T) {
	tests := map[string]struct {
		spoil func(c *codec.Codec)
		note  string
	}{
		"an empty decode": {func(c *codec.Codec) { c.Decode = func([]byte, any) error { return nil } }, `want "hello", got ""`},
		"an alias":        {func(c *codec.Codec) { c.Decode = aliasWord }, "not +unsafe"},
		"an aliased peek": {func(c *codec.Codec) { c.Peek = aliasWord }, "peek: the decoded value points into"},
		"an empty peek":   {func(c *codec.Codec) { c.Peek = func([]byte, any) error { return nil } }, "peek: Text"},
		"a kept output": {func(c *codec.Codec) {
			kept := make([]byte, 0, 64)
			c.Encode = func(_ []byte, v any) ([]byte, error) { return encodeWord(kept, v) }
		}, "not +reuse"},
		"a kept decode buffer": {func(c *codec.Codec) {
			kept := make([]byte, 0, 64)
			c.Decode = func(data []byte, v any) error { return aliasWord(append(kept, data...), v) }
		}, "the next decode changed this one"},
		"an uncleared buffer": {func(c *codec.Codec) {
			var kept []byte
			c.Encode = func(_ []byte, v any) ([]byte, error) {
				kept, _ = encodeWord(kept, v)
				return bytes.Clone(kept), nil
			}
			c.Decode = func(data []byte, v any) error { return decodeWord(data[:5], v) }
		}, "grew it from 5 to 15 bytes"},
		"a decode in place": {func(c *codec.Codec) {
			c.Decode = func(data []byte, v any) error {
				defer clear(data)
				return decodeWord(data, v)
			}
		}, "changes its input"},
		"an encode that edits the value": {func(c *codec.Codec) {
			c.Encode = func(_ []byte, v any) ([]byte, error) {
				v.(*word).Text = "other"
				return []byte("hello"), nil
			}
		}, "changes the value it is given"},
	}
	for name, test := range tests {
		got := verifyWord("bad", func() codec.Codec {
			c := codec.Codec{Encode: encodeWord, Decode: decodeWord}
			test.spoil(&c)
			return c
		})
		if got.Status != results.Wrong || !strings.Contains(got.Note, test.note) {
			t.Errorf("%s: %s (%s), want wrong (%s)", name, got.Status, got.Note, test.note)
		}
	}
}

func TestVerifyRefusesAStreamAsABaseRow(t *testing.T) {
	got := verifyWord("stream", func() codec.Codec {
		var out, in bytes.Buffer
		encoder, decoder := gob.NewEncoder(&out), gob.NewDecoder(&in)
		return codec.Codec{
			Encode: func(_ []byte, v any) ([]byte, error) {
				out.Reset()
				err := encoder.Encode(v)
				return bytes.Clone(out.Bytes()), err
			},
			Decode: func(data []byte, v any) error {
				in.Write(data)
				return decoder.Decode(v)
			},
		}
	})
	if got.Status.Timed() || !strings.Contains(got.Note, "does not decode alone") {
		t.Errorf("%s (%s)", got.Status, got.Note)
	}
}

func TestVerifyAllowsWhatTheModesDeclare(t *testing.T) {
	got := verifyWord("fast+reuse+unsafe", func() codec.Codec { return codec.Codec{Encode: encodeWord, Decode: aliasWord} })
	if got.Status != results.OK || !got.Aliases || !got.Reuses || got.Size != 5 {
		t.Errorf("%+v", got)
	}
	for op, memory := range got.Memory {
		if memory.Allocs >= uint64(memory.Ops) {
			t.Errorf("%s allocates: %+v", op, memory)
		}
	}
}

func TestACodecsStatementsBecomeRemarks(t *testing.T) {
	got := verifyWord("own", func() codec.Codec {
		return codec.Codec{Encode: encodeWord, Decode: decodeWord, GoOnly: "its dates count from 1970", Warning: "slow"}
	})
	want := []Remark{{Kind: results.GoOnly, Text: "for Go readers only: its dates count from 1970"}, {Kind: results.Warning, Text: "slow"}}
	if got.Status != results.OK || !reflect.DeepEqual(got.Remarks, want) {
		t.Errorf("%s: %+v", got.Status, got.Remarks)
	}
}
