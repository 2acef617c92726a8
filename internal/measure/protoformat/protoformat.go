// Package protoformat is Protocol Buffers under the user's own schema, for the checks of compatibility.
//
// Its reader is the official library, over the schema's descriptors and with no generated code.
// So every row is held to that library, whichever is the baseline.
package protoformat

import (
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/serbench/serbench/internal/measure/format"
)

const authority = "the official library"

type schema struct {
	root protoreflect.MessageDescriptor
}

// Of returns the format of one message.
func Of(message protoreflect.MessageDescriptor) format.Format {
	s := schema{message}
	return format.Format{Read: s.read, Authority: authority, Awkward: s.awkward, Rewrites: true, WhySize: s.whySize}
}
