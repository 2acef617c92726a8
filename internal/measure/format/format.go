// Package format reads messages as a program with no Go type would, and derives awkward inputs from them.
//
// The readers are exact, where a library's are not: a number keeps every digit,
// a repeated key stays repeated, and text that is not UTF-8 stays as it is.
// They share no code with the libraries whose bytes they judge.
package format

import (
	"github.com/serbench/serbench/internal/measure/tree"
	"github.com/serbench/serbench/internal/source/schema"
)

// The formats that have a reader, as serializers name them.
const (
	JSON        = "JSON"
	ProtoJSON   = "ProtoJSON"
	MessagePack = "MessagePack"
	CBOR        = "CBOR"
	BSON        = "BSON"
	Protobuf    = "Protocol Buffers"
	Avro        = "Avro"
	XDR         = "XDR"
)

// A Format is what is known of a kind of message without any serializer.
type Format struct {
	// Read returns the document in one whole message. It is nil if there is no reader.
	Read func(message []byte) (tree.Node, error)

	// Authority, if set, names the library that Read calls. Each row is then held to it too, whichever is the baseline.
	Authority string

	// Awkward derives inputs from sound messages.
	Awkward func(messages [][]byte) []Input

	// Text is set if people can read the Form of a node.
	Text bool

	// Rewrites asks that each row also write the captured messages again,
	// since the format lets a reader keep what its type has no field for.
	Rewrites bool

	// WhySize, if set, says why messages have another size than the captured ones. Its words hold no values.
	WhySize func(captured, written [][]byte) string
}

// An Input is a message that libraries may treat in different ways.
type Input struct {
	Label string    // such as "a repeated key"; it holds none of a user's values
	Path  tree.Path // where that is, unless the label says
	Bytes []byte

	// Plain, if set, is the message before the change. What a row gets wrong there is not the input's doing.
	Plain []byte

	Rewrite bool // what the rows write after reading it counts too
	Noted   bool // a difference is worth the row's note

	// Ordinary is set for a sound message with a value that samples often lack, and that libraries spell in different ways.
	Ordinary bool
}

// Of returns the named format, for a type with that model and those field names.
func Of(name string, model *schema.Type, names Names) Format {
	switch name {
	case JSON, ProtoJSON:
		return Format{Read: readJSON, Awkward: twister{jsonSyntax, readJSON, names}.inputs, Text: true}
	case MessagePack:
		return Format{Read: readMessagePack, Awkward: twister{messagePackSyntax, readMessagePack, names}.inputs}
	case CBOR:
		return Format{Read: readCBOR, Awkward: twister{cborSyntax, readCBOR, names}.inputs}
	case BSON:
		return Format{Read: readBSON, Awkward: twister{bsonSyntax, readBSON, names}.inputs}
	case Protobuf:
		return Format{Read: readProtobuf, Awkward: protobufInputs}
	case Avro:
		return Format{Read: avroReader(model), Awkward: framingInputs}
	case XDR:
		return Format{Read: xdrReader(model), Awkward: framingInputs}
	}
	return Format{Awkward: framingInputs}
}

// Detect returns the format that describes itself and that all the messages are in, or "".
func Detect(messages [][]byte, model *schema.Type) string {
	// One byte is a small number in several formats, so a collection must be seen as one.
	wantsItems := len(model.Forms) == 0 && model.Kind != schema.Bytes && (model.Kind == schema.Struct || model.Elem != nil)
	for _, name := range []string{JSON, BSON, MessagePack, CBOR} {
		hasItems := false
		readsAll := All(messages, func(message []byte) bool {
			n, err := Of(name, model, nil).Read(message)
			for n.Kind == tree.Tagged {
				n = n.Items[0]
			}
			hasItems = hasItems || n.Kind == tree.List || n.Kind == tree.Map
			return err == nil
		})
		if readsAll && (hasItems || !wantsItems || name == JSON) {
			return name
		}
	}
	return ""
}

// All reports whether there are messages, and each of them passes a test.
func All(messages [][]byte, passes func([]byte) bool) bool {
	for _, message := range messages {
		if !passes(message) {
			return false
		}
	}
	return len(messages) > 0
}
