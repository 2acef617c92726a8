package probe

import (
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/results"
)

// A caveat says that an outcome is owed to how a row uses its library. It never changes an outcome.
type caveat struct {
	serializers string // between spaces
	probes      string // between spaces; a schema change stands for both readers
	on          func(results.Outcome) bool
	text        string
}

func lost(o results.Outcome) bool {
	return o != results.OutcomeKept && o != results.OutcomeUnsupported
}

func is(outcomes ...results.Outcome) func(results.Outcome) bool {
	return func(o results.Outcome) bool { return slices.Contains(outcomes, o) }
}

func sortedBy(serializers, option string) caveat {
	return caveat{serializers, StableBytes, is(results.OutcomeChanged), "this row does not set " + option + ", which sorts map keys"}
}

const anySchemaChange = "add-field remove-field reorder widen"

var caveats = []caveat{
	{"goavro mus benc protobuf-mus", "empty-slice", lost, "the format has one form for nil and empty, which serbench's adapter reads as nil"},
	{"hamba-avro goavro flatbuffers capnp thrift", "time-zone", lost, "serbench's schema holds a time as seconds and nanoseconds, with no zone"},
	{"mus benc", "time-zone zero-time", lost, "serbench's adapter holds a time as Unix nanoseconds"},
	{"msgp", "time-zone", lost, "this row sets msgp:timezone utc; the default is the reader's local zone"},
	{"cbor", "time-nanos time-zone", is(results.OutcomeKept), "this row writes times as text; the default is whole seconds"},
	{"hamba-avro goavro", "time-nanos", is(results.OutcomeKept), "serbench's schema holds nanoseconds, which timestamp-micros would drop"},
	{"hamba-avro goavro thrift", "max-uint64", is(results.OutcomeKept), "the format has no uint64, so serbench's schema carries its 64 bits in another type"},
	{"cbor colfer", "long-slice", is(results.OutcomeKept), "this row raises the library's default limit"},
	{"cbor capnp", "deep-list", is(results.OutcomeKept), "this row raises the library's default limit"},

	{"hamba-avro goavro", anySchemaChange, lost, "Avro evolves by giving the reader the writer's schema, which this row does not do"},
	{"bebop", "add-field remove-field", lost, "Bebop evolves in a message, but this row is timed with structs, which cannot change"},
	{"benc", "add-field remove-field reorder", lost, "benc evolves in the code that bencgen writes, but this row is timed with its primitives"},
	{"mus", anySchemaChange, lost, "MUS evolves by a version mark and a migration of your own, which this row does not have"},
	{"colfer", "remove-field", lost, "Colfer's rule is to keep a retired field in the schema, and serbench's schema drops it"},
	{"zebrapack", "remove-field/old-reader", lost, "it clears the wrong field for a missing one when, as here, fields are not declared in the order of their numbers"},
	{"flatbuffers memdump", "widen/old-reader", is(results.OutcomeKept), "the old reader takes the low half of the wider field; the library does not promise this"},
	{"bebop gencode", "reorder", is(results.OutcomeKept), "the format goes by position: only the Go fields moved, and the schema kept its order"},

	{"flatbuffers capnp colfer gencode", StableBytes, is(results.OutcomeChanged), "the format has no maps, and serbench's adapter lists the entries unsorted"},
	{"mus benc protobuf-mus", StableBytes, is(results.OutcomeChanged), "serbench's adapter writes the entries unsorted"},
	sortedBy("jsonv2 protobuf", "Deterministic"),
	sortedBy("sonic jsoniter", "SortMapKeys"),
	sortedBy("cbor", "Sort"),
	sortedBy("gogo", "stable_marshaler"),
	sortedBy("ugorji-json ugorji-cbor ugorji-msgpack ugorji-binc", "Canonical"),

	{"mus benc", DamagedByte, is(results.OutcomeAccepted), "serbench's adapter checks each count before it allocates"},
	{"goavro", DamagedByte, is(results.OutcomeAccepted), "this row lowers MaxBlockCount"},
	{"hamba-avro", DamagedByte, is(results.OutcomeCrashed), "a lower MaxSliceAllocSize than this row's would bound the memory"},
	{"flatbuffers", DamagedByte, is(results.OutcomeCrashed), "serbench's adapter trusts a vector's length, as the generated UnPack does"},
}

func caveatOn(row, name string, outcome results.Outcome) string {
	serializer := results.SerializerOf(row)
	for _, c := range caveats {
		probes := strings.Fields(c.probes)
		if slices.Contains(strings.Fields(c.serializers), serializer) && c.on(outcome) &&
			(slices.Contains(probes, name) || slices.Contains(probes, Family(name))) {
			return c.text
		}
	}
	return ""
}
