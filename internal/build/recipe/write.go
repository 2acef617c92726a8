package recipe

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
)

// Code is a row's recipe for the types of one package.
type Code struct {
	Declarations string      // to be printed once; it exports nothing
	Functions    []Functions // one for each type
	Notes        []string    // sentences that a caller must know
}

// Functions are the bodies of one type's functions. Any number of goroutines may call them.
type Functions struct {
	Marshal   string // of func(v *T) ([]byte, error)
	Append    string // of func(buf []byte, v *T) ([]byte, error)
	Unmarshal string // of func(data []byte, v *T) error, where *v is zero
}

// Write returns a row's code for the roots. It gives f the imports, and prints nothing.
// Concrete lists the types that their interfaces hold, in the order that numbers them in a message.
// It refuses a type of which the library would write more than the row did.
func (b Book) Write(f *gen.File, row string, roots, concrete []*schema.Type) (Code, error) {
	all, err := b.newDish(f, row, roots, concrete)
	if err != nil {
		return Code{}, err
	}
	if why := cmp.Or(all.leaks(), all.Block("refusal")); why != "" {
		return Code{}, errors.New(why)
	}
	w := writer{declarations: []string{all.Block("setup")}, pools: map[string][]string{}}
	code := Code{Notes: all.notes()}
	for i := range roots {
		one := all
		one.roots, one.Suffix = roots[i:i+1], suffix(i)
		w.declare(one.Block("each"))
		code.Functions = append(code.Functions, w.functions(one))
	}
	code.Declarations = strings.TrimSpace(strings.Join(w.declarations, "\n\n"))
	return code, all.err
}

func (d dish) notes() []string {
	notes := d.lines("notes")
	if d.Mode(results.ModeUnsafe) {
		notes = append(notes, "A decoded value may point into data, so do not change or reuse that while the value lives.")
	}
	return notes
}

func suffix(index int) string {
	if index == 0 {
		return ""
	}
	return strconv.Itoa(index + 1)
}

// A writer collects the declarations that the functions need, each once.
type writer struct {
	declarations []string
	pools        map[string][]string // the statements that fill each pool, by the stem of its name
}

func (w *writer) declare(text string) {
	if !slices.Contains(w.declarations, text) {
		w.declarations = append(w.declarations, text)
	}
}

func (w *writer) functions(d dish) Functions {
	f := Functions{Marshal: d.Block("marshal"), Append: d.kept("append"), Unmarshal: d.Block("unmarshal")}
	encoder := d.kept("encoder")
	if kept := cmp.Or(encoder, d.kept("appender")); kept != "" {
		pool := w.pool("encoders", kept)
		w.declare(appendKept)
		f.Append = fmt.Sprintf("return appendKept(&%s, buf, %s)", pool, d.V())
		if encoder != "" {
			f.Marshal = fmt.Sprintf("return appendKept(&%s, nil, %s)", pool, d.V())
		}
	}
	if f.Append == "" {
		f.Append = "message, err := " + asExpression(f.Marshal) + "\nif err != nil {\nreturn buf, err\n}\nreturn append(buf, message...), nil"
	}
	if decoder := d.kept("decoder"); decoder != "" {
		f.Unmarshal = fmt.Sprintf("return decodeKept(&%s, %s, %s)", w.pool("decoders", decoder), d.Data(), d.V())
		w.declare(decodeKept)
	}
	return f
}

func asExpression(marshal string) string {
	if expression, ok := strings.CutPrefix(marshal, "return "); ok {
		return expression
	}
	return "func() ([]byte, error) {\n" + marshal + "\n}()"
}

// pool returns the name of a pool of what the statements return. Types that are set up alike share one.
func (w *writer) pool(stem, statements string) string {
	if !slices.Contains(w.pools[stem], statements) {
		w.pools[stem] = append(w.pools[stem], statements)
	}
	name := stem + suffix(slices.Index(w.pools[stem], statements))
	w.declare(fmt.Sprintf("// Each of the %s keeps its state between messages, and serves one goroutine at a time.\n"+
		"var %[1]s = sync.Pool{New: func() any {\n%s\n}}", name, statements))
	return name
}

const appendKept = `// appendKept drops an encoder that failed, since it may be stuck inside a message.
func appendKept(pool *sync.Pool, buf []byte, v any) ([]byte, error) {
	encode := pool.Get().(func(any) ([]byte, error))
	message, err := encode(v)
	if err != nil {
		return buf, err
	}
	if buf == nil { // this is faster than growing from nothing
		buf = make([]byte, len(message))
		copy(buf, message)
	} else {
		buf = append(buf, message...)
	}
	pool.Put(encode)
	return buf, nil
}`

const decodeKept = `// decodeKept drops a decoder that failed, since it may be stuck inside a message.
func decodeKept(pool *sync.Pool, data []byte, v any) error {
	decode := pool.Get().(func([]byte, any) error)
	if err := decode(data, v); err != nil {
		return err
	}
	pool.Put(decode)
	return nil
}`
