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

// The rows that serialize nothing.
const (
	FloorNoop = "floor-noop"
	FloorCopy = "floor-copy"
)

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

// HasMode reports whether the named row has a mode.
func HasMode(row, mode string) bool {
	return slices.Contains(strings.Split(row, "+")[1:], mode)
}

// Without returns a row's name with some modes taken out.
func Without(row string, modes ...string) string {
	parts := strings.Split(row, "+")
	return RowName(parts[0], slices.DeleteFunc(parts[1:], func(m string) bool { return slices.Contains(modes, m) })...)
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
