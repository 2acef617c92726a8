package footprint

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"time"

	"github.com/serbench/serbench/internal/build/fileset"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/build/recipe"
	"github.com/serbench/serbench/internal/build/subprocess"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
)

// generatorTimeout allows for downloading and building the generator on a slow machine.
const generatorTimeout = 10 * time.Minute

// calls is the source of a package that declares
//
//	type Value
//	func Encode(v *Value) ([]byte, error)
//	func Decode(data []byte, v *Value) error
type calls struct {
	file *gen.File

	// native is set if Value is not the site's type. It spells a codec.Native that converts between them.
	native func(*gen.File) string

	// bare is an overlay that takes those conversions out.
	bare fileset.Set
}

func (c calls) print(valueType, encode, decode string) calls {
	c.file.Line("type Value = %s\n", valueType)
	c.file.Line("func Encode(v *Value) ([]byte, error) {\n%s\n}\n", encode)
	c.file.Line("func Decode(data []byte, v *Value) error {\n%s\n}\n", decode)
	return c
}

// write returns the forms that the row's calls may have. The first that compiles holds.
func (p *program) write(ctx context.Context, recipes recipe.Book) ([]calls, error) {
	if p.Yours != nil {
		return p.Yours.forms(), nil
	}
	c := calls{file: gen.NewFile("calls")}
	var code recipe.Functions
	var err error
	if p.Backend == nil {
		code, err = p.printRecipe(c.file, recipes, p.Variant)
	} else if err = p.generate(ctx, recipes); err != nil {
		err = fmt.Errorf("the generator failed: %s", subprocess.Brief(p.Site.Shorten(err.Error())))
	} else if p.onOwnSchema() {
		c, err = p.messageCalls(c)
		return []calls{c}, err
	} else {
		code = recipe.Functions{
			Marshal:   "return " + p.generated(c.file, "EncodeValue") + "(v)",
			Append:    "return " + p.generated(c.file, "AppendValue") + "(buf, v)",
			Unmarshal: "return " + p.generated(c.file, "DecodeValue") + "(data, v)",
		}
	}
	if results.HasMode(p.name, results.ModeReuse) {
		code.Marshal = "buf := []byte{}\n" + code.Append
	}
	return []calls{c.print(c.file.Type(p.Site.Root.Type), code.Marshal, code.Unmarshal)}, err
}

func (p *program) printRecipe(f *gen.File, recipes recipe.Book, variant string) (recipe.Functions, error) {
	root := p.Site.Root.Type
	code, err := recipes.Write(f, variant, []*schema.Type{root}, recipe.Concrete(root))
	if err != nil {
		return recipe.Functions{}, err
	}
	f.Line("%s\n", code.Declarations)
	return code.Functions[0], nil
}

func (p *program) onOwnSchema() bool { return p.Site.Root.Proto != nil && p.Backend.FromProto != nil }

// generated spells a name that the back end declared.
func (p *program) generated(f *gen.File, name string) string {
	return f.Qualify(p.Site.importPath(p.in("code/"+p.Backend.Name)), name)
}

// generate runs the back end on this one type, since a library may register every type that it has code for.
func (p *program) generate(ctx context.Context, recipes recipe.Book) (err error) {
	ctx, cancel := runner.WithTimeout(ctx, generatorTimeout, context.DeadlineExceeded)
	defer cancel()
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	s, root := p.Site, p.Site.Root
	root.Peek, root.Called = nil, "Value"
	target := gen.Target{Dir: s.source(p.in("code")), ImportPath: s.importPath(p.in("code")), Env: s.Env, Variant: p.Variant}
	if !p.onOwnSchema() {
		target.Namespace = folder
	}
	if err := p.Backend.Run(ctx, target, []gen.Root{root}); err != nil {
		return err
	}
	for _, adapter := range p.Backend.Adapters {
		if adapter.Variant != p.Variant || adapter.Base == "" {
			continue
		}
		f, err := recipes.Base(adapter.Base, []*schema.Type{root.Type}, recipe.Concrete(root.Type))
		if err != nil {
			return err
		}
		return s.save(p.in(path.Join("code", p.Backend.Name, gen.BaseFolder(adapter.Base))), f)
	}
	return nil
}

// messageCalls work on the library's own type for a protobuf message, as the row did.
func (p *program) messageCalls(c calls) (calls, error) {
	setUp := "CallsOf" + gen.PackageName(p.Variant)
	file := filepath.Join(p.Site.source(p.in("code/"+p.Backend.Name)), "calls.go")
	text, readErr := os.ReadFile(file)
	bare, err := Prune(fileset.Set{file: text}, "Message", setUp)
	if err := cmp.Or(readErr, err); err != nil {
		return c, fmt.Errorf("the generator wrote no calls: %s", p.Site.Shorten(err.Error()))
	}
	c.bare, c.native = bare, func(f *gen.File) string {
		return fmt.Sprintf("codec.Native{From: %s, To: %s}", p.generated(f, "ToNative"), p.generated(f, "FromNative"))
	}
	buffer := "nil"
	if results.HasMode(p.name, results.ModeReuse) {
		buffer = "[]byte{}"
	}
	c.file.Line("var encode, decode = %s()\n", p.generated(c.file, setUp))
	return c.print(p.generated(c.file, "Message"), "return encode("+buffer+", v)", "return decode(data, v)"), nil
}
