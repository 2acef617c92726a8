package wire

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"math"
)

// A Sender writes messages to a stream, each after its length as a varint.
type Sender struct {
	w      io.Writer
	last   []byte
	header [binary.MaxVarintLen64]byte
}

// NewSender returns a Sender that writes to w.
func NewSender(w io.Writer) *Sender { return &Sender{w: w} }

// Buffer returns the space of the last message, to marshal the next into.
func (s *Sender) Buffer() []byte { return s.last[:0] }

// Send takes the results of a Marshal function, and writes the message.
func (s *Sender) Send(message []byte, err error) error {
	if err != nil {
		return err
	}
	s.last = message
	if _, err := s.w.Write(binary.AppendUvarint(s.header[:0], uint64(len(message)))); err != nil {
		return err
	}
	_, err = s.w.Write(message)
	return err
}

// A Receiver reads what a [Sender] wrote.
type Receiver struct {
	r       *bufio.Reader
	body    io.LimitedReader
	message bytes.Buffer
}

// NewReceiver returns a Receiver that reads from r, and may read ahead.
func NewReceiver(r io.Reader) *Receiver { return &Receiver{r: bufio.NewReader(r)} }

// Next returns a message that lasts until the next call, or io.EOF after the last one.
func (r *Receiver) Next() ([]byte, error) {
	length, err := binary.ReadUvarint(r.r)
	if err != nil {
		return nil, err
	}
	if length <= uint64(r.r.Buffered()) { // then it need not be copied, and neither call can fail
		message, _ := r.r.Peek(int(length))
		_, err := r.r.Discard(len(message))
		return message, err
	}
	// The length may be damaged, so the buffer grows only as bytes arrive.
	r.body = io.LimitedReader{R: r.r, N: int64(min(length, math.MaxInt64))}
	r.message.Reset()
	if _, err := r.message.ReadFrom(&r.body); err != nil {
		return nil, err
	}
	if r.body.N > 0 {
		return nil, fmt.Errorf("codec1248: got %d bytes of a message of %d: %w", r.message.Len(), length, io.ErrUnexpectedEOF)
	}
	return r.message.Bytes(), nil
}
