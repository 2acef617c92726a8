package guest

import (
	"cmp"
	"fmt"
	"reflect"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/source/schema"
)

// A Proto tells the workers that their type is the plain struct of a protobuf message.
type Proto struct {
	Set     []byte // a FileDescriptorSet
	Message string

	// The request's records are always binary messages. They are the user's very bytes only if Captured.
	MadeUp, Captured bool

	JSON []Record `json:",omitempty"` // the user's protojson, if the baseline reads that
}

// adjust says where the values of a suite came from. It does nothing if p is nil.
func (p *Proto) adjust(suite *worker.Suite) {
	if p == nil {
		return
	}
	suite.Public = p.MadeUp
	switch {
	case p.JSON != nil:
		suite.Records = func() ([]Record, error) { return p.JSON, nil }
	case !p.Captured:
		suite.Records = nil
	}
}

// A GeneratedType is a linked.Type, without that package's dependencies.
type GeneratedType interface {
	Descriptors() (message string, files [][]byte, err error)
	Calls() (calls, module string)
}

// A Description is what only a program that links a generated type can tell of it.
type Description struct {
	Type, Message string   // the latter is empty if it has no descriptor
	Files         [][]byte // FileDescriptorProtos
	Calls, Module string

	Values   [][]byte // as the type marshals them
	Warnings []string
}

const descriptionFile = "description.json"

// ReadDescription returns what [Describe] left in dir.
func ReadDescription(dir string) (Description, error) { return read[Description](dir, descriptionFile) }

// Describe is [Load] for a generated type, which leaves a [Description] and no snapshot.
func Describe(s Source, t GeneratedType, native codec.Native) {
	answerWith(s.Dir, func(request Request) (Reply, error) {
		d, err := s.describe(request, t, native)
		if err != nil {
			return Reply{}, err
		}
		model, err := schema.Dynamic(reflect.TypeFor[struct{}]()).Encode() // the plain struct's is yet to be made
		return Reply{Model: model}, cmp.Or(err, write(s.Dir, descriptionFile, d))
	})
}

func (s Source) describe(request Request, t GeneratedType, native codec.Native) (d Description, err error) {
	d.Type = s.Type.String()
	d.Calls, d.Module = t.Calls()
	d.Message, d.Files, err = t.Descriptors()
	if err := cmp.Or(err, s.Yours.check(request.Codec, s.Type)); err != nil || d.Message == "" || request.ModelOnly {
		return d, err
	}
	loaded, err := s.values(schema.Dynamic(s.Type), request)
	if err != nil {
		return d, err
	}
	for _, warning := range loaded.warnings {
		d.Warnings = append(d.Warnings, warning.Text)
	}
	for i, v := range loaded.values {
		data, err := native.Encode(nil, v)
		if err != nil {
			return d, fmt.Errorf("value %d of %s does not marshal: %w; give valid ones with --data or --func", i+1, s.Type, err)
		}
		d.Values = append(d.Values, data)
	}
	return d, nil
}

// WithGenerated returns the source of a plain struct, given the calls of the user's generated type.
// Those read the records, so that the values are what the user's code sees. They are also
// the row "yours", unless s has functions for that, which take the generated type.
func WithGenerated(s Source, native codec.Native) Source {
	own := converting(native)
	s.LoadRecord = func(t reflect.Type, data []byte) (any, error) {
		v := reflect.New(t).Interface()
		return v, own.Decode(data, v)
	}
	if s.Yours != nil {
		native.Encode, native.Decode = s.Yours.codec.Encode, s.Yours.codec.Decode
	}
	s.Yours = &Functions{codec: converting(native)}
	return s
}

// converting returns a codec of the plain struct. Only its Native part is timed.
func converting(native codec.Native) codec.Codec {
	return codec.Codec{
		Native: &native,
		Encode: func(buf []byte, v any) ([]byte, error) {
			m := native.New()
			if err := native.From(m, v); err != nil {
				return nil, err
			}
			return native.Encode(buf, m)
		},
		Decode: func(data []byte, v any) error {
			m := native.New()
			if err := native.Decode(data, m); err != nil {
				return err
			}
			return native.To(m, v)
		},
	}
}
