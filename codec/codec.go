// Package codec is what an adapter implements.
//
// A [Serializer] describes a library and lists its variants. Each [Variant]
// makes a [Codec] for one Go type. The harness owns the loop, the buffers and
// the targets, so a Codec does one message's work and nothing else.
package codec

import (
	"io"
	"reflect"
)

// A Codec encodes and decodes values of one Go type T. Every v is a *T.
// It is used by one goroutine, so it may keep encoders and scratch space.
type Codec struct {
	// Encode returns the bytes of v. Given a nil buf, it returns fresh bytes,
	// allocated as the library's ordinary Marshal would. Given an empty buf,
	// the caller is done with the last result: Encode may write into buf or
	// return storage of its own.
	Encode func(buf []byte, v any) ([]byte, error)

	// Decode fills the zero value at v from one message, without changing
	// data. Only in an "unsafe" variant may v point into data afterwards.
	Decode func(data []byte, v any) error

	// Peek, if set, stores the workload's peek field in v and reads no more
	// than it needs for that.
	Peek func(data []byte, v any) error

	// Native, if set, works on the library's own generated type.
	Native *Native

	// Stream, if set, is the library's own API for writers and readers.
	Stream *Stream

	// ReadOnly marks a library that cannot encode. Encode then only makes
	// its input, and is not timed.
	ReadOnly bool

	// Warning is shown beside this codec's numbers.
	Warning string

	// GoOnly, if set, says why programs in other languages cannot read this
	// type's bytes, although they read the format.
	GoOnly string
}

// Native is a codec without the conversion from and to T. Every m points to
// the library's own type.
type Native struct {
	New  func() (m any)       // points to a zero value
	From func(m, v any) error // fills m from v
	To   func(m, v any) error // fills v from m

	Encode func(buf []byte, m any) ([]byte, error)
	Decode func(data []byte, m any) error
}

// Stream makes encoders and decoders that carry many messages, one after
// another. The writer and the reader are buffered already.
type Stream struct {
	// NewEncoder's function hands all of v's message to w before it returns.
	NewEncoder func(w io.Writer) (encode func(v any) error)

	// NewDecoder's function fills the zero value at v from the next message.
	// It may read ahead. The value owns its memory.
	NewDecoder func(r io.Reader) (decode func(v any) error)
}

// Generated is the result of generating code for one variant and one type.
type Generated struct {
	Variant string // such as "msgp+unsafe"
	Type    reflect.Type
	New     func() Codec

	// Compiler is the native program that wrote the code, such as "flatc 2.0.8".
	// Its version need not be the library's.
	Compiler string

	// If New is nil, one of these says why.
	Err     error  // the library cannot express the type
	Skipped string // it could, but no code was generated
}

// UnsupportedError says that a library cannot express a type.
type UnsupportedError struct {
	Field  string // a path such as "Lines[].Price"; empty for the type itself
	Reason string
}

func (e *UnsupportedError) Error() string {
	if e.Field == "" {
		return e.Reason
	}
	return e.Field + ": " + e.Reason
}
