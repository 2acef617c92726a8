package wire

import "math/bits"

// A value's first byte says where it ends, so it can be skipped without its type.
// A number above maxSmall is a string of bytes; a signed one is zigzagged first.
// A time, or a value that marshals itself, is the string that it marshals to.
const (
	maxSmall    = 240 // up to here, the byte is the number
	markPadding = 243 // only after the message's value
	markCase    = 244 // an interface: the number of its concrete type, and the value
	markPointer = 245 // before a pointer's target, if that can be nil itself
	markEnd     = 246
	markStruct  = 247 // a number and a value for each field that is not zero, then markEnd
	markList    = 248 // a count, and that many values; a map alternates keys and elements
	markBytes   = 249 // a length, and that many bytes
	mark4Bytes  = 250
	mark3Bytes  = 251
	mark2Bytes  = 252
	mark1Byte   = 253
	mark0Bytes  = 254
	markNil     = 255
)

// The ways to write a number above maxSmall. The choice among them is a
// constant, so the compiler drops the code of the others.
const (
	uint1248 = iota // 1, 2, 4 or 8 bytes, little-endian
	uint48          // 4 or 8 bytes, little-endian
	uintGob         // as few bytes as hold it, big-endian
)

// wordBits is the width of int and uint.
const wordBits = bits.UintSize

// maxDepth limits the nesting of recursive types, which would otherwise overflow the stack.
const maxDepth = 10_000

// Zero fields take no bytes, so a short message can describe a vast value.
// Each element of a list or map therefore costs a credit for every 256 bytes
// of memory, and so does a large target of a pointer or an interface. A message
// has one credit for each of its bytes, and spareCredit more. The encoder pads
// one that has too few, so the decoder can refuse any that asks for more.
const spareCredit = 256
