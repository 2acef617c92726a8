// Package source reads what the user asks to measure: a type, and where its values come from.
//
// Each kind of target, a Go type or a JSON sample, gives the same [Source].
package source

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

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
	Target, Data, Func string
	Whole              bool
	Seed               uint64
}

// A Source is a type and its values, which come from Data, from the target's function, or else from the seed.
type Source struct {
	Dir      string // where relative paths start and the user's code runs; empty if there is none
	Target   gotype.Target
	Inferred []byte // the type's declaration, if it is not the user's
	Data     *Data
	Warnings []string
}

// Data is a file of JSON records.
type Data struct {
	Name string // for messages
	File fs.FileInfo

	// Read is told whether the type is itself a list, so that an array is one value.
	Read func(isList bool) (*jsonfile.Sample, error)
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
	case !r.IsSample():
		return openType(r)
	case r.Data != "" || r.Func != "":
		return nil, errors.New("a JSON sample gives its own values; leave out --data and --func, or name a Go type")
	}
	return openSample(r)
}

func openType(r Request) (s *Source, err error) {
	s = &Source{}
	if s.Target, err = gotype.Parse(r.Target, r.Func); err != nil {
		return nil, err
	}
	if s.Dir, err = os.Getwd(); err != nil {
		return nil, fmt.Errorf("cannot find the current folder: %w", err)
	}
	if r.Data != "" {
		s.Data, err = r.openData(r.Data)
	}
	return s, err
}

func openSample(r Request) (*Source, error) {
	data, err := r.openData(r.Target)
	if err != nil {
		return nil, err
	}
	inferred, err := infer.File(r.Target, jsonfile.Options{Whole: r.Whole, Seed: r.Seed})
	if err != nil {
		return nil, err
	}
	data.Read = func(bool) (*jsonfile.Sample, error) {
		return &jsonfile.Sample{Records: inferred.Records}, nil
	}
	target, err := gotype.Parse(InferredPath+"."+inferred.Name, "")
	target.Text = inferred.Name
	return &Source{Target: target, Inferred: inferred.Source, Data: data, Warnings: inferred.Warnings}, err
}

func (r Request) openData(file string) (data *Data, err error) {
	data = &Data{Name: file, Read: func(isList bool) (*jsonfile.Sample, error) {
		return jsonfile.Read(file, jsonfile.Options{Whole: r.Whole || isList, Seed: r.Seed})
	}}
	if file == "-" {
		data.Name = "standard input"
		data.File, err = os.Stdin.Stat()
	} else {
		data.File, err = os.Stat(file)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w; name a JSON or JSON Lines file", data.Name, errors.Unwrap(err))
	}
	return data, nil
}
