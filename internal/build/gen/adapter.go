package gen

import (
	"errors"
	"fmt"
	"strings"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/source/schema"
)

const codecPackage = "github.com/serbench/serbench/codec"

// An Adapter is how one variant calls its library. Its Go source is in
// templates whose dot has the root's Name, its Go Type, and its Message type.
// Kept is true in code that a user keeps, where no call may set a variable that goroutines share.
//
// The variable m points to a Message. That is the root's wire type if the back
// end wrote converters, and otherwise its Go type.
type Adapter struct {
	Variant string // such as "msgp+unsafe"

	Setup  string // statements that run once for each codec
	Encode string // statements that return the bytes of m and an error, given buf
	Decode string // statements that fill m from data, and declare err

	// Borrow, if set, is statements that declare the m that Decode fills, in place of a new wire value.
	Borrow string

	// EncodeFunc, in place of Encode, names a function that is the codec's whole Encode.
	EncodeFunc string

	// Peek is statements that store the peek field in m, which here points to the
	// Go type, and return an error. It is used for the roots that have a peek field.
	Peek string

	// Stream is set if the library has an API for writers and readers.
	Stream *Stream

	// GoOnly says why other languages would misread a part of a root, or returns "". See [codec.Codec].
	GoOnly func(*Wire) string

	// Base, if set, is a row with no generator whose codec the templates call on m. See [BaseFolder].
	Base string

	Native bool   // time Encode and Decode without conversion too
	Fields string // further fields of the codec.Codec, each with its comma
}

// Stream is the templates of a [codec.Stream].
type Stream struct {
	NewEncoder string // statements that run once, given the writer w
	Encode     string // statements that write m and return an error
	NewDecoder string // statements that run once, given the reader r
	Decode     string // statements that fill m, and declare err
}

// ReturnKept returns the statements that end an Encode whose message is in the
// codec's own storage, and whose error is err. Given no buf, they return a copy.
func ReturnKept(message string) string {
	// Unlike bytes.Clone, make and copy compile to one call.
	return "\nencoded := " + message + `
if buf != nil {
	return encoded, err
}
fresh := make([]byte, len(encoded))
copy(fresh, encoded)
return fresh, err`
}

type refusal struct {
	root *schema.Type
	err  error
	skip string // the reason, if err is nil
}

func (j *Job) writeCodecs(b Backend, refused []refusal) error {
	f := j.NewFile(b.Imports...)
	f.Import(codecPackage, "io", "sync")
	// With reflect.TypeFor, each package would compile three functions for each type.
	typeOf := func(t *schema.Type) string { return "reflect.TypeOf((*" + f.Type(t) + ")(nil)).Elem()" }
	compiler := ""
	if j.compiler != "" {
		compiler = fmt.Sprintf(", Compiler: %q", j.compiler)
	}
	var constructors strings.Builder
	f.Line("// Codecs has an entry for each variant and type.\nvar Codecs = []codec.Generated{")
	for _, adapter := range b.Adapters {
		for _, root := range j.Roots {
			name := "new" + root.Name + modeSuffix(b, adapter)
			source, err := j.fillIn(f, constructorTemplate, name, j.kept(f, adapter), root)
			if err != nil {
				return fmt.Errorf("%s: %w", adapter.Variant, err)
			}
			constructors.WriteString(source)
			if j.Namespace != "" {
				name = "shared(" + name + ")"
			}
			f.Line("{Variant: %q, Type: %s, New: %s%s},", adapter.Variant, typeOf(root.Type), name, compiler)
		}
		for _, r := range refused {
			cause := fmt.Sprintf("Skipped: %q", r.skip)
			if why, ok := errors.AsType[*codec.UnsupportedError](r.err); ok {
				cause = fmt.Sprintf("Err: &codec.UnsupportedError{Field: %q, Reason: %q}", why.Field, why.Reason)
			}
			f.Line("{Variant: %q, Type: %s, %s},", adapter.Variant, typeOf(r.root), cause)
		}
	}
	f.Line("}\n%s", constructors.String())
	if strings.Contains(constructors.String(), "> maxKept") {
		f.Line("%s", keptSource)
	}
	if strings.Contains(constructors.String(), "newNative(") {
		f.Line("%s", nativeSource)
	}
	if j.Namespace != "" {
		f.Line("%s", sharedSource)
	}
	return j.Save("codecs.go", f)
}

// modeSuffix tells a variant's constructors from those of the back end's others.
func modeSuffix(b Backend, adapter Adapter) string {
	if len(b.Adapters) == 1 {
		return ""
	}
	return "For" + newNamer(Words{}, "Variant").claim(adapter.Variant)
}

// fillIn returns the source of a function, or of a few, that make the adapter's calls on root.
func (j *Job) fillIn(f *File, scaffold, name string, adapter Adapter, root *RootRecord) (string, error) {
	dot := struct {
		Adapter
		Function, Name, Type, Message, Zero, WhyGoOnly string
		Cast, Converts, Kept, DecodeNeedsSetup         bool
	}{Adapter: adapter, Function: name, Name: root.Name, Type: f.Type(root.Type), Message: f.Type(root.Type), Kept: j.Namespace != ""}
	if j.converts {
		dot.Message, dot.Cast = f.Record(root.Record), j.castable(wireOf(root.Record))
		dot.Converts, dot.Zero = !dot.Cast, j.zero(f, root.Record)
	}
	if root.Peek == nil {
		dot.Peek = ""
	}
	if adapter.GoOnly != nil {
		dot.WhyGoOnly = root.Find(adapter.GoOnly)
	}
	texts := []*string{&dot.Setup, &dot.Encode, &dot.EncodeFunc, &dot.Borrow, &dot.Decode, &dot.Peek, &dot.Fields}
	if adapter.Stream != nil {
		dot.Stream = new(*adapter.Stream)
		texts = append(texts, &dot.Stream.NewEncoder, &dot.Stream.Encode, &dot.Stream.NewDecoder, &dot.Stream.Decode)
	}
	for _, text := range texts {
		source, err := execute(*text, dot, nil)
		if err != nil {
			return "", err
		}
		*text = strings.TrimSpace(source)
	}
	dot.DecodeNeedsSetup = usesAny(dot.Borrow+"\n"+dot.Decode, dot.Setup)
	return execute(scaffold, dot, nil)
}
