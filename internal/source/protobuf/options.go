package protobuf

import (
	"iter"

	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/descriptorpb"
)

// The numbers of gogoproto's options for a field.
const (
	gogoNullable   = 65001
	gogoCustomType = 65003
	gogoStdTime    = 65010
	gogoStdPeriod  = 65011
)

// gogoOptions notes the options by which gogo gives a field another Go type, which the rows lack.
type gogoOptions struct {
	retyped bool
	custom  []string // the fields whose bytes a type of the user's reads
}

func (g *gogoOptions) note(field string, options *descriptorpb.FieldOptions) {
	for number := range optionsIn(options) {
		g.retyped = g.retyped || number == gogoCustomType || number == gogoStdTime || number == gogoStdPeriod
		if number == gogoCustomType {
			g.custom = append(g.custom, field)
		}
	}
}

// optionsIn goes by the bytes, which are the same whether or not the file that declares an option is known.
func optionsIn(options proto.Message) iter.Seq2[protowire.Number, []byte] {
	data, _ := proto.MarshalOptions{AllowPartial: true}.Marshal(options) // what fails holds no option of gogo's
	return wireFields(data)
}

// wireFields yields each field of well-formed data, with its tag.
func wireFields(data []byte) iter.Seq2[protowire.Number, []byte] {
	return func(yield func(protowire.Number, []byte) bool) {
		for rest := data; len(rest) > 0; {
			number, _, length := protowire.ConsumeField(rest)
			if length < 0 || !yield(number, rest[:length]) {
				return
			}
			rest = rest[length:]
		}
	}
}

// dropCustomOptions takes the extensions out of a descriptor, since the files that declare them are gone.
// It leaves gogoproto.nullable as an unknown field, for the row gogo.
func dropCustomOptions(descriptor protoreflect.Message) {
	walk(descriptor, func(m protoreflect.Message) {
		var kept []byte
		if options, ok := m.Interface().(*descriptorpb.FieldOptions); ok {
			for number, field := range optionsIn(options) {
				if number == gogoNullable {
					kept = field
				}
			}
		}
		m.SetUnknown(kept)
		for fd := range m.Range {
			if fd.IsExtension() {
				m.Clear(fd)
			}
		}
	})
}

// walk visits m, and then every message within it.
func walk(m protoreflect.Message, visit func(protoreflect.Message)) {
	visit(m)
	for fd, value := range m.Range {
		switch {
		case element(fd).Message() == nil:
		case fd.IsMap():
			for _, elem := range value.Map().Range {
				walk(elem.Message(), visit)
			}
		case fd.IsList():
			for i := range value.List().Len() {
				walk(value.List().Get(i).Message(), visit)
			}
		default:
			walk(value.Message(), visit)
		}
	}
}
