package try

import (
	"cmp"
	"context"
	"fmt"

	"github.com/serbench/serbench/internal/build/fileset"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/build/workspace"
	"github.com/serbench/serbench/internal/source"
	"github.com/serbench/serbench/internal/source/gotype"
	"github.com/serbench/serbench/internal/source/infer"
)

// The trial module may import the user's internal packages, and the bridge module ours.
const (
	trialFolder  = "trial"
	bridgeModule = workspace.OurModule + "/serbenchtry"
)

// bridge lends internal names to the programs of a workspace. It has several packages, so that
// only a trial that compresses, or has a sample or a generated type, depends on the libraries for that.
var bridge = fileset.Set{
	"bridge.go": lend("serbenchtry", "build/try/guest", "type Source = guest.Source\ntype Suite = guest.Suite\nvar Load, Serve = guest.Load, guest.Serve\n"+
		"var Describe, WithGenerated = guest.Describe, guest.WithGenerated\n"+
		"func Yours[T any](encode, decode any) *guest.Functions { return guest.Yours[T](encode, decode) }"),
	"compress/compress.go":   lend("compress", "measure/compress", "var All = compress.All"),
	"firstcall/firstcall.go": lend("firstcall", "build/footprint/firstcall", "type Program = firstcall.Program\nvar Main = firstcall.Main"),
	"linked/linked.go":       lend("linked", "source/protobuf/linked", "var Of = linked.Of"),
	"typed/typed.go":         lend("typed", "source/infer/typed", "var Load = typed.Load"),
}

func lend(name, internalPath, declarations string) []byte {
	return fmt.Appendf(nil, "package %s\n\nimport %q\n\n%s\n", name, workspace.OurModule+"/internal/"+internalPath, declarations)
}

// open finds the user's modules, and takes their workspace for the target.
func (b Builder) open(ctx context.Context, r Request) (*workspace.Workspace, error) {
	target := r.Source.Target
	r.Progress("preparing", "a workspace for "+target.Text, 0)
	p, err := target.Project(ctx, r.Source.Dir)
	if err != nil {
		return nil, err
	}
	return b.Cache.Open(ctx, p, r.Source.Dir+target.Text+string(r.Source.Inferred), r.Source.Dir, func() {
		r.Progress("waiting", "for another try of "+target.Text, 0)
	})
}

// A site is a workspace whose trial module can import a source's type.
type site struct {
	*workspace.Workspace
	*gotype.Type
	source *source.Source
}

func place(ctx context.Context, w *workspace.Workspace, s *source.Source) (site, error) {
	if s.Inferred != nil {
		if err := w.AddModule(infer.Package, source.InferredPath, fileset.Set{source.InferredFile: s.Inferred}); err != nil {
			return site{}, err
		}
	}
	if err := addMessage(w, s.Message); err != nil {
		return site{}, err
	}
	t, err := gotype.Resolve(ctx, s.Target, s.Dir, w.Project, w.List)
	if err != nil {
		return site{}, err
	}
	return site{w, t, s}, cmp.Or(w.AddModule("bridge", bridgeModule, bridge), w.AddModule(trialFolder, t.Importer(), nil), w.Expose(t.Packages, t.Hidden()))
}

// save writes the one file of a package of the trial module, and returns its import path.
func (s site) save(name string, f *gen.File) (string, error) {
	text, err := f.Source()
	if err != nil {
		return "", err
	}
	return s.Importer() + "/" + name, fileset.Set{name + "/" + name + ".go": text}.Write(s.Path(trialFolder))
}

// program returns the executable whose main package is f.
func (s site) program(ctx context.Context, name string, f *gen.File) (string, error) {
	importPath, err := s.save(name, f)
	if err != nil {
		return "", err
	}
	return s.Link(ctx, importPath)
}

// guestSource returns the expression for a guest.Source.
func (s site) guestSource(f *gen.File) string {
	if s.source.Message != nil {
		return s.messageSource(f)
	}
	goType, function := s.Spell(f.Qualify)
	loadRecord := "nil"
	if s.source.Inferred != nil {
		loadRecord = f.Qualify(bridgeModule+"/typed", "Load")
	}
	return fmt.Sprintf("%s{Dir: %q, Type: reflect.TypeFor[%s](), Func: %s, LoadRecord: %s, Yours: %s}",
		f.Qualify(bridgeModule, "Source"), s.RunDir(), goType, function, loadRecord, s.yours(f, goType))
}
