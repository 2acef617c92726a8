package protobuf

import (
	"bytes"
	"fmt"
	"go/format"
	"math"
	"strconv"
	"strings"
	"unicode"

	"google.golang.org/protobuf/reflect/protoreflect"
)

// Where the plain struct is declared. The path lets it import package plain, which the rows' code cannot.
const (
	PlainPackage = "message"
	PlainPath    = "github.com/serbench/serbench/serbenchproto/" + PlainPackage
	PlainFile    = "types.go"
)

// Declare returns the Go files of the package at [PlainPath], and the name of the root's struct.
// [PlainFile] has the structs, and the other file their conversions.
func (s *Schema) Declare() (files map[string][]byte, root string, err error) {
	messages := s.messages()
	taken := scope{"Descriptor": true, "ToMessage": true, "FromMessage": true, "Marshal": true, "Unmarshal": true, "Load": true, "Confine": true}
	names := map[protoreflect.MessageDescriptor]string{}
	for _, md := range messages {
		short := strings.TrimPrefix(string(md.FullName()), string(md.ParentFile().Package()))
		names[md] = taken.claim(goName(short), goName(string(md.FullName())))
	}
	var text bytes.Buffer
	fmt.Fprintf(&text, "package %s\n", PlainPackage)
	for _, md := range messages {
		fmt.Fprintf(&text, "\n// %s stands for the message %s.\ntype %[1]s struct {\n", names[md], md.FullName())
		fieldNames := scope{"SerbenchMend": true}
		for _, fd := range fieldsOf(md) {
			fmt.Fprintf(&text, "%s %s `%s`\n", fieldNames.claim(goName(string(fd.Name()))), goType(fd, names), tagOf(fd))
		}
		text.WriteString("}\n")
	}
	root = names[s.root]
	types, err := format.Source(text.Bytes())
	return map[string][]byte{PlainFile: types, "convert.go": fmt.Appendf(nil, conversions, PlainPackage, root, s.Set, s.Message)}, root, err
}

const conversions = `package %s

import (
	"reflect"
	"sync"

	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/source/protobuf/plain"
)

// Descriptor describes the message, with bytes in the place of its strings.
var Descriptor = sync.OnceValue(func() protoreflect.MessageDescriptor {
	md, err := plain.OpenLax([]byte(%[3]q), %[4]q)
	if err != nil {
		panic(err)
	}
	return md
})

func ToMessage(m protoreflect.Message, v any)   { plain.ToMessage(m, v) }
func FromMessage(v any, m protoreflect.Message) { plain.FromMessage(v, m) }
func Marshal(v any) ([]byte, error)             { return plain.Marshal(Descriptor(), v) }
func Unmarshal(data []byte, v any) error        { return plain.Unmarshal(Descriptor(), data, v) }

// Load returns a pointer to the value of one message.
func Load(_ reflect.Type, data []byte) (any, error) {
	v := new(%[2]s)
	return v, Unmarshal(data, v)
}

var mend = plain.Mend

// SerbenchMend turns a value that was made up for the struct into a valid message.
func (v *%[2]s) SerbenchMend() { mend(Descriptor(), v) }

// Confine keeps mended values to those that the user's generated type can hold. It returns its argument.
func Confine(generated codec.Native) codec.Native {
	mend = func(md protoreflect.MessageDescriptor, v any) { plain.Confine(md, v, generated) }
	return generated
}
`

// A scope holds the Go names that are taken.
type scope map[string]bool

// claim takes the first wish that is free, or else the last with a number.
func (s scope) claim(wishes ...string) string {
	last := wishes[len(wishes)-1]
	for n := 2; s[wishes[0]]; n++ {
		wishes = append(wishes[1:], last+strconv.Itoa(n))
	}
	s[wishes[0]] = true
	return wishes[0]
}

// goName makes "TraceId" of "trace_id", and "SpanEvent" of "Span.Event".
func goName(name string) string {
	var joined string
	for _, word := range strings.FieldsFunc(name, func(r rune) bool { return r == '_' || r == '.' }) {
		joined += strings.ToUpper(word[:1]) + word[1:]
	}
	if joined == "" || !unicode.IsLetter(rune(joined[0])) {
		return "X" + joined
	}
	return joined
}

var scalarTypes = map[protoreflect.Kind]string{
	protoreflect.BoolKind: "bool", protoreflect.StringKind: "string", protoreflect.BytesKind: "[]byte",
	protoreflect.FloatKind: "float32", protoreflect.DoubleKind: "float64", protoreflect.EnumKind: "int32",
	protoreflect.Int32Kind: "int32", protoreflect.Sint32Kind: "int32", protoreflect.Sfixed32Kind: "int32",
	protoreflect.Int64Kind: "int64", protoreflect.Sint64Kind: "int64", protoreflect.Sfixed64Kind: "int64",
	protoreflect.Uint32Kind: "uint32", protoreflect.Fixed32Kind: "uint32",
	protoreflect.Uint64Kind: "uint64", protoreflect.Fixed64Kind: "uint64",
}

func goType(fd protoreflect.FieldDescriptor, names map[protoreflect.MessageDescriptor]string) string {
	elem := scalarTypes[element(fd).Kind()] + names[element(fd).Message()]
	switch {
	case fd.IsMap():
		return "map[" + scalarTypes[fd.MapKey().Kind()] + "]" + elem
	case fd.IsList():
		return "[]" + elem
	case fd.HasPresence():
		return "*" + elem
	}
	return elem
}

// tagOf has the json tag that protoc-gen-go writes. Other schemas get the field's number too, if they all can hold it.
func tagOf(fd protoreflect.FieldDescriptor) string {
	tag := fmt.Sprintf(`json:"%s,omitempty" pb:"%d"`, fd.Name(), fd.Number())
	if fd.Number() <= math.MaxInt16 {
		tag += fmt.Sprintf(` serbench:"%d"`, fd.Number())
	}
	if oneof := fd.ContainingOneof(); oneof != nil && !oneof.IsSynthetic() {
		tag += fmt.Sprintf(` oneof:"%s"`, oneof.Name())
	}
	if enum := element(fd).Enum(); enum != nil {
		var values []string
		for i := range enum.Values().Len() {
			values = append(values, fmt.Sprintf("%s=%d", enum.Values().Get(i).Name(), enum.Values().Get(i).Number()))
		}
		tag += fmt.Sprintf(` enum:"%s"`, strings.Join(values, ","))
	}
	return tag
}
