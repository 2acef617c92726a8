package probe

import (
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/results"
)

// A caveat says that an outcome is owed to how a row uses its library.
type caveat struct {
	rows   string // between spaces; "name+mode" is the rows with that mode, and "name" all but +defaults
	probes string // between spaces; a schema change stands for both readers
	on     func(results.Outcome) bool
	text   string
}

func lost(o results.Outcome) bool {
	return o != results.OutcomeKept && o != results.OutcomeUnsupported
}

func is(outcomes ...results.Outcome) func(results.Outcome) bool {
	return func(o results.Outcome) bool { return slices.Contains(outcomes, o) }
}

const (
	anySchemaChange = "add-field remove-field reorder widen " + UnknownFields
	avro            = "hamba-avro iskorotkov-avro goavro twmb-avro"
)

// caveats are tried in order, so those of a mode come before those of its serializer.
var caveats = []caveat{
	{"goavro protobuf-mus easyproto mus+tuned benc+tuned", "empty-slice", lost, "the format has one form for nil and empty, which serbench's adapter reads as nil"},
	{avro + " flatbuffers capnp thrift mus benc", "time-zone", lost, "serbench's schema holds a time as a count since 1970, with no zone"},
	{"mus benc flatbuffers+struct capnp+nanos thrift+nanos", "zero-time", lost, "this row holds a time as Unix nanoseconds"},
	{avro, "time-nanos", lost, "this mode has timestamp-micros"},
	{avro, "time-nanos", is(results.OutcomeKept), "serbench's schema holds nanoseconds, which timestamp-micros would drop"},
	{"msgp", "time-zone", lost, "this row sets msgp:timezone utc; the default is the reader's local zone"},
	{"msgp", "empty-slice nil-map", is(results.OutcomeKept), "this row tags lists and maps allownil"},
	{"jsonv2", "nil-map", is(results.OutcomeKept), "this row sets FormatNilMapAsNull"},
	{"cbor", "time-nanos time-zone", is(results.OutcomeKept), "this row writes times as text; the default is whole seconds"},
	{avro + " thrift", "max-uint64", is(results.OutcomeKept), "the format has no uint64, so serbench's schema carries its 64 bits in another type"},
	{"cbor colfer", "long-slice", is(results.OutcomeKept), "this row raises the library's default limit"},
	{"cbor capnp", "deep-list", is(results.OutcomeKept), "this row raises the library's default limit"},

	{avro, anySchemaChange, lost, "Avro evolves by giving the reader the writer's schema, which this row does not do"},
	{"bebop", "add-field remove-field", lost, "this row is timed with structs, which cannot change; in a nested message, " +
		"UnmarshalBebop would misread the fields after an unknown one, with no error"},
	{"benc", "add-field remove-field reorder", lost, "benc evolves in the code that bencgen writes, but this row is timed with its primitives"},
	{"mus", anySchemaChange, lost, "MUS evolves by a version mark and a migration of your own, which this row does not have"},
	{"colfer", "remove-field", lost, "Colfer's rule is to keep a retired field in the schema, and serbench's schema drops it"},
	{"msgp+array", "add-field", is(results.OutcomeKept), "this row sets msgp:vartuple"},
	{"protojson", "add-field/old-reader remove-field/new-reader", is(results.OutcomeKept), "this row sets DiscardUnknown"},
	{"flatbuffers memdump", "widen/old-reader", is(results.OutcomeKept), "the old reader takes the low half of the wider field; the library does not promise this"},
	{avro + " bebop gencode colfer skyencoder", "reorder", is(results.OutcomeKept), "the format goes by position: only the Go fields moved, and the schema kept its order"},

	{"gogo", UnknownFields, is(results.OutcomeChanged), "gogofaster generates no field for them; gogofast does"},
	{"easyproto protobuf-mus", UnknownFields, is(results.OutcomeChanged), "serbench's adapter skips them; code written by hand could keep their bytes"},
	{"capnp flatbuffers", UnknownFields, is(results.OutcomeChanged), "this row builds a new message from a Go value; one that is changed in place keeps them"},

	{"msgpack+sorted msgpack-v2+sorted", StableBytes, is(results.OutcomeChanged), "its option sorts only a few types of map"},
	{"gogo+sorted", StableBytes, is(results.OutcomeChanged), "stable_marshaler does not reach the maps inside google.protobuf.Value"},
	{"jsonv2 protobuf sonic jsoniter cbor gogo msgpack msgpack-v2 hashicorp-msgpack ugorji-json ugorji-cbor ugorji-msgpack ugorji-binc",
		StableBytes, is(results.OutcomeChanged), "the library's option to sort map keys is in its +sorted row"},
	{"flatbuffers capnp colfer gencode", StableBytes, is(results.OutcomeChanged), "the format has no maps, and serbench's adapter lists the entries unsorted"},
	{"protobuf-mus easyproto jx mus+tuned benc+tuned", StableBytes, is(results.OutcomeChanged), "serbench's adapter writes the entries unsorted"},

	{"mus+tuned benc+tuned", DamagedByte, is(results.OutcomeAccepted), "serbench's adapter checks each count before it allocates"},
	{"goavro hamba-avro iskorotkov-avro", DamagedByte, is(results.OutcomeAccepted), "this row lowers the library's limit on a list's elements"},
	{"flatbuffers", DamagedByte, is(results.OutcomeCrashed), "serbench's adapter trusts a vector's length, as the generated UnPack does"},
}

func caveatOn(row, name string, outcome results.Outcome) string {
	id := results.ParseRow(row)
	fits := func(pattern string) bool {
		wanted := results.ParseRow(pattern)
		return wanted.Serializer == id.Serializer && !id.Has(results.ModeDefaults) && (len(wanted.Modes) == 0 || id.Has(wanted.Modes[0]))
	}
	for _, c := range caveats {
		probes := strings.Fields(c.probes)
		if slices.ContainsFunc(strings.Fields(c.rows), fits) && c.on(outcome) &&
			(slices.Contains(probes, name) || slices.Contains(probes, Family(name))) {
			return c.text
		}
	}
	return ""
}

// documented returns what no trial can show, in place of a finding that would mislead.
func documented(row, name string, f Finding) Finding {
	if name == StableBytes && f.Outcome == results.OutcomeKept && results.SerializerOf(row) == "protojson" {
		return changed("stable within this build, but the library varies its spacing between builds on purpose, as its docs say")
	}
	return f
}
