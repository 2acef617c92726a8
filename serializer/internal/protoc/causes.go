package protoc

import "github.com/serbench/serbench/codec"

// Causes are the losses of every library that follows the [Dialect].
var Causes = []codec.Cause{
	{Of: codec.EmptyBecameNil, Owner: codec.ByFormat, Why: "an empty list or map is not written; nor are empty bytes, unless the field is optional"},
	{Of: codec.NilBecameEmpty, Owner: codec.ByFormat, Why: "an element, a map's value or a oneof's case is always present"},
	{Of: codec.NilBecameZero, Owner: codec.ByFormat, Why: "a list or a map cannot hold an absent message"},
	{Of: codec.TimeZone, Owner: codec.ByFormat, Why: "google.protobuf.Timestamp has no zone"},
}
