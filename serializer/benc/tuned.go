package benc

import (
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/serializer/internal/manual"
)

// tuned puts our loops in place of the library's, and gives times their whole range.
func tuned(l manual.Library) manual.Library {
	l.Lists, l.Helpers = manual.Loops{}, farTimeFunctions
	l.Count = manual.Primitive{
		Type: "uint", Size: "bstd.SizeUint(uint($))", Marshal: "n = bstd.MarshalUint(n, bs, uint($))", Unmarshal: unmarshal("bstd.UnmarshalUint"),
	}
	l.ListEnd = manual.Primitive{
		Fixed:     4,
		Marshal:   "n = bstd.MarshalUint32(n, bs, 0x01010101) // the end mark",
		Unmarshal: "if n, err = bstd.SkipUint32(n, bs); err != nil {\nreturn 0, err\n}",
	}
	l.Primitives[schema.Time] = manual.Primitive{
		Type: "time.Time", Size: "sizeTime($)", Marshal: "n = marshalTime(n, bs, $)", Unmarshal: unmarshal("unmarshalTime"),
	}
	return l
}

const farTimeFunctions = `
// farTime stands in place of the Unix nanoseconds of a time that would overflow
// them, such as the zero time. Seconds and nanoseconds follow it.
const farTime = math.MinInt64

func isFar(t time.Time) bool {
	const limit = math.MaxInt64 / 1_000_000_000
	seconds := t.Unix()
	return seconds <= -limit || seconds >= limit
}

func sizeTime(t time.Time) int {
	if isFar(t) {
		return 8 + 8 + 4
	}
	return 8
}

func marshalTime(n int, bs []byte, t time.Time) int {
	if !isFar(t) {
		return bstd.MarshalInt64(n, bs, t.UnixNano())
	}
	n = bstd.MarshalInt64(n, bs, farTime)
	n = bstd.MarshalInt64(n, bs, t.Unix())
	return bstd.MarshalInt32(n, bs, int32(t.Nanosecond()))
}

func unmarshalTime(n int, bs []byte) (int, time.Time, error) {
	n, unixNano, err := bstd.UnmarshalInt64(n, bs)
	if unixNano != farTime {
		return n, time.Unix(0, unixNano).UTC(), err
	}
	n, seconds, err := bstd.UnmarshalInt64(n, bs)
	if err != nil {
		return 0, time.Time{}, err
	}
	n, nanos, err := bstd.UnmarshalInt32(n, bs)
	return n, time.Unix(seconds, int64(nanos)).UTC(), err
}`
