// Package capnp adapts capnproto.org/go/capnp/v3.
package capnp

import (
	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/serializer/internal/builder"
)

const module = "capnproto.org/go/capnp/v3"

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:          "capnp",
	Module:        module,
	Format:        "Cap'n Proto",
	Licence:       "MIT",
	CrossLanguage: true,
	Features:      []string{"codegen", "schema", "binary", "raw", "int"},
	Settings: []string{
		"a message is built in one kept segment, and read through a kept ReadOnlySingleSegment",
		"DepthLimit is 10000, not 64",
		"TraverseLimit is 64 MiB plus the message's size, not 64 MiB",
		"on a stream, the limits on size and traversal are 4 GiB",
	},
	Notes: "Fields are read where they lie in the message, with every pointer checked, so it suits readers, in many " +
		"languages, that want a few fields of a large record: see its peek. Everything is padded to eight bytes; " +
		"packing removes the zeros, but then even a peek must unpack the whole message. By default it refuses to " +
		"read deeper than 64 levels or more than 64 MiB. A time loses its zone.",
	Variants: []codec.Variant{
		{Reuse: true, Stream: true},
		{Modes: []string{"unsafe"}, Features: []string{"unsafeunm"}, Settings: []string{"strings and bytes point into the message"}, Reuse: true},
		{Modes: []string{"packed"}, Settings: []string{"messages are packed, and unpacked into a kept buffer"}, Reuse: true, Stream: true},
	},
}

// Backends generate its code.
var Backends = []gen.Backend{{
	Name:     "capnp",
	Unions:   true,
	Programs: []gen.Program{{Name: "capnp", Debian: "capnproto", Brew: "capnp"}},
	Dialect:  dialect,
	Generate: generate,
	Imports:  []string{module},
	Adapters: []gen.Adapter{adapter("capnp", "", ""), adapter("capnp+unsafe", "Unsafe", ""), adapter("capnp+packed", "", "Packed")},
}}

func generate(job *gen.Job) error {
	if err := compile(job); err != nil {
		return err
	}
	f := job.NewFile(module, module+"/packed", "encoding/binary")
	f.Line("%s", framerSource)
	if err := job.Save("framer.go", f); err != nil {
		return err
	}
	if err := writeWriters(job); err != nil {
		return err
	}
	return builder.WriteReaders(job, accessors{})
}

const build = `
err := framer.Build(func(segment *capnp.Segment) error {
	root, err := wire.NewRoot{{.Name}}(segment)
	if err != nil {
		return err
	}
	return Write{{.Name}}(root, m)
})`

func adapter(variant, prefix, packing string) gen.Adapter {
	open := `
msg, err := framer.Open` + packing + `(data)
if err != nil {
	return err
}
root, err := wire.ReadRoot{{.Name}}(msg)
if err != nil {
	return err
}
`
	a := gen.Adapter{
		Variant: variant,
		Setup:   `framer := NewFramer()`,
		Encode: build + `
if err != nil {
	return nil, err
}
return framer.Finish` + packing + `(buf)`,
		Decode: open + `err = ` + prefix + `Read{{.Name}}(m, root)`,
		Peek:   open + `return ` + prefix + `Peek{{.Name}}(m, root)`,
	}
	if prefix == "" {
		a.Stream = stream(packing)
	}
	return a
}

func stream(packing string) *gen.Stream {
	return &gen.Stream{
		NewEncoder: `encoder := capnp.New` + packing + `Encoder(w)`,
		Encode: build + `
if err != nil {
	return err
}
return encoder.Encode(framer.Message())`,
		NewDecoder: "decoder := capnp.New" + packing + "Decoder(r)\ndecoder.MaxMessageSize = math.MaxUint32",
		Decode: `
msg, err := decoder.Decode()
if err != nil {
	return err
}
defer msg.Release()
msg.DepthLimit = depthLimit
msg.ResetReadLimit(math.MaxUint32)
root, err := wire.ReadRoot{{.Name}}(msg)
if err != nil {
	return err
}
err = Read{{.Name}}(m, root)`,
	}
}
