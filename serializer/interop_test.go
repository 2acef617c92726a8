package serializer_test

import (
	"bytes"
	"errors"
	"math"
	"os"
	"os/exec"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/generated/linked"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/gob"
	"github.com/serbench/serbench/serializer/json"
	"github.com/serbench/serbench/workload"
)

// checked returns a function that gives back the value of a call that must succeed.
func checked[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// checkedIn returns the codec that was generated for a variant and a workload.
func checkedIn(variant string, w workload.Workload) (codec.Codec, error) {
	for _, g := range linked.All() {
		if g.Variant != variant || g.Type != w.Type {
			continue
		}
		if g.Err != nil {
			return codec.Codec{}, g.Err
		}
		if g.Skipped != "" {
			return codec.Codec{}, errors.New(variant + ": " + g.Skipped)
		}
		return g.New(), nil
	}
	return codec.Codec{}, errors.New(variant + " has no code for " + w.Name + "; run go generate")
}

// misread says how decoding data fails to give want, or returns "".
func misread(c codec.Codec, model *schema.Type, data []byte, want any) string {
	got := reflect.New(reflect.TypeOf(want).Elem()).Interface()
	if err := c.Decode(data, got); err != nil {
		return err.Error()
	}
	return model.Compare(want, got).Wrong
}

func TestImplementationsReadEachOthersBytes(t *testing.T) {
	formats := [][]string{
		{"protobuf", "vtprotobuf", "gogo", "gogo+direct", "protobuf-mus", "protobuf-mus+unsafe", "protobuf-mus+tuned", "easyproto", "easyproto+unsafe"},
		{"hamba-avro", "goavro", "twmb-avro", "iskorotkov-avro"},
		{"hamba-avro+micros", "goavro+micros", "twmb-avro+micros", "iskorotkov-avro+micros"},
	}
	for _, w := range workload.All() {
		t.Run(w.Name, func(t *testing.T) {
			model := checked(schema.Of(w.Type, w.Concrete...))(t)
			if testing.Short() && w.Group != "records" {
				t.Skip("a large workload")
			}
			values := fewValues(t, w)
			for _, variants := range formats {
				t.Run(variants[0], func(t *testing.T) { exchange(t, variants, w, model, values) })
			}
		})
	}
}

// fewValues takes a large workload at a small scale.
func fewValues(t *testing.T, w workload.Workload) []any {
	t.Helper()
	if w.Scaled != nil {
		return checked(w.Scaled(1, 0.01))(t)
	}
	return checked(w.Values(1))(t)
}

// exchange has every variant read each distinct encoding of each value.
func exchange(t *testing.T, variants []string, w workload.Workload, model *schema.Type, values []any) {
	t.Helper()
	if w.Name == "ast" { // its code is checked in for few modes; each back end's own test has the unions of the others
		variants = slices.DeleteFunc(slices.Clone(variants), func(v string) bool {
			return listed("gogo+direct protobuf-mus+unsafe protobuf-mus+tuned easyproto+unsafe", v)
		})
	}
	var codecs []codec.Codec
	for _, variant := range variants {
		codecs = append(codecs, checked(checkedIn(variant, w))(t))
	}
	for _, value := range values {
		var seen [][]byte
		for i, writer := range codecs {
			data := checked(writer.Encode(nil, value))(t)
			if slices.ContainsFunc(seen, func(other []byte) bool { return bytes.Equal(other, data) }) {
				continue
			}
			seen = append(seen, data)
			for j, reader := range codecs {
				if problem := misread(reader, model, data, value); problem != "" {
					t.Fatalf("%s reading %s: %s", variants[j], variants[i], problem)
				}
			}
		}
	}
}

// unknownFields has a field of each wire type, with numbers that no workload uses.
func unknownFields() []byte {
	b := protowire.AppendVarint(protowire.AppendTag(nil, 100, protowire.VarintType), math.MaxUint64)
	b = protowire.AppendFixed32(protowire.AppendTag(b, 101, protowire.Fixed32Type), 1)
	b = protowire.AppendFixed64(protowire.AppendTag(b, 102, protowire.Fixed64Type), 2)
	b = protowire.AppendString(protowire.AppendTag(b, protowire.MaxValidNumber, protowire.BytesType), "new")
	return protowire.AppendGroup(protowire.AppendTag(b, 103, protowire.StartGroupType), 103, bytes.Clone(b))
}

func TestProtobufMUSSkipsUnknownFields(t *testing.T) {
	unknown := unknownFields()
	for _, w := range records() {
		direct, model := checked(checkedIn("protobuf-mus", w))(t), checked(schema.Of(w.Type))(t)
		native := codec.Codec{Decode: func(data []byte, v any) error {
			m := direct.Native.New()
			return errors.Join(direct.Native.Decode(data, m), direct.Native.To(m, v))
		}}
		value := checked(w.Values(1))(t)[0]
		data := slices.Concat(unknown, checked(direct.Encode(nil, value))(t), unknown)
		for row, c := range map[string]codec.Codec{"protobuf-mus": direct, "protobuf-mus+native": native} {
			if problem := misread(c, model, data, value); problem != "" {
				t.Errorf("%s on %s: %s", row, w.Name, problem)
			}
			if c.Decode(data[:len(data)-1], reflect.New(w.Type).Interface()) == nil {
				t.Errorf("%s on %s took an unknown field that was cut short", row, w.Name)
			}
		}
	}
}

func TestADamagedCountAllocatesLittle(t *testing.T) {
	const claimed = 1 << 24
	colorGroups := map[string][]byte{ // each up to its list of colours
		"mus+tuned":    protowire.AppendVarint([]byte{2, 0}, claimed),
		"benc+tuned":   protowire.AppendVarint([]byte{2, 0, 0, 0, 0}, claimed),
		"protobuf-mus": protowire.AppendVarint([]byte{3<<3 | 2}, claimed),
	}
	for _, variant := range []string{"goavro", "hamba-avro", "iskorotkov-avro", "twmb-avro"} {
		colorGroups[variant] = protowire.AppendVarint([]byte{2, 0}, protowire.EncodeZigZag(claimed))
	}
	for variant, data := range colorGroups {
		c := checked(checkedIn(variant, record("colorgroup")))(t)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		err := c.Decode(data, new(workload.ColorGroup))
		runtime.ReadMemStats(&after)
		if allocated := after.TotalAlloc - before.TotalAlloc; err == nil || allocated >= claimed {
			t.Errorf("%s allocated %d bytes and returned %v", variant, allocated, err)
		}
	}
}

func checkMeanSize(t *testing.T, name string, c codec.Codec, values []any, want float64) {
	t.Helper()
	total := 0
	for _, value := range values {
		total += len(checked(c.Encode(nil, value))(t))
	}
	if mean := float64(total) / float64(len(values)); math.Abs(mean-want) > 0.2 {
		t.Errorf("%s: a mean of %.2f bytes, want %.2f", name, mean, want)
	}
}

func manyDataRecords(t *testing.T) (values []any) {
	t.Helper()
	for seed := uint64(1); len(values) < 100_000; seed++ {
		values = append(values, checked(record("data").Values(seed))(t)...)
	}
	return values
}

func TestMeanSizesOfData(t *testing.T) {
	w, values := record("data"), manyDataRecords(t)
	for variant, want := range map[string]float64{
		"mus+varint":   59.94,
		"protobuf+raw": 69.46, "vtprotobuf+raw": 69.46,
		"protobuf+varint": 70.40, "vtprotobuf+varint": 70.40,
		"benc": 58, // 60 in version 1.0.9, whose strings had a prefix of 3 bytes and not 1
	} {
		checkMeanSize(t, variant, checked(checkedIn(variant, w))(t), values, want)
	}
	checkMeanSize(t, "json", checked(json.Serializer.Variants[0].New(w.Type))(t), values, 150.8)
}

// Gob numbers types as a process meets them, so this test needs a process of its own.
func TestMeanSizeOfDataInGob(t *testing.T) {
	const alone = "SERBENCH_TEST_ALONE"
	if os.Getenv(alone) == "" {
		cmd := exec.CommandContext(t.Context(), checked(os.Executable())(t), "-test.run=^"+t.Name()+"$")
		cmd.Env = append(os.Environ(), alone+"=1")
		if output, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
		return
	}
	c, values := checked(gob.Serializer.Variants[0].New(record("data").Type))(t), manyDataRecords(t)
	checkMeanSize(t, "gob", c, values, 159.99)

	var written bytes.Buffer
	encode := c.Stream.NewEncoder(&written)
	checkMeanSize(t, "gob+stream", codec.Codec{Encode: func(_ []byte, v any) ([]byte, error) {
		written.Reset()
		err := encode(v)
		return written.Bytes(), err
	}}, values, 76.0)
}
