package try

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/dustin/go-humanize/english"

	"github.com/serbench/serbench/internal/build/fileset"
	"github.com/serbench/serbench/internal/build/workspace"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/results"
)

// A workshop is a workspace whose trial module gets the code for some types: the user's, or the built-in ones.
type workshop struct {
	*workspace.Workspace
	importer   string // the trial module's path
	unnameable string // why generated code may be unable to spell the types, or ""
	progress   func(phase, detail string, done float64)
}

func (s *subject) workshop(r Request) workshop {
	return workshop{s.Workspace, s.Importer(), s.unnameable(), r.Progress}
}

// A part is a package that provides some variants.
type part struct {
	importPath string
	variants   []string
	stamp      stamp        // zero unless it is generated
	block      runner.Block // zero unless it is known not to work
	plain      bool         // it stands in for a base row, with the library's plain calls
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

// assemble returns the parts that compile, with plain calls in place of a base row that
// needs another version of its library. The build lacks only its executable.
func (b Builder) assemble(ctx context.Context, w workshop, parts []part) (sound []part, build runner.Build, err error) {
	w.progress("compiling", english.Plural(len(parts), "adapter", ""), 0.55)
	if parts, err = w.compile(ctx, parts); err != nil {
		return nil, build, err
	}
	inUse, err := w.Versions(ctx, b.modulesOf(parts)...)
	if err != nil {
		return nil, build, err
	}
	standIns, err := b.standIns(ctx, w, parts, inUse)
	if err != nil {
		return nil, build, err
	}
	build = runner.Build{Blocked: map[string]runner.Block{}, Generators: inUse}
	for _, p := range slices.Concat(parts, standIns) {
		for _, variant := range p.variants {
			build.Blocked[variant] = p.block
		}
		if p.block.Note == "" {
			sound = append(sound, p)
		}
		if p.plain {
			build.Plain = append(build.Plain, p.variants[0])
		}
	}
	maps.DeleteFunc(build.Blocked, func(_ string, block runner.Block) bool { return block.Note == "" })
	return sound, build, nil
}

// compile compiles each part alone, and returns them with a block for each that does not.
func (w workshop) compile(ctx context.Context, parts []part) ([]part, error) {
	var importPaths []string
	for _, p := range parts {
		if p.block.Note == "" {
			importPaths = append(importPaths, p.importPath)
		}
	}
	if err := w.Settle(ctx, importPaths...); err != nil {
		return nil, fmt.Errorf("choosing the libraries' versions: %w", err)
	}
	compiled, err := w.List(ctx, slices.Concat([]string{"-export", bridgeModule}, importPaths)...)
	if err != nil {
		return nil, fmt.Errorf("compiling the adapters: %w", err)
	}
	parts, stamps := slices.Clone(parts), fileset.Set{}
	for i, p := range parts {
		parts[i].block = cmp.Or(p.block, w.blockForFault(p, compiled.Fault(p.importPath)))
		switch note := parts[i].block.Note; {
		case diskFull.MatchString(note):
			return nil, errors.New(note)
		case note == "" && p.generated():
			stamps[p.stamp.file] = []byte(p.stamp.inputs)
		}
	}
	return parts, stamps.Write(w.Path("."))
}

// The leads of the notes on faults that another version of a library may not have.
const (
	generatorFault = "the generator failed: "
	codeFault      = "the generated code does not compile: "
	adapterFault   = "the adapter does not compile: "
)

// blockForFault words what the compiler said of a part. It is zero if that is nothing.
func (w workshop) blockForFault(p part, fault string) runner.Block {
	switch {
	case fault == "":
		return runner.Block{}
	case p.generated():
		return skipped(cmp.Or(w.unnameable, codeFault+fault))
	}
	return skipped(adapterFault + fault)
}
