package thrift

import (
	"slices"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/results"
)

const library = "github.com/apache/thrift/lib/go/thrift"

// Backends generate its code.
var Backends = []gen.Backend{backend("thrift"), backend("thrift-nanos", "nanos")}

func backend(name string, modes ...string) gen.Backend {
	d := dialect
	d.UnixNanos = slices.Contains(modes, "nanos")
	return gen.Backend{
		Name:     name,
		Programs: []gen.Program{{Name: "thrift", Debian: "thrift-compiler", Brew: "thrift"}},
		Dialect:  d,
		Generate: generate,
		Imports:  []string{library},
		Adapters: []gen.Adapter{
			adapter(results.RowName("thrift", modes...), "binaryProtocol"),
			adapter(results.RowName("thrift", append(modes, "compact")...), "compactProtocol"),
		},
	}
}

func generate(job *gen.Job) error {
	if err := compile(job); err != nil {
		return err
	}
	f := job.NewFile("context", "io", library)
	f.Line("%s", coderSource)
	if err := job.Save("coder.go", f); err != nil {
		return err
	}
	return job.WriteConverters()
}

func adapter(variant, protocol string) gen.Adapter {
	return gen.Adapter{
		Variant: variant,
		Setup:   "c := newCoder(" + protocol + ")",
		Encode:  "c.output.Reset()\nreturn c.finish(buf, m.Write(c.ctx, c.writer))",
		Decode:  "err := c.close(m.Read(c.ctx, c.open(data)))",
		Native:  true,
		Stream: &gen.Stream{
			NewEncoder: "writer := c.writerTo(w)",
			Encode:     "return m.Write(c.ctx, writer)",
			NewDecoder: "reader := c.readerOf(r)",
			Decode:     "err := m.Read(c.ctx, reader)",
		},
	}
}

var coderSource = `var (
	binaryProtocol  = thrift.NewTBinaryProtocolFactoryConf(new(thrift.TConfiguration))
	compactProtocol = thrift.NewTCompactProtocolFactoryConf(new(thrift.TConfiguration))
)

// A coder does as TSerializer and TDeserializer do, without their copy of the
// input, and without that of the output when the buffer is reused.
type coder struct {
	ctx            context.Context
	protocol       thrift.TProtocolFactory
	output, input  *thrift.TMemoryBuffer
	writer, reader thrift.TProtocol
}

func newCoder(protocol thrift.TProtocolFactory) *coder {
	c := &coder{ctx: context.Background(), protocol: protocol, output: thrift.NewTMemoryBuffer(), input: thrift.NewTMemoryBuffer()}
	c.writer, c.reader = protocol.GetProtocol(c.output), protocol.GetProtocol(c.input)
	return c
}

func (c *coder) finish(buf []byte, err error) ([]byte, error) {` + gen.ReturnKept("c.output.Bytes()") + `
}

func (c *coder) open(data []byte) thrift.TProtocol {
	*c.input.Buffer = *bytes.NewBuffer(data)
	return c.reader
}

func (c *coder) close(err error) error {
	if err != nil {
		c.reader = c.protocol.GetProtocol(c.input) // the old one may be in the middle of a field
	}
	return err
}

// writerTo adds no buffer to that of w, which a Flush would empty after each message.
func (c *coder) writerTo(w io.Writer) thrift.TProtocol {
	return c.protocol.GetProtocol(&thrift.StreamTransport{Writer: w})
}

func (c *coder) readerOf(r io.Reader) thrift.TProtocol {
	return c.protocol.GetProtocol(thrift.NewStreamTransportR(r))
}`
