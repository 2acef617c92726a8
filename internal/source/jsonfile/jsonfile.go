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
)

const (
	mib = 1 << 20

	maxText   = 512 * mib // after decompression
	maxRecord = 16 * mib  // without white space
	maxDepth  = 200

	// Every serializer verifies and times all that is kept.
	keptRecords = 1000
	keptBytes   = 4 * mib
)

// Options say how to read a file.
type Options struct {
	Whole bool   // a top-level array is one record
	Seed  uint64 // picks the records to keep

	// Visit, if set, sees every record, kept or not. The record's JSON is
	// valid only during the call. An error ends the reading.
	Visit func(Record) error
}

// A Record is one message.
type Record struct {
	JSON   []byte // valid, with no repeated key and no white space
	Line   int    // where it starts, from 1
	Number int    // among all the file's records, from 1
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

func read(r io.Reader, opts Options) (*Sample, error) {
	text, err := readText(r, maxText)
	if err != nil {
		return nil, err
	}
	kept := newReservoir(opts.Seed)
	var scratch []byte
	err = split(text, opts.Whole, func(s span) error {
		if scratch, err = s.compact(scratch[:0]); err != nil {
			return err
		}
		kept.offer(s, len(scratch))
		if opts.Visit == nil {
			return nil
		}
		return opts.Visit(Record{JSON: scratch, Line: s.line, Number: kept.offered})
	})
	if err != nil {
		return nil, err
	}
	return kept.sample()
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
