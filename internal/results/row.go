package results

import (
	"slices"
	"strings"
)

// The modes that change a row's job. Any other is an option of its library.
const (
	ModeNative = "native"
	ModeReuse  = "reuse"
	ModeStream = "stream"
	ModeUnsafe = "unsafe"
)

// The modes that combine with no other.
const (
	ModeDefaults = "defaults" // the library's plain calls, with no option
	ModeSorted   = "sorted"   // its deterministic option
	ModeTuned    = "tuned"    // code of ours in place of a call that it offers
)

// The rows that serialize nothing.
const (
	FloorNoop = "floor-noop"
	FloorCopy = "floor-copy"
)

// IsFloor reports whether the named row serializes nothing.
func IsFloor(row string) bool { return row == FloorNoop || row == FloorCopy }

// Row describes a serializer with its modes.
type Row struct {
	Name       string   `json:"name"`
	Serializer string   `json:"serializer"`
	Modes      []string `json:"modes,omitempty"`
	Features   []string `json:"features,omitempty"`
	Settings   []string `json:"settings,omitempty"` // what is not the library's default
}

// RowName joins a serializer and its modes, in alphabetical order.
func RowName(serializer string, modes ...string) string {
	return strings.Join(append([]string{serializer}, slices.Sorted(slices.Values(modes))...), "+")
}

// split undoes [RowName].
func split(row string) (serializer string, modes []string) {
	parts := strings.Split(row, "+")
	return parts[0], parts[1:]
}

// SerializerOf returns a row's name without any mode.
func SerializerOf(row string) string {
	serializer, _ := split(row)
	return serializer
}

// HasMode reports whether the named row has a mode.
func HasMode(row, mode string) bool {
	_, modes := split(row)
	return slices.Contains(modes, mode)
}

// Without returns a row's name with some modes taken out.
func Without(row string, modes ...string) string {
	serializer, own := split(row)
	return RowName(serializer, slices.DeleteFunc(own, func(m string) bool { return slices.Contains(modes, m) })...)
}

// Variant returns a row's name without the harness's own policies: the name
// of the codec that it runs.
func Variant(row string) string { return Without(row, ModeNative, ModeReuse, ModeStream) }

// Job names what the named row does, such as "reuse+unsafe"; it is empty for
// the base job. Only rows with the same job are ranked against each other.
func Job(row string) string {
	job := []string{ModeNative, ModeReuse, ModeStream, ModeUnsafe}
	return strings.Join(slices.DeleteFunc(job, func(mode string) bool { return !HasMode(row, mode) }), "+")
}
