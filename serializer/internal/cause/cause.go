// Package cause has the losses that all libraries of one format share.
package cause

import "github.com/serbench/serbench/codec"

// JSON has the losses of JSON.
var JSON = []codec.Cause{
	{Of: codec.TimeZone, Owner: codec.ByFormat, Why: "RFC 3339 text has the offset, but not the zone's name"},
	{Of: codec.DynamicType, Owner: codec.ByFormat, Why: "JSON has one type each for numbers, lists and objects"},
}

// BSON has the losses of BSON.
var BSON = []codec.Cause{
	{Of: codec.TimePrecision, Owner: codec.ByFormat, Why: "a BSON date counts milliseconds"},
	{Of: codec.TimeZone, Owner: codec.ByFormat, Why: "a BSON date has no zone"},
}
