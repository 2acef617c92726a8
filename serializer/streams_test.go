package serializer_test

import (
	"bufio"
	"bytes"
	"io"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/serbench/serbench/generated/linked"
	"github.com/serbench/serbench/internal/results"
)

// Slow links use a codec's stream part whether or not its variant declares one.
func TestStreamPartsAreAsDeclared(t *testing.T) {
	for _, s := range reflecting() {
		for _, v := range s.Variants {
			if c, err := v.New(reflect.TypeFor[Plain]()); err != nil || (c.Stream != nil) != v.Stream {
				t.Errorf("%s declares a stream: %t, but has %v, %v", results.RowName(s.Name, v.Modes...), v.Stream, c.Stream, err)
			}
		}
	}
}

// A network hands over a message in pieces, and several messages in one piece.
func TestStreamsCarryManyMessagesInAnyPieces(t *testing.T) {
	values := []Plain{{"first", []byte("a")}, {strings.Repeat("long ", 3000), bytes.Repeat([]byte("b"), 9000)}, {"last", []byte("c")}}
	for _, s := range reflecting() {
		for _, v := range s.Variants {
			if !v.Stream {
				continue
			}
			t.Run(results.RowName(s.Name, v.Modes...), func(t *testing.T) {
				c, _ := v.New(reflect.TypeFor[Plain]())
				var sent bytes.Buffer
				encode := c.Stream.NewEncoder(&sent)
				for i := range values {
					before := sent.Len()
					if err := encode(&values[i]); err != nil || sent.Len()-before < len(values[i].Text) {
						t.Fatalf("message %d: %d bytes were handed over, %v", i, sent.Len()-before, err)
					}
				}
				whole, pieces := bytes.NewReader(sent.Bytes()), iotest.OneByteReader(bytes.NewReader(sent.Bytes()))
				checkDecodes(t, c.Stream.NewDecoder(bufio.NewReader(whole)), values)
				checkDecodes(t, c.Stream.NewDecoder(bufio.NewReader(pieces)), values)
			})
		}
	}
}

// The buffer is the harness's. A row that emptied it would pay for a write that its rivals do not.
func TestGeneratedStreamsLeaveTheWriterUnflushed(t *testing.T) {
	w := record("colorgroup")
	values, _ := w.Values(1)
	for _, g := range linked.All() {
		if g.Type != w.Type || g.New == nil || g.New().Stream == nil {
			continue
		}
		writer := bufio.NewWriterSize(io.Discard, 64<<10)
		if err := g.New().Stream.NewEncoder(writer)(values[0]); err != nil || writer.Buffered() == 0 {
			t.Errorf("%s left %d bytes in the buffer, %v", g.Variant, writer.Buffered(), err)
		}
	}
}

func checkDecodes(t *testing.T, decode func(any) error, want []Plain) {
	t.Helper()
	got := make([]Plain, len(want))
	for i := range got {
		if err := decode(&got[i]); err != nil {
			t.Fatalf("message %d: %v", i, err)
		}
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %.200v", got)
	}
}

func TestGobDescribesItsTypesOncePerStream(t *testing.T) {
	alone, streamed := verify(record("data"), "gob"), verify(record("data"), "gob+stream")
	// The number of its type takes a second byte once the process has seen enough others.
	if streamed.Size < 75.8 || streamed.Size > 77.2 || streamed.Values[results.Encode][results.FirstSize] != float64(len(alone.First)) || alone.Size < 150 {
		t.Errorf("%.1f bytes alone; on a stream %.0f at first and then %.1f, want 76 or 77", alone.Size, streamed.Values[results.Encode][results.FirstSize], streamed.Size)
	}
}
