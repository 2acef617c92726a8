package codec1248

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
)

// An emitter prints one method to encode and one to decode each composite
// type, however often it occurs. The format has all of Go's kinds, so it works
// from the types themselves, which its dialect keeps as they are.
type emitter struct {
	*gen.File
	names   map[*schema.Type]string
	taken   map[string]bool
	pending []func() // prints the functions that have been called and not yet declared
	zeros   map[*schema.Type]bool
}

func emit(job *gen.Job) *gen.File {
	e := &emitter{File: job.NewFile(), names: map[*schema.Type]string{}, taken: map[string]bool{}, zeros: map[*schema.Type]bool{}}
	for _, root := range job.Roots {
		name, goType := root.Name, e.Type(root.Type)
		e.Line("// Marshal%s appends the message of v to buf, which may be nil.", name)
		e.Line("func Marshal%s(buf []byte, v *%s) ([]byte, error) {", name, goType)
		e.Line("var e encoder\ne.Start(buf)\n%s\nreturn e.Finish()\n}\n", e.write(gen.Deref("v"), root.Type))
		e.Line("// Unmarshal%s fills the zero value at v from a message.", name)
		e.Line("func Unmarshal%s(data []byte, v *%s) error {", name, goType)
		e.Line("var d decoder\nd.Start(data)\n%s\nreturn d.Finish()\n}\n", e.read(gen.Deref("v"), root.Type))
	}
	for i := 0; i < len(e.pending); i++ {
		e.pending[i]()
	}
	return e.File
}

// name returns what t's methods are called after, and sees that they are declared.
func (e *emitter) name(t *schema.Type) string {
	if e.names[t] == "" {
		base := describe(t)
		name := base
		for n := 2; e.taken[name]; n++ {
			name = base + strconv.Itoa(n)
		}
		e.names[t], e.taken[name] = name, true
		e.pending = append(e.pending, func() { e.encodeMethod(t); e.decodeMethod(t) })
	}
	return e.names[t]
}

var notInName = regexp.MustCompile(`[\w./~%+-]+\.|[^\pL\pN]`)

func describe(t *schema.Type) string {
	switch {
	case t.Name != "":
		return notInName.ReplaceAllString(t.Name, "")
	case t.Elem != nil && t.Kind != schema.Bytes:
		return describe(t.Elem) + title(t.Kind)
	}
	return title(t.Kind)
}

func title(kind schema.Kind) string {
	if kind == schema.Bytes {
		return "Bytes"
	}
	return strings.ToUpper(string(kind[:1])) + string(kind[1:])
}

// primitive returns the Go type in which the methods of package wire carry t,
// with the name of the one that writes it and the call of the one that reads it.
func primitive(t *schema.Type) (goType, write, read string) {
	width := strconv.Itoa(8 * t.Size)
	if t.Kind == schema.Int || t.Kind == schema.Uint || t.Kind == schema.Uintptr {
		width = "wordBits"
	}
	switch method := title(t.Kind); {
	case t.Kind.IsSigned():
		return "int64", "Int", "IntN(" + width + ")"
	case t.Kind.IsUnsigned():
		return "uint64", "Uint", "UintN(" + width + ")"
	case t.Kind == schema.Time:
		return "time.Time", method, method + "()"
	case t.Kind.IsScalar(), t.Kind == schema.Bytes:
		return string(t.Kind), method, method + "()"
	}
	return "", "", ""
}

// nilable also tells the types whose methods take and return values from those that take pointers.
func nilable(t *schema.Type) bool {
	switch t.Kind {
	case schema.Bytes, schema.Slice, schema.Map, schema.Pointer, schema.Interface:
		return true
	}
	return false
}

// write returns the statement that encodes src, which has an address.
func (e *emitter) write(src string, t *schema.Type) string {
	switch goType, method, _ := primitive(t); {
	case goType != "":
		return fmt.Sprintf("e.%s(%s)", method, gen.Convert(goType, e.Type(t), src))
	case t.IsByteArray():
		return fmt.Sprintf("e.Bytes(%s[:])", src)
	case nilable(t):
		return fmt.Sprintf("e.encode%s(%s)", e.name(t), gen.Plainly(src))
	}
	return fmt.Sprintf("e.encode%s(%s)", e.name(t), gen.Addr(src))
}

// read returns the statement that decodes into dst, which is zero.
func (e *emitter) read(dst string, t *schema.Type) string {
	switch goType, _, call := primitive(t); {
	case goType != "":
		return gen.Plainly(dst) + " = " + gen.Convert(e.Type(t), goType, "d."+call)
	case t.IsByteArray():
		return fmt.Sprintf("d.ByteArray(%s[:])", dst)
	case nilable(t):
		return fmt.Sprintf("%s = d.decode%s()", gen.Plainly(dst), e.name(t))
	}
	return fmt.Sprintf("d.decode%s(%s)", e.name(t), gen.Addr(dst))
}

// guarded reports whether t's methods count their depth. Every cycle of types
// passes through a named type or an interface.
func guarded(t *schema.Type) bool {
	return (t.Name != "" || t.Kind == schema.Interface) && t.IsRecursive()
}

// creditBytes is the memory that one credit buys; see internal/wire/format.go.
const creditBytes = 256

func credits(t *schema.Type) int { return max(1, (t.Size+creditBytes-1)/creditBytes) }

// mapCredits is the cost of each key and of each element.
func mapCredits(t *schema.Type) int { return (credits(t.Key) + credits(t.Elem) + 1) / 2 }
