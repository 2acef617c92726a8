// Package hambaavro adapts github.com/hamba/avro.
package hambaavro

import "github.com/serbench/serbench/serializer/internal/avro"

var library = avro.Hamba{Name: "hamba-avro", Module: "github.com/hamba/avro/v2", Limits: []string{"MaxSliceAllocSize"}}

// Serializer describes the library and its variants.
var Serializer = library.Serializer(
	"Avro on your own tagged structs, for Kafka and data pipelines where other languages read the schema that a message was written with. " +
		"The library needs no generated code, but this row runs converters for the times, arrays, maps and interfaces that the schema holds in another form. " +
		"Unmarshal can take a message that was cut short for a whole one, so this row reads Reader.Error. " +
		"Short strings and byte slices share blocks of memory: clip a decoded slice before you append to it.")

// Backends generate its code.
var Backends = library.Backends()
