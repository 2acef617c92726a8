// Package builder has what the back ends share whose formats have no structs
// to fill: a message is written through a builder and read through accessors.
//
// Reading is the same in all of them, and [WriteReaders] prints it. The order
// of writing is each format's own, so it prints that itself, with a [Code].
package builder

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
)

// Widen gives the machine's own integers a width.
var Widen = map[schema.Kind]schema.Kind{schema.Int: schema.Int64, schema.Uint: schema.Uint64, schema.Uintptr: schema.Uint64}

// Listable reports whether w can be an element of a list in every such format.
// A pointer to a struct is listed as the struct, which stays empty for a nil.
func Listable(w *gen.Wire) bool {
	return w.Kind.IsScalar() || w.Kind == schema.Pointer && w.Elem.Record != nil && w.Elem.Record.Role == gen.Plain
}

// Title returns name with a capital.
func Title(name string) string { return strings.ToUpper(name[:1]) + name[1:] }

// Target returns the expression for the value that a record's pointer w stands for.
func Target(expr string, w *gen.Wire) string {
	if w.Required {
		return expr
	}
	return gen.Deref(expr)
}

// A Place is a field of a record in a message, or one element of that field.
type Place struct {
	Record string // the variable that has the record
	Field  *gen.Field
	List   string // the variable that has the list, if the library has a type for lists
	Index  string // empty for the field itself
}

// Code prints functions that return an error last.
type Code struct {
	*gen.File
	Fail string // the statement that returns err
	used map[string]int
}

// Func opens a function.
func (c *Code) Func(format string, args ...any) {
	c.used = map[string]int{}
	c.Line(format+" {", args...)
}

// Var names a new variable after the field that it is for. Its role is one
// word, which keeps the name apart from keywords, packages and parameters.
func (c *Code) Var(f *gen.Field, role string) string {
	name := gen.LowerCamel(f.Name) + role
	if c.used[name]++; c.used[name] > 1 {
		name += strconv.Itoa(c.used[name])
	}
	return name
}

// Check prints a call that returns an error.
func (c *Code) Check(format string, args ...any) {
	c.Line("if err := %s; err != nil {\n%s\n}", fmt.Sprintf(format, args...), c.Fail)
}

// Fetch prints a call that returns a value and an error, and returns the variable's name.
func (c *Code) Fetch(name, format string, args ...any) string {
	c.Line("%s, err := %s\nif err != nil {\n%s\n}", name, fmt.Sprintf(format, args...), c.Fail)
	return name
}

// If opens a block, unless the condition is empty, and returns what closes it.
func (c *Code) If(condition string) (end func()) {
	if condition == "" {
		return func() {}
	}
	c.Line("if %s {", condition)
	return func() { c.Line("}") }
}

// Leaf returns src as the number, bool, string or bytes that w says.
// What marshals itself is returned as bytes, even if w is a string.
func (c *Code) Leaf(src string, f *gen.Field, w *gen.Wire) string {
	switch w.Source.Kind {
	case schema.Opaque:
		marshal, _ := w.Source.Forms[0].Methods()
		return c.Fetch(c.Var(f, "Form"), "%s()", gen.Select(src, marshal))
	case schema.Array:
		return src + "[:]"
	case schema.Time:
		return gen.Select(c.asTime(src, w.Source), "UnixNano()")
	}
	return gen.Convert(string(w.Kind), c.Type(w.Source), src)
}

// Instant returns the two fields of a Timestamp for src, a time of type t.
func (c *Code) Instant(src string, t *schema.Type) (seconds, nanos string) {
	src = c.asTime(src, t)
	return gen.Select(src, "Unix()"), "int32(" + gen.Select(src, "Nanosecond()") + ")"
}

func (c *Code) asTime(src string, t *schema.Type) string {
	if t.PkgPath == "time" {
		return src
	}
	return gen.Convert("time.Time", c.Type(t), src)
}

// Present returns the condition under which the record that w points to is written, or "" if it always is.
func Present(src string, w *gen.Wire) string {
	if w.Required && !w.OmitsNil {
		return ""
	}
	return gen.Plainly(src) + " != nil"
}
