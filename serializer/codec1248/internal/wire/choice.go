// Package wire is the part of codec1248 that is the same for every type.
//
// Generated code cannot import it. The back end copies its files into each
// generated package instead, all but this one, which it writes anew.
package wire

const (
	integers       = uint1248
	reversedFloats = true
)
