package protobuf

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/dynamicpb"

	"github.com/serbench/serbench/internal/build/fileset"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/capture"
)

// occurrences returns the fields and enum values in made-up messages, each of which must be valid.
func occurrences(t *testing.T, s *Schema) map[protoreflect.FullName]bool {
	t.Helper()
	values, err := s.MadeUp(1)
	if err != nil {
		t.Fatal(err)
	}
	found := map[protoreflect.FullName]bool{}
	for _, record := range values.Messages {
		m := dynamicpb.NewMessage(s.root)
		if err := proto.Unmarshal(record.Data, m); err != nil {
			t.Fatal(err)
		}
		if _, err := protojson.Marshal(m); err != nil {
			t.Fatal(err)
		}
		walk(m, func(m protoreflect.Message) {
			for _, fd := range fieldsOf(m.Descriptor()) {
				found[fd.FullName()] = found[fd.FullName()] || m.Has(fd)
				if fd.Enum() != nil && (m.Has(fd) || !fd.HasPresence()) {
					found[fd.Enum().Values().ByNumber(m.Get(fd).Enum()).FullName()] = true
				}
			}
		})
	}
	return found
}

func TestMadeUpMessagesAreValidAndHaveEveryField(t *testing.T) {
	s := order(t)
	found := occurrences(t, s)
	for _, md := range s.messages() {
		for _, fd := range fieldsOf(md) {
			if !found[fd.FullName()] {
				t.Errorf("%s never occurs", fd.FullName())
			}
		}
	}
	first, _ := s.MadeUp(7)
	again, _ := s.MadeUp(7)
	if !reflect.DeepEqual(first.Messages, again.Messages) {
		t.Error("one seed gave two sets of messages")
	}
}

func TestWhatChanceWouldMissOccurs(t *testing.T) {
	const depth, values = 12, 1500
	var text strings.Builder
	text.WriteString(`syntax = "proto3"; enum E {`)
	for i := range values {
		fmt.Fprintf(&text, "V%d = %[1]d;", i)
	}
	text.WriteString("}")
	for i := range depth {
		fmt.Fprintf(&text, "message M%d { oneof o { M%d next = 1; int32 a = 2; int32 b = 3; } }", i, i+1)
	}
	fmt.Fprintf(&text, "message M%d { E e = 1; }", depth)
	dir := t.TempDir()
	if err := (fileset.Set{"deep.proto": []byte(text.String())}).Write(dir); err != nil {
		t.Fatal(err)
	}
	s, err := Compile(dir, "deep.proto", nil, "M0")
	if err != nil {
		t.Fatal(err)
	}
	found := occurrences(t, s)
	for _, name := range []protoreflect.FullName{"M11.a", "M11.b", "V0", "V777", "V1499"} {
		if !found[name] {
			t.Errorf("%s never occurs", name)
		}
	}
}

func captured(t *testing.T, options CaptureOptions, data []byte) (Values, error) {
	t.Helper()
	dir := t.TempDir()
	if err := (fileset.Set{"a.bin": data}).Write(dir); err != nil {
		t.Fatal(err)
	}
	set, err := capture.Find(dir)
	if err != nil {
		t.Fatal(err)
	}
	return order(t).Captured(set, options)
}

func stream(messages ...string) (data []byte) {
	for _, m := range messages {
		data = protowire.AppendString(data, m)
	}
	return data
}

func TestCaptured(t *testing.T) {
	const open, paid = "\x0a\x02o1\x10\x01", "\x0a\x02o2\x10\x02"
	// A message of 16 bytes after its length, or else the status 10 and an id of 13 bytes.
	const either = "\x10\x0a\x0a\x0d123456789\x10\x01\x30\x01"
	for _, c := range []struct {
		name     string
		options  CaptureOptions
		data     []byte
		messages int
		says     string // in the error, if there are no messages, or else in the warnings
	}{
		{name: "one message", data: []byte(open), messages: 1},
		{name: "a stream", data: stream(open, "", paid), messages: 3},
		{name: "a stream whose first length is a tag", data: stream("\x0a\x08abcdefgh", open), messages: 2},
		{name: "either", data: []byte(either), messages: 1, says: "--delimited"},
		{name: "either, with the flag", options: CaptureOptions{Delimited: true}, data: []byte(either), messages: 1},
		{name: "unknown fields", data: []byte(open + "\x78\x01"), messages: 1, says: "2 of the 8 captured bytes are unknown fields or extensions, which the timed values lack: field 15 in shop.v1.Order"},
		{name: "another message", data: []byte("\x78\x01"), says: "has no field of shop.v1.Order"},
		{name: "a stream cut short", data: stream(open, paid)[:12], says: "a.bin, message 2: the length-delimited stream ends within it"},
		{name: "a message cut short", data: []byte(open[:3]), says: "a.bin cannot be read as shop.v1.Order"},
		{name: "invalid UTF-8", data: []byte("\x0a\x01\xff"), says: "invalid UTF-8"},
		{name: "invalid UTF-8 for a generated type", options: CaptureOptions{Lax: true}, data: []byte("\x0a\x01\xff"), messages: 1},
		{name: "a gRPC frame", data: []byte("\x00\x00\x00\x00\x06" + open), says: "gRPC"},
		{name: "the text format", data: []byte("id: \"a\"\n"), says: "protoc --encode"},
		{name: "broken JSON", data: []byte(`{"id": "a",}`), says: "looks like JSON"},
		{name: "zeros", data: make([]byte, 100), says: "cannot be read"},
		{name: "nothing", says: "only empty messages"},
	} {
		t.Run(c.name, func(t *testing.T) {
			values, err := captured(t, c.options, c.data)
			said := strings.Join(values.Warnings, "\n")
			if err != nil {
				values.Messages, said = nil, err.Error()
			}
			if len(values.Messages) != c.messages || !strings.Contains(said, c.says) || c.says == "" && said != "" {
				t.Errorf("got %d messages and %q, want %d and %q", len(values.Messages), said, c.messages, c.says)
			}
		})
	}
}

func fromJSON(t *testing.T, lenient bool, text string) (Values, error) {
	t.Helper()
	return order(t).FromJSON([]capture.Record{{Name: results.Phrasef("line 1"), Data: []byte(text)}}, lenient)
}

func TestProtoJSON(t *testing.T) {
	values, err := fromJSON(t, false, `{"id":"o1","status":"PAID","detail":{"@type":"type.googleapis.com/shop.v1.Gift","message":"hi"}}`)
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.HasPrefix(values.Messages[0].Data, []byte("\x0a\x02o1\x10\x02")) || !bytes.Contains(values.Set, []byte("Gift")) {
		t.Errorf("got %q, or the schema lacks what the Any holds", values.Messages[0].Data)
	}

	const unknown = `{"id":"o1","colour":1,"lines":[{"size":2,"discounts":{"1":{"currency":"EUR","rate":3}}}]}`
	if _, err = fromJSON(t, false, unknown); err == nil {
		t.Fatal("unknown keys pass")
	}
	mustContain(t, err.Error(), `"colour" in shop.v1.Order`, `"size" in shop.v1.Line`, `"rate" in common.Money`, "--lenient")
	values, err = fromJSON(t, true, unknown)
	if err != nil || !slices.ContainsFunc(values.Warnings, func(w string) bool { return strings.Contains(w, "1 of 1 records") }) {
		t.Error(values.Warnings, err)
	}
	mustContain(t, strings.Join(values.Notes, ""), `"colour"`, `"size"`, `"rate"`)
	if _, err = fromJSON(t, true, `{"id":7}`); err == nil {
		t.Error("--lenient takes a number for a string")
	}
}
