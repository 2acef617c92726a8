// Package manual writes the code that the users of a library of primitives
// write by hand: for each record, functions that size, marshal and unmarshal it.
package manual

import (
	"fmt"
	"strings"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
)

// TwiceSetting is a cost that sizing beforehand brings.
const TwiceSetting = "a value that marshals itself, such as a decimal, does so once for its size and once for its bytes"

// A Primitive is how a library carries one Go type. Its code has $ for the
// value, and works on the bytes bs at the offset n.
type Primitive struct {
	Type  string
	Fixed int // the size, if every value has the same

	Size      string // an expression; not needed if Fixed is set
	Marshal   string // a statement that advances n
	Unmarshal string // statements that advance n, or return an error
}

// A Printer prints functions that work straight on a Go value.
type Printer struct {
	*gen.File
	Fail string // the statement that returns err
}

// CanFail reports whether marshaling a t can end in an error: from a value's own
// method, or for a type that an interface may not hold.
func CanFail(t *schema.Type) bool {
	for _, inner := range t.All() {
		if inner.Kind == schema.Opaque || inner.Kind == schema.Interface {
			return true
		}
	}
	return false
}

// Code prints code with value in place of each $.
func (p *Printer) Code(code, value string) { p.Line("%s", strings.ReplaceAll(code, "$", value)) }

// Check prints a statement that sets err, and the return if it failed.
func (p *Printer) Check(format string, args ...any) {
	p.Line("if %s; err != nil {\n%s\n}", fmt.Sprintf(format, args...), p.Fail)
}

// Form declares form, the bytes that the opaque value src marshals itself to.
func (p *Printer) Form(src string, t *schema.Type) {
	marshal, _ := t.Forms[0].Methods()
	p.Line("form, err := %s()\nif err != nil {\n%s\n}", gen.Select(src, marshal), p.Fail)
}

// FormToSize is Form in a function that has no error to return.
func (p *Printer) FormToSize(src string, t *schema.Type) {
	marshal, _ := t.Forms[0].Methods()
	p.Line("form, _ := %s() // marshaling reports the error", gen.Select(src, marshal))
}

// FromBytes fills an opaque value or an array of bytes from the variable named view.
func (p *Printer) FromBytes(dst, view string, t *schema.Type) {
	if t.Kind == schema.Array {
		p.CheckLength("len("+view+")", t)
		p.Line("copy(%s[:], %s)", dst, view)
		return
	}
	// The zero value of some types marshals to nothing, which they cannot unmarshal.
	_, unmarshal := t.Forms[0].Methods()
	p.Line("if len(%s) > 0 {", view)
	p.Check("err := %s(%s)", gen.Select(dst, unmarshal), view)
	p.Line("}")
}

// CheckLength prints the return of an error unless length is that of the array.
func (p *Printer) CheckLength(length string, array *schema.Type) {
	p.Line("if %s != %d {", length, array.Len)
	failure := fmt.Sprintf("fmt.Errorf(\"got %%d elements for an array of %d\", %s)", array.Len, length)
	p.Line("%s%s\n}", strings.TrimSuffix(p.Fail, "err"), failure)
}
