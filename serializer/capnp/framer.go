package capnp

// framerSource is the part of the generated package that no type affects.
const framerSource = `// A Framer goes between messages and their bytes, one message at a time.
type Framer struct {
	message  capnp.Message
	segment  *capnp.Segment
	unpacked []byte
}

// Start begins a message. Only an arena from the library's pool can grow.
func (f *Framer) Start() (segment *capnp.Segment, err error) {
	f.segment, err = f.message.Reset(capnp.SingleSegment(nil))
	return f.segment, err
}

// Finish appends the message to buf, or returns fresh bytes if buf is nil.
func (f *Framer) Finish(buf []byte) ([]byte, error) {
	if buf == nil {
		return f.message.Marshal()
	}
	return f.frame(buf), nil
}

// FinishPacked is Finish for the packed encoding.
func (f *Framer) FinishPacked(buf []byte) ([]byte, error) {
	if buf == nil {
		return f.message.MarshalPacked()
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

// Open returns a message that points into data. Its limits are raised,
// so that a deep or large value can be read once.
func (f *Framer) Open(data []byte) (*capnp.Message, error) {
	msg, err := capnp.Unmarshal(data)
	if err != nil {
		return nil, err
	}
	msg.DepthLimit, msg.TraverseLimit = 10000, 64<<20+uint64(len(data))
	return msg, nil
}

// OpenPacked returns a message that lasts until the Framer is next used.
func (f *Framer) OpenPacked(data []byte) (msg *capnp.Message, err error) {
	if f.unpacked, err = packed.Unpack(f.unpacked[:0], data); err != nil {
		return nil, err
	}
	return f.Open(f.unpacked)
}`
