// Package iskorotkovavro adapts github.com/iskorotkov/avro/v2.
package iskorotkovavro

import "github.com/serbench/serbench/serializer/internal/avro"

var library = avro.Hamba{
	Name:   "iskorotkov-avro",
	Module: "github.com/iskorotkov/avro/v2",
	Limits: []string{"MaxSliceAllocSize", "MaxMapAllocSize"},
}

// Serializer describes the library and its variants.
var Serializer = library.Serializer(
	"A fork of the archived hamba/avro, with the same calls and bytes, and a limit on the size of a map. " +
		"The library needs no generated code, but this row runs converters for the times, arrays, maps and interfaces that the schema holds in another form. " +
		"Unmarshal still takes some messages that were cut short for whole ones, so this row reads Reader.Error.")

// Backends generate its code.
var Backends = library.Backends()
