package wire

import (
	"bytes"
	"errors"
	"io"
	"math"
	"testing"
	"time"
)

func encode(t *testing.T, write func(*encoder)) []byte {
	t.Helper()
	var e encoder
	e.Start(nil)
	write(&e)
	message, err := e.Finish()
	if err != nil {
		t.Fatal(err)
	}
	return message
}

func startDecoding(data []byte) (d decoder) {
	d.Start(data)
	return d
}

func TestBytesOfEveryFormOfLength(t *testing.T) {
	for length, header := range map[int]int{0: 1, 4: 1, 5: 2, maxSmall: 2, maxSmall + 1: 3, 256: 4} {
		want := bytes.Repeat([]byte{markBytes}, length)
		message := encode(t, func(e *encoder) { e.Bytes(want) })
		d := startDecoding(message)
		if got := d.Bytes(); !bytes.Equal(got, want) || d.Finish() != nil || len(message) != header+length {
			t.Errorf("%d bytes took %d and came back as %d: %v", length, len(message), len(got), d.Finish())
		}
	}
}

func TestEveryValueCanBeSkipped(t *testing.T) {
	message := encode(t, func(e *encoder) {
		e.List(10, 1)
		e.Int(math.MinInt64)
		e.Bool(true)
		e.Float32(0.1)
		e.Float64(17.25)
		e.String("")
		e.Bytes(make([]byte, 300))
		e.Form([]byte("1.5"), nil)
		e.Time(time.Unix(1, 2).In(time.FixedZone("", 61)))
		e.Mark(markPointer)
		e.Bytes(nil)
		e.Case(500)
		e.Mark(markStruct)
		e.Uint(markEnd)
		e.Uint(markEnd)
		e.Mark(markEnd)
	})
	for length := range len(message) + 1 {
		d := startDecoding(message[:length])
		d.Skip()
		if err := d.Finish(); (err == nil) != (length == len(message)) {
			t.Errorf("%d of %d bytes: %v", length, len(message), err)
		}
	}
}

func TestDamageIsRefused(t *testing.T) {
	for name, c := range map[string]struct {
		data string
		read func(*decoder)
	}{
		"overflow":       {"\xfc\x00\x01", func(d *decoder) { d.IntN(8) }},
		"bool":           {"\x02", func(d *decoder) { d.Bool() }},
		"int":            {"\xf9\x09abcdefghi", func(d *decoder) { d.IntN(wordBits) }},
		"wide float32":   {"\xf9\x08abcdefgh", func(d *decoder) { d.Float32() }},
		"nil number":     {"\xff", func(d *decoder) { d.Uint() }},
		"nil string":     {"\xff", func(d *decoder) { _ = d.String() }},
		"vast length":    {"\xf9\xf9\x08\xff\xff\xff\xff\xff\xff\xff\xff", func(d *decoder) { d.Bytes() }},
		"short bytes":    {"\xfda", func(d *decoder) { d.ByteArray(make([]byte, 2)) }},
		"short array":    {"\xf8\x00", func(d *decoder) { d.Array(1) }},
		"odd map":        {"\xf8\x01\xf3", func(d *decoder) { d.Map(1) }},
		"time":           {"\xfda", func(d *decoder) { d.Time() }},
		"no case":        {"\x01", func(d *decoder) { d.Case() }},
		"trailing bytes": {"\x01\x01", func(d *decoder) { d.Uint() }},
		"depth":          {string(bytes.Repeat([]byte{markPointer}, maxDepth)) + "\xff", (*decoder).Skip},
	} {
		d := startDecoding([]byte(c.data))
		c.read(&d)
		if d.Finish() == nil {
			t.Errorf("%s: no error", name)
		}
	}
}

// Each list alone fits the rest of the message, but together they would take its square.
func TestNestedListsShareOneCredit(t *testing.T) {
	message := encode(t, func(e *encoder) {
		for range 1000 {
			e.List(1000, 0)
		}
		e.Bytes(make([]byte, 1000))
	})
	d, granted := startDecoding(message), 0
	for range 1000 {
		granted += d.List(1)
	}
	if granted > len(message)+spareCredit || d.Finish() == nil {
		t.Errorf("%d bytes were granted %d elements", len(message), granted)
	}
}

func TestLargeEmptyStructsNeedTheirPadding(t *testing.T) {
	const count, credits = 100, 64
	message := encode(t, func(e *encoder) {
		e.List(count, credits)
		for range count {
			e.Mark(markStruct)
			e.Mark(markEnd)
		}
	})
	decode := func(data []byte) (int, error) {
		d := startDecoding(data)
		n := d.List(credits)
		for range n {
			d.Skip()
		}
		return n, d.Finish()
	}
	if n, err := decode(message); n != count || err != nil {
		t.Errorf("padded: %d elements, %v", n, err)
	}
	if n, err := decode(message[:len(message)-1]); n != 0 || err == nil {
		t.Errorf("a byte short: %d elements, %v", n, err)
	}
}

func TestAStreamEndsOnlyBetweenMessages(t *testing.T) {
	var stream bytes.Buffer
	sender := NewSender(&stream)
	for _, message := range []string{"first", "second"} {
		if err := sender.Send(append(sender.Buffer(), message...), nil); err != nil {
			t.Fatal(err)
		}
	}
	for length, want := range map[int]error{6: io.EOF, 7: io.ErrUnexpectedEOF, 12: io.ErrUnexpectedEOF, 13: nil} {
		receiver := NewReceiver(bytes.NewReader(stream.Bytes()[:length]))
		if got, err := receiver.Next(); string(got) != "first" || err != nil {
			t.Fatalf("got %q, %v", got, err)
		}
		if _, err := receiver.Next(); !errors.Is(err, want) {
			t.Errorf("%d bytes: got %v, want %v", length, err, want)
		}
	}
}

func TestAStreamCarriesMessagesLongerThanItsBuffer(t *testing.T) {
	var stream bytes.Buffer
	sender, receiver := NewSender(&stream), NewReceiver(&stream)
	messages := [][]byte{[]byte("short"), bytes.Repeat([]byte("long"), 5000), []byte("last")}
	for _, message := range messages {
		if err := sender.Send(message, nil); err != nil {
			t.Fatal(err)
		}
	}
	for i, want := range messages {
		if got, err := receiver.Next(); !bytes.Equal(got, want) || err != nil {
			t.Errorf("message %d: %d bytes, %v", i, len(got), err)
		}
	}
}
