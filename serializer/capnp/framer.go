package capnp

// framerSource is our own framing, which the mode tuned has in place of the library's.
const framerSource = `const depthLimit = 10000

// A Framer goes between messages and their bytes, one message at a time.
type Framer struct {
	out, in      capnp.Message
	arena, blank capnp.SingleSegmentArena // blank is arena before any message
	input        capnp.ReadOnlySingleSegment
	segment      *capnp.Segment // of the message last built
	unpacked     []byte
}

// NewFramer returns a Framer whose buffers are yet to grow.
//
//go:noinline
func NewFramer() *Framer {
	f := new(Framer)
	f.out.Arena, f.in.Arena, f.in.DepthLimit = &f.arena, &f.input, depthLimit
	return f
}

// Build makes a message by calling write, a second time if the kept buffer is too small.
func (f *Framer) Build(write func(*capnp.Segment) error) (err error) {
	f.arena = f.blank
	if f.segment, err = f.out.Segment(0); err == nil && write(f.segment) == nil {
		return nil
	}
	// Only an arena from the library's pool can grow. Its buffer is ours from then on.
	_, f.segment = capnp.NewSingleSegmentMessage(nil)
	if err := write(f.segment); err != nil {
		return err
	}
	f.blank = *capnp.SingleSegment(f.segment.Data()[:0]).(*capnp.SingleSegmentArena)
	return nil
}

func (f *Framer) encode(write rootWriter, v any) ([]byte, error) {
	if err := f.Build(func(segment *capnp.Segment) error { return write(segment, v) }); err != nil {
		return nil, err
	}
	return f.Finish(nil)
}

// Message returns the message last built.
func (f *Framer) Message() *capnp.Message { return f.segment.Message() }

// Finish appends the message to buf, or returns fresh bytes if buf is nil.
func (f *Framer) Finish(buf []byte) ([]byte, error) {
	if buf == nil {
		return f.Message().Marshal()
	}
	return f.frame(buf), nil
}

// FinishPacked is Finish for the packed encoding.
func (f *Framer) FinishPacked(buf []byte) ([]byte, error) {
	if buf == nil {
		return f.Message().MarshalPacked()
	}
	f.unpacked = f.frame(f.unpacked[:0])
	return packed.Pack(buf, f.unpacked), nil
}

// frame appends what Marshal returns. The library's Encoder would allocate.
func (f *Framer) frame(buf []byte) []byte {
	data := f.segment.Data()
	buf = binary.LittleEndian.AppendUint32(buf, 0) // the segments after the first
	buf = binary.LittleEndian.AppendUint32(buf, uint32(len(data)/8))
	return append(buf, data...)
}

// Open returns a message that points into data, and lasts until the next is opened.
// Its limits are raised, so that a deep or large value can be read once.
func (f *Framer) Open(data []byte) (*capnp.Message, error) {
	readLimit := 64<<20 + uint64(len(data))
	// The header has the number of segments after the first, then the first one's words.
	if len(data) > 8 && len(data)%8 == 0 && binary.LittleEndian.Uint64(data) == uint64(len(data)/8-1)<<32 {
		f.input.Release()
		f.input.ReplaceData(data[8:])
		f.in.ResetReadLimit(readLimit)
		return &f.in, nil
	}
	msg, err := capnp.Unmarshal(data)
	if err != nil {
		return nil, err
	}
	msg.DepthLimit, msg.TraverseLimit = depthLimit, readLimit
	return msg, nil
}

// OpenPacked returns a message that lasts until the Framer is next used.
func (f *Framer) OpenPacked(data []byte) (msg *capnp.Message, err error) {
	if f.unpacked, err = packed.Unpack(f.unpacked[:0], data); err != nil {
		return nil, err
	}
	return f.Open(f.unpacked)
}`
