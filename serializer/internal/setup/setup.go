// Package setup makes a library's variants from one constructor and a list of options.
//
// The constructor asks its [Request] for each option by name. The base variant
// has them all, a mode adds its own, and each [codec.Option] leaves one out.
// The "+defaults" variant shares none of this: it is the library's two plain calls.
package setup

import (
	"reflect"
	"slices"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/limit"
)

// An Option is something that a plain call to the library does not have, and
// that can change a result. Its text is shown to the user.
type Option string

// A Request asks for a codec.
type Request struct {
	Type     reflect.Type
	Concrete []reflect.Type // nil unless the library's Declared option is on

	options []Option
}

// Holds reports whether the type, a declared one, or a type within those matches.
func (r Request) Holds(matches func(*schema.Type) bool) bool {
	return limit.Holds(r.Type, matches, r.Concrete...)
}

// Has reports whether the codec is to have the option.
func (r Request) Has(o Option) bool { return slices.Contains(r.options, o) }

// A Library says how to make the codecs of every variant but "+defaults".
type Library struct {
	New     func(Request) (codec.Codec, error)
	Options []Option // of every variant

	// Declared is the option by which the library learns the concrete types of
	// interfaces. It is empty if the library has no use for them.
	Declared Option

	// Permanent lists the options that write to a registry of the whole
	// process. Once one has been used, no codec can be made without it.
	Permanent []Option
}

// Variant completes v. It gets the library's options, and those of its modes.
func (l Library) Variant(v codec.Variant, more ...Option) codec.Variant {
	options := slices.Concat(l.Options, more)
	if l.Declared != "" {
		options = append(options, l.Declared)
		v.NewRegistered = l.constructor(options, v.Stream)
	}
	withAll := l.constructor(options, v.Stream)
	v.New = func(t reflect.Type) (codec.Codec, error) { return withAll(t, nil) }
	v.Settings = slices.Clone(v.Settings)
	for i, o := range options {
		option := codec.Option{Name: string(o)}
		if !slices.Contains(l.Permanent, o) {
			option.Without = l.constructor(slices.Concat(options[:i], options[i+1:]), v.Stream)
		}
		v.Options = append(v.Options, option)
		v.Settings = append(v.Settings, option.Name)
	}
	return v
}

// Sorted returns the "+sorted" variant, given the library's deterministic option.
func (l Library) Sorted(more ...Option) codec.Variant {
	return l.Variant(codec.Variant{Modes: []string{results.ModeSorted}}, more...)
}

// Std returns the "+std" variant, given the library's documented way to behave
// as encoding/json. It has no other option, and is not told the declared types:
// encoding/json has neither.
func (l Library) Std(asStd Option) codec.Variant {
	return Library{New: l.New}.Variant(codec.Variant{Modes: []string{results.ModeStd}}, asStd)
}

func (l Library) constructor(options []Option, streams bool) func(reflect.Type, []reflect.Type) (codec.Codec, error) {
	return func(t reflect.Type, concrete []reflect.Type) (codec.Codec, error) {
		r := Request{Type: t, options: options}
		if r.Has(l.Declared) {
			r.Concrete = concrete
		}
		c, err := l.New(r)
		if !streams {
			c.Stream = nil
		}
		return c, err
	}
}

// Defaults returns the "+defaults" variant. It refuses no type, so that its
// verdict is whatever the two calls do.
func Defaults(marshal func(v any) ([]byte, error), unmarshal func(data []byte, v any) error, causes ...codec.Cause) codec.Variant {
	c := codec.Codec{
		Encode: func(_ []byte, v any) ([]byte, error) { return marshal(v) },
		Decode: unmarshal,
	}
	return codec.Variant{
		Modes:  []string{results.ModeDefaults},
		Causes: causes,
		New:    func(reflect.Type) (codec.Codec, error) { return c, nil },
	}
}

// Annotate lets a "+defaults" variant set the Warning or GoOnly of each codec.
func Annotate(defaults codec.Variant, annotate func(c *codec.Codec, t reflect.Type)) codec.Variant {
	newCodec := defaults.New
	defaults.New = func(t reflect.Type) (codec.Codec, error) {
		c, err := newCodec(t)
		annotate(&c, t)
		return c, err
	}
	return defaults
}
