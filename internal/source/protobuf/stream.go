package protobuf

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"unicode"
	"unicode/utf8"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/capture"
)

// split returns a file's messages. Nothing marks a stream, so it goes by which reading leaves fewer bytes
// unexplained, and reports whether both do equally well. It parses no more than it needs to decide.
func (s *Schema) split(name results.Phrase, data []byte, options CaptureOptions) (records []capture.Record, both bool, err error) {
	const enough = 100 // messages, to tell that a stream is one of this message
	whole := []capture.Record{{Name: name, Data: data, Binary: true}}
	pieces, cut := delimited(name, data)
	switch {
	case options.Delimited:
		return pieces, false, cut
	case cut != nil && isWellFormed(data):
		return whole, false, nil
	}
	single, tried := s.read(whole, options), pieces
	if single.err != nil {
		tried = pieces[:min(len(pieces), enough)]
	}
	stream := s.read(tried, options)
	stream.err = cmp.Or(stream.err, cut)
	isStream := stream.err == nil && stream.unknownBytes < stream.bytes && !isGRPCFrame(data)
	switch {
	case isStream && (single.err != nil || stream.unexplained() < single.unexplained()):
		return pieces, false, nil
	case single.err == nil:
		return whole, isStream && stream.unexplained() == single.unexplained(), nil
	case stream.err != nil && stream.bytes > 0 && stream.unknownBytes == 0: // it starts as a sound stream
		return nil, false, stream.err
	}
	return nil, false, fmt.Errorf("%w; nor is it a length-delimited stream; %s", single.err, remedyFor(data))
}

// isWellFormed reports whether data is a whole number of fields.
func isWellFormed(data []byte) bool {
	length := 0
	for _, field := range wireFields(data) {
		length += len(field)
	}
	return length == len(data)
}

// delimited returns the messages of a stream, up to any that is cut short.
func delimited(name results.Phrase, data []byte) (records []capture.Record, err error) {
	for len(data) > 0 {
		where := results.Phrasef("%s, message %d", name, len(records)+1)
		message, length := protowire.ConsumeBytes(data)
		if length < 0 {
			return records, fmt.Errorf("%s: the length-delimited stream ends within it; cut the last %d bytes off the file", where.Full, len(data))
		}
		records = append(records, capture.Record{Name: where, Data: message, Binary: true})
		data = data[length:]
	}
	return records, nil
}

// remedyFor knows the wrappings that captured messages often come in.
func remedyFor(data []byte) string {
	switch {
	case bytes.HasPrefix(data, []byte{0x1f, 0x8b}):
		return "it is gzip, so decompress it"
	case bytes.HasPrefix(data, []byte("k8s\x00")):
		return "it is in Kubernetes's envelope, so save the Raw field of that runtime.Unknown"
	case isGRPCFrame(data):
		return "it looks like a gRPC frame, so take off its first five bytes"
	case isText(data) && bytes.ContainsAny(bytes.TrimSpace(data)[:1], "{["):
		return "it looks like JSON but is not strict JSON; name it .json to be told where"
	case isText(data):
		return "it is text, so decode any base64 or hexadecimal, or turn the text format into binary with protoc --encode"
	}
	return "check that it is this message, whole, and not compressed"
}

func isText(data []byte) bool {
	isControl := func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }
	return len(bytes.TrimSpace(data)) > 0 && utf8.Valid(data) && !bytes.ContainsFunc(data, isControl)
}

// isGRPCFrame looks for a flag and a length of four bytes, whose zeros would pass for a stream's empty messages.
func isGRPCFrame(data []byte) bool {
	const header = 5
	return len(data) > header && data[0] <= 1 && data[1] == 0 && int(binary.BigEndian.Uint32(data[1:])) <= len(data)-header
}
