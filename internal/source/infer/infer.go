// Package infer writes a Go type for the records of a JSON file.
//
// It works in four steps. An observer notes what stands at each place in
// the records. Settling decides which objects are maps and which are one
// struct. A builder picks the Go type of each place, and the source is
// printed. Settling only ever merges observations, so a poor guess makes an
// ugly type and never one that drops data. Package typed loads the records
// into the compiled type, and proves that.
package infer

import (
	"errors"
	"fmt"

	"github.com/serbench/serbench/internal/source/jsonfile"
)

// Package is the name of the package that the source declares.
const Package = "sample"

const (
	// Some 25 generators write code for each field, and all of it is compiled.
	maxFields  = 1000
	maxStructs = 200
	maxKeys    = 500 // an object with more is a map

	// maxLoaded bounds the fields of all kept values, absent ones too, since each takes memory.
	maxLoaded = 20_000_000

	// maxUnsettled bounds the places that are noted before they are merged.
	maxUnsettled = 200_000
)

var errTooVaried = errors.New("pass one part of the data, or the records of one kind, " +
	"for example with jq -c '.items[]', or write the Go type yourself and pass the file as --data")

// A Result is an inferred type, and the records to measure it on.
type Result struct {
	Name     string // of the type of a record
	Source   []byte // one formatted Go file, which imports the standard library only
	Records  []jsonfile.Record
	Warnings []string // those of reading the file too
}

// File infers a type from every record of the file at path, or of standard
// input if path is "-". It sets opts.Visit itself.
func File(path string, opts jsonfile.Options) (*Result, error) {
	var o observer
	opts.Visit = func(r jsonfile.Record) error { return o.observe(r.JSON) }
	sample, err := jsonfile.Read(path, opts)
	if err != nil {
		return nil, err
	}
	kept := 0
	for _, r := range sample.Records {
		kept += len(r.JSON)
	}
	m, err := o.model(rootName(path), kept)
	if err != nil {
		return nil, err
	}
	source, err := m.source()
	if err != nil {
		return nil, err
	}
	return &Result{m.name, source, sample.Records, append(sample.Warnings, m.warnings...)}, nil
}

// model returns the types for what was observed, of which kept bytes will be loaded.
func (o *observer) model(name string, kept int) (*model, error) {
	settle(&o.root)
	m, loaded := build(&o.root)
	fields := 0
	for _, s := range m.structs {
		fields += len(s.fields)
	}
	if fields > maxFields || len(m.structs) > maxStructs {
		return nil, fmt.Errorf("the sample needs %d fields in %d struct types, and the limits are %d and %d; %w",
			fields, len(m.structs), maxFields, maxStructs, errTooVaried)
	}
	if float64(loaded)*float64(kept)/float64(o.size) > maxLoaded {
		return nil, fmt.Errorf("the sample's objects share so few keys that as structs they would hold more than %d million fields, the limit; %w",
			maxLoaded/1_000_000, errTooVaried)
	}
	m.assignNames(name)
	return m, nil
}
