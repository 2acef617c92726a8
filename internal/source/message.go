package source

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/source/capture"
	"github.com/serbench/serbench/internal/source/gotype"
	"github.com/serbench/serbench/internal/source/jsonfile"
	"github.com/serbench/serbench/internal/source/protobuf"
)

// A Message is a protobuf message with its values. Its plain struct is what a trial measures.
type Message struct {
	protobuf.Values
	Name, Description string // of the workload

	Root  string            // the name of the plain struct
	Files map[string][]byte // of its package

	// If the target is a generated Go type, these name the calls that marshal it, and their module.
	Calls, Module string
}

// IsProto reports whether the target is a .proto file.
func (r Request) IsProto() bool { return strings.EqualFold(filepath.Ext(r.Target), ".proto") }

func openProto(r Request) (s *Source, err error) {
	if r.Func != "" || r.Codec != "" {
		return nil, errors.New("--func and --codec need a Go type; name the one that was generated from the schema, as in ./api.Order")
	}
	s = &Source{request: r}
	if s.Dir, err = filepath.Abs(r.Dir); err != nil {
		return nil, fmt.Errorf("cannot find the current folder: %w", err)
	}
	schema, err := protobuf.Compile(s.Dir, r.Target, r.Imports, r.Message)
	if err != nil {
		return nil, err
	}
	if r.Data != "" {
		if s.Data, err = r.OpenData(r.Data); err != nil {
			return nil, err
		}
	}
	values, err := s.ValuesOf(schema, false)
	if err == nil {
		err = s.Adopt(Message{Values: values, Name: schema.Message})
	}
	if err != nil {
		return nil, err
	}
	s.Target, err = gotype.Parse(protobuf.PlainPath+"."+s.Message.Root, "")
	s.Target.Text = schema.Message
	return s, err
}

// ValuesOf reads the source's data as messages of a schema, or makes some up if it has none.
// Lax is as in [protobuf.CaptureOptions].
func (s *Source) ValuesOf(schema *protobuf.Schema, lax bool) (values protobuf.Values, err error) {
	if s.Data == nil {
		return schema.MadeUp(s.request.Seed)
	}
	records, warnings, err := s.JSONRecords()
	switch {
	case err != nil:
	case records != nil:
		values, err = schema.FromJSON(records, s.request.Lenient)
	default:
		values, err = schema.Captured(s.Data.Set, protobuf.CaptureOptions{Seed: s.request.Seed, Delimited: s.request.Delimited, Lax: lax})
	}
	values.Warnings = slices.Concat(s.Data.Set.Warnings, warnings, values.Warnings)
	return values, err
}

// JSONRecords returns none if the source has no data, or binary data.
func (s *Source) JSONRecords() ([]capture.Record, []string, error) {
	if s.Data == nil || s.request.Delimited {
		return nil, nil, nil
	}
	records, warnings, err := ReadJSON(s.Data.Set, jsonfile.Options{Seed: s.request.Seed})
	if slices.ContainsFunc(s.Data.Files, lacksJSONName) && !slices.ContainsFunc(records, isDocument) {
		return nil, nil, nil
	}
	return records, warnings, err
}

// Adopt makes a message the source's subject, and its values the source's data.
func (s *Source) Adopt(m Message) (err error) {
	if m.Descriptor().Fields().Len() == 0 {
		return fmt.Errorf("%s has no fields, so there is nothing to measure; choose another message", m.Message)
	}
	if m.Files, m.Root, err = m.Declare(); err != nil {
		return err
	}
	data := Data{Name: m.Name}
	switch {
	case s.Data != nil:
		data, m.Description = *s.Data, "the messages of "+s.Data.Name
	case m.MadeUp:
		m.Description = "made-up messages; --data gives real ones"
	default:
		m.Description = "the values that " + s.Target.Func + " returns"
	}
	data.Read = func(e Expectation) ([]capture.Record, []string, error) {
		if e.All && m.All != nil {
			return m.All, nil, nil
		}
		return m.Messages, nil, nil
	}
	s.Message, s.Data = &m, &data
	s.Warnings = slices.Concat(s.Warnings, m.Schema.Warnings, m.Warnings)
	return nil
}
