package avro

import (
	"slices"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/results"
)

// Hamba is github.com/hamba/avro or a fork of it, which has the same calls.
type Hamba struct {
	Name, Module string
	Limits       []string // the fields of its Config that bound a count of elements
}

// Serializer describes the library and its variants.
func (h Hamba) Serializer(notes string) codec.Serializer {
	options := []codec.Option{
		{Name: "reading Reader.Error, of which Unmarshal drops io.EOF"},
		{Name: "Config.MaxByteSliceSize = 16 MiB"},
	}
	for _, limit := range h.Limits {
		options = append(options, codec.Option{Name: "Config." + limit + " = " + MaxElements})
	}
	settings := slices.Concat(Settings, []string{"Config.DisableBlockSizeHeader", "a Writer and a Reader are kept"})
	for _, option := range options {
		settings = append(settings, option.Name)
	}
	return codec.Serializer{
		Name:          h.Name,
		Module:        h.Module,
		Format:        "Avro",
		Licence:       "MIT",
		CrossLanguage: true,
		Features:      TwinFeatures,
		Settings:      settings,
		Causes:        Causes,
		Notes:         notes,
		Variants: Variants(
			codec.Variant{Options: options, Reuse: true, Stream: true},
			codec.Variant{Modes: []string{results.ModeDefaults}},
		),
	}
}

// Backends generate its code.
func (h Hamba) Backends() []gen.Backend {
	return Library{
		Name:     h.Name,
		Imports:  []string{h.Module},
		Unions:   hambaUnions(),
		Generate: h.generate,
		Adapters: []gen.Adapter{hambaBase, hambaDefaults},
	}.Backends()
}

var hambaBase = gen.Adapter{
	Setup:  "c := newCoder({{.Name}}Schema)",
	Encode: "return c.encode(buf, m)",
	Decode: "err := c.decode(data, m)",
	Stream: &gen.Stream{
		NewEncoder: "writer := c.writerTo(w)",
		Encode:     "writer.WriteVal(c.schema, m)\nreturn writer.Flush()",
		NewDecoder: "reader := c.readerOf(r)",
		Decode:     "reader.ReadVal(c.schema, m)\nerr := reader.Error",
	},
}

var hambaDefaults = gen.Adapter{
	Variant: results.ModeDefaults,
	Setup:   "schema := avro.MustParse({{.Name}}Schema)\nregister(avro.DefaultConfig)",
	Encode:  "return avro.Marshal(schema, m)",
	Decode:  "err := avro.Unmarshal(schema, data, m)",
}

var hambaCoder = `// A coder encodes and decodes the values of one schema.
type coder struct {
	schema avro.Schema
	config avro.API
	writer *avro.Writer
	reader *avro.Reader
}

func newCoder(schema string) *coder {
	c := &coder{schema: avro.MustParse(schema), config: settings.Freeze()}
	register(c.config)
	c.writer, c.reader = c.writerTo(nil), avro.NewReader(nil, 0, avro.WithReaderConfig(c.config))
	return c
}

func (c *coder) writerTo(w io.Writer) *avro.Writer {
	return avro.NewWriter(w, 512, avro.WithWriterConfig(c.config))
}

func (c *coder) readerOf(r io.Reader) *avro.Reader {
	return avro.NewReader(r, 4096, avro.WithReaderConfig(c.config))
}

func (c *coder) encode(buf []byte, m any) ([]byte, error) {
	c.writer.Reset(nil)
	c.writer.Error = nil
	c.writer.WriteVal(c.schema, m)
	err := c.writer.Error` + gen.ReturnKept("c.writer.Buffer()") + `
}

func (c *coder) decode(data []byte, m any) error {
	c.reader.Reset(data).Error = nil
	c.reader.ReadVal(c.schema, m)
	return c.reader.Error
}
`

func (h Hamba) generate(job *gen.Job) error {
	if err := WriteTwins(job); err != nil {
		return err
	}
	f := job.NewFile(h.Module, "io")
	f.Line("var settings = avro.Config{\nDisableBlockSizeHeader: true,\nMaxByteSliceSize: 1 << 24,")
	for _, limit := range h.Limits {
		f.Line("%s: %s,", limit, MaxElements)
	}
	f.Line("}\n\n%s", hambaCoder)
	writeRegister(f, job.Layout)
	return job.Save("coder.go", f)
}
