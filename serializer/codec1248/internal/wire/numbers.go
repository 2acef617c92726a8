package wire

import (
	"encoding/binary"
	"math"
	"math/bits"
)

func (e *encoder) Uint(u uint64) {
	if u <= maxSmall {
		e.buf = append(e.buf, byte(u))
	} else {
		e.wideUint(u)
	}
}

func (e *encoder) wideUint(u uint64) {
	switch {
	case integers == uintGob:
		size := (bits.Len64(u) + 7) / 8
		e.length(size)
		end := len(e.buf) + size
		e.buf = binary.BigEndian.AppendUint64(e.buf, u<<(64-8*size))[:end]
	case integers == uint1248 && u <= math.MaxUint8:
		e.buf = append(e.buf, mark1Byte, byte(u))
	case integers == uint1248 && u <= math.MaxUint16:
		e.buf = binary.LittleEndian.AppendUint16(append(e.buf, mark2Bytes), uint16(u))
	case u <= math.MaxUint32:
		e.buf = binary.LittleEndian.AppendUint32(append(e.buf, mark4Bytes), uint32(u))
	default:
		e.buf = binary.LittleEndian.AppendUint64(append(e.buf, markBytes, 8), u)
	}
}

func (d *decoder) Uint() uint64 {
	rest := d.data[d.at:]
	if len(rest) > 0 && rest[0] <= maxSmall {
		d.at++
		return uint64(rest[0])
	}
	switch {
	case integers == uintGob:
		return d.gobUint(rest)
	case integers == uint1248 && len(rest) >= 2 && rest[0] == mark1Byte:
		d.at += 2
		return uint64(rest[1])
	case integers == uint1248 && len(rest) >= 3 && rest[0] == mark2Bytes:
		d.at += 3
		return uint64(binary.LittleEndian.Uint16(rest[1:]))
	case len(rest) >= 5 && rest[0] == mark4Bytes:
		d.at += 5
		return uint64(binary.LittleEndian.Uint32(rest[1:]))
	case len(rest) >= 10 && rest[0] == markBytes && rest[1] == 8:
		d.at += 10
		return binary.LittleEndian.Uint64(rest[2:])
	}
	d.want("a number")
	return 0
}

func (d *decoder) gobUint(rest []byte) (u uint64) {
	var start, size int
	switch {
	case len(rest) >= 1 && mark4Bytes <= rest[0] && rest[0] <= mark1Byte:
		start, size = 1, int(mark0Bytes-rest[0])
	case len(rest) >= 2 && rest[0] == markBytes:
		start, size = 2, int(rest[1])
	}
	if size == 0 || size > 8 || len(rest) < start+size {
		d.want("a number")
		return 0
	}
	d.at += start + size
	if len(rest) >= start+8 {
		return binary.BigEndian.Uint64(rest[start:]) >> (64 - 8*size)
	}
	for _, b := range rest[start : start+size] {
		u = u<<8 | uint64(b)
	}
	return u
}

// UintN reads a number that must fit in width bits.
func (d *decoder) UintN(width uint) uint64 {
	u := d.Uint()
	if u>>width != 0 {
		d.want("a smaller number")
	}
	return u
}

func (e *encoder) Int(i int64) { e.Uint(uint64(i<<1 ^ i>>63)) }

// IntN reads a signed number that must fit in width bits.
func (d *decoder) IntN(width uint) int64 {
	u := d.UintN(width)
	return int64(u>>1) ^ -int64(u&1)
}

func (e *encoder) Bool(b bool) {
	if b {
		e.buf = append(e.buf, 1)
	} else {
		e.buf = append(e.buf, 0)
	}
}

func (d *decoder) Bool() bool { return d.UintN(1) == 1 }

// A round float ends in zero bytes, so reversing them makes it a small number.
func order64(u uint64) uint64 {
	if reversedFloats {
		return bits.ReverseBytes64(u)
	}
	return u
}

func order32(u uint32) uint32 {
	if reversedFloats {
		return bits.ReverseBytes32(u)
	}
	return u
}

func (e *encoder) Float64(f float64) { e.Uint(order64(math.Float64bits(f))) }
func (e *encoder) Float32(f float32) { e.Uint(uint64(order32(math.Float32bits(f)))) }

func (d *decoder) Float64() float64 { return math.Float64frombits(order64(d.Uint())) }
func (d *decoder) Float32() float32 { return math.Float32frombits(order32(uint32(d.UintN(32)))) }
