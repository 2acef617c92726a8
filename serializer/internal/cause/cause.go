// Package cause has the losses that all libraries of one format share.
package cause

import (
	"reflect"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/limit"
)

// Library returns a loss that the library could have avoided.
func Library(of codec.Loss, why string) codec.Cause {
	return codec.Cause{Of: of, Owner: codec.ByLibrary, Why: why}
}

// AnyKeys is the loss of a row that changes even the types of plain JSON data.
var AnyKeys = Library(codec.DynamicType, "a map inside an interface comes back as map[any]any")

// BinaryZone is the loss of a library that has a time marshal itself.
var BinaryZone = Library(codec.TimeZone, "it calls Time.MarshalBinary, which keeps the offset but not the zone's name")

// LocalZone is the loss of a row that does not keep even UTC.
var LocalZone = Library(codec.TimeZone, "the format has no zone, and the library reads every time into the local one, where others choose UTC")

// Lengths returns the losses of a format that has no nil for lists and maps.
func Lengths(format string) []codec.Cause {
	why := format + " writes nil and empty alike"
	return []codec.Cause{
		{Of: codec.NilBecameEmpty, Owner: codec.ByFormat, Why: why},
		{Of: codec.EmptyBecameNil, Owner: codec.ByFormat, Why: why},
	}
}

// JSON has the losses of JSON.
var JSON = []codec.Cause{
	{Of: codec.TimeZone, Owner: codec.ByFormat, Why: "RFC 3339 text has the offset, but not the zone's name"},
	{Of: codec.DynamicType, Owner: codec.ByFormat, Why: "JSON has one type each for numbers, lists and objects"},
}

// CBOR has the losses of CBOR.
var CBOR = []codec.Cause{
	{Of: codec.TimeZone, Owner: codec.ByFormat, Why: "CBOR's time text has the offset, but not the zone's name"},
	{Of: codec.DynamicType, Owner: codec.ByFormat, Why: "CBOR records neither the width of an integer nor the type of a list"},
}

// MessagePack has the losses of MessagePack.
var MessagePack = []codec.Cause{
	{Of: codec.TimeZone, Owner: codec.ByFormat, Why: "MessagePack's timestamp has no zone"},
	{Of: codec.DynamicType, Owner: codec.ByFormat, Why: "MessagePack has one type each for integers, lists and maps"},
}

// OldMessagePack is the loss of ugorji's library and its fork without WriteExt.
var OldMessagePack = Library(codec.DynamicType, "without WriteExt, a string inside an interface comes back as bytes")

// OldMessagePackGoOnly is their GoOnly without WriteExt.
func OldMessagePackGoOnly(t reflect.Type) string {
	if limit.Holds(t, func(t *schema.Type) bool { return limit.IsTime(t) || t.Kind == schema.Bytes || t.IsByteArray() }) {
		return "without WriteExt, times and bytes are written as strings, which readers of the current specification take for UTF-8"
	}
	return ""
}

// XDR has the losses of XDR.
var XDR = append(Lengths("XDR"), codec.Cause{Of: codec.TimeZone, Owner: codec.ByLibrary, Why: "it writes RFC 3339 text, which has the offset but not the zone's name"})

// BSON has the losses of BSON.
var BSON = []codec.Cause{
	{Of: codec.TimePrecision, Owner: codec.ByFormat, Why: "a BSON date counts milliseconds"},
	{Of: codec.TimeZone, Owner: codec.ByFormat, Why: "a BSON date has no zone"},
	{Of: codec.DynamicType, Owner: codec.ByFormat, Why: "BSON has two sizes of integer, and one type each for lists and maps"},
}
