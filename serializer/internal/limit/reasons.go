package limit

import (
	"reflect"
	"slices"
	"strings"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/source/schema"
)

// Unknown is the reason against a type for which a library has no encoding.
func Unknown(t *schema.Type) string { return "it has no encoding for " + t.Display }

// IsComplex reports whether t is complex64 or complex128.
func IsComplex(t *schema.Type) bool {
	return t.Kind == schema.Other && strings.HasPrefix(t.Display, "complex")
}

// IsInterface reports whether t is an interface, with or without methods.
func IsInterface(t *schema.Type) bool { return t.Kind == schema.Interface }

// IsAny reports whether t is an interface without methods.
func IsAny(t *schema.Type) bool { return IsInterface(t) && !t.HasMethods }

// Common gives the reasons that hold for most self-describing formats.
func Common(t *schema.Type) string {
	switch {
	case t.Kind == schema.Other:
		return Unknown(t)
	case t.HasMethods && len(t.Cases) == 0:
		return "it cannot tell which type to decode into the interface " + t.Display
	}
	return ""
}

// CommonOrUintptr is [Common] for a library that has no encoding for uintptr either.
func CommonOrUintptr(t *schema.Type) string {
	if t.Kind == schema.Uintptr {
		return Unknown(t)
	}
	return Common(t)
}

// TextKeys gives the reason against a map whose keys cannot be written as text.
func TextKeys(t *schema.Type) string {
	if t.Kind != schema.Map || t.Key.Kind == schema.String || t.Key.Kind.IsInteger() || slices.Contains(t.Key.Forms, schema.Text) {
		return ""
	}
	return "a map key must be a string or an integer, or marshal itself to text; " + t.Key.Display + " does not"
}

// TryJSON is [Try] for the libraries modelled on encoding/json.
func TryJSON(c codec.Codec, rt reflect.Type) (codec.Codec, error) {
	return Try(c, rt, nil, JSON(), JSONHooks...)
}

// JSONHooks are the methods by which a type decodes itself for those libraries.
var JSONHooks = []string{"UnmarshalJSON", "UnmarshalText"}

// JSON gives their reasons. Some take kinds of map key beyond those of encoding/json.
func JSON(moreKeys ...schema.Kind) func(*schema.Type) string {
	return func(t *schema.Type) string {
		if t.Kind == schema.Map && !slices.Contains(moreKeys, t.Key.Kind) {
			return TextKeys(t)
		}
		return Common(t)
	}
}

// Cases gives the reason against an interface with methods, if why has one
// against a declared type. An empty interface can take such a value untyped.
func Cases(t *schema.Type, why func(held *schema.Type) string) string {
	for _, held := range t.Cases {
		if reason := why(held); reason != "" && t.HasMethods {
			return "it cannot decode " + held.Display + " into the interface " + t.Display + ": " + reason
		}
	}
	return ""
}

// IsTime reports whether t is time.Time itself.
func IsTime(t *schema.Type) bool { return t.Kind == schema.Time && t.PkgPath == "time" }

// Base returns the type that t points to, or else t.
func Base(t *schema.Type) *schema.Type {
	if t.Kind == schema.Pointer {
		return t.Elem
	}
	return t
}
