package source

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/capture"
	"github.com/serbench/serbench/internal/source/jsonfile"
)

// Data is the user's own records.
type Data struct {
	Name    string          // for messages
	Files   []*capture.File // which no output may overwrite
	Set     *capture.Set    // those files, for a source that reads them in its own way
	Lenient bool            // a key that no field takes is a warning

	// Read returns the records to measure, and warnings that quote none of them.
	Read func(Expectation) (records []capture.Record, warnings []string, err error)
}

// An Expectation is what the type and the baseline tell of the records.
type Expectation struct {
	List   bool // the type is itself a list, so that a JSON array is one value
	Binary bool // the baseline may read something other than JSON
	All    bool // every record is wanted, and not a sample
}

// OpenData finds the files that path stands for, and reads none of them yet.
func (r Request) OpenData(path string) (*Data, error) {
	set, err := capture.Find(path)
	if err != nil {
		return nil, err
	}
	read := func(e Expectation) ([]capture.Record, []string, error) {
		records, warnings, err := r.readRecords(set, e)
		return records, slices.Concat(set.Warnings, warnings), err
	}
	return &Data{Name: set.Name, Files: set.Files, Set: set, Lenient: r.Lenient, Read: read}, nil
}

// readRecords takes the files for binary messages only if they are not JSON, by name or by content.
// The first bytes cannot tell: many a protobuf message starts with a newline and a brace.
func (r Request) readRecords(set *capture.Set, e Expectation) ([]capture.Record, []string, error) {
	records, warnings, err := ReadJSON(set, jsonfile.Options{Whole: r.Whole || e.List, All: e.All, Seed: r.Seed})
	if !e.Binary || !slices.ContainsFunc(set.Files, lacksJSONName) || err == nil && slices.ContainsFunc(records, isDocument) {
		return records, warnings, err
	}
	messages, warnings, err := set.Messages()
	if err != nil || e.All {
		return messages, warnings, err
	}
	kept, sampled := capture.Sample(messages, r.Seed)
	return kept, append(warnings, sampled...), nil
}

var jsonExtensions = []string{".json", ".jsonl", ".ndjson", ".geojson"}

func lacksJSONName(f *capture.File) bool {
	return !slices.Contains(jsonExtensions, filepath.Ext(strings.TrimSuffix(strings.ToLower(f.Path), ".gz")))
}

// isDocument is false for a scalar. The byte "7" is JSON, but it is MessagePack too.
func isDocument(r capture.Record) bool { return r.Data[0] == '{' || r.Data[0] == '[' }

// ReadJSON returns a sample of the JSON records in all of the files.
func ReadJSON(set *capture.Set, opts jsonfile.Options) (records []capture.Record, warnings []string, err error) {
	reader := jsonfile.NewReader(opts)
	err = set.Each(func(f *capture.File, data []byte) error {
		return explainJSON(f, data, reader.Add(bytes.NewReader(data)))
	})
	if err != nil {
		return nil, nil, err
	}
	sample, err := reader.Sample()
	if err != nil {
		return nil, nil, err
	}
	return named(sample.Records, set.Files), sample.Warnings, nil
}

// explainJSON names the file of an error, and the flags that read other formats.
func explainJSON(f *capture.File, data []byte, err error) error {
	if err == nil {
		return nil
	}
	_, otherKind := errors.AsType[*jsonfile.OtherKindError](err)
	if otherKind || lacksJSONName(f) && !utf8.Valid(data) {
		return fmt.Errorf("%s: %w; or, if it is a captured message, say what reads it with --baseline ROW or --codec Encode,Decode", f.Name.Full, err)
	}
	return fmt.Errorf("%s: %w", f.Name.Full, err)
}

// named says where each record came from. Its line alone will do in JSON Lines.
func named(records []jsonfile.Record, files []*capture.File) (all []capture.Record) {
	for _, r := range records {
		name := results.Phrasef("%s, line %d", files[r.File].Name, r.Line)
		if r.Number != r.Line {
			name = results.Phrasef("%s, record %d", name, r.Number)
		}
		all = append(all, capture.Record{Name: name, Data: r.JSON})
	}
	return all
}
