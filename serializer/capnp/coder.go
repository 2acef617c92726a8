package capnp

// coderSource has the calls to the library that no type affects.
const coderSource = `// A coder goes between messages and their bytes, one message at a time.
type coder struct {
	out             capnp.Message
	in              *capnp.Message // the message last opened
	buffer          bytes.Buffer
	encoder, packer *capnp.Encoder // both write to buffer
	unpacked        []byte
}

// newCoder is not inlined, which would compile it again for each type.
//
//go:noinline
func newCoder() *coder {
	c := new(coder)
	c.encoder, c.packer = capnp.NewEncoder(&c.buffer), capnp.NewPackedEncoder(&c.buffer)
	return c
}

// A rootWriter writes the value that v points to as the root of a message.
type rootWriter func(segment *capnp.Segment, v any) error

// build makes the message out. Reset gives the last one's arena back to the library's pool.
func (c *coder) build(write rootWriter, v any) error {
	segment, err := c.out.Reset(capnp.SingleSegment(nil))
	if err != nil {
		return err
	}
	return write(segment, v)
}

func (c *coder) send(encoder *capnp.Encoder, write rootWriter, v any) error {
	if err := c.build(write, v); err != nil {
		return err
	}
	return encoder.Encode(&c.out)
}

func (c *coder) encode(buf []byte, write rootWriter, v any) ([]byte, error) {
	return c.encodeBy(c.encoder, (*capnp.Message).Marshal, buf, write, v)
}

func (c *coder) encodePacked(buf []byte, write rootWriter, v any) ([]byte, error) {
	return c.encodeBy(c.packer, (*capnp.Message).MarshalPacked, buf, write, v)
}

func (c *coder) encodeBy(encoder *capnp.Encoder, marshal func(*capnp.Message) ([]byte, error), buf []byte, write rootWriter, v any) ([]byte, error) {
	if buf != nil {
		c.buffer.Reset()
		err := c.send(encoder, write, v)
		return c.buffer.Bytes(), err
	}
	if err := c.build(write, v); err != nil {
		return nil, err
	}
	return marshal(&c.out)
}

// open returns a message that points into data, and lasts until the next is opened.
func (c *coder) open(data []byte) (*capnp.Message, error) {
	msg, err := capnp.Unmarshal(data)
	return c.hold(msg, err, 64<<20+uint64(len(data)))
}

func (c *coder) openPacked(data []byte) (_ *capnp.Message, err error) {
	if c.unpacked, err = packed.Unpack(c.unpacked[:0], data); err != nil {
		return nil, err
	}
	return c.open(c.unpacked)
}

func (c *coder) receive(decoder *capnp.Decoder) (*capnp.Message, error) {
	msg, err := decoder.Decode()
	return c.hold(msg, err, math.MaxUint32)
}

// hold releases the last message, and raises the limits of the new one so that a deep or large value can be read.
func (c *coder) hold(msg *capnp.Message, err error, readLimit uint64) (*capnp.Message, error) {
	if err != nil {
		return nil, err
	}
	if c.in != nil {
		c.in.Release()
	}
	c.in = msg
	msg.DepthLimit, msg.TraverseLimit = depthLimit, readLimit
	return msg, nil
}

// readRoot calls read on the root of a message.
//
//go:noinline
func readRoot[Root, Pointer any](msg *capnp.Message, rootOf func(*capnp.Message) (Root, error), read func(Pointer, Root) error, dst Pointer) error {
	root, err := rootOf(msg)
	if err != nil {
		return err
	}
	return read(dst, root)
}

// marshal is the library's plainest way to make a message.
func marshal(write rootWriter, v any) ([]byte, error) {
	msg, segment := capnp.NewSingleSegmentMessage(nil)
	if err := write(segment, v); err != nil {
		return nil, err
	}
	return msg.Marshal()
}`
