package protobuf

import (
	"fmt"
	"maps"
	"slices"

	"github.com/dustin/go-humanize/english"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/dynamicpb"

	"github.com/serbench/serbench/internal/source/capture"
)

// CaptureOptions say how to read captured files.
type CaptureOptions struct {
	Seed      uint64
	Delimited bool // each file is a stream, even if it also reads as one message

	// Lax takes what the official library refuses and a generated type may not: invalid UTF-8, a missing required field.
	Lax bool
}

// Captured returns the values of files that each hold one binary message, or a stream
// in which a varint gives each message's length, as protodelim and writeDelimitedTo write.
func (s *Schema) Captured(set *capture.Set, options CaptureOptions) (Values, error) {
	values := Values{Schema: s, Captured: true}
	var all []capture.Record
	var ambiguous, empty int
	err := set.Each(func(f *capture.File, data []byte) error {
		records, both, err := s.split(f.Name, data, options)
		all = append(all, records...)
		if both {
			ambiguous++
		}
		if len(data) == 0 {
			empty++
		}
		return err
	})
	if err != nil {
		return values, err
	}
	if !slices.ContainsFunc(all, func(r capture.Record) bool { return len(r.Data) > 0 }) {
		return values, fmt.Errorf("%s holds only empty messages; capture some that have fields", set.Name)
	}
	values.All = all
	values.Messages, values.Warnings = capture.Sample(all, options.Seed)
	if ambiguous > 0 {
		values.Warnings = append(values.Warnings, fmt.Sprintf("%s of %s can be read as one message or as a length-delimited stream; each was taken for one message, unless you add --delimited",
			english.Plural(ambiguous, "file", ""), set.Name))
	}
	if empty > 0 && !options.Delimited {
		values.Warnings = append(values.Warnings, fmt.Sprintf("%s: took %s for a message with no field set", set.Name, english.Plural(empty, "empty file", "")))
	}

	kept := s.read(values.Messages, options)
	if kept.err != nil {
		return values, fmt.Errorf("%w; leave it out, or choose the message that was captured", kept.err)
	}
	if kept.unknownBytes > 0 {
		names := slices.Sorted(maps.Keys(kept.unknown))
		if kept.unknownBytes == kept.bytes {
			return values, fmt.Errorf("%s has no field of %s, only %s; choose the message that was captured", set.Name, s.Message, listed(names))
		}
		values.Warnings = append(values.Warnings, fmt.Sprintf("%d of the %d captured bytes are unknown fields or extensions, which the timed values lack: %s",
			kept.unknownBytes, kept.bytes, listed(names)))
	}
	return values.with(kept.packed)
}

func listed(names []string) string {
	const most = 8
	if len(names) > most {
		names = append(names[:most:most], fmt.Sprintf("%d more", len(names)-most))
	}
	return english.WordSeries(names, "and")
}

// A reading is what came of parsing some messages, up to the first that fails.
type reading struct {
	packed              packedTypes
	bytes, unknownBytes int
	rewritten           int // the bytes that the messages take when they are written again
	unknown             map[string]bool
	err                 error
}

// unexplained counts the bytes of unknown fields, and of those that a later one replaced.
func (r reading) unexplained() int { return r.unknownBytes + max(0, r.bytes-r.rewritten) }

func (s *Schema) read(records []capture.Record, options CaptureOptions) reading {
	r := reading{packed: packedTypes{}, unknown: map[string]bool{}}
	md := s.root
	if options.Lax {
		md = s.lax
	}
	for _, record := range records {
		m := dynamicpb.NewMessage(md)
		err := errTooLarge
		if len(record.Data) <= capture.MaxMessage {
			err = proto.UnmarshalOptions{AllowPartial: options.Lax}.Unmarshal(record.Data, m)
		}
		if err != nil {
			r.err = fmt.Errorf("%s cannot be read as %s: %w", record.Name.Full, s.Message, err)
			break
		}
		r.packed.note(m)
		r.bytes += len(record.Data)
		r.rewritten += proto.Size(m)
		walk(m, func(m protoreflect.Message) {
			r.unknownBytes += len(m.GetUnknown())
			for number := range wireFields(m.GetUnknown()) {
				r.unknown[fmt.Sprintf("field %d in %s", number, m.Descriptor().FullName())] = true
			}
		})
	}
	return r
}

var errTooLarge = fmt.Errorf("it is larger than %d MiB, the limit for one message", capture.MaxMessage>>20)
