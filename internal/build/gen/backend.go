// Package gen writes the adapters of serializers that need generated code.
//
// A [Backend] turns models of Go types into one Go package:
//
//	NAME/wire/       the schema, and what the library's own generator makes of it
//	NAME/convert.go  converters between the Go types and those in wire
//	NAME/codecs.go   var Codecs []codec.Generated
//
// Its [Dialect] says what the format has, from which a [Layout] says how each
// Go type is carried. The back end prints its schema from that layout and runs
// the generator; converters and codecs are then written for it.
package gen

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/serbench/serbench/internal/source/schema"
)

// A Backend generates one package, for variants that share their generated code.
type Backend struct {
	Name     string // the package's folder: the serializer's name, with "-mode" if it has several
	Programs []Program
	Dialect  Dialect

	// Refuse gives the reason why the library cannot express a type, or "".
	// If it is nil, [NeedsSchema] stands in, or with unions [NeedsDeclaredTypes].
	Refuse func(*schema.Type) string

	// Generate writes everything but codecs.go. It is not called when every root is refused.
	Generate func(*Job) error

	// InPlace, if set, runs a twin's generator on the declared types too.
	InPlace *InPlace

	// FromProto, if set, writes the whole package for a root that has a Proto.
	FromProto func(*Job, Root) error

	Imports  []string // what the adapters use, as for [File.Import]
	Adapters []Adapter
}

// A Root is a type to make codecs for.
type Root struct {
	Type *schema.Type
	Peek []*schema.Field // the path to the field that peek reads; nil for none

	// IdleAny means that each "any" within the type is nil in every value. A schema
	// then takes it as JSON-like, and is spared a union of all the declared types.
	IdleAny bool

	// Called names the root's functions in calls.go.
	Called string

	// Skip, if set, says why no code is wanted for the type.
	Skip string

	// Proto, if set, is the user's own schema. Type is then the plain struct that was made from it.
	Proto *Proto
}

// A Proto is a message of a Protocol Buffers schema.
type Proto struct {
	Set     []byte // a FileDescriptorSet, each file after those that it imports
	Message string // the full name
}

// A Target is the folder that holds the generated packages. It must lie in a
// module or workspace that has this project's tools.
type Target struct {
	Dir        string
	ImportPath string
	Env        []string // for the generators; nil for this process's own

	// Namespace is set for code that a user will keep. It is unique to their package, as in
	// "example_com.shop.orderwire", for the names that a library registers for the whole program.
	Namespace string

	// Variant, with a Namespace, asks for calls.go in place of codecs.go: typed functions for that variant alone.
	Variant string
}

// NeedsSchema refuses the types that no schema can describe.
func NeedsSchema(t *schema.Type) string {
	switch t.Kind {
	case schema.Interface:
		return "a schema cannot describe an interface"
	case schema.Other:
		return "the format has no " + t.Display
	}
	return ""
}

// NeedsDeclaredTypes is [NeedsSchema] for a format that can carry an
// interface, once its concrete types are declared or if it is JSON-like.
func NeedsDeclaredTypes(t *schema.Type) string {
	if t.Kind != schema.Interface {
		return NeedsSchema(t)
	}
	if len(Cases(t)) == 0 {
		return "an interface needs its concrete types declared"
	}
	return ""
}

// Variants names the variants that the back end provides.
func (b Backend) Variants() []string {
	var variants []string
	for _, adapter := range b.Adapters {
		variants = append(variants, adapter.Variant)
	}
	return variants
}

func (b Backend) refuse(t *schema.Type) string {
	switch {
	case b.Refuse == nil && b.Dialect.Unions != nil:
		return NeedsDeclaredTypes(t)
	case b.Refuse == nil:
		return NeedsSchema(t)
	case t.HasMethods && !b.Dialect.CarriesInterfaces():
		return "it cannot tell which type to decode into the interface " + t.Display
	}
	return b.Refuse(t)
}

// Run replaces the package target.Dir/b.Name. The roots must come from one model.
func (b Backend) Run(ctx context.Context, target Target, roots []Root) error {
	compiler, err := versionsOf(ctx, b.Programs, target.Env)
	if err != nil {
		return err
	}
	job := &Job{
		Name: b.Name, Dir: filepath.Join(target.Dir, b.Name), ImportPath: target.ImportPath + "/" + b.Name,
		Namespace: target.Namespace, Variant: target.Variant, ctx: ctx, env: target.Env, compiler: compiler,
	}
	if err := os.RemoveAll(job.Dir); err != nil {
		return err
	}
	if b.FromProto != nil && len(roots) == 1 && roots[0].Proto != nil {
		return b.FromProto(job, roots[0])
	}

	var accepted []Root
	var refused []refusal
	for _, root := range roots {
		switch err := root.Type.Refuse(b.refuse); {
		case err != nil && target.Namespace != "":
			return fmt.Errorf("%s: %w", root.Type.Display, err)
		case err != nil || root.Skip != "":
			refused = append(refused, refusal{root.Type, err, root.Skip})
		default:
			accepted = append(accepted, root)
		}
	}
	if job.Layout = b.Dialect.lower(accepted); len(accepted) > 0 {
		if err := b.Generate(job); err != nil {
			return err
		}
	}
	if target.Variant != "" {
		return job.writeCalls(b, target.Variant)
	}
	return job.writeCodecs(b, refused)
}
