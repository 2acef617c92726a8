package capnp

import (
	"slices"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/serializer/internal/builder"
)

// Backends generate its code.
var Backends = []gen.Backend{
	backend("capnp", false, append(adapters(), tuned, defaults)),
	backend("capnp-nanos", true, adapters("nanos")),
}

func backend(name string, nanos bool, adapters []gen.Adapter) gen.Backend {
	d := dialect
	d.UnixNanos = nanos
	return gen.Backend{
		Name:     name,
		Programs: []gen.Program{{Name: "capnp", Debian: "capnproto", Brew: "capnp"}},
		Dialect:  d,
		Generate: generate,
		Imports:  []string{module},
		Adapters: adapters,
	}
}

func generate(job *gen.Job) error {
	if err := compile(job); err != nil {
		return err
	}
	f := job.NewFile(module, module+"/packed", "encoding/binary")
	f.Line("%s\n\n%s", coderSource, framerSource)
	if err := job.Save("framer.go", f); err != nil {
		return err
	}
	if err := writeWriters(job); err != nil {
		return err
	}
	return builder.WriteReaders(job, accessors{})
}

// read returns statements that open a message, and then call our function with the given verb on its root.
func read(open, verb string) string {
	return "msg, err := " + open + `
if err == nil {
	err = readRoot(msg, wire.ReadRoot{{.Name}}, ` + verb + `{{.Name}}, m)
}`
}

func adapter(variant, setup, encode, open, prefix string) gen.Adapter {
	return gen.Adapter{
		Variant: variant,
		Setup:   setup,
		Encode:  encode,
		Decode:  read(open, prefix+"Read"),
		Peek:    read(open, prefix+"Peek") + "\nreturn err",
	}
}

// adapters returns the base, the unsafe and the packed one, under the modes of a schema.
func adapters(modes ...string) []gen.Adapter {
	with := func(packing, prefix string, more ...string) gen.Adapter {
		a := adapter(results.RowName("capnp", slices.Concat(modes, more)...), "c := newCoder()",
			"return c.encode"+packing+"(buf, writeRoot{{.Name}}, m)", "c.open"+packing+"(data)", prefix)
		if prefix == "" {
			a.Stream = stream(packing)
		}
		return a
	}
	return []gen.Adapter{with("", ""), with("", "Unsafe", results.ModeUnsafe), with("Packed", "", "packed")}
}

func stream(packing string) *gen.Stream {
	return &gen.Stream{
		NewEncoder: "encoder := capnp.New" + packing + "Encoder(w)",
		Encode:     "return c.send(encoder, writeRoot{{.Name}}, m)",
		NewDecoder: "decoder := capnp.New" + packing + "Decoder(r)\ndecoder.MaxMessageSize = math.MaxUint32",
		Decode:     read("c.receive(decoder)", "Read"),
	}
}

var (
	tuned = adapter("capnp+tuned", "framer := NewFramer()", "return framer.encode(writeRoot{{.Name}}, m)", "framer.Open(data)", "")

	defaults = adapter("capnp+defaults", "", "return marshal(writeRoot{{.Name}}, m)", "capnp.Unmarshal(data)", "")
)
