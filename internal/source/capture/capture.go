// Package capture reads the files that hold a user's own messages.
//
// [Find] turns a file, a folder or a glob into a [Set]. [Set.Messages] takes each
// file for one binary message, and [Sample] picks those that are measured.
package capture

import (
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/dustin/go-humanize/english"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/reservoir"
)

// The limits, in bytes.
const (
	MaxMessage = 16 << 20
	MaxTotal   = 512 << 20 // of all the files of a set
)

// A Set is one file or more, in the order of their names.
type Set struct {
	Name     string // as the user gave it
	Files    []*File
	Warnings []string // they name no file of a folder
}

// A File is one of a [Set].
type File struct {
	Name results.Phrase
	Path string // "-" for standard input
	Info fs.FileInfo

	piped []byte // what a pipe gave, which it gives only once
}

// A Record is a worker.Record, without that package's dependencies.
type Record struct {
	Name   results.Phrase
	Data   []byte
	Binary bool
}

// Bytes returns all that the file holds. It may be called again, even for a pipe.
func (f *File) Bytes() ([]byte, error) {
	if f.piped != nil {
		return f.piped, nil
	}
	file := os.Stdin
	if f.Path != "-" {
		var err error
		if file, err = os.Open(f.Path); err != nil {
			return nil, unreadable(f.Name.Full, err)
		}
		defer file.Close()
	}
	data, err := io.ReadAll(io.LimitReader(file, MaxTotal+1))
	if err != nil {
		return nil, unreadable(f.Name.Full, err)
	}
	if len(data) > MaxTotal {
		return nil, tooMuch(f.Name.Full)
	}
	if f.Path == "-" || !f.Info.Mode().IsRegular() {
		f.piped = data
	}
	return data, nil
}

func tooMuch(name string) error {
	return fmt.Errorf("%s holds more than %d MiB, the limit; pass a part of it", name, MaxTotal>>20)
}

// Each passes every file to visit with its bytes, until the set has passed [MaxTotal].
func (s *Set) Each(visit func(*File, []byte) error) error {
	total := 0
	for _, f := range s.Files {
		data, err := f.Bytes()
		if err != nil {
			return err
		}
		if total += len(data); total > MaxTotal {
			return tooMuch(s.Name)
		}
		if err := visit(f, data); err != nil {
			return err
		}
	}
	return nil
}

// Messages returns each file as one message. An empty file is one too, as it is in protobuf, and gets a warning.
func (s *Set) Messages() (messages []Record, warnings []string, err error) {
	empty := 0
	err = s.Each(func(f *File, data []byte) error {
		if len(data) > MaxMessage {
			return fmt.Errorf("%s is larger than %d MiB, the limit for one message; leave it out, or put each of its messages in a file", f.Name.Full, MaxMessage>>20)
		}
		if len(data) == 0 {
			empty++
		}
		messages = append(messages, Record{Name: f.Name, Data: data, Binary: true})
		return nil
	})
	if empty > 0 {
		warnings = []string{fmt.Sprintf("%s: took %s for a message of no bytes each", s.Name, english.Plural(empty, "empty file", ""))}
	}
	return messages, warnings, err
}

// Sample returns the records to measure, with a warning if those are not all.
func Sample(records []Record, seed uint64) (kept []Record, warnings []string) {
	sample := reservoir.New[Record](seed)
	for _, record := range records {
		sample.Offer(record, len(record.Data))
	}
	return sample.Kept()
}
