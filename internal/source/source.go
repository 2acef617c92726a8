// Package source reads what the user asks to measure: a type, and where its values come from.
//
// Each kind of target, a Go type, a JSON sample or a .proto file, gives the same [Source].
package source

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/serbench/serbench/internal/source/capture"
	"github.com/serbench/serbench/internal/source/gotype"
	"github.com/serbench/serbench/internal/source/infer"
	"github.com/serbench/serbench/internal/source/jsonfile"
)

// Where an inferred type is declared.
const (
	InferredPath = "serbench.invalid/" + infer.Package
	InferredFile = infer.Package + ".go"
)

// A Request is a target with the flags of these names.
type Request struct {
	Target, Data, Func, Codec string
	Whole, Lenient            bool
	Seed                      uint64

	Message   string
	Imports   []string // -I
	Delimited bool

	// Dir is where the target is looked for, if not in the current folder. Data is always looked for there.
	Dir string
}

// A Source is a type and its values, which come from Data, from the target's function, or else from the seed.
type Source struct {
	Dir      string // where relative paths start and the user's code runs; empty if there is none
	Target   gotype.Target
	Inferred []byte // the type's declaration, if it is not the user's
	Data     *Data
	Warnings []string

	// Message is set for a .proto file, and for a generated Go type once a program has linked it and read its descriptors.
	Message *Message

	request Request
}

// HasCodec reports whether the source has functions for the row "yours".
func (s *Source) HasCodec() bool {
	return s.Target.Codec[0] != "" || s.Message != nil && s.Message.Calls != ""
}

// IsSample tells a file from a type. A file that is missing still counts, so that the error can say so.
func (r Request) IsSample() bool {
	if info, err := os.Stat(r.Target); err == nil {
		return !info.IsDir()
	}
	return r.Target == "-" || slices.Contains([]string{".json", ".jsonl", ".ndjson", ".geojson", ".gz"}, filepath.Ext(r.Target))
}

// Open reads a sample to its end. Of a Go type it checks only what needs no build.
func Open(r Request) (*Source, error) {
	switch {
	case r.Data != "" && r.Func != "":
		return nil, errors.New("--data and --func both give the values; leave one out")
	case r.IsProto():
		return openProto(r)
	case r.Message != "" || r.Imports != nil:
		return nil, errors.New("--message and -I are for a .proto file; name one, or leave them out")
	case !r.IsSample():
		return openType(r)
	case r.Codec != "":
		return nil, errors.New("--codec needs the Go type that the functions take; name that, and give the sample with --data")
	case r.Data != "" || r.Func != "":
		return nil, errors.New("a JSON sample gives its own values; leave out --data and --func, or name a Go type")
	}
	return openSample(r)
}

func openType(r Request) (s *Source, err error) {
	s = &Source{request: r}
	if s.Target, err = gotype.Parse(r.Target, r.Func); err != nil {
		return nil, err
	}
	if s.Target, err = s.Target.WithCodec(r.Codec); err != nil {
		return nil, err
	}
	if s.Dir, err = filepath.Abs(r.Dir); err != nil {
		return nil, fmt.Errorf("cannot find the current folder: %w", err)
	}
	if r.Data != "" {
		s.Data, err = r.OpenData(r.Data)
	}
	return s, err
}

func openSample(r Request) (*Source, error) {
	data, err := r.OpenData(r.Target)
	if err != nil {
		return nil, err
	}
	inferred, err := infer.File(r.Target, jsonfile.Options{Whole: r.Whole, Seed: r.Seed})
	if err != nil {
		return nil, err
	}
	data.Read = func(Expectation) ([]capture.Record, []string, error) {
		return named(inferred.Records, data.Files), nil, nil
	}
	target, err := gotype.Parse(InferredPath+"."+inferred.Name, "")
	target.Text = inferred.Name
	return &Source{Target: target, Inferred: inferred.Source, Data: data, Warnings: inferred.Warnings}, err
}
