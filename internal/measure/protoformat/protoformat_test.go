package protoformat

import (
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/known/wrapperspb"

	"github.com/serbench/serbench/internal/measure/format"
	"github.com/serbench/serbench/internal/source/protobuf"
)

func orderDescriptor(t *testing.T) protoreflect.MessageDescriptor {
	t.Helper()
	s, err := protobuf.Compile("testdata", "order.proto", nil, "shop.Order")
	if err != nil {
		t.Fatal(err)
	}
	return s.Descriptor()
}

func TestAwkwardInputsHoldWhatTheirLabelsSay(t *testing.T) {
	const refused = "refused"
	want := map[string]string{
		"an unknown field":                                       `{id: 7, unknown field 6: 0x6e6577} {id: 7, lines: [{sku: "", unknown field 5: 0x6e6...`,
		"an extension":                                           `{id: 7, unknown field 100: 0x6e6577}`,
		"invalid UTF-8 in shop.Order.Line.sku":                   `{id: 7, lines: [{sku: "a\xffb"}]}`, // proto2 does not check
		"a zero that is present in shop.Order.id":                `{id: 0}`,
		"a zero as the chosen case shop.Order.Line.cents":        `{id: 7, lines: [{sku: "", cents: 0}]}`,
		"a message with no shop.Order.id":                        `{}`,
		"an unknown enum number in shop.Order.Line.level":        `{id: 7, lines: [{sku: "", level: 100}]}`,
		"a message without the required shop.Order.Line.sku":     refused,
		"a negative int32 of five bytes in shop.Order.marks":     `{id: 7, marks: [-1]}`,
		"a number too large for shop.Order.id":                   `{id: 7}`,
		"a 2 in the bool shop.Order.Line.free":                   `{id: 7, lines: [{sku: "", free: true}]}`,
		"the wrong wire type for shop.Order.Line.sku":            refused,
		"numbers that are not packed in shop.Order.codes":        `{id: 7, codes: [0]}`,
		"packed numbers in shop.Order.marks":                     `{id: 7, marks: [0]}`,
		"an entry with no key and no value in shop.Order.counts": `{id: 7, counts: {"": 0}}`,
		"two cases of the oneof of shop.Order.Line.cents":        `{id: 7, lines: [{sku: "", cents: 0}]}`,
		"an unknown group":                                       `{id: 7, unknown field 6: 0x0801}`,
		"a last field that is cut short":                         refused,
		"a field with the number 0":                              refused,
	}
	f := Of(orderDescriptor(t))
	read := map[string][]string{}
	for _, input := range f.Awkward([][]byte{{0xff}, varint(1, 7)}) {
		got := refused
		if node, err := f.Read(input.Bytes); err == nil {
			got = node.String()
		}
		read[input.Label] = append(read[input.Label], got)
		if _, err := f.Read(input.Plain); err != nil {
			t.Errorf("%s: the plain message is not sound: %v", input.Label, err)
		}
	}
	for label, documents := range read {
		if got := strings.Join(documents, " "); got != want[label] {
			t.Errorf("%s: got %s, want %s", label, got, want[label])
		}
	}
	if len(read) != len(want) {
		t.Errorf("got %d kinds of input, want %d", len(read), len(want))
	}
}

func TestWhySize(t *testing.T) {
	line := func(fields ...[]byte) []byte { return delimited(2, slices.Concat(fields...)) }
	sku := delimited(1, []byte("abc"))
	for _, c := range []struct {
		captured, written []byte
		want              string
	}{
		{line(sku, varint(9, 1)), line(sku), "the captured messages spend 2 B more in all on fields that the schema lacks (shop.Order.Line)"},
		{nil, varint(1, 0), "it spends 2 B more in all on zero values that are written out (shop.Order.id)"},
		{line(), line(varint(3, 0)), "it spends 2 B more in all on zero values that are written out (shop.Order.Line.cents)"},
		{line(), nil, "the captured messages spend 2 B more in all on nested messages that are written out (shop.Order.lines)"},
		{[]byte{8, 0x81, 0}, varint(1, 1), "1 B more in all on padded varints (shop.Order.id)"},
		{slices.Concat(varint(1, 1), varint(1, 2)), varint(1, 2), "2 B more in all on a field written more than once"},
		{delimited(3, []byte{1, 2, 3}), slices.Concat(varint(3, 1), varint(3, 2), varint(3, 3)), "it spends 1 B more in all on packing its numbers or not"},
		{line(sku, varint(3, 1<<32-1)), line(sku, varint(3, 1<<64-1)), "it spends 5 B more in all on negative numbers"},
	} {
		got := Of(orderDescriptor(t)).WhySize([][]byte{c.captured}, [][]byte{c.written})
		if !strings.Contains(got, c.want) || strings.Contains(got, ", and ") {
			t.Errorf("%x against %x: got %q, want only %q", c.captured, c.written, got, c.want)
		}
	}
}

func TestANegativeZeroIsAnAwkwardInput(t *testing.T) {
	for _, m := range []proto.Message{&wrapperspb.DoubleValue{}, &wrapperspb.FloatValue{}} {
		f := Of(m.ProtoReflect().Descriptor())
		inputs := f.Awkward(nil)
		i := slices.IndexFunc(inputs, func(in format.Input) bool { return strings.HasPrefix(in.Label, "a negative zero") })
		if i < 0 {
			t.Fatalf("%T has none", m)
		}
		if node, err := f.Read(inputs[i].Bytes); err != nil || node.String() != "{value: -0}" || !inputs[i].Rewrite {
			t.Errorf("%T: got %s, %v", m, node, err)
		}
	}
}
