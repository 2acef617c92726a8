package try

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/serbench/serbench/internal/build/fileset"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/build/workspace"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/results"
)

// A part is a package that provides some variants.
type part struct {
	importPath string
	variants   []string
	stamp      stamp        // zero unless it is generated
	block      runner.Block // zero unless it is known not to work
}

func (p part) generated() bool { return p.stamp.file != "" }

// reflecting returns the parts for those of the variants that need no generator.
func (b Builder) reflecting(variants []string) (parts []part) {
	for _, s := range b.Serializers {
		p := part{importPath: workspace.OurModule + "/serializer/" + s.Name}
		for _, v := range s.Variants {
			if name := results.RowName(s.Name, v.Modes...); v.New != nil && slices.Contains(variants, name) {
				p.variants = append(p.variants, name)
			}
		}
		if p.variants != nil {
			parts = append(parts, p)
		}
	}
	return parts
}

// link compiles each part alone, and then builds a worker from those that compiled.
func (s *subject) link(ctx context.Context, parts []part, r Request) (build runner.Build, warnings []string, err error) {
	view, warnings, err := s.writeView()
	if err != nil {
		return build, nil, err
	}
	var importPaths []string
	for _, p := range parts {
		if p.block.Note == "" {
			importPaths = append(importPaths, p.importPath)
		}
	}
	r.Progress("compiling", english.Plural(len(importPaths), "adapter", ""), 0.55)
	compiled, err := s.List(ctx, slices.Concat([]string{"-export", cmp.Or(view, bridgeModule)}, importPaths)...)
	if err != nil {
		return build, nil, fmt.Errorf("compiling the adapters: %w", err)
	}
	if fault := compiled.Fault(view); view != "" && fault != "" {
		view = ""
		warnings = append(warnings, "libraries that reflect see the fields that are left out, as zeros, since the type cannot be declared without them: "+
			cmp.Or(s.unnameable(), fault))
	}

	var sound []part
	stamps := fileset.Set{}
	build.Blocked = map[string]runner.Block{}
	for _, p := range parts {
		block := cmp.Or(p.block, s.blockForFault(p, compiled.Fault(p.importPath)))
		switch {
		case diskFull.MatchString(block.Note):
			return build, nil, errors.New(block.Note)
		case block.Note != "":
			for _, variant := range p.variants {
				build.Blocked[variant] = block
			}
			continue
		case p.generated():
			stamps[p.stamp.file] = []byte(p.stamp.inputs)
		}
		sound = append(sound, p)
	}

	r.Progress("linking", "the worker", 0.85)
	if build.Path, err = s.program(ctx, "worker", s.workerMain(sound, view, len(r.Plan.Settings.Compress) > 0)); err != nil {
		return build, nil, fmt.Errorf("cannot link the worker: %w; leave out the serializer at fault with -s", err)
	}
	return build, warnings, stamps.Write(s.Path("."))
}

// blockForFault words what the compiler said of a part. It is zero if that is nothing.
func (s *subject) blockForFault(p part, fault string) runner.Block {
	switch {
	case fault == "":
		return runner.Block{}
	case p.generated():
		return skipped(cmp.Or(s.unnameable(), "the generated code does not compile: "+fault))
	}
	return skipped("the adapter does not compile: " + fault + "; if your go.mod asks for another version of the library, that one is used")
}

func (s *subject) workerMain(parts []part, view string, compress bool) *gen.File {
	f := gen.NewFile("main")
	f.Import(workspace.OurModule+"/codec", workspace.OurModule+"/workload")
	var serializers, generated strings.Builder
	for _, p := range parts {
		if p.generated() {
			generated.WriteString(f.Qualify(p.importPath, "Codecs") + ",\n")
		} else {
			serializers.WriteString(f.Qualify(p.importPath, "Serializer") + ",\n")
		}
	}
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
	f.Line("Serializers: []codec.Serializer{\n%s},", &serializers)
	f.Line("Generated: slices.Concat[[]codec.Generated](\n%s),\n})\n}", &generated)
	return f
}
