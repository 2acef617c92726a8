package protoc

import "github.com/serbench/serbench/internal/build/gen"

// JSONImport is what the [JSONAdapters] use.
const JSONImport = "google.golang.org/protobuf/encoding/protojson"

// JSONAdapters are those of protojson. They work on the types of protobuf's own back end.
var JSONAdapters = []gen.Adapter{
	{
		Variant: "protojson",
		Encode:  `return protojson.MarshalOptions{}.MarshalAppend(buf, m)`,
		Decode:  `err := protojson.UnmarshalOptions{DiscardUnknown: true}.Unmarshal(data, m)`,
		Native:  true,
		Fields:  randomSpaces,
	},
	{
		Variant: "protojson+defaults",
		Encode:  `return protojson.Marshal(m)`,
		Decode:  `err := protojson.Unmarshal(data, m)`,
		Fields:  randomSpaces,
	},
}

const randomSpaces = `Warning: "its bytes and size differ between builds: on purpose, some write a space after each comma",`
