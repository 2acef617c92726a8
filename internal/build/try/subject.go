package try

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/build/try/guest"
	"github.com/serbench/serbench/internal/source/gotype"
	"github.com/serbench/serbench/internal/source/schema"
)

// A subject is what a trial measures: a type, with its values saved in the workspace for every worker to read.
type subject struct {
	site
	name   string // of the workload
	root   gen.Root
	loader string // the executable that described it

	emitted *Emitted // if the user runs code that emit wrote for it

	request guest.Request // as the workers read it

	warnings []string
	private  map[string]string // some of the warnings, with what only the user may see
	notes    []string

	byBuild map[string]*subject // it and its copies in other workspaces, by their workers' executables
}

// importFolders matches what comes before a package's name among type arguments.
var importFolders = regexp.MustCompile(`[\w.~%+/-]+/`)

// load has the values saved, and leaves the request that every worker reads.
func (b Builder) load(ctx context.Context, s site, r Request) (*subject, error) {
	r.Progress("compiling", s.Home().ImportPath, 0.05)
	f := gen.NewFile("main")
	f.Line("func main() {\n%s(%s)\n}", f.Qualify(bridgeModule, "Load"), s.guestSource(f))
	path, err := s.program(ctx, "loader", f)
	if err != nil {
		return nil, gotype.DoesNotCompile(s.source.Target.Text, err.Error())
	}
	l := loader{s, path, r.Plan.Settings}
	r.Progress("loading", "the values", 0.15)
	request, a, err := b.loadValues(ctx, l, r)
	if err != nil {
		return nil, err
	}
	if err := checkCarried(a.model); err != nil {
		return nil, err
	}
	root := gen.Root{Type: a.model, Peek: defaultPeek(a.model)}
	if r.Peek != "" {
		if root.Peek, err = a.model.Lookup(r.Peek); err != nil {
			return nil, fmt.Errorf("--peek %s: %w", r.Peek, err)
		}
	}
	if omissions := a.model.Omissions(); len(omissions) > 0 {
		a.Warnings = append(a.Warnings, "left out for every row: "+strings.Join(omissions, ", "))
	}
	request.Name, request.Peek, request.Concrete = importFolders.ReplaceAllString(a.model.Display, ""), peekPath(root), a.Concrete
	request.Declared = declareVariants(a.model, b.Serializers, b.Backends)
	b.describeMessage(s, &root, &request)
	if !request.Concrete {
		request.Records = nil // the workers need only the snapshot
	}
	return &subject{s, request.Name, root, l.path, nil, request, a.Warnings, a.Private, a.notes, map[string]*subject{}}, request.Send(s.RunDir())
}

// checkCarried refuses a type with nothing to serialize, on which every row would win.
func checkCarried(t *schema.Type) error {
	switch {
	case t.Kind == schema.Other:
		return fmt.Errorf("%s is not data; name a struct, a list or a map", t.Display)
	case t.Kind == schema.Struct && len(t.Fields) == 0:
		return fmt.Errorf("%s has no field that a serializer would carry; export some, or name another type", t.Display)
	}
	return nil
}

// defaultPeek picks what a router or an index would read: an id, or else the first scalar.
func defaultPeek(t *schema.Type) []*schema.Field {
	scalars := slices.DeleteFunc(slices.Clone(t.Fields), func(f *schema.Field) bool {
		return !f.Type.Kind.IsScalar() || len(f.Type.Forms) > 0
	})
	if len(scalars) == 0 {
		return nil
	}
	id := slices.IndexFunc(scalars, func(f *schema.Field) bool { return strings.EqualFold(f.Name, "id") })
	return []*schema.Field{scalars[max(id, 0)]}
}

func peekPath(root gen.Root) string {
	var names []string
	for _, field := range root.Peek {
		names = append(names, field.Name)
	}
	return strings.Join(names, ".")
}
