package gjson

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/jsontwin"
	"github.com/serbench/serbench/serializer/internal/manual"
)

// A reader's methods print statements that set dst, which is zero, from the gjson.Result src.
type reader struct {
	manual.Printer
	functions *jsontwin.Functions
}

func generate(job *gen.Job) error {
	r := &reader{manual.Printer{File: job.NewFile(module, "encoding/base64"), Fail: "return err"}, jsontwin.NewFunctions(job)}
	r.Line("// ErrSyntax is for a document that gjson.Valid rejects.\nvar ErrSyntax = errors.New(\"invalid JSON\")\n")
	for _, root := range job.Roots {
		if root.Peek != nil {
			r.peek(root)
		}
	}
	r.functions.Each(func(name string, t *schema.Type) {
		r.Line("// Read%s fills the zero value at dst, whose strings may then be parts of src.", name)
		r.Line("func Read%s(dst *%s, src gjson.Result) error {", name, r.Type(t))
		r.inline(gen.Deref("dst"), "src", t, false)
		r.Line("return nil\n}\n")
	})
	return job.Save("read.go", r.File)
}

// peek follows the path as far as it has keys. A field that has none, such as
// an embedded struct, is read with the value that holds it.
func (r *reader) peek(root *gen.RootRecord) {
	dst, t, quoted := gen.Deref("dst"), root.Type, false
	var keys []string
	for path := root.Peek; len(path) > 0 && !jsontwin.MarshalsItself(t); {
		members := jsontwin.MembersOf(t)
		i := slices.IndexFunc(members, func(m jsontwin.Member) bool {
			return len(m.Path) <= len(path) && slices.Equal(m.Path, path[:len(m.Path)])
		})
		if i < 0 {
			break
		}
		m := members[i]
		for _, f := range m.Path {
			dst, t = gen.Select(dst, f.Name), f.Type
		}
		keys, path, quoted = append(keys, gjson.Escape(m.Key)), path[len(m.Path):], m.Quoted
	}
	if keys == nil {
		keys = []string{"@this"}
	}
	r.Line("// PathIn%s leads to what Peek%[1]s takes.\nconst PathIn%[1]s = %#q\n", root.Name, strings.Join(keys, "."))
	r.Line("// Peek%s sets only %s.\nfunc Peek%[1]s(dst *%[3]s, src gjson.Result) error {", root.Name, gen.Plainly(dst), r.Type(root.Type))
	r.Line("var zero %s\n%s = zero\nif src.Exists() {", r.Type(t), gen.Plainly(dst))
	r.value(dst, "src", t, quoted)
	r.Line("}\nreturn nil\n}\n")
}

func (r *reader) value(dst, src string, t *schema.Type, quoted bool) {
	if quoted || r.functions.Of(t) == "" {
		r.inline(dst, src, t, quoted)
		return
	}
	r.Check("err := Read%s(%s, %s)", r.functions.Of(t), gen.Addr(dst), src)
}

func (r *reader) inline(dst, src string, t *schema.Type, quoted bool) {
	switch {
	case slices.Contains(t.Forms, schema.JSON):
		r.Check("err := %s([]byte(%s.Raw))", gen.Select(dst, "UnmarshalJSON"), src)
	case slices.Contains(t.Forms, schema.Text):
		r.Line("if %s.Type != gjson.Null {", src)
		r.Check("err := %s([]byte(%s.Str))", gen.Select(dst, "UnmarshalText"), src)
		r.Line("}")
	case t.Kind.IsScalar():
		r.Line("%s = %s", gen.Plainly(dst), r.scalar(src, t, quoted))
	case t.Kind == schema.Interface:
		r.Line("%s = %s.Value()", gen.Plainly(dst), src)
	case t.Kind == schema.Pointer:
		r.Line("if %s.Type != gjson.Null {\n%s = new(%s)", src, gen.Plainly(dst), r.Type(t.Elem))
		r.value(gen.Deref(dst), src, t.Elem, quoted)
		r.Line("}")
	case jsontwin.IsBase64(t):
		r.base64(dst, src, t)
	case t.Kind == schema.Slice, t.Kind == schema.Array:
		r.list(dst, src, t)
	case t.Kind == schema.Map:
		r.entries(dst, src, t)
	default:
		r.object(dst, src, t)
	}
}

// scalar relies on Int and Uint, which read the digits where a float64 would
// lose some. They and their kin also read a value that is in quotes.
func (r *reader) scalar(src string, t *schema.Type, quoted bool) string {
	from, expr := "string", src+".Str"
	switch isNumber := jsontwin.IsNumber(t); {
	case t.Kind == schema.Bool:
		from, expr = "bool", src+".Bool()"
	case t.Kind.IsSigned():
		from, expr = "int64", src+".Int()"
	case t.Kind.IsUnsigned():
		from, expr = "uint64", src+".Uint()"
	case t.Kind.IsFloat():
		from, expr = "float64", src+".Float()"
	case isNumber && !quoted:
		expr = src + ".Raw"
	case !isNumber && quoted:
		expr = "gjson.Parse(" + expr + ").Str"
	}
	return gen.Convert(r.Type(t), from, expr)
}

func (r *reader) base64(dst, src string, t *schema.Type) {
	r.Line("if %s.Type != gjson.Null {", src)
	r.Line("data, err := base64.StdEncoding.DecodeString(%s.Str)\nif err != nil {\nreturn err\n}", src)
	if t.Kind == schema.Bytes {
		r.Line("%s = data\n}", gen.Plainly(dst))
		return
	}
	r.Line("%s = make(%s, len(data))", gen.Plainly(dst), r.Type(t))
	r.Line("for i, b := range data {\n%s[i] = %s(b)\n}\n}", dst, r.Type(t.Elem))
}

// list grows a slice as it goes: counting its elements first would be a second pass.
func (r *reader) list(dst, src string, t *schema.Type) {
	name, done := r.Nest()
	defer done()
	index := name("n")
	r.Line("if %s.IsArray() {\n%s := 0", src, index)
	if t.Kind == schema.Slice {
		r.Line("%s = %s{}", gen.Plainly(dst), r.Type(t))
	}
	r.Line("for _, %s := range %s.ForEach {", name("value"), src)
	if t.Kind == schema.Slice {
		r.Line("var zero %s\n%s = append(%[2]s, zero)", r.Type(t.Elem), gen.Plainly(dst))
	} else {
		r.Line("if %s == %d {\nbreak\n}", index, t.Len)
	}
	r.value(dst+"["+index+"]", name("value"), t.Elem, false)
	r.Line("%s++\n}\n}", index)
}

func (r *reader) entries(dst, src string, t *schema.Type) {
	name, done := r.Nest()
	defer done()
	r.Line("if %s.IsObject() {\n%s = %s{}", src, gen.Plainly(dst), r.Type(t))
	r.Line("for %s, %s := range %s.ForEach {", name("key"), name("value"), src)
	r.Line("var %s %s\nvar %s %s", name("k"), r.Type(t.Key), name("v"), r.Type(t.Elem))
	switch {
	case t.Key.Kind == schema.String: // as encoding/json writes it, whatever its methods
		r.Line("%s = %s", name("k"), gen.Convert(r.Type(t.Key), "string", name("key")+".Str"))
	case slices.Contains(t.Key.Forms, schema.Text):
		r.Check("err := %s.UnmarshalText([]byte(%s.Str))", name("k"), name("key"))
	default:
		r.Line("%s = %s", name("k"), r.scalar(name("key"), t.Key, true))
	}
	r.value(name("v"), name("value"), t.Elem, false)
	r.Line("%s[%s] = %s\n}\n}", dst, name("k"), name("v"))
}

func (r *reader) object(dst, src string, t *schema.Type) {
	members := jsontwin.MembersOf(t)
	if members == nil {
		r.Line("_ = %s // encoding/json writes nothing of %s", src, strings.Join(strings.Fields(t.Display), " "))
		return
	}
	name, done := r.Nest()
	defer done()
	r.Line("for %s, %s := range %s.ForEach {\nswitch %[1]s.Str {", name("key"), name("value"), src)
	for _, m := range members {
		r.Line("case %q:", m.Key)
		r.value(m.In(dst, jsontwin.Allocating(r.File)), name("value"), m.Type(), m.Quoted)
	}
	r.Line("}\n}")
}
