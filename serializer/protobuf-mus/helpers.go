package protobufmus

// helpers is what the generated functions share.
const helpers = `
// viewDelimited returns the bytes after a length, without copying them.
func viewDelimited(bs []byte) (view []byte, n int, err error) {
	length, n, err := varint.Uint64.Unmarshal(bs)
	if err != nil {
		return nil, 0, err
	}
	if length > uint64(len(bs)-n) {
		return nil, 0, mus.ErrTooSmallByteSlice
	}
	return bs[n : n+int(length)], n + int(length), nil
}

// skipField returns what follows the value of an unknown field.
func skipField(tag uint64, bs []byte) ([]byte, error) {
	number, wireType := protowire.DecodeTag(tag)
	if !number.IsValid() {
		return nil, fmt.Errorf("%d is not a field number", tag>>3)
	}
	n := protowire.ConsumeFieldValue(number, wireType, bs)
	if n < 0 {
		return nil, protowire.ParseError(n)
	}
	return bs[n:], nil
}`

// tunedHelpers are the shortcuts of the row "+tuned".
const tunedHelpers = `
// endDelimited puts the length of bs[start:end] in the byte left free before
// it, and moves it along if the length needs more. That saves sizing each message
// again at each level of nesting. It returns the new end.
func endDelimited(bs []byte, start, end int) int {
	length := end - start
	if extra := varint.PositiveInt.Size(length) - 1; extra > 0 {
		copy(bs[start+extra:], bs[start:end])
		end += extra
	}
	varint.PositiveInt.Marshal(length, bs[start-1:])
	return end
}

// countVarints counts the last bytes of varints.
func countVarints(bs []byte) (count int) {
	for _, b := range bs {
		if b < 0x80 {
			count++
		}
	}
	return count
}`
