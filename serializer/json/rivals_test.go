package json_test

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/serializer/goccy"
	"github.com/serbench/serbench/serializer/json"
	"github.com/serbench/serbench/serializer/jsoniter"
	"github.com/serbench/serbench/serializer/jsonv2"
	"github.com/serbench/serbench/serializer/segmentio"
	"github.com/serbench/serbench/serializer/sonic"
)

type habits struct{ escapesHTML, sortsKeys bool }

var rivals = []struct {
	codec.Serializer
	defaults habits
}{
	{json.Serializer, habits{escapesHTML: true, sortsKeys: true}},
	{goccy.Serializer, habits{escapesHTML: true, sortsKeys: true}},
	{segmentio.Serializer, habits{escapesHTML: true, sortsKeys: true}},
	{jsoniter.Serializer, habits{escapesHTML: true}},
	{jsonv2.Serializer, habits{}},
	{sonic.Serializer, habits{}},
}

func newCodec(t *testing.T, v codec.Variant) codec.Codec {
	t.Helper()
	c, err := v.New(reflect.TypeFor[map[string]string]())
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// Modes use other calls than the base row, and must not gain by doing less work.
func TestEveryModeKeepsItsLibrarysDefaults(t *testing.T) {
	const letters = "abcdefghijklmnopqrstuvwxyz" // too many to be in order by chance
	value := map[string]string{}
	for _, letter := range letters {
		value[string(letter)] = "<"
	}
	for _, rival := range rivals {
		if rival.Name == "sonic" && newCodec(t, rival.Variants[0]).Warning != "" {
			continue // it may be encoding/json here
		}
		for _, v := range rival.Variants {
			want := rival.defaults
			want.sortsKeys = want.sortsKeys || slices.Contains(v.Modes, "sorted")
			if slices.Contains(v.Modes, "std") {
				want = rivals[0].defaults // those of encoding/json
			}
			for call, message := range encodings(t, newCodec(t, v), &value) {
				keys := strings.NewReplacer(`\u003c`, "", "<", "", `"`, "", ":", "", ",", "").Replace(message)
				got := habits{escapesHTML: !strings.Contains(message, "<"), sortsKeys: strings.Contains(keys, letters)}
				if got != want {
					t.Errorf("%s %v, %s: %+v, want %+v", rival.Name, v.Modes, call, got, want)
				}
			}
		}
	}
}

func encodings(t *testing.T, c codec.Codec, v any) map[string]string {
	t.Helper()
	messages := map[string]string{}
	for call, buf := range map[string][]byte{"fresh": nil, "reuse": {}} {
		message, err := c.Encode(buf, v)
		if err != nil {
			t.Fatal(err)
		}
		messages[call] = string(message)
	}
	if c.Stream != nil {
		var sent bytes.Buffer
		if err := c.Stream.NewEncoder(&sent)(v); err != nil {
			t.Fatal(err)
		}
		messages["stream"] = sent.String()
	}
	return messages
}

// Some adapters call beneath Unmarshal, and must then make its last check themselves.
func TestEveryModeRejectsDataAfterTheValue(t *testing.T) {
	for _, rival := range rivals {
		for _, v := range rival.Variants {
			for message, valid := range map[string]bool{"{} \n": true, "{} {}": false, "{}x": false} {
				if err := newCodec(t, v).Decode([]byte(message), new(map[string]string)); (err == nil) != valid {
					t.Errorf("%s %v, %q: %v", rival.Name, v.Modes, message, err)
				}
			}
		}
	}
}
