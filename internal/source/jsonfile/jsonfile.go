// Package jsonfile reads the records of a JSON file as people save it.
//
// JSON Lines, documents one after another, and the elements of a lone
// top-level array are many records. Every record is checked, and a seeded
// sample of them is kept.
package jsonfile

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/serbench/serbench/internal/source/reservoir"
)

const (
	mib = 1 << 20

	maxText   = 512 * mib // after decompression
	maxRecord = 16 * mib  // without white space
	maxDepth  = 200
)

// Options say how to read a file.
type Options struct {
	Whole bool   // a top-level array is one record
	Seed  uint64 // picks the records to keep
	All   bool   // keep every one

	// Visit, if set, sees every record, kept or not. The record's JSON is
	// valid only during the call. An error ends the reading.
	Visit func(Record) error
}

// A Record is one message.
type Record struct {
	JSON   []byte // valid, with no repeated key and no white space
	Line   int    // where it starts, from 1
	Number int    // among all the file's records, from 1
	File   int    // which of a [Reader]'s files holds it, from 0
}

// A Sample is what is kept of a file.
type Sample struct {
	Records  []Record // at least one, in the file's order
	Warnings []string
}

// Read reads the file at path, or standard input if path is "-".
func Read(path string, opts Options) (*Sample, error) {
	name, file := "standard input", os.Stdin
	if path != "-" {
		var err error
		if file, err = os.Open(path); err != nil {
			return nil, err
		}
		defer file.Close()
		name = path
	}
	sample, err := read(file, opts)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return sample, nil
}

func read(file io.Reader, opts Options) (*Sample, error) {
	r := NewReader(opts)
	if err := r.Add(file); err != nil {
		return nil, err
	}
	return r.Sample()
}

// A Reader keeps one sample of the records of several files.
type Reader struct {
	opts        Options
	kept        *reservoir.Reservoir[candidate]
	all         []candidate // in its place, under Options.All
	files, size int
}

// A candidate is a record that is compacted only if it is kept.
type candidate struct {
	span
	number, file int
}

// NewReader returns a Reader that has no file yet.
func NewReader(opts Options) *Reader {
	return &Reader{opts: opts, kept: reservoir.New[candidate](opts.Seed)}
}

// Add checks every record of the next file.
func (r *Reader) Add(file io.Reader) error {
	text, err := readText(file, maxText)
	if err != nil {
		return err
	}
	if r.size += len(text); r.size > maxText {
		return fmt.Errorf("with it the files hold more than %d MiB of text, the limit; pass fewer", maxText/mib)
	}
	c := candidate{file: r.files}
	r.files++
	var scratch []byte
	return split(text, r.opts.Whole, func(s span) error {
		if scratch, err = s.compact(scratch[:0]); err != nil {
			return err
		}
		c.span = s
		c.number++
		if r.opts.All {
			r.all = append(r.all, c)
		} else {
			r.kept.Offer(c, len(scratch))
		}
		if r.opts.Visit == nil {
			return nil
		}
		return r.opts.Visit(c.record(scratch))
	})
}

func (c candidate) record(text []byte) Record {
	return Record{JSON: text, Line: c.line, Number: c.number, File: c.file}
}

// Sample returns what is kept of the files.
func (r *Reader) Sample() (*Sample, error) {
	kept, warnings := r.kept.Kept()
	sample := &Sample{Warnings: warnings}
	for _, c := range append(kept, r.all...) {
		text, err := c.compact(nil)
		if err != nil {
			return nil, err
		}
		sample.Records = append(sample.Records, c.record(text))
	}
	return sample, nil
}

var gzipMagic = []byte{0x1f, 0x8b}

// readText reads everything before any is parsed, so that a file past the limit is refused at once.
func readText(r io.Reader, limit int) ([]byte, error) {
	buffered := bufio.NewReader(r)
	r = buffered
	if start, _ := buffered.Peek(len(gzipMagic)); bytes.Equal(start, gzipMagic) {
		var err error
		if r, err = gzip.NewReader(buffered); err != nil {
			return nil, fmt.Errorf("cannot decompress it: %w", err)
		}
	}
	r = transform.NewReader(r, unicode.BOMOverride(transform.Nop))
	text, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err != nil {
		return nil, fmt.Errorf("cannot read it to its end: %w", err)
	}
	if len(text) > limit {
		return nil, fmt.Errorf("it holds more than %d MiB of text, the limit; pass a part of it, such as the first 100000 lines of a log", limit/mib)
	}
	return text, nil
}
