package try

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/build/workspace"
	"github.com/serbench/serbench/internal/measure/runner"
)

// link builds a worker from those of the parts that compile.
func (b Builder) link(ctx context.Context, s *subject, parts []part, r Request) (build runner.Build, warnings []string, err error) {
	parts, build, err = b.assemble(ctx, s.workshop(r), parts)
	if err != nil {
		return build, nil, err
	}
	view, warnings, err := s.compileView(ctx)
	if err != nil {
		return build, nil, err
	}
	if build.Plain != nil {
		s.request.Declared = declarePlain(s.request.Declared, build.Plain)
		if err := s.request.Send(s.RunDir()); err != nil {
			return build, nil, err
		}
	}
	r.Progress("linking", "the worker", 0.85)
	program, err := s.save("worker", s.workerMain(parts, view, len(r.Plan.Settings.Compress) > 0))
	if err == nil {
		build.Path, err = s.Link(ctx, program)
	}
	if err != nil {
		return build, nil, fmt.Errorf("cannot link the worker: %w; leave out the serializer at fault with -s", err)
	}
	build.Relink = func(ctx context.Context, layout int) (string, error) { return s.Relink(ctx, program, layout) }
	return build, warnings, nil
}

// compileView returns the import path of the view, or "" if there is none that compiles.
func (s *subject) compileView(ctx context.Context) (view string, warnings []string, err error) {
	view, warnings, err = s.writeView()
	if view == "" || err != nil {
		return "", warnings, err
	}
	compiled, err := s.List(ctx, "-export", view)
	if err != nil {
		return "", nil, fmt.Errorf("compiling the type without the fields that are left out: %w", err)
	}
	if fault := compiled.Fault(view); fault != "" {
		return "", append(warnings, "libraries that reflect see the fields that are left out, as zeros, since the type cannot be declared without them: "+
			cmp.Or(s.unnameable(), fault)), nil
	}
	return view, warnings, nil
}

func (s *subject) workerMain(parts []part, view string, compress bool) *gen.File {
	f := gen.NewFile("main")
	f.Import(workspace.OurModule + "/workload")
	goType, _ := s.Spell(f.Qualify)
	f.Line("func main() {\n%s(%s{", f.Qualify(bridgeModule, "Serve"), f.Qualify(bridgeModule, "Suite"))
	f.Line("Source: %s,", s.guestSource(f))
	f.Line("Own: workload.Of[%s](workload.Workload{}, nil),", goType)
	if view != "" {
		f.Line("View: workload.Of[%s](workload.Workload{}, nil),", f.Qualify(view, viewRoot))
	}
	if compress {
		f.Line("Compressors: %s(),", f.Qualify(bridgeModule+"/compress", "All"))
	}
	printParts(f, parts)
	f.Line("})\n}")
	return f
}

// printParts prints the fields of a suite that hold its codecs.
func printParts(f *gen.File, parts []part) {
	f.Import(workspace.OurModule + "/codec")
	var serializers, generated strings.Builder
	for _, p := range parts {
		if p.generated() {
			generated.WriteString(f.Qualify(p.importPath, "Codecs") + ",\n")
		} else {
			serializers.WriteString(f.Qualify(p.importPath, "Serializer") + ",\n")
		}
	}
	f.Line("Serializers: []codec.Serializer{\n%s},", &serializers)
	f.Line("Generated: slices.Concat[[]codec.Generated](\n%s),", &generated)
}
