package try

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/results"
)

// A part is a package that the worker links if it compiles.
type part struct {
	importPath string
	variants   []string
	generated  bool
}

func (b *build) parts() []part {
	needed := b.variants()
	var parts []part
	for _, s := range b.Serializers {
		reflecting := part{importPath: ourModule + "/serializer/" + s.Name}
		for _, v := range s.Variants {
			if name := results.RowName(s.Name, v.Modes...); needed[name] && v.New != nil {
				reflecting.variants = append(reflecting.variants, name)
			}
		}
		if reflecting.variants != nil {
			parts = append(parts, reflecting)
		}
	}
	for _, backend := range b.generated {
		parts = append(parts, part{b.generatedPath() + "/" + backend.Name, backend.Variants(), true})
	}
	return parts
}

// link compiles each part alone, and then builds the worker from those that compiled.
func (b *build) link(ctx context.Context) error {
	parts := b.parts()
	b.step("compiling", english.Plural(len(parts), "adapter", ""), 0.55)
	view, err := b.writeView()
	if err != nil {
		return err
	}
	args := []string{"-export", bridgeModule}
	for _, p := range parts {
		args = append(args, p.importPath)
	}
	if view != "" {
		args = append(args, view)
	}
	compiled, err := b.list(ctx, args...)
	if err != nil {
		return fmt.Errorf("compiling the adapters: %w", err)
	}
	if fault := compiled.fault(view); view != "" && fault != "" {
		view = ""
		b.warn("libraries that reflect see the fields that are left out, as zeros, since the type cannot be declared without them: " +
			cmp.Or(b.unnameable, b.shorten(fault)))
	}

	b.step("linking", "the worker", 0.85)
	if b.trial.Path, err = b.buildProgram(ctx, "worker", b.workerMain(b.sound(parts, compiled), view)); err != nil {
		return fmt.Errorf("cannot link the worker: %s; leave out the serializer at fault with -s", b.shorten(err.Error()))
	}
	return nil
}

// sound returns the parts that compiled, and blocks the others.
func (b *build) sound(parts []part, compiled packageSet) (sound []part) {
	for _, p := range parts {
		switch fault := compiled.fault(p.importPath); {
		case fault == "":
			sound = append(sound, p)
		case p.generated && b.unnameable != "":
			b.block(p.variants, results.Skipped, b.unnameable)
		case p.generated:
			b.block(p.variants, results.Skipped, "the generated code does not compile: "+b.shorten(fault))
		default:
			b.block(p.variants, results.Skipped, "the adapter does not compile: "+b.shorten(fault)+
				"; if your go.mod asks for another version of the library, that one is used")
		}
	}
	return sound
}

func (b *build) workerMain(parts []part, view string) *gen.File {
	f := gen.NewFile("main")
	f.Import(ourModule+"/codec", ourModule+"/workload")
	var serializers, generated strings.Builder
	for _, p := range parts {
		if p.generated {
			generated.WriteString(f.Qualify(p.importPath, "Codecs") + ",\n")
		} else {
			serializers.WriteString(f.Qualify(p.importPath, "Serializer") + ",\n")
		}
	}
	f.Line("func main() {\n%s(%s{", f.Qualify(bridgeModule, "Serve"), f.Qualify(bridgeModule, "Suite"))
	f.Line("Source: %s,", b.sourceIn(f))
	f.Line("Own: workload.Of[%s](workload.Workload{}, nil),", b.subject.typeIn(f))
	if view != "" {
		f.Line("View: workload.Of[%s](workload.Workload{}, nil),", f.Qualify(view, viewRoot))
	}
	if b.Compress {
		f.Line("Compressors: %s(),", f.Qualify(bridgeModule+"/compress", "All"))
	}
	f.Line("Serializers: []codec.Serializer{\n%s},", &serializers)
	f.Line("Generated: slices.Concat[[]codec.Generated](\n%s),\n})\n}", &generated)
	return f
}
