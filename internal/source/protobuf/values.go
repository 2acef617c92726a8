package protobuf

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protodesc"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/dynamicpb"

	"github.com/serbench/serbench/internal/source/capture"
)

// Values are binary messages, with a schema that also has what their Anys hold.
type Values struct {
	*Schema
	Messages []capture.Record
	All      []capture.Record // if they were captured, those that Messages are a sample of
	JSON     []capture.Record // if they were read from protojson, the user's own text
	Warnings []string         // they quote no value
	Notes    []string         // for the user alone

	MadeUp   bool // else they are as private as the user's data
	Captured bool // they are the user's very bytes
}

// Encoded returns the values of messages that a generated type has marshaled.
func (s *Schema) Encoded(records []capture.Record) (Values, error) {
	packed := packedTypes{}
	for _, record := range records {
		m, err := parse(s.lax, record.Data)
		if err != nil {
			return Values{}, fmt.Errorf("%s does not fit the descriptor of %s: %w; generate the type again", record.Name.Full, s.Message, err)
		}
		packed.note(m)
	}
	return Values{Schema: s, Messages: records}.with(packed)
}

// parse lets a required field be missing.
func parse(md protoreflect.MessageDescriptor, data []byte) (proto.Message, error) {
	m := dynamicpb.NewMessage(md)
	return m, proto.UnmarshalOptions{AllowPartial: true}.Unmarshal(data, m)
}

// FromJSON returns the values of protojson records. If lenient, what the schema lacks is a warning.
func (s *Schema) FromJSON(records []capture.Record, lenient bool) (Values, error) {
	values := Values{Schema: s, JSON: records}
	strict := protojson.UnmarshalOptions{Resolver: s.types()}
	forgiving := protojson.UnmarshalOptions{Resolver: strict.Resolver, DiscardUnknown: true}
	packed := packedTypes{}
	var first error
	unknown, misfits := map[string]bool{}, 0
	for _, record := range records {
		m := dynamicpb.NewMessage(s.root)
		if strictErr := strict.Unmarshal(record.Data, m); strictErr != nil {
			if err := forgiving.Unmarshal(record.Data, m); err != nil {
				return values, fmt.Errorf("%s is not protojson for %s: %w; mend it, or choose another message", record.Name.Full, s.Message, err)
			}
			misfits++
			first = cmp.Or(first, fmt.Errorf("%s: %w", record.Name.Full, strictErr))
			noteUnknownKeys(s.root, record.Data, unknown)
		}
		data, err := proto.MarshalOptions{Deterministic: true}.Marshal(m)
		if err != nil {
			return values, fmt.Errorf("%s: %w", record.Name.Full, err)
		}
		packed.note(m)
		values.Messages = append(values.Messages, capture.Record{Name: record.Name, Data: data, Binary: true})
	}
	keys := strings.Join(slices.Sorted(maps.Keys(unknown)), ", ")
	switch {
	case misfits == 0:
	case lenient:
		values.Warnings = []string{fmt.Sprintf("left out the keys or enum names that the schema lacks, in %d of %d records", misfits, len(records))}
		values.Notes = []string{"--lenient left out " + cmp.Or(keys, first.Error())}
	case len(unknown) > 0:
		return values, fmt.Errorf("the schema has no field for %s (%w); add them, or leave them out with --lenient", keys, first)
	default:
		return values, fmt.Errorf("%w; mend that, or leave it out with --lenient", first)
	}
	return values.with(packed)
}

// noteUnknownKeys finds them all, where protojson stops at the first. It does not look into the well-known types.
func noteUnknownKeys(md protoreflect.MessageDescriptor, text json.RawMessage, unknown map[string]bool) {
	var object map[string]json.RawMessage
	if md == nil || md.ParentFile().Package() == "google.protobuf" || json.Unmarshal(text, &object) != nil {
		return
	}
	for key, value := range object {
		fd := cmp.Or(md.Fields().ByJSONName(key), md.Fields().ByTextName(key))
		if fd == nil {
			unknown[fmt.Sprintf("%q in %s", key, md.FullName())] = true
			continue
		}
		var entries map[string]json.RawMessage
		elems := []json.RawMessage{value}
		if fd.IsMap() && json.Unmarshal(value, &entries) == nil {
			elems = slices.Collect(maps.Values(entries))
		} else if fd.IsList() && json.Unmarshal(slices.Clone(value), &elems) != nil {
			continue
		}
		for _, elem := range elems {
			noteUnknownKeys(element(fd).Message(), elem, unknown)
		}
	}
}

// types resolves what an Any may hold: any message of the files, and the well-known ones.
func (s *Schema) types() *dynamicpb.Types {
	p := newPruner(s.whole)
	for _, name := range slices.Sorted(maps.Keys(p.messages)) {
		_ = p.reach(name, name) // a type that no file declares stays a placeholder
	}
	files, _ := protodesc.FileOptions{AllowUnresolvable: true}.NewFiles(p.set()) // with none, protojson says what it cannot resolve
	return dynamicpb.NewTypes(files)
}

// packedTypes holds the names of the messages that Anys hold.
type packedTypes map[string]bool

func (p packedTypes) note(m proto.Message) {
	walk(m.ProtoReflect(), func(m protoreflect.Message) {
		if m.Descriptor().FullName() == "google.protobuf.Any" {
			url := fmt.Sprintf("%s", m.Get(m.Descriptor().Fields().ByNumber(1)).Interface()) // a string, or bytes if lax
			p[url[strings.LastIndex(url, "/")+1:]] = true
		}
	})
}

// with adds the packed types to the schema.
func (v Values) with(packed packedTypes) (_ Values, err error) {
	if len(packed) > 0 {
		v.Schema, err = newSchema(v.whole, v.Message, slices.Sorted(maps.Keys(packed))...)
	}
	return v, err
}
