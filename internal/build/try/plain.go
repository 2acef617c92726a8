package try

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/build/fileset"
	"github.com/serbench/serbench/internal/build/workspace"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

// plainReflecting makes a serializer of a recipe's two functions, which need no adapter to compile.
const plainReflecting = `package plain

import (
	"reflect"

	%[1]q
)

var Serializer = codec.Serializer{Name: %[2]q, Variants: []codec.Variant{
	{New: calls(%[3]q)},
	{Modes: []string{"defaults"}, New: calls("")},
}}

func calls(warning string) func(reflect.Type) (codec.Codec, error) {
	encode := func(_ []byte, v any) ([]byte, error) { return marshal(v) }
	return func(reflect.Type) (codec.Codec, error) {
		return codec.Codec{Encode: encode, Decode: unmarshal, Warning: warning}, nil
	}
}
`

// plainGenerated gives the codecs of a "+defaults" row the name of the base row.
const plainGenerated = `package plain

import (
	"strings"

	%[1]q
	defaults %[4]q
)

var Codecs = func() (codecs []codec.Generated) {
	for _, g := range defaults.Codecs {
		if g.Variant != %[2]q+"+defaults" {
			continue
		}
		g.Variant = %[2]q
		if newCodec := g.New; newCodec != nil {
			g.New = func() codec.Codec {
				c := newCodec()
				c.Warning = strings.TrimSuffix(%[3]q+"; "+c.Warning, "; ")
				return c
			}
		}
		codecs = append(codecs, g)
	}
	return codecs
}()
`

// mayBeOfVersion reports whether a row might be rid of a block with other versions of the libraries.
func mayBeOfVersion(block runner.Block) bool {
	return slices.ContainsFunc([]string{generatorFault, codeFault, adapterFault}, func(lead string) bool { return strings.HasPrefix(block.Note, lead) })
}

// standIns returns parts with the plain calls of the libraries whose base row fails at a version
// that is not ours. It adds that version to the notes of all the parts that fail so.
func (b Builder) standIns(ctx context.Context, w workshop, parts []part, inUse map[string]string) ([]part, error) {
	ours, err := b.Cache.Ours()
	if err != nil {
		return nil, err
	}
	var standIns []part
	for i, p := range parts {
		name := results.SerializerOf(p.variants[0])
		module := b.moduleOf(name)
		version, usual := inUse[module], ours[module].Version
		if !mayBeOfVersion(p.block) || version == usual || usual == "" {
			continue
		}
		firstFault, _, _ := strings.Cut(p.block.Note, "; ")
		parts[i].block = skipped(fmt.Sprintf("with %s %s, %s; add @%s to the row's name to measure serbench's version", module, version, firstFault, usual))
		note := fmt.Sprintf("the library's plain calls, with no option, since serbench's adapter does not build with %s", version)
		standIn, files := b.plainPart(w, p, parts, note)
		if files == nil {
			continue
		}
		if err := files.Write(w.Path(trialFolder + "/plain/" + name)); err != nil {
			return nil, err
		}
		standIns = append(standIns, standIn)
	}
	if standIns == nil {
		return nil, nil
	}
	standIns, err = w.compile(ctx, standIns)
	return slices.DeleteFunc(standIns, func(p part) bool { return p.block.Note != "" }), err
}

// plainPart returns a stand-in for a part that failed, and its source, which is nil if there is none.
func (b Builder) plainPart(w workshop, failed part, all []part, note string) (part, fileset.Set) {
	const codecPath = workspace.OurModule + "/codec"
	name := results.SerializerOf(failed.variants[0])
	defaults := results.RowName(name, results.ModeDefaults)
	p := part{importPath: w.importer + "/plain/" + name, variants: []string{name}, plain: true}
	if !failed.generated() {
		p.variants = append(p.variants, defaults)
		calls := b.plainCalls(name)
		if calls == "" {
			return p, nil
		}
		return p, fileset.Set{"calls.go": []byte("package plain\n\n" + calls), "plain.go": fmt.Appendf(nil, plainReflecting, codecPath, name, note)}
	}
	i := slices.IndexFunc(all, func(other part) bool { return other.block.Note == "" && slices.Contains(other.variants, defaults) })
	if i < 0 || !slices.Contains(failed.variants, name) {
		return p, nil
	}
	p.stamp.file = "stamps/plain-" + name
	return p, fileset.Set{"plain.go": fmt.Appendf(nil, plainGenerated, codecPath, name, note, all[i].importPath)}
}

// declarePlain returns the declarations with those of the plain calls in place of some variants' own.
func declarePlain(declared map[string]worker.Declaration, variants []string) map[string]worker.Declaration {
	declared = maps.Clone(declared)
	for _, variant := range variants {
		d, ok := declared[results.With(variant, results.ModeDefaults)]
		if !ok {
			d = declared[variant]
		}
		d.Options = nil
		declared[variant] = d
	}
	return declared
}
