package wire

import (
	"io"
	"time"
	"unsafe"
)

var (
	_ = unsafe.Sizeof(0)
	_ = io.ReadFull
	_ = time.Now()
)

type ColorGroup struct {
	Id     int32
	Name   string
	Colors []string
}

func (d *ColorGroup) Size() (s uint64) {

	{
		l := uint64(len(d.Name))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	{
		l := uint64(len(d.Colors))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Colors {

			{
				l := uint64(len(d.Colors[k0]))

				{

					t := l
					for t >= 0x80 {
						t >>= 7
						s++
					}
					s++

				}
				s += l
			}

		}

	}
	s += 4
	return
}
func (d *ColorGroup) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.Id >> 0)

		buf[1+0] = byte(d.Id >> 8)

		buf[2+0] = byte(d.Id >> 16)

		buf[3+0] = byte(d.Id >> 24)

	}
	{
		l := uint64(len(d.Name))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+4] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+4] = byte(t)
			i++

		}
		copy(buf[i+4:], d.Name)
		i += l
	}
	{
		l := uint64(len(d.Colors))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+4] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+4] = byte(t)
			i++

		}
		for k0 := range d.Colors {

			{
				l := uint64(len(d.Colors[k0]))

				{

					t := uint64(l)

					for t >= 0x80 {
						buf[i+4] = byte(t) | 0x80
						t >>= 7
						i++
					}
					buf[i+4] = byte(t)
					i++

				}
				copy(buf[i+4:], d.Colors[k0])
				i += l
			}

		}
	}
	return buf[:i+4], nil
}

func (d *ColorGroup) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.Id = 0 | (int32(buf[i+0+0]) << 0) | (int32(buf[i+1+0]) << 8) | (int32(buf[i+2+0]) << 16) | (int32(buf[i+3+0]) << 24)

	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+4] & 0x7F)
			for buf[i+4]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+4]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Name = string(buf[i+4 : i+4+l])
		i += l
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+4] & 0x7F)
			for buf[i+4]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+4]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Colors)) >= l {
			d.Colors = d.Colors[:l]
		} else {
			d.Colors = make([]string, l)
		}
		for k0 := range d.Colors {

			{
				l := uint64(0)

				{

					bs := uint8(7)
					t := uint64(buf[i+4] & 0x7F)
					for buf[i+4]&0x80 == 0x80 {
						i++
						t |= uint64(buf[i+4]&0x7F) << bs
						bs += 7
					}
					i++

					l = t

				}
				d.Colors[k0] = string(buf[i+4 : i+4+l])
				i += l
			}

		}
	}
	return i + 4, nil
}

type Data struct {
	Str     string
	Bool    bool
	Int32   int32
	Float64 float64
	Time    time.Time
}

func (d *Data) Size() (s uint64) {

	{
		l := uint64(len(d.Str))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	s += 28
	return
}
func (d *Data) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Str))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		copy(buf[i+0:], d.Str)
		i += l
	}
	{
		if d.Bool {
			buf[i+0] = 1
		} else {
			buf[i+0] = 0
		}
	}
	{

		buf[i+0+1] = byte(d.Int32 >> 0)

		buf[i+1+1] = byte(d.Int32 >> 8)

		buf[i+2+1] = byte(d.Int32 >> 16)

		buf[i+3+1] = byte(d.Int32 >> 24)

	}
	{

		v := *(*uint64)(unsafe.Pointer(&(d.Float64)))

		buf[i+0+5] = byte(v >> 0)

		buf[i+1+5] = byte(v >> 8)

		buf[i+2+5] = byte(v >> 16)

		buf[i+3+5] = byte(v >> 24)

		buf[i+4+5] = byte(v >> 32)

		buf[i+5+5] = byte(v >> 40)

		buf[i+6+5] = byte(v >> 48)

		buf[i+7+5] = byte(v >> 56)

	}
	{
		b, err := d.Time.MarshalBinary()
		if err != nil {
			return nil, err
		}
		copy(buf[i+13:], b)
	}
	return buf[:i+28], nil
}

func (d *Data) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Str = string(buf[i+0 : i+0+l])
		i += l
	}
	{
		d.Bool = buf[i+0] == 1
	}
	{

		d.Int32 = 0 | (int32(buf[i+0+1]) << 0) | (int32(buf[i+1+1]) << 8) | (int32(buf[i+2+1]) << 16) | (int32(buf[i+3+1]) << 24)

	}
	{

		v := 0 | (uint64(buf[i+0+5]) << 0) | (uint64(buf[i+1+5]) << 8) | (uint64(buf[i+2+5]) << 16) | (uint64(buf[i+3+5]) << 24) | (uint64(buf[i+4+5]) << 32) | (uint64(buf[i+5+5]) << 40) | (uint64(buf[i+6+5]) << 48) | (uint64(buf[i+7+5]) << 56)
		d.Float64 = *(*float64)(unsafe.Pointer(&v))

	}
	{
		d.Time.UnmarshalBinary(buf[i+13 : i+13+15])
	}
	return i + 28, nil
}

type BasicMemInfo struct {
	MemTotal     int64
	MemFree      int64
	MemAvailable int64
	Buffers      int64
	Cached       int64
	SwapCached   int64
	SwapTotal    int64
	SwapFree     int64
}

func (d *BasicMemInfo) Size() (s uint64) {

	s += 64
	return
}
func (d *BasicMemInfo) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.MemTotal >> 0)

		buf[1+0] = byte(d.MemTotal >> 8)

		buf[2+0] = byte(d.MemTotal >> 16)

		buf[3+0] = byte(d.MemTotal >> 24)

		buf[4+0] = byte(d.MemTotal >> 32)

		buf[5+0] = byte(d.MemTotal >> 40)

		buf[6+0] = byte(d.MemTotal >> 48)

		buf[7+0] = byte(d.MemTotal >> 56)

	}
	{

		buf[0+8] = byte(d.MemFree >> 0)

		buf[1+8] = byte(d.MemFree >> 8)

		buf[2+8] = byte(d.MemFree >> 16)

		buf[3+8] = byte(d.MemFree >> 24)

		buf[4+8] = byte(d.MemFree >> 32)

		buf[5+8] = byte(d.MemFree >> 40)

		buf[6+8] = byte(d.MemFree >> 48)

		buf[7+8] = byte(d.MemFree >> 56)

	}
	{

		buf[0+16] = byte(d.MemAvailable >> 0)

		buf[1+16] = byte(d.MemAvailable >> 8)

		buf[2+16] = byte(d.MemAvailable >> 16)

		buf[3+16] = byte(d.MemAvailable >> 24)

		buf[4+16] = byte(d.MemAvailable >> 32)

		buf[5+16] = byte(d.MemAvailable >> 40)

		buf[6+16] = byte(d.MemAvailable >> 48)

		buf[7+16] = byte(d.MemAvailable >> 56)

	}
	{

		buf[0+24] = byte(d.Buffers >> 0)

		buf[1+24] = byte(d.Buffers >> 8)

		buf[2+24] = byte(d.Buffers >> 16)

		buf[3+24] = byte(d.Buffers >> 24)

		buf[4+24] = byte(d.Buffers >> 32)

		buf[5+24] = byte(d.Buffers >> 40)

		buf[6+24] = byte(d.Buffers >> 48)

		buf[7+24] = byte(d.Buffers >> 56)

	}
	{

		buf[0+32] = byte(d.Cached >> 0)

		buf[1+32] = byte(d.Cached >> 8)

		buf[2+32] = byte(d.Cached >> 16)

		buf[3+32] = byte(d.Cached >> 24)

		buf[4+32] = byte(d.Cached >> 32)

		buf[5+32] = byte(d.Cached >> 40)

		buf[6+32] = byte(d.Cached >> 48)

		buf[7+32] = byte(d.Cached >> 56)

	}
	{

		buf[0+40] = byte(d.SwapCached >> 0)

		buf[1+40] = byte(d.SwapCached >> 8)

		buf[2+40] = byte(d.SwapCached >> 16)

		buf[3+40] = byte(d.SwapCached >> 24)

		buf[4+40] = byte(d.SwapCached >> 32)

		buf[5+40] = byte(d.SwapCached >> 40)

		buf[6+40] = byte(d.SwapCached >> 48)

		buf[7+40] = byte(d.SwapCached >> 56)

	}
	{

		buf[0+48] = byte(d.SwapTotal >> 0)

		buf[1+48] = byte(d.SwapTotal >> 8)

		buf[2+48] = byte(d.SwapTotal >> 16)

		buf[3+48] = byte(d.SwapTotal >> 24)

		buf[4+48] = byte(d.SwapTotal >> 32)

		buf[5+48] = byte(d.SwapTotal >> 40)

		buf[6+48] = byte(d.SwapTotal >> 48)

		buf[7+48] = byte(d.SwapTotal >> 56)

	}
	{

		buf[0+56] = byte(d.SwapFree >> 0)

		buf[1+56] = byte(d.SwapFree >> 8)

		buf[2+56] = byte(d.SwapFree >> 16)

		buf[3+56] = byte(d.SwapFree >> 24)

		buf[4+56] = byte(d.SwapFree >> 32)

		buf[5+56] = byte(d.SwapFree >> 40)

		buf[6+56] = byte(d.SwapFree >> 48)

		buf[7+56] = byte(d.SwapFree >> 56)

	}
	return buf[:i+64], nil
}

func (d *BasicMemInfo) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.MemTotal = 0 | (int64(buf[0+0]) << 0) | (int64(buf[1+0]) << 8) | (int64(buf[2+0]) << 16) | (int64(buf[3+0]) << 24) | (int64(buf[4+0]) << 32) | (int64(buf[5+0]) << 40) | (int64(buf[6+0]) << 48) | (int64(buf[7+0]) << 56)

	}
	{

		d.MemFree = 0 | (int64(buf[0+8]) << 0) | (int64(buf[1+8]) << 8) | (int64(buf[2+8]) << 16) | (int64(buf[3+8]) << 24) | (int64(buf[4+8]) << 32) | (int64(buf[5+8]) << 40) | (int64(buf[6+8]) << 48) | (int64(buf[7+8]) << 56)

	}
	{

		d.MemAvailable = 0 | (int64(buf[0+16]) << 0) | (int64(buf[1+16]) << 8) | (int64(buf[2+16]) << 16) | (int64(buf[3+16]) << 24) | (int64(buf[4+16]) << 32) | (int64(buf[5+16]) << 40) | (int64(buf[6+16]) << 48) | (int64(buf[7+16]) << 56)

	}
	{

		d.Buffers = 0 | (int64(buf[0+24]) << 0) | (int64(buf[1+24]) << 8) | (int64(buf[2+24]) << 16) | (int64(buf[3+24]) << 24) | (int64(buf[4+24]) << 32) | (int64(buf[5+24]) << 40) | (int64(buf[6+24]) << 48) | (int64(buf[7+24]) << 56)

	}
	{

		d.Cached = 0 | (int64(buf[0+32]) << 0) | (int64(buf[1+32]) << 8) | (int64(buf[2+32]) << 16) | (int64(buf[3+32]) << 24) | (int64(buf[4+32]) << 32) | (int64(buf[5+32]) << 40) | (int64(buf[6+32]) << 48) | (int64(buf[7+32]) << 56)

	}
	{

		d.SwapCached = 0 | (int64(buf[0+40]) << 0) | (int64(buf[1+40]) << 8) | (int64(buf[2+40]) << 16) | (int64(buf[3+40]) << 24) | (int64(buf[4+40]) << 32) | (int64(buf[5+40]) << 40) | (int64(buf[6+40]) << 48) | (int64(buf[7+40]) << 56)

	}
	{

		d.SwapTotal = 0 | (int64(buf[0+48]) << 0) | (int64(buf[1+48]) << 8) | (int64(buf[2+48]) << 16) | (int64(buf[3+48]) << 24) | (int64(buf[4+48]) << 32) | (int64(buf[5+48]) << 40) | (int64(buf[6+48]) << 48) | (int64(buf[7+48]) << 56)

	}
	{

		d.SwapFree = 0 | (int64(buf[0+56]) << 0) | (int64(buf[1+56]) << 8) | (int64(buf[2+56]) << 16) | (int64(buf[3+56]) << 24) | (int64(buf[4+56]) << 32) | (int64(buf[5+56]) << 40) | (int64(buf[6+56]) << 48) | (int64(buf[7+56]) << 56)

	}
	return i + 64, nil
}

type MemInfo struct {
	MemTotal          int64
	MemFree           int64
	MemAvailable      int64
	Buffers           int64
	Cached            int64
	SwapCached        int64
	Active            int64
	Inactive          int64
	ActiveAnon        int64
	InactiveAnon      int64
	ActiveFile        int64
	InactiveFile      int64
	Unevictable       int64
	Mlocked           int64
	SwapTotal         int64
	SwapFree          int64
	Dirty             int64
	Writeback         int64
	AnonPages         int64
	Mapped            int64
	Shmem             int64
	Slab              int64
	SReclaimable      int64
	SUnreclaim        int64
	KernelStack       int64
	NFSUnstable       int64
	Bounce            int64
	WritebackTmp      int64
	CommitLimit       int64
	VmallocTotal      int64
	VmallocUsed       int64
	VmallocChunk      int64
	HardwareCorrupted int64
	AnonHugePages     int64
	HugePagesTotal    int64
	HugePagesFree     int64
	HugePagesRsvd     int64
	Hugepagesize      int64
	DirectMap4k       int64
	DirectMap2M       int64
}

func (d *MemInfo) Size() (s uint64) {

	s += 320
	return
}
func (d *MemInfo) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.MemTotal >> 0)

		buf[1+0] = byte(d.MemTotal >> 8)

		buf[2+0] = byte(d.MemTotal >> 16)

		buf[3+0] = byte(d.MemTotal >> 24)

		buf[4+0] = byte(d.MemTotal >> 32)

		buf[5+0] = byte(d.MemTotal >> 40)

		buf[6+0] = byte(d.MemTotal >> 48)

		buf[7+0] = byte(d.MemTotal >> 56)

	}
	{

		buf[0+8] = byte(d.MemFree >> 0)

		buf[1+8] = byte(d.MemFree >> 8)

		buf[2+8] = byte(d.MemFree >> 16)

		buf[3+8] = byte(d.MemFree >> 24)

		buf[4+8] = byte(d.MemFree >> 32)

		buf[5+8] = byte(d.MemFree >> 40)

		buf[6+8] = byte(d.MemFree >> 48)

		buf[7+8] = byte(d.MemFree >> 56)

	}
	{

		buf[0+16] = byte(d.MemAvailable >> 0)

		buf[1+16] = byte(d.MemAvailable >> 8)

		buf[2+16] = byte(d.MemAvailable >> 16)

		buf[3+16] = byte(d.MemAvailable >> 24)

		buf[4+16] = byte(d.MemAvailable >> 32)

		buf[5+16] = byte(d.MemAvailable >> 40)

		buf[6+16] = byte(d.MemAvailable >> 48)

		buf[7+16] = byte(d.MemAvailable >> 56)

	}
	{

		buf[0+24] = byte(d.Buffers >> 0)

		buf[1+24] = byte(d.Buffers >> 8)

		buf[2+24] = byte(d.Buffers >> 16)

		buf[3+24] = byte(d.Buffers >> 24)

		buf[4+24] = byte(d.Buffers >> 32)

		buf[5+24] = byte(d.Buffers >> 40)

		buf[6+24] = byte(d.Buffers >> 48)

		buf[7+24] = byte(d.Buffers >> 56)

	}
	{

		buf[0+32] = byte(d.Cached >> 0)

		buf[1+32] = byte(d.Cached >> 8)

		buf[2+32] = byte(d.Cached >> 16)

		buf[3+32] = byte(d.Cached >> 24)

		buf[4+32] = byte(d.Cached >> 32)

		buf[5+32] = byte(d.Cached >> 40)

		buf[6+32] = byte(d.Cached >> 48)

		buf[7+32] = byte(d.Cached >> 56)

	}
	{

		buf[0+40] = byte(d.SwapCached >> 0)

		buf[1+40] = byte(d.SwapCached >> 8)

		buf[2+40] = byte(d.SwapCached >> 16)

		buf[3+40] = byte(d.SwapCached >> 24)

		buf[4+40] = byte(d.SwapCached >> 32)

		buf[5+40] = byte(d.SwapCached >> 40)

		buf[6+40] = byte(d.SwapCached >> 48)

		buf[7+40] = byte(d.SwapCached >> 56)

	}
	{

		buf[0+48] = byte(d.Active >> 0)

		buf[1+48] = byte(d.Active >> 8)

		buf[2+48] = byte(d.Active >> 16)

		buf[3+48] = byte(d.Active >> 24)

		buf[4+48] = byte(d.Active >> 32)

		buf[5+48] = byte(d.Active >> 40)

		buf[6+48] = byte(d.Active >> 48)

		buf[7+48] = byte(d.Active >> 56)

	}
	{

		buf[0+56] = byte(d.Inactive >> 0)

		buf[1+56] = byte(d.Inactive >> 8)

		buf[2+56] = byte(d.Inactive >> 16)

		buf[3+56] = byte(d.Inactive >> 24)

		buf[4+56] = byte(d.Inactive >> 32)

		buf[5+56] = byte(d.Inactive >> 40)

		buf[6+56] = byte(d.Inactive >> 48)

		buf[7+56] = byte(d.Inactive >> 56)

	}
	{

		buf[0+64] = byte(d.ActiveAnon >> 0)

		buf[1+64] = byte(d.ActiveAnon >> 8)

		buf[2+64] = byte(d.ActiveAnon >> 16)

		buf[3+64] = byte(d.ActiveAnon >> 24)

		buf[4+64] = byte(d.ActiveAnon >> 32)

		buf[5+64] = byte(d.ActiveAnon >> 40)

		buf[6+64] = byte(d.ActiveAnon >> 48)

		buf[7+64] = byte(d.ActiveAnon >> 56)

	}
	{

		buf[0+72] = byte(d.InactiveAnon >> 0)

		buf[1+72] = byte(d.InactiveAnon >> 8)

		buf[2+72] = byte(d.InactiveAnon >> 16)

		buf[3+72] = byte(d.InactiveAnon >> 24)

		buf[4+72] = byte(d.InactiveAnon >> 32)

		buf[5+72] = byte(d.InactiveAnon >> 40)

		buf[6+72] = byte(d.InactiveAnon >> 48)

		buf[7+72] = byte(d.InactiveAnon >> 56)

	}
	{

		buf[0+80] = byte(d.ActiveFile >> 0)

		buf[1+80] = byte(d.ActiveFile >> 8)

		buf[2+80] = byte(d.ActiveFile >> 16)

		buf[3+80] = byte(d.ActiveFile >> 24)

		buf[4+80] = byte(d.ActiveFile >> 32)

		buf[5+80] = byte(d.ActiveFile >> 40)

		buf[6+80] = byte(d.ActiveFile >> 48)

		buf[7+80] = byte(d.ActiveFile >> 56)

	}
	{

		buf[0+88] = byte(d.InactiveFile >> 0)

		buf[1+88] = byte(d.InactiveFile >> 8)

		buf[2+88] = byte(d.InactiveFile >> 16)

		buf[3+88] = byte(d.InactiveFile >> 24)

		buf[4+88] = byte(d.InactiveFile >> 32)

		buf[5+88] = byte(d.InactiveFile >> 40)

		buf[6+88] = byte(d.InactiveFile >> 48)

		buf[7+88] = byte(d.InactiveFile >> 56)

	}
	{

		buf[0+96] = byte(d.Unevictable >> 0)

		buf[1+96] = byte(d.Unevictable >> 8)

		buf[2+96] = byte(d.Unevictable >> 16)

		buf[3+96] = byte(d.Unevictable >> 24)

		buf[4+96] = byte(d.Unevictable >> 32)

		buf[5+96] = byte(d.Unevictable >> 40)

		buf[6+96] = byte(d.Unevictable >> 48)

		buf[7+96] = byte(d.Unevictable >> 56)

	}
	{

		buf[0+104] = byte(d.Mlocked >> 0)

		buf[1+104] = byte(d.Mlocked >> 8)

		buf[2+104] = byte(d.Mlocked >> 16)

		buf[3+104] = byte(d.Mlocked >> 24)

		buf[4+104] = byte(d.Mlocked >> 32)

		buf[5+104] = byte(d.Mlocked >> 40)

		buf[6+104] = byte(d.Mlocked >> 48)

		buf[7+104] = byte(d.Mlocked >> 56)

	}
	{

		buf[0+112] = byte(d.SwapTotal >> 0)

		buf[1+112] = byte(d.SwapTotal >> 8)

		buf[2+112] = byte(d.SwapTotal >> 16)

		buf[3+112] = byte(d.SwapTotal >> 24)

		buf[4+112] = byte(d.SwapTotal >> 32)

		buf[5+112] = byte(d.SwapTotal >> 40)

		buf[6+112] = byte(d.SwapTotal >> 48)

		buf[7+112] = byte(d.SwapTotal >> 56)

	}
	{

		buf[0+120] = byte(d.SwapFree >> 0)

		buf[1+120] = byte(d.SwapFree >> 8)

		buf[2+120] = byte(d.SwapFree >> 16)

		buf[3+120] = byte(d.SwapFree >> 24)

		buf[4+120] = byte(d.SwapFree >> 32)

		buf[5+120] = byte(d.SwapFree >> 40)

		buf[6+120] = byte(d.SwapFree >> 48)

		buf[7+120] = byte(d.SwapFree >> 56)

	}
	{

		buf[0+128] = byte(d.Dirty >> 0)

		buf[1+128] = byte(d.Dirty >> 8)

		buf[2+128] = byte(d.Dirty >> 16)

		buf[3+128] = byte(d.Dirty >> 24)

		buf[4+128] = byte(d.Dirty >> 32)

		buf[5+128] = byte(d.Dirty >> 40)

		buf[6+128] = byte(d.Dirty >> 48)

		buf[7+128] = byte(d.Dirty >> 56)

	}
	{

		buf[0+136] = byte(d.Writeback >> 0)

		buf[1+136] = byte(d.Writeback >> 8)

		buf[2+136] = byte(d.Writeback >> 16)

		buf[3+136] = byte(d.Writeback >> 24)

		buf[4+136] = byte(d.Writeback >> 32)

		buf[5+136] = byte(d.Writeback >> 40)

		buf[6+136] = byte(d.Writeback >> 48)

		buf[7+136] = byte(d.Writeback >> 56)

	}
	{

		buf[0+144] = byte(d.AnonPages >> 0)

		buf[1+144] = byte(d.AnonPages >> 8)

		buf[2+144] = byte(d.AnonPages >> 16)

		buf[3+144] = byte(d.AnonPages >> 24)

		buf[4+144] = byte(d.AnonPages >> 32)

		buf[5+144] = byte(d.AnonPages >> 40)

		buf[6+144] = byte(d.AnonPages >> 48)

		buf[7+144] = byte(d.AnonPages >> 56)

	}
	{

		buf[0+152] = byte(d.Mapped >> 0)

		buf[1+152] = byte(d.Mapped >> 8)

		buf[2+152] = byte(d.Mapped >> 16)

		buf[3+152] = byte(d.Mapped >> 24)

		buf[4+152] = byte(d.Mapped >> 32)

		buf[5+152] = byte(d.Mapped >> 40)

		buf[6+152] = byte(d.Mapped >> 48)

		buf[7+152] = byte(d.Mapped >> 56)

	}
	{

		buf[0+160] = byte(d.Shmem >> 0)

		buf[1+160] = byte(d.Shmem >> 8)

		buf[2+160] = byte(d.Shmem >> 16)

		buf[3+160] = byte(d.Shmem >> 24)

		buf[4+160] = byte(d.Shmem >> 32)

		buf[5+160] = byte(d.Shmem >> 40)

		buf[6+160] = byte(d.Shmem >> 48)

		buf[7+160] = byte(d.Shmem >> 56)

	}
	{

		buf[0+168] = byte(d.Slab >> 0)

		buf[1+168] = byte(d.Slab >> 8)

		buf[2+168] = byte(d.Slab >> 16)

		buf[3+168] = byte(d.Slab >> 24)

		buf[4+168] = byte(d.Slab >> 32)

		buf[5+168] = byte(d.Slab >> 40)

		buf[6+168] = byte(d.Slab >> 48)

		buf[7+168] = byte(d.Slab >> 56)

	}
	{

		buf[0+176] = byte(d.SReclaimable >> 0)

		buf[1+176] = byte(d.SReclaimable >> 8)

		buf[2+176] = byte(d.SReclaimable >> 16)

		buf[3+176] = byte(d.SReclaimable >> 24)

		buf[4+176] = byte(d.SReclaimable >> 32)

		buf[5+176] = byte(d.SReclaimable >> 40)

		buf[6+176] = byte(d.SReclaimable >> 48)

		buf[7+176] = byte(d.SReclaimable >> 56)

	}
	{

		buf[0+184] = byte(d.SUnreclaim >> 0)

		buf[1+184] = byte(d.SUnreclaim >> 8)

		buf[2+184] = byte(d.SUnreclaim >> 16)

		buf[3+184] = byte(d.SUnreclaim >> 24)

		buf[4+184] = byte(d.SUnreclaim >> 32)

		buf[5+184] = byte(d.SUnreclaim >> 40)

		buf[6+184] = byte(d.SUnreclaim >> 48)

		buf[7+184] = byte(d.SUnreclaim >> 56)

	}
	{

		buf[0+192] = byte(d.KernelStack >> 0)

		buf[1+192] = byte(d.KernelStack >> 8)

		buf[2+192] = byte(d.KernelStack >> 16)

		buf[3+192] = byte(d.KernelStack >> 24)

		buf[4+192] = byte(d.KernelStack >> 32)

		buf[5+192] = byte(d.KernelStack >> 40)

		buf[6+192] = byte(d.KernelStack >> 48)

		buf[7+192] = byte(d.KernelStack >> 56)

	}
	{

		buf[0+200] = byte(d.NFSUnstable >> 0)

		buf[1+200] = byte(d.NFSUnstable >> 8)

		buf[2+200] = byte(d.NFSUnstable >> 16)

		buf[3+200] = byte(d.NFSUnstable >> 24)

		buf[4+200] = byte(d.NFSUnstable >> 32)

		buf[5+200] = byte(d.NFSUnstable >> 40)

		buf[6+200] = byte(d.NFSUnstable >> 48)

		buf[7+200] = byte(d.NFSUnstable >> 56)

	}
	{

		buf[0+208] = byte(d.Bounce >> 0)

		buf[1+208] = byte(d.Bounce >> 8)

		buf[2+208] = byte(d.Bounce >> 16)

		buf[3+208] = byte(d.Bounce >> 24)

		buf[4+208] = byte(d.Bounce >> 32)

		buf[5+208] = byte(d.Bounce >> 40)

		buf[6+208] = byte(d.Bounce >> 48)

		buf[7+208] = byte(d.Bounce >> 56)

	}
	{

		buf[0+216] = byte(d.WritebackTmp >> 0)

		buf[1+216] = byte(d.WritebackTmp >> 8)

		buf[2+216] = byte(d.WritebackTmp >> 16)

		buf[3+216] = byte(d.WritebackTmp >> 24)

		buf[4+216] = byte(d.WritebackTmp >> 32)

		buf[5+216] = byte(d.WritebackTmp >> 40)

		buf[6+216] = byte(d.WritebackTmp >> 48)

		buf[7+216] = byte(d.WritebackTmp >> 56)

	}
	{

		buf[0+224] = byte(d.CommitLimit >> 0)

		buf[1+224] = byte(d.CommitLimit >> 8)

		buf[2+224] = byte(d.CommitLimit >> 16)

		buf[3+224] = byte(d.CommitLimit >> 24)

		buf[4+224] = byte(d.CommitLimit >> 32)

		buf[5+224] = byte(d.CommitLimit >> 40)

		buf[6+224] = byte(d.CommitLimit >> 48)

		buf[7+224] = byte(d.CommitLimit >> 56)

	}
	{

		buf[0+232] = byte(d.VmallocTotal >> 0)

		buf[1+232] = byte(d.VmallocTotal >> 8)

		buf[2+232] = byte(d.VmallocTotal >> 16)

		buf[3+232] = byte(d.VmallocTotal >> 24)

		buf[4+232] = byte(d.VmallocTotal >> 32)

		buf[5+232] = byte(d.VmallocTotal >> 40)

		buf[6+232] = byte(d.VmallocTotal >> 48)

		buf[7+232] = byte(d.VmallocTotal >> 56)

	}
	{

		buf[0+240] = byte(d.VmallocUsed >> 0)

		buf[1+240] = byte(d.VmallocUsed >> 8)

		buf[2+240] = byte(d.VmallocUsed >> 16)

		buf[3+240] = byte(d.VmallocUsed >> 24)

		buf[4+240] = byte(d.VmallocUsed >> 32)

		buf[5+240] = byte(d.VmallocUsed >> 40)

		buf[6+240] = byte(d.VmallocUsed >> 48)

		buf[7+240] = byte(d.VmallocUsed >> 56)

	}
	{

		buf[0+248] = byte(d.VmallocChunk >> 0)

		buf[1+248] = byte(d.VmallocChunk >> 8)

		buf[2+248] = byte(d.VmallocChunk >> 16)

		buf[3+248] = byte(d.VmallocChunk >> 24)

		buf[4+248] = byte(d.VmallocChunk >> 32)

		buf[5+248] = byte(d.VmallocChunk >> 40)

		buf[6+248] = byte(d.VmallocChunk >> 48)

		buf[7+248] = byte(d.VmallocChunk >> 56)

	}
	{

		buf[0+256] = byte(d.HardwareCorrupted >> 0)

		buf[1+256] = byte(d.HardwareCorrupted >> 8)

		buf[2+256] = byte(d.HardwareCorrupted >> 16)

		buf[3+256] = byte(d.HardwareCorrupted >> 24)

		buf[4+256] = byte(d.HardwareCorrupted >> 32)

		buf[5+256] = byte(d.HardwareCorrupted >> 40)

		buf[6+256] = byte(d.HardwareCorrupted >> 48)

		buf[7+256] = byte(d.HardwareCorrupted >> 56)

	}
	{

		buf[0+264] = byte(d.AnonHugePages >> 0)

		buf[1+264] = byte(d.AnonHugePages >> 8)

		buf[2+264] = byte(d.AnonHugePages >> 16)

		buf[3+264] = byte(d.AnonHugePages >> 24)

		buf[4+264] = byte(d.AnonHugePages >> 32)

		buf[5+264] = byte(d.AnonHugePages >> 40)

		buf[6+264] = byte(d.AnonHugePages >> 48)

		buf[7+264] = byte(d.AnonHugePages >> 56)

	}
	{

		buf[0+272] = byte(d.HugePagesTotal >> 0)

		buf[1+272] = byte(d.HugePagesTotal >> 8)

		buf[2+272] = byte(d.HugePagesTotal >> 16)

		buf[3+272] = byte(d.HugePagesTotal >> 24)

		buf[4+272] = byte(d.HugePagesTotal >> 32)

		buf[5+272] = byte(d.HugePagesTotal >> 40)

		buf[6+272] = byte(d.HugePagesTotal >> 48)

		buf[7+272] = byte(d.HugePagesTotal >> 56)

	}
	{

		buf[0+280] = byte(d.HugePagesFree >> 0)

		buf[1+280] = byte(d.HugePagesFree >> 8)

		buf[2+280] = byte(d.HugePagesFree >> 16)

		buf[3+280] = byte(d.HugePagesFree >> 24)

		buf[4+280] = byte(d.HugePagesFree >> 32)

		buf[5+280] = byte(d.HugePagesFree >> 40)

		buf[6+280] = byte(d.HugePagesFree >> 48)

		buf[7+280] = byte(d.HugePagesFree >> 56)

	}
	{

		buf[0+288] = byte(d.HugePagesRsvd >> 0)

		buf[1+288] = byte(d.HugePagesRsvd >> 8)

		buf[2+288] = byte(d.HugePagesRsvd >> 16)

		buf[3+288] = byte(d.HugePagesRsvd >> 24)

		buf[4+288] = byte(d.HugePagesRsvd >> 32)

		buf[5+288] = byte(d.HugePagesRsvd >> 40)

		buf[6+288] = byte(d.HugePagesRsvd >> 48)

		buf[7+288] = byte(d.HugePagesRsvd >> 56)

	}
	{

		buf[0+296] = byte(d.Hugepagesize >> 0)

		buf[1+296] = byte(d.Hugepagesize >> 8)

		buf[2+296] = byte(d.Hugepagesize >> 16)

		buf[3+296] = byte(d.Hugepagesize >> 24)

		buf[4+296] = byte(d.Hugepagesize >> 32)

		buf[5+296] = byte(d.Hugepagesize >> 40)

		buf[6+296] = byte(d.Hugepagesize >> 48)

		buf[7+296] = byte(d.Hugepagesize >> 56)

	}
	{

		buf[0+304] = byte(d.DirectMap4k >> 0)

		buf[1+304] = byte(d.DirectMap4k >> 8)

		buf[2+304] = byte(d.DirectMap4k >> 16)

		buf[3+304] = byte(d.DirectMap4k >> 24)

		buf[4+304] = byte(d.DirectMap4k >> 32)

		buf[5+304] = byte(d.DirectMap4k >> 40)

		buf[6+304] = byte(d.DirectMap4k >> 48)

		buf[7+304] = byte(d.DirectMap4k >> 56)

	}
	{

		buf[0+312] = byte(d.DirectMap2M >> 0)

		buf[1+312] = byte(d.DirectMap2M >> 8)

		buf[2+312] = byte(d.DirectMap2M >> 16)

		buf[3+312] = byte(d.DirectMap2M >> 24)

		buf[4+312] = byte(d.DirectMap2M >> 32)

		buf[5+312] = byte(d.DirectMap2M >> 40)

		buf[6+312] = byte(d.DirectMap2M >> 48)

		buf[7+312] = byte(d.DirectMap2M >> 56)

	}
	return buf[:i+320], nil
}

func (d *MemInfo) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.MemTotal = 0 | (int64(buf[0+0]) << 0) | (int64(buf[1+0]) << 8) | (int64(buf[2+0]) << 16) | (int64(buf[3+0]) << 24) | (int64(buf[4+0]) << 32) | (int64(buf[5+0]) << 40) | (int64(buf[6+0]) << 48) | (int64(buf[7+0]) << 56)

	}
	{

		d.MemFree = 0 | (int64(buf[0+8]) << 0) | (int64(buf[1+8]) << 8) | (int64(buf[2+8]) << 16) | (int64(buf[3+8]) << 24) | (int64(buf[4+8]) << 32) | (int64(buf[5+8]) << 40) | (int64(buf[6+8]) << 48) | (int64(buf[7+8]) << 56)

	}
	{

		d.MemAvailable = 0 | (int64(buf[0+16]) << 0) | (int64(buf[1+16]) << 8) | (int64(buf[2+16]) << 16) | (int64(buf[3+16]) << 24) | (int64(buf[4+16]) << 32) | (int64(buf[5+16]) << 40) | (int64(buf[6+16]) << 48) | (int64(buf[7+16]) << 56)

	}
	{

		d.Buffers = 0 | (int64(buf[0+24]) << 0) | (int64(buf[1+24]) << 8) | (int64(buf[2+24]) << 16) | (int64(buf[3+24]) << 24) | (int64(buf[4+24]) << 32) | (int64(buf[5+24]) << 40) | (int64(buf[6+24]) << 48) | (int64(buf[7+24]) << 56)

	}
	{

		d.Cached = 0 | (int64(buf[0+32]) << 0) | (int64(buf[1+32]) << 8) | (int64(buf[2+32]) << 16) | (int64(buf[3+32]) << 24) | (int64(buf[4+32]) << 32) | (int64(buf[5+32]) << 40) | (int64(buf[6+32]) << 48) | (int64(buf[7+32]) << 56)

	}
	{

		d.SwapCached = 0 | (int64(buf[0+40]) << 0) | (int64(buf[1+40]) << 8) | (int64(buf[2+40]) << 16) | (int64(buf[3+40]) << 24) | (int64(buf[4+40]) << 32) | (int64(buf[5+40]) << 40) | (int64(buf[6+40]) << 48) | (int64(buf[7+40]) << 56)

	}
	{

		d.Active = 0 | (int64(buf[0+48]) << 0) | (int64(buf[1+48]) << 8) | (int64(buf[2+48]) << 16) | (int64(buf[3+48]) << 24) | (int64(buf[4+48]) << 32) | (int64(buf[5+48]) << 40) | (int64(buf[6+48]) << 48) | (int64(buf[7+48]) << 56)

	}
	{

		d.Inactive = 0 | (int64(buf[0+56]) << 0) | (int64(buf[1+56]) << 8) | (int64(buf[2+56]) << 16) | (int64(buf[3+56]) << 24) | (int64(buf[4+56]) << 32) | (int64(buf[5+56]) << 40) | (int64(buf[6+56]) << 48) | (int64(buf[7+56]) << 56)

	}
	{

		d.ActiveAnon = 0 | (int64(buf[0+64]) << 0) | (int64(buf[1+64]) << 8) | (int64(buf[2+64]) << 16) | (int64(buf[3+64]) << 24) | (int64(buf[4+64]) << 32) | (int64(buf[5+64]) << 40) | (int64(buf[6+64]) << 48) | (int64(buf[7+64]) << 56)

	}
	{

		d.InactiveAnon = 0 | (int64(buf[0+72]) << 0) | (int64(buf[1+72]) << 8) | (int64(buf[2+72]) << 16) | (int64(buf[3+72]) << 24) | (int64(buf[4+72]) << 32) | (int64(buf[5+72]) << 40) | (int64(buf[6+72]) << 48) | (int64(buf[7+72]) << 56)

	}
	{

		d.ActiveFile = 0 | (int64(buf[0+80]) << 0) | (int64(buf[1+80]) << 8) | (int64(buf[2+80]) << 16) | (int64(buf[3+80]) << 24) | (int64(buf[4+80]) << 32) | (int64(buf[5+80]) << 40) | (int64(buf[6+80]) << 48) | (int64(buf[7+80]) << 56)

	}
	{

		d.InactiveFile = 0 | (int64(buf[0+88]) << 0) | (int64(buf[1+88]) << 8) | (int64(buf[2+88]) << 16) | (int64(buf[3+88]) << 24) | (int64(buf[4+88]) << 32) | (int64(buf[5+88]) << 40) | (int64(buf[6+88]) << 48) | (int64(buf[7+88]) << 56)

	}
	{

		d.Unevictable = 0 | (int64(buf[0+96]) << 0) | (int64(buf[1+96]) << 8) | (int64(buf[2+96]) << 16) | (int64(buf[3+96]) << 24) | (int64(buf[4+96]) << 32) | (int64(buf[5+96]) << 40) | (int64(buf[6+96]) << 48) | (int64(buf[7+96]) << 56)

	}
	{

		d.Mlocked = 0 | (int64(buf[0+104]) << 0) | (int64(buf[1+104]) << 8) | (int64(buf[2+104]) << 16) | (int64(buf[3+104]) << 24) | (int64(buf[4+104]) << 32) | (int64(buf[5+104]) << 40) | (int64(buf[6+104]) << 48) | (int64(buf[7+104]) << 56)

	}
	{

		d.SwapTotal = 0 | (int64(buf[0+112]) << 0) | (int64(buf[1+112]) << 8) | (int64(buf[2+112]) << 16) | (int64(buf[3+112]) << 24) | (int64(buf[4+112]) << 32) | (int64(buf[5+112]) << 40) | (int64(buf[6+112]) << 48) | (int64(buf[7+112]) << 56)

	}
	{

		d.SwapFree = 0 | (int64(buf[0+120]) << 0) | (int64(buf[1+120]) << 8) | (int64(buf[2+120]) << 16) | (int64(buf[3+120]) << 24) | (int64(buf[4+120]) << 32) | (int64(buf[5+120]) << 40) | (int64(buf[6+120]) << 48) | (int64(buf[7+120]) << 56)

	}
	{

		d.Dirty = 0 | (int64(buf[0+128]) << 0) | (int64(buf[1+128]) << 8) | (int64(buf[2+128]) << 16) | (int64(buf[3+128]) << 24) | (int64(buf[4+128]) << 32) | (int64(buf[5+128]) << 40) | (int64(buf[6+128]) << 48) | (int64(buf[7+128]) << 56)

	}
	{

		d.Writeback = 0 | (int64(buf[0+136]) << 0) | (int64(buf[1+136]) << 8) | (int64(buf[2+136]) << 16) | (int64(buf[3+136]) << 24) | (int64(buf[4+136]) << 32) | (int64(buf[5+136]) << 40) | (int64(buf[6+136]) << 48) | (int64(buf[7+136]) << 56)

	}
	{

		d.AnonPages = 0 | (int64(buf[0+144]) << 0) | (int64(buf[1+144]) << 8) | (int64(buf[2+144]) << 16) | (int64(buf[3+144]) << 24) | (int64(buf[4+144]) << 32) | (int64(buf[5+144]) << 40) | (int64(buf[6+144]) << 48) | (int64(buf[7+144]) << 56)

	}
	{

		d.Mapped = 0 | (int64(buf[0+152]) << 0) | (int64(buf[1+152]) << 8) | (int64(buf[2+152]) << 16) | (int64(buf[3+152]) << 24) | (int64(buf[4+152]) << 32) | (int64(buf[5+152]) << 40) | (int64(buf[6+152]) << 48) | (int64(buf[7+152]) << 56)

	}
	{

		d.Shmem = 0 | (int64(buf[0+160]) << 0) | (int64(buf[1+160]) << 8) | (int64(buf[2+160]) << 16) | (int64(buf[3+160]) << 24) | (int64(buf[4+160]) << 32) | (int64(buf[5+160]) << 40) | (int64(buf[6+160]) << 48) | (int64(buf[7+160]) << 56)

	}
	{

		d.Slab = 0 | (int64(buf[0+168]) << 0) | (int64(buf[1+168]) << 8) | (int64(buf[2+168]) << 16) | (int64(buf[3+168]) << 24) | (int64(buf[4+168]) << 32) | (int64(buf[5+168]) << 40) | (int64(buf[6+168]) << 48) | (int64(buf[7+168]) << 56)

	}
	{

		d.SReclaimable = 0 | (int64(buf[0+176]) << 0) | (int64(buf[1+176]) << 8) | (int64(buf[2+176]) << 16) | (int64(buf[3+176]) << 24) | (int64(buf[4+176]) << 32) | (int64(buf[5+176]) << 40) | (int64(buf[6+176]) << 48) | (int64(buf[7+176]) << 56)

	}
	{

		d.SUnreclaim = 0 | (int64(buf[0+184]) << 0) | (int64(buf[1+184]) << 8) | (int64(buf[2+184]) << 16) | (int64(buf[3+184]) << 24) | (int64(buf[4+184]) << 32) | (int64(buf[5+184]) << 40) | (int64(buf[6+184]) << 48) | (int64(buf[7+184]) << 56)

	}
	{

		d.KernelStack = 0 | (int64(buf[0+192]) << 0) | (int64(buf[1+192]) << 8) | (int64(buf[2+192]) << 16) | (int64(buf[3+192]) << 24) | (int64(buf[4+192]) << 32) | (int64(buf[5+192]) << 40) | (int64(buf[6+192]) << 48) | (int64(buf[7+192]) << 56)

	}
	{

		d.NFSUnstable = 0 | (int64(buf[0+200]) << 0) | (int64(buf[1+200]) << 8) | (int64(buf[2+200]) << 16) | (int64(buf[3+200]) << 24) | (int64(buf[4+200]) << 32) | (int64(buf[5+200]) << 40) | (int64(buf[6+200]) << 48) | (int64(buf[7+200]) << 56)

	}
	{

		d.Bounce = 0 | (int64(buf[0+208]) << 0) | (int64(buf[1+208]) << 8) | (int64(buf[2+208]) << 16) | (int64(buf[3+208]) << 24) | (int64(buf[4+208]) << 32) | (int64(buf[5+208]) << 40) | (int64(buf[6+208]) << 48) | (int64(buf[7+208]) << 56)

	}
	{

		d.WritebackTmp = 0 | (int64(buf[0+216]) << 0) | (int64(buf[1+216]) << 8) | (int64(buf[2+216]) << 16) | (int64(buf[3+216]) << 24) | (int64(buf[4+216]) << 32) | (int64(buf[5+216]) << 40) | (int64(buf[6+216]) << 48) | (int64(buf[7+216]) << 56)

	}
	{

		d.CommitLimit = 0 | (int64(buf[0+224]) << 0) | (int64(buf[1+224]) << 8) | (int64(buf[2+224]) << 16) | (int64(buf[3+224]) << 24) | (int64(buf[4+224]) << 32) | (int64(buf[5+224]) << 40) | (int64(buf[6+224]) << 48) | (int64(buf[7+224]) << 56)

	}
	{

		d.VmallocTotal = 0 | (int64(buf[0+232]) << 0) | (int64(buf[1+232]) << 8) | (int64(buf[2+232]) << 16) | (int64(buf[3+232]) << 24) | (int64(buf[4+232]) << 32) | (int64(buf[5+232]) << 40) | (int64(buf[6+232]) << 48) | (int64(buf[7+232]) << 56)

	}
	{

		d.VmallocUsed = 0 | (int64(buf[0+240]) << 0) | (int64(buf[1+240]) << 8) | (int64(buf[2+240]) << 16) | (int64(buf[3+240]) << 24) | (int64(buf[4+240]) << 32) | (int64(buf[5+240]) << 40) | (int64(buf[6+240]) << 48) | (int64(buf[7+240]) << 56)

	}
	{

		d.VmallocChunk = 0 | (int64(buf[0+248]) << 0) | (int64(buf[1+248]) << 8) | (int64(buf[2+248]) << 16) | (int64(buf[3+248]) << 24) | (int64(buf[4+248]) << 32) | (int64(buf[5+248]) << 40) | (int64(buf[6+248]) << 48) | (int64(buf[7+248]) << 56)

	}
	{

		d.HardwareCorrupted = 0 | (int64(buf[0+256]) << 0) | (int64(buf[1+256]) << 8) | (int64(buf[2+256]) << 16) | (int64(buf[3+256]) << 24) | (int64(buf[4+256]) << 32) | (int64(buf[5+256]) << 40) | (int64(buf[6+256]) << 48) | (int64(buf[7+256]) << 56)

	}
	{

		d.AnonHugePages = 0 | (int64(buf[0+264]) << 0) | (int64(buf[1+264]) << 8) | (int64(buf[2+264]) << 16) | (int64(buf[3+264]) << 24) | (int64(buf[4+264]) << 32) | (int64(buf[5+264]) << 40) | (int64(buf[6+264]) << 48) | (int64(buf[7+264]) << 56)

	}
	{

		d.HugePagesTotal = 0 | (int64(buf[0+272]) << 0) | (int64(buf[1+272]) << 8) | (int64(buf[2+272]) << 16) | (int64(buf[3+272]) << 24) | (int64(buf[4+272]) << 32) | (int64(buf[5+272]) << 40) | (int64(buf[6+272]) << 48) | (int64(buf[7+272]) << 56)

	}
	{

		d.HugePagesFree = 0 | (int64(buf[0+280]) << 0) | (int64(buf[1+280]) << 8) | (int64(buf[2+280]) << 16) | (int64(buf[3+280]) << 24) | (int64(buf[4+280]) << 32) | (int64(buf[5+280]) << 40) | (int64(buf[6+280]) << 48) | (int64(buf[7+280]) << 56)

	}
	{

		d.HugePagesRsvd = 0 | (int64(buf[0+288]) << 0) | (int64(buf[1+288]) << 8) | (int64(buf[2+288]) << 16) | (int64(buf[3+288]) << 24) | (int64(buf[4+288]) << 32) | (int64(buf[5+288]) << 40) | (int64(buf[6+288]) << 48) | (int64(buf[7+288]) << 56)

	}
	{

		d.Hugepagesize = 0 | (int64(buf[0+296]) << 0) | (int64(buf[1+296]) << 8) | (int64(buf[2+296]) << 16) | (int64(buf[3+296]) << 24) | (int64(buf[4+296]) << 32) | (int64(buf[5+296]) << 40) | (int64(buf[6+296]) << 48) | (int64(buf[7+296]) << 56)

	}
	{

		d.DirectMap4k = 0 | (int64(buf[0+304]) << 0) | (int64(buf[1+304]) << 8) | (int64(buf[2+304]) << 16) | (int64(buf[3+304]) << 24) | (int64(buf[4+304]) << 32) | (int64(buf[5+304]) << 40) | (int64(buf[6+304]) << 48) | (int64(buf[7+304]) << 56)

	}
	{

		d.DirectMap2M = 0 | (int64(buf[0+312]) << 0) | (int64(buf[1+312]) << 8) | (int64(buf[2+312]) << 16) | (int64(buf[3+312]) << 24) | (int64(buf[4+312]) << 32) | (int64(buf[5+312]) << 40) | (int64(buf[6+312]) << 48) | (int64(buf[7+312]) << 56)

	}
	return i + 320, nil
}

type Message struct {
	ID     []byte
	DestID uint32
	Type   int8
	Kind   int16
	Data   []byte
}

func (d *Message) Size() (s uint64) {

	{
		l := uint64(len(d.ID))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	{
		l := uint64(len(d.Data))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	s += 7
	return
}
func (d *Message) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.ID))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		copy(buf[i+0:], d.ID)
		i += l
	}
	{

		buf[i+0+0] = byte(d.DestID >> 0)

		buf[i+1+0] = byte(d.DestID >> 8)

		buf[i+2+0] = byte(d.DestID >> 16)

		buf[i+3+0] = byte(d.DestID >> 24)

	}
	{

		buf[i+0+4] = byte(d.Type >> 0)

	}
	{

		buf[i+0+5] = byte(d.Kind >> 0)

		buf[i+1+5] = byte(d.Kind >> 8)

	}
	{
		l := uint64(len(d.Data))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+7] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+7] = byte(t)
			i++

		}
		copy(buf[i+7:], d.Data)
		i += l
	}
	return buf[:i+7], nil
}

func (d *Message) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.ID)) >= l {
			d.ID = d.ID[:l]
		} else {
			d.ID = make([]byte, l)
		}
		copy(d.ID, buf[i+0:])
		i += l
	}
	{

		d.DestID = 0 | (uint32(buf[i+0+0]) << 0) | (uint32(buf[i+1+0]) << 8) | (uint32(buf[i+2+0]) << 16) | (uint32(buf[i+3+0]) << 24)

	}
	{

		d.Type = 0 | (int8(buf[i+0+4]) << 0)

	}
	{

		d.Kind = 0 | (int16(buf[i+0+5]) << 0) | (int16(buf[i+1+5]) << 8)

	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+7] & 0x7F)
			for buf[i+7]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+7]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Data)) >= l {
			d.Data = d.Data[:l]
		} else {
			d.Data = make([]byte, l)
		}
		copy(d.Data, buf[i+7:])
		i += l
	}
	return i + 7, nil
}

type AccountData struct {
	CommentKarma int64
	HasMail      bool
	HasModMail   bool
	ID           string
	InboxCount   int64
	IsFriend     bool
	IsGold       bool
	LinkKarma    int64
	ModHash      string
	Name         string
	Over18       bool
}

func (d *AccountData) Size() (s uint64) {

	{
		l := uint64(len(d.ID))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	{
		l := uint64(len(d.ModHash))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	{
		l := uint64(len(d.Name))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	s += 29
	return
}
func (d *AccountData) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.CommentKarma >> 0)

		buf[1+0] = byte(d.CommentKarma >> 8)

		buf[2+0] = byte(d.CommentKarma >> 16)

		buf[3+0] = byte(d.CommentKarma >> 24)

		buf[4+0] = byte(d.CommentKarma >> 32)

		buf[5+0] = byte(d.CommentKarma >> 40)

		buf[6+0] = byte(d.CommentKarma >> 48)

		buf[7+0] = byte(d.CommentKarma >> 56)

	}
	{
		if d.HasMail {
			buf[8] = 1
		} else {
			buf[8] = 0
		}
	}
	{
		if d.HasModMail {
			buf[9] = 1
		} else {
			buf[9] = 0
		}
	}
	{
		l := uint64(len(d.ID))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+10] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+10] = byte(t)
			i++

		}
		copy(buf[i+10:], d.ID)
		i += l
	}
	{

		buf[i+0+10] = byte(d.InboxCount >> 0)

		buf[i+1+10] = byte(d.InboxCount >> 8)

		buf[i+2+10] = byte(d.InboxCount >> 16)

		buf[i+3+10] = byte(d.InboxCount >> 24)

		buf[i+4+10] = byte(d.InboxCount >> 32)

		buf[i+5+10] = byte(d.InboxCount >> 40)

		buf[i+6+10] = byte(d.InboxCount >> 48)

		buf[i+7+10] = byte(d.InboxCount >> 56)

	}
	{
		if d.IsFriend {
			buf[i+18] = 1
		} else {
			buf[i+18] = 0
		}
	}
	{
		if d.IsGold {
			buf[i+19] = 1
		} else {
			buf[i+19] = 0
		}
	}
	{

		buf[i+0+20] = byte(d.LinkKarma >> 0)

		buf[i+1+20] = byte(d.LinkKarma >> 8)

		buf[i+2+20] = byte(d.LinkKarma >> 16)

		buf[i+3+20] = byte(d.LinkKarma >> 24)

		buf[i+4+20] = byte(d.LinkKarma >> 32)

		buf[i+5+20] = byte(d.LinkKarma >> 40)

		buf[i+6+20] = byte(d.LinkKarma >> 48)

		buf[i+7+20] = byte(d.LinkKarma >> 56)

	}
	{
		l := uint64(len(d.ModHash))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+28] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+28] = byte(t)
			i++

		}
		copy(buf[i+28:], d.ModHash)
		i += l
	}
	{
		l := uint64(len(d.Name))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+28] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+28] = byte(t)
			i++

		}
		copy(buf[i+28:], d.Name)
		i += l
	}
	{
		if d.Over18 {
			buf[i+28] = 1
		} else {
			buf[i+28] = 0
		}
	}
	return buf[:i+29], nil
}

func (d *AccountData) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.CommentKarma = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{
		d.HasMail = buf[i+8] == 1
	}
	{
		d.HasModMail = buf[i+9] == 1
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+10] & 0x7F)
			for buf[i+10]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+10]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.ID = string(buf[i+10 : i+10+l])
		i += l
	}
	{

		d.InboxCount = 0 | (int64(buf[i+0+10]) << 0) | (int64(buf[i+1+10]) << 8) | (int64(buf[i+2+10]) << 16) | (int64(buf[i+3+10]) << 24) | (int64(buf[i+4+10]) << 32) | (int64(buf[i+5+10]) << 40) | (int64(buf[i+6+10]) << 48) | (int64(buf[i+7+10]) << 56)

	}
	{
		d.IsFriend = buf[i+18] == 1
	}
	{
		d.IsGold = buf[i+19] == 1
	}
	{

		d.LinkKarma = 0 | (int64(buf[i+0+20]) << 0) | (int64(buf[i+1+20]) << 8) | (int64(buf[i+2+20]) << 16) | (int64(buf[i+3+20]) << 24) | (int64(buf[i+4+20]) << 32) | (int64(buf[i+5+20]) << 40) | (int64(buf[i+6+20]) << 48) | (int64(buf[i+7+20]) << 56)

	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+28] & 0x7F)
			for buf[i+28]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+28]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.ModHash = string(buf[i+28 : i+28+l])
		i += l
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+28] & 0x7F)
			for buf[i+28]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+28]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Name = string(buf[i+28 : i+28+l])
		i += l
	}
	{
		d.Over18 = buf[i+28] == 1
	}
	return i + 29, nil
}

type RedditAccount struct {
	ID   string
	Name string
	Kind string
	Data AccountData
}

func (d *RedditAccount) Size() (s uint64) {

	{
		l := uint64(len(d.ID))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	{
		l := uint64(len(d.Name))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	{
		l := uint64(len(d.Kind))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	{
		s += d.Data.Size()
	}
	return
}
func (d *RedditAccount) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.ID))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		copy(buf[i+0:], d.ID)
		i += l
	}
	{
		l := uint64(len(d.Name))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		copy(buf[i+0:], d.Name)
		i += l
	}
	{
		l := uint64(len(d.Kind))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		copy(buf[i+0:], d.Kind)
		i += l
	}
	{
		nbuf, err := d.Data.Marshal(buf[i+0:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	return buf[:i+0], nil
}

func (d *RedditAccount) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.ID = string(buf[i+0 : i+0+l])
		i += l
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Name = string(buf[i+0 : i+0+l])
		i += l
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Kind = string(buf[i+0 : i+0+l])
		i += l
	}
	{
		ni, err := d.Data.Unmarshal(buf[i+0:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	return i + 0, nil
}

type BlockHeader struct {
	Version  uint32
	Time     uint64
	BkSeq    uint64
	Fee      uint64
	PrevHash [32]byte
	BodyHash [32]byte
	UxHash   [32]byte
}

func (d *BlockHeader) Size() (s uint64) {

	{
		s += 32
	}
	{
		s += 32
	}
	{
		s += 32
	}
	s += 28
	return
}
func (d *BlockHeader) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.Version >> 0)

		buf[1+0] = byte(d.Version >> 8)

		buf[2+0] = byte(d.Version >> 16)

		buf[3+0] = byte(d.Version >> 24)

	}
	{

		buf[0+4] = byte(d.Time >> 0)

		buf[1+4] = byte(d.Time >> 8)

		buf[2+4] = byte(d.Time >> 16)

		buf[3+4] = byte(d.Time >> 24)

		buf[4+4] = byte(d.Time >> 32)

		buf[5+4] = byte(d.Time >> 40)

		buf[6+4] = byte(d.Time >> 48)

		buf[7+4] = byte(d.Time >> 56)

	}
	{

		buf[0+12] = byte(d.BkSeq >> 0)

		buf[1+12] = byte(d.BkSeq >> 8)

		buf[2+12] = byte(d.BkSeq >> 16)

		buf[3+12] = byte(d.BkSeq >> 24)

		buf[4+12] = byte(d.BkSeq >> 32)

		buf[5+12] = byte(d.BkSeq >> 40)

		buf[6+12] = byte(d.BkSeq >> 48)

		buf[7+12] = byte(d.BkSeq >> 56)

	}
	{

		buf[0+20] = byte(d.Fee >> 0)

		buf[1+20] = byte(d.Fee >> 8)

		buf[2+20] = byte(d.Fee >> 16)

		buf[3+20] = byte(d.Fee >> 24)

		buf[4+20] = byte(d.Fee >> 32)

		buf[5+20] = byte(d.Fee >> 40)

		buf[6+20] = byte(d.Fee >> 48)

		buf[7+20] = byte(d.Fee >> 56)

	}
	{
		copy(buf[i+28:], d.PrevHash[:])
		i += 32
	}
	{
		copy(buf[i+28:], d.BodyHash[:])
		i += 32
	}
	{
		copy(buf[i+28:], d.UxHash[:])
		i += 32
	}
	return buf[:i+28], nil
}

func (d *BlockHeader) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.Version = 0 | (uint32(buf[i+0+0]) << 0) | (uint32(buf[i+1+0]) << 8) | (uint32(buf[i+2+0]) << 16) | (uint32(buf[i+3+0]) << 24)

	}
	{

		d.Time = 0 | (uint64(buf[i+0+4]) << 0) | (uint64(buf[i+1+4]) << 8) | (uint64(buf[i+2+4]) << 16) | (uint64(buf[i+3+4]) << 24) | (uint64(buf[i+4+4]) << 32) | (uint64(buf[i+5+4]) << 40) | (uint64(buf[i+6+4]) << 48) | (uint64(buf[i+7+4]) << 56)

	}
	{

		d.BkSeq = 0 | (uint64(buf[i+0+12]) << 0) | (uint64(buf[i+1+12]) << 8) | (uint64(buf[i+2+12]) << 16) | (uint64(buf[i+3+12]) << 24) | (uint64(buf[i+4+12]) << 32) | (uint64(buf[i+5+12]) << 40) | (uint64(buf[i+6+12]) << 48) | (uint64(buf[i+7+12]) << 56)

	}
	{

		d.Fee = 0 | (uint64(buf[i+0+20]) << 0) | (uint64(buf[i+1+20]) << 8) | (uint64(buf[i+2+20]) << 16) | (uint64(buf[i+3+20]) << 24) | (uint64(buf[i+4+20]) << 32) | (uint64(buf[i+5+20]) << 40) | (uint64(buf[i+6+20]) << 48) | (uint64(buf[i+7+20]) << 56)

	}
	{
		copy(d.PrevHash[:], buf[i+28:])
		i += 32
	}
	{
		copy(d.BodyHash[:], buf[i+28:])
		i += 32
	}
	{
		copy(d.UxHash[:], buf[i+28:])
		i += 32
	}
	return i + 28, nil
}

type Bytes65 struct {
	Value [65]byte
}

func (d *Bytes65) Size() (s uint64) {

	{
		s += 65
	}
	return
}
func (d *Bytes65) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		copy(buf[i+0:], d.Value[:])
		i += 65
	}
	return buf[:i+0], nil
}

func (d *Bytes65) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		copy(d.Value[:], buf[i+0:])
		i += 65
	}
	return i + 0, nil
}

type Bytes32 struct {
	Value [32]byte
}

func (d *Bytes32) Size() (s uint64) {

	{
		s += 32
	}
	return
}
func (d *Bytes32) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		copy(buf[i+0:], d.Value[:])
		i += 32
	}
	return buf[:i+0], nil
}

func (d *Bytes32) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		copy(d.Value[:], buf[i+0:])
		i += 32
	}
	return i + 0, nil
}

type Address struct {
	Version byte
	Key     [20]byte
}

func (d *Address) Size() (s uint64) {

	{
		s += 20
	}
	s += 1
	return
}
func (d *Address) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		buf[0] = d.Version
	}
	{
		copy(buf[i+1:], d.Key[:])
		i += 20
	}
	return buf[:i+1], nil
}

func (d *Address) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		d.Version = buf[i+0]
	}
	{
		copy(d.Key[:], buf[i+1:])
		i += 20
	}
	return i + 1, nil
}

type TransactionOutput struct {
	Address Address
	Coins   uint64
	Hours   uint64
}

func (d *TransactionOutput) Size() (s uint64) {

	{
		s += d.Address.Size()
	}
	s += 16
	return
}
func (d *TransactionOutput) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		nbuf, err := d.Address.Marshal(buf[0:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{

		buf[i+0+0] = byte(d.Coins >> 0)

		buf[i+1+0] = byte(d.Coins >> 8)

		buf[i+2+0] = byte(d.Coins >> 16)

		buf[i+3+0] = byte(d.Coins >> 24)

		buf[i+4+0] = byte(d.Coins >> 32)

		buf[i+5+0] = byte(d.Coins >> 40)

		buf[i+6+0] = byte(d.Coins >> 48)

		buf[i+7+0] = byte(d.Coins >> 56)

	}
	{

		buf[i+0+8] = byte(d.Hours >> 0)

		buf[i+1+8] = byte(d.Hours >> 8)

		buf[i+2+8] = byte(d.Hours >> 16)

		buf[i+3+8] = byte(d.Hours >> 24)

		buf[i+4+8] = byte(d.Hours >> 32)

		buf[i+5+8] = byte(d.Hours >> 40)

		buf[i+6+8] = byte(d.Hours >> 48)

		buf[i+7+8] = byte(d.Hours >> 56)

	}
	return buf[:i+16], nil
}

func (d *TransactionOutput) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		ni, err := d.Address.Unmarshal(buf[i+0:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{

		d.Coins = 0 | (uint64(buf[i+0+0]) << 0) | (uint64(buf[i+1+0]) << 8) | (uint64(buf[i+2+0]) << 16) | (uint64(buf[i+3+0]) << 24) | (uint64(buf[i+4+0]) << 32) | (uint64(buf[i+5+0]) << 40) | (uint64(buf[i+6+0]) << 48) | (uint64(buf[i+7+0]) << 56)

	}
	{

		d.Hours = 0 | (uint64(buf[i+0+8]) << 0) | (uint64(buf[i+1+8]) << 8) | (uint64(buf[i+2+8]) << 16) | (uint64(buf[i+3+8]) << 24) | (uint64(buf[i+4+8]) << 32) | (uint64(buf[i+5+8]) << 40) | (uint64(buf[i+6+8]) << 48) | (uint64(buf[i+7+8]) << 56)

	}
	return i + 16, nil
}

type Transaction struct {
	Length    uint32
	Type      byte
	InnerHash [32]byte
	Sigs      []Bytes65
	In        []Bytes32
	Out       []TransactionOutput
}

func (d *Transaction) Size() (s uint64) {

	{
		s += 32
	}
	{
		l := uint64(len(d.Sigs))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Sigs {

			{
				s += d.Sigs[k0].Size()
			}

		}

	}
	{
		l := uint64(len(d.In))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.In {

			{
				s += d.In[k0].Size()
			}

		}

	}
	{
		l := uint64(len(d.Out))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Out {

			{
				s += d.Out[k0].Size()
			}

		}

	}
	s += 5
	return
}
func (d *Transaction) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.Length >> 0)

		buf[1+0] = byte(d.Length >> 8)

		buf[2+0] = byte(d.Length >> 16)

		buf[3+0] = byte(d.Length >> 24)

	}
	{
		buf[4] = d.Type
	}
	{
		copy(buf[i+5:], d.InnerHash[:])
		i += 32
	}
	{
		l := uint64(len(d.Sigs))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+5] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+5] = byte(t)
			i++

		}
		for k0 := range d.Sigs {

			{
				nbuf, err := d.Sigs[k0].Marshal(buf[i+5:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	{
		l := uint64(len(d.In))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+5] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+5] = byte(t)
			i++

		}
		for k0 := range d.In {

			{
				nbuf, err := d.In[k0].Marshal(buf[i+5:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	{
		l := uint64(len(d.Out))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+5] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+5] = byte(t)
			i++

		}
		for k0 := range d.Out {

			{
				nbuf, err := d.Out[k0].Marshal(buf[i+5:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	return buf[:i+5], nil
}

func (d *Transaction) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.Length = 0 | (uint32(buf[i+0+0]) << 0) | (uint32(buf[i+1+0]) << 8) | (uint32(buf[i+2+0]) << 16) | (uint32(buf[i+3+0]) << 24)

	}
	{
		d.Type = buf[i+4]
	}
	{
		copy(d.InnerHash[:], buf[i+5:])
		i += 32
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+5] & 0x7F)
			for buf[i+5]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+5]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Sigs)) >= l {
			d.Sigs = d.Sigs[:l]
		} else {
			d.Sigs = make([]Bytes65, l)
		}
		for k0 := range d.Sigs {

			{
				ni, err := d.Sigs[k0].Unmarshal(buf[i+5:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+5] & 0x7F)
			for buf[i+5]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+5]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.In)) >= l {
			d.In = d.In[:l]
		} else {
			d.In = make([]Bytes32, l)
		}
		for k0 := range d.In {

			{
				ni, err := d.In[k0].Unmarshal(buf[i+5:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+5] & 0x7F)
			for buf[i+5]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+5]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Out)) >= l {
			d.Out = d.Out[:l]
		} else {
			d.Out = make([]TransactionOutput, l)
		}
		for k0 := range d.Out {

			{
				ni, err := d.Out[k0].Unmarshal(buf[i+5:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	return i + 5, nil
}

type BlockBody struct {
	Transactions []Transaction
}

func (d *BlockBody) Size() (s uint64) {

	{
		l := uint64(len(d.Transactions))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Transactions {

			{
				s += d.Transactions[k0].Size()
			}

		}

	}
	return
}
func (d *BlockBody) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Transactions))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		for k0 := range d.Transactions {

			{
				nbuf, err := d.Transactions[k0].Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	return buf[:i+0], nil
}

func (d *BlockBody) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Transactions)) >= l {
			d.Transactions = d.Transactions[:l]
		} else {
			d.Transactions = make([]Transaction, l)
		}
		for k0 := range d.Transactions {

			{
				ni, err := d.Transactions[k0].Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	return i + 0, nil
}

type Block struct {
	Head BlockHeader
	Body BlockBody
}

func (d *Block) Size() (s uint64) {

	{
		s += d.Head.Size()
	}
	{
		s += d.Body.Size()
	}
	return
}
func (d *Block) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		nbuf, err := d.Head.Marshal(buf[0:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{
		nbuf, err := d.Body.Marshal(buf[i+0:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	return buf[:i+0], nil
}

func (d *Block) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		ni, err := d.Head.Unmarshal(buf[i+0:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{
		ni, err := d.Body.Unmarshal(buf[i+0:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	return i + 0, nil
}

type SignedBlock struct {
	Block Block
	Sig   [65]byte
}

func (d *SignedBlock) Size() (s uint64) {

	{
		s += d.Block.Size()
	}
	{
		s += 65
	}
	return
}
func (d *SignedBlock) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		nbuf, err := d.Block.Marshal(buf[0:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{
		copy(buf[i+0:], d.Sig[:])
		i += 65
	}
	return buf[:i+0], nil
}

func (d *SignedBlock) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		ni, err := d.Block.Unmarshal(buf[i+0:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{
		copy(d.Sig[:], buf[i+0:])
		i += 65
	}
	return i + 0, nil
}

type TraceValue struct {
	Text    *string
	Integer *int64
	Real    *float64
	Flag    *bool
}

func (d *TraceValue) Size() (s uint64) {

	{
		if d.Text != nil {

			{
				l := uint64(len((*d.Text)))

				{

					t := l
					for t >= 0x80 {
						t >>= 7
						s++
					}
					s++

				}
				s += l
			}
			s += 0
		}
	}
	{
		if d.Integer != nil {

			s += 8
		}
	}
	{
		if d.Real != nil {

			s += 8
		}
	}
	{
		if d.Flag != nil {

			s += 1
		}
	}
	s += 4
	return
}
func (d *TraceValue) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		if d.Text == nil {
			buf[i+0] = 0
		} else {
			buf[i+0] = 1

			{
				l := uint64(len((*d.Text)))

				{

					t := uint64(l)

					for t >= 0x80 {
						buf[i+1] = byte(t) | 0x80
						t >>= 7
						i++
					}
					buf[i+1] = byte(t)
					i++

				}
				copy(buf[i+1:], (*d.Text))
				i += l
			}
			i += 0
		}
	}
	{
		if d.Integer == nil {
			buf[i+1] = 0
		} else {
			buf[i+1] = 1

			{

				buf[i+0+2] = byte((*d.Integer) >> 0)

				buf[i+1+2] = byte((*d.Integer) >> 8)

				buf[i+2+2] = byte((*d.Integer) >> 16)

				buf[i+3+2] = byte((*d.Integer) >> 24)

				buf[i+4+2] = byte((*d.Integer) >> 32)

				buf[i+5+2] = byte((*d.Integer) >> 40)

				buf[i+6+2] = byte((*d.Integer) >> 48)

				buf[i+7+2] = byte((*d.Integer) >> 56)

			}
			i += 8
		}
	}
	{
		if d.Real == nil {
			buf[i+2] = 0
		} else {
			buf[i+2] = 1

			{

				v := *(*uint64)(unsafe.Pointer(&(*d.Real)))

				buf[i+0+3] = byte(v >> 0)

				buf[i+1+3] = byte(v >> 8)

				buf[i+2+3] = byte(v >> 16)

				buf[i+3+3] = byte(v >> 24)

				buf[i+4+3] = byte(v >> 32)

				buf[i+5+3] = byte(v >> 40)

				buf[i+6+3] = byte(v >> 48)

				buf[i+7+3] = byte(v >> 56)

			}
			i += 8
		}
	}
	{
		if d.Flag == nil {
			buf[i+3] = 0
		} else {
			buf[i+3] = 1

			{
				if *d.Flag {
					buf[i+4] = 1
				} else {
					buf[i+4] = 0
				}
			}
			i += 1
		}
	}
	return buf[:i+4], nil
}

func (d *TraceValue) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		if buf[i+0] == 1 {
			if d.Text == nil {
				d.Text = new(string)
			}

			{
				l := uint64(0)

				{

					bs := uint8(7)
					t := uint64(buf[i+1] & 0x7F)
					for buf[i+1]&0x80 == 0x80 {
						i++
						t |= uint64(buf[i+1]&0x7F) << bs
						bs += 7
					}
					i++

					l = t

				}
				(*d.Text) = string(buf[i+1 : i+1+l])
				i += l
			}
			i += 0
		} else {
			d.Text = nil
		}
	}
	{
		if buf[i+1] == 1 {
			if d.Integer == nil {
				d.Integer = new(int64)
			}

			{

				(*d.Integer) = 0 | (int64(buf[i+0+2]) << 0) | (int64(buf[i+1+2]) << 8) | (int64(buf[i+2+2]) << 16) | (int64(buf[i+3+2]) << 24) | (int64(buf[i+4+2]) << 32) | (int64(buf[i+5+2]) << 40) | (int64(buf[i+6+2]) << 48) | (int64(buf[i+7+2]) << 56)

			}
			i += 8
		} else {
			d.Integer = nil
		}
	}
	{
		if buf[i+2] == 1 {
			if d.Real == nil {
				d.Real = new(float64)
			}

			{

				v := 0 | (uint64(buf[i+0+3]) << 0) | (uint64(buf[i+1+3]) << 8) | (uint64(buf[i+2+3]) << 16) | (uint64(buf[i+3+3]) << 24) | (uint64(buf[i+4+3]) << 32) | (uint64(buf[i+5+3]) << 40) | (uint64(buf[i+6+3]) << 48) | (uint64(buf[i+7+3]) << 56)
				(*d.Real) = *(*float64)(unsafe.Pointer(&v))

			}
			i += 8
		} else {
			d.Real = nil
		}
	}
	{
		if buf[i+3] == 1 {
			if d.Flag == nil {
				d.Flag = new(bool)
			}

			{
				(*d.Flag) = buf[i+4] == 1
			}
			i += 1
		} else {
			d.Flag = nil
		}
	}
	return i + 4, nil
}

type TraceAttribute struct {
	Key   string
	Value TraceValue
}

func (d *TraceAttribute) Size() (s uint64) {

	{
		l := uint64(len(d.Key))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	{
		s += d.Value.Size()
	}
	return
}
func (d *TraceAttribute) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Key))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		copy(buf[i+0:], d.Key)
		i += l
	}
	{
		nbuf, err := d.Value.Marshal(buf[i+0:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	return buf[:i+0], nil
}

func (d *TraceAttribute) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Key = string(buf[i+0 : i+0+l])
		i += l
	}
	{
		ni, err := d.Value.Unmarshal(buf[i+0:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	return i + 0, nil
}

type TraceEvent struct {
	Time       int64
	Name       string
	Attributes []TraceAttribute
}

func (d *TraceEvent) Size() (s uint64) {

	{
		l := uint64(len(d.Name))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	{
		l := uint64(len(d.Attributes))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Attributes {

			{
				s += d.Attributes[k0].Size()
			}

		}

	}
	s += 8
	return
}
func (d *TraceEvent) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.Time >> 0)

		buf[1+0] = byte(d.Time >> 8)

		buf[2+0] = byte(d.Time >> 16)

		buf[3+0] = byte(d.Time >> 24)

		buf[4+0] = byte(d.Time >> 32)

		buf[5+0] = byte(d.Time >> 40)

		buf[6+0] = byte(d.Time >> 48)

		buf[7+0] = byte(d.Time >> 56)

	}
	{
		l := uint64(len(d.Name))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+8] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+8] = byte(t)
			i++

		}
		copy(buf[i+8:], d.Name)
		i += l
	}
	{
		l := uint64(len(d.Attributes))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+8] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+8] = byte(t)
			i++

		}
		for k0 := range d.Attributes {

			{
				nbuf, err := d.Attributes[k0].Marshal(buf[i+8:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	return buf[:i+8], nil
}

func (d *TraceEvent) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.Time = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+8] & 0x7F)
			for buf[i+8]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+8]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Name = string(buf[i+8 : i+8+l])
		i += l
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+8] & 0x7F)
			for buf[i+8]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+8]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Attributes)) >= l {
			d.Attributes = d.Attributes[:l]
		} else {
			d.Attributes = make([]TraceAttribute, l)
		}
		for k0 := range d.Attributes {

			{
				ni, err := d.Attributes[k0].Unmarshal(buf[i+8:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	return i + 8, nil
}

type TraceSpan struct {
	TraceID    []byte
	SpanID     []byte
	ParentID   []byte
	Name       string
	Kind       int32
	Start      int64
	End        int64
	Attributes []TraceAttribute
	Events     []TraceEvent
	Failed     bool
}

func (d *TraceSpan) Size() (s uint64) {

	{
		l := uint64(len(d.TraceID))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	{
		l := uint64(len(d.SpanID))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	{
		l := uint64(len(d.ParentID))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	{
		l := uint64(len(d.Name))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	{
		l := uint64(len(d.Attributes))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Attributes {

			{
				s += d.Attributes[k0].Size()
			}

		}

	}
	{
		l := uint64(len(d.Events))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Events {

			{
				s += d.Events[k0].Size()
			}

		}

	}
	s += 21
	return
}
func (d *TraceSpan) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.TraceID))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		copy(buf[i+0:], d.TraceID)
		i += l
	}
	{
		l := uint64(len(d.SpanID))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		copy(buf[i+0:], d.SpanID)
		i += l
	}
	{
		l := uint64(len(d.ParentID))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		copy(buf[i+0:], d.ParentID)
		i += l
	}
	{
		l := uint64(len(d.Name))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		copy(buf[i+0:], d.Name)
		i += l
	}
	{

		buf[i+0+0] = byte(d.Kind >> 0)

		buf[i+1+0] = byte(d.Kind >> 8)

		buf[i+2+0] = byte(d.Kind >> 16)

		buf[i+3+0] = byte(d.Kind >> 24)

	}
	{

		buf[i+0+4] = byte(d.Start >> 0)

		buf[i+1+4] = byte(d.Start >> 8)

		buf[i+2+4] = byte(d.Start >> 16)

		buf[i+3+4] = byte(d.Start >> 24)

		buf[i+4+4] = byte(d.Start >> 32)

		buf[i+5+4] = byte(d.Start >> 40)

		buf[i+6+4] = byte(d.Start >> 48)

		buf[i+7+4] = byte(d.Start >> 56)

	}
	{

		buf[i+0+12] = byte(d.End >> 0)

		buf[i+1+12] = byte(d.End >> 8)

		buf[i+2+12] = byte(d.End >> 16)

		buf[i+3+12] = byte(d.End >> 24)

		buf[i+4+12] = byte(d.End >> 32)

		buf[i+5+12] = byte(d.End >> 40)

		buf[i+6+12] = byte(d.End >> 48)

		buf[i+7+12] = byte(d.End >> 56)

	}
	{
		l := uint64(len(d.Attributes))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+20] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+20] = byte(t)
			i++

		}
		for k0 := range d.Attributes {

			{
				nbuf, err := d.Attributes[k0].Marshal(buf[i+20:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	{
		l := uint64(len(d.Events))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+20] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+20] = byte(t)
			i++

		}
		for k0 := range d.Events {

			{
				nbuf, err := d.Events[k0].Marshal(buf[i+20:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	{
		if d.Failed {
			buf[i+20] = 1
		} else {
			buf[i+20] = 0
		}
	}
	return buf[:i+21], nil
}

func (d *TraceSpan) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.TraceID)) >= l {
			d.TraceID = d.TraceID[:l]
		} else {
			d.TraceID = make([]byte, l)
		}
		copy(d.TraceID, buf[i+0:])
		i += l
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.SpanID)) >= l {
			d.SpanID = d.SpanID[:l]
		} else {
			d.SpanID = make([]byte, l)
		}
		copy(d.SpanID, buf[i+0:])
		i += l
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.ParentID)) >= l {
			d.ParentID = d.ParentID[:l]
		} else {
			d.ParentID = make([]byte, l)
		}
		copy(d.ParentID, buf[i+0:])
		i += l
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Name = string(buf[i+0 : i+0+l])
		i += l
	}
	{

		d.Kind = 0 | (int32(buf[i+0+0]) << 0) | (int32(buf[i+1+0]) << 8) | (int32(buf[i+2+0]) << 16) | (int32(buf[i+3+0]) << 24)

	}
	{

		d.Start = 0 | (int64(buf[i+0+4]) << 0) | (int64(buf[i+1+4]) << 8) | (int64(buf[i+2+4]) << 16) | (int64(buf[i+3+4]) << 24) | (int64(buf[i+4+4]) << 32) | (int64(buf[i+5+4]) << 40) | (int64(buf[i+6+4]) << 48) | (int64(buf[i+7+4]) << 56)

	}
	{

		d.End = 0 | (int64(buf[i+0+12]) << 0) | (int64(buf[i+1+12]) << 8) | (int64(buf[i+2+12]) << 16) | (int64(buf[i+3+12]) << 24) | (int64(buf[i+4+12]) << 32) | (int64(buf[i+5+12]) << 40) | (int64(buf[i+6+12]) << 48) | (int64(buf[i+7+12]) << 56)

	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+20] & 0x7F)
			for buf[i+20]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+20]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Attributes)) >= l {
			d.Attributes = d.Attributes[:l]
		} else {
			d.Attributes = make([]TraceAttribute, l)
		}
		for k0 := range d.Attributes {

			{
				ni, err := d.Attributes[k0].Unmarshal(buf[i+20:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+20] & 0x7F)
			for buf[i+20]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+20]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Events)) >= l {
			d.Events = d.Events[:l]
		} else {
			d.Events = make([]TraceEvent, l)
		}
		for k0 := range d.Events {

			{
				ni, err := d.Events[k0].Unmarshal(buf[i+20:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	{
		d.Failed = buf[i+20] == 1
	}
	return i + 21, nil
}

type TraceSource struct {
	Attributes []TraceAttribute
	Spans      []TraceSpan
}

func (d *TraceSource) Size() (s uint64) {

	{
		l := uint64(len(d.Attributes))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Attributes {

			{
				s += d.Attributes[k0].Size()
			}

		}

	}
	{
		l := uint64(len(d.Spans))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Spans {

			{
				s += d.Spans[k0].Size()
			}

		}

	}
	return
}
func (d *TraceSource) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Attributes))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		for k0 := range d.Attributes {

			{
				nbuf, err := d.Attributes[k0].Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	{
		l := uint64(len(d.Spans))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		for k0 := range d.Spans {

			{
				nbuf, err := d.Spans[k0].Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	return buf[:i+0], nil
}

func (d *TraceSource) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Attributes)) >= l {
			d.Attributes = d.Attributes[:l]
		} else {
			d.Attributes = make([]TraceAttribute, l)
		}
		for k0 := range d.Attributes {

			{
				ni, err := d.Attributes[k0].Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Spans)) >= l {
			d.Spans = d.Spans[:l]
		} else {
			d.Spans = make([]TraceSpan, l)
		}
		for k0 := range d.Spans {

			{
				ni, err := d.Spans[k0].Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	return i + 0, nil
}

type TraceBatch struct {
	Sources []TraceSource
}

func (d *TraceBatch) Size() (s uint64) {

	{
		l := uint64(len(d.Sources))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Sources {

			{
				s += d.Sources[k0].Size()
			}

		}

	}
	return
}
func (d *TraceBatch) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Sources))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		for k0 := range d.Sources {

			{
				nbuf, err := d.Sources[k0].Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	return buf[:i+0], nil
}

func (d *TraceBatch) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Sources)) >= l {
			d.Sources = d.Sources[:l]
		} else {
			d.Sources = make([]TraceSource, l)
		}
		for k0 := range d.Sources {

			{
				ni, err := d.Sources[k0].Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	return i + 0, nil
}

type Score struct {
	GameID   int64
	PlayerID int64
	Scores   []int64
}

func (d *Score) Size() (s uint64) {

	{
		l := uint64(len(d.Scores))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		s += 8 * l

	}
	s += 16
	return
}
func (d *Score) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.GameID >> 0)

		buf[1+0] = byte(d.GameID >> 8)

		buf[2+0] = byte(d.GameID >> 16)

		buf[3+0] = byte(d.GameID >> 24)

		buf[4+0] = byte(d.GameID >> 32)

		buf[5+0] = byte(d.GameID >> 40)

		buf[6+0] = byte(d.GameID >> 48)

		buf[7+0] = byte(d.GameID >> 56)

	}
	{

		buf[0+8] = byte(d.PlayerID >> 0)

		buf[1+8] = byte(d.PlayerID >> 8)

		buf[2+8] = byte(d.PlayerID >> 16)

		buf[3+8] = byte(d.PlayerID >> 24)

		buf[4+8] = byte(d.PlayerID >> 32)

		buf[5+8] = byte(d.PlayerID >> 40)

		buf[6+8] = byte(d.PlayerID >> 48)

		buf[7+8] = byte(d.PlayerID >> 56)

	}
	{
		l := uint64(len(d.Scores))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+16] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+16] = byte(t)
			i++

		}
		for k0 := range d.Scores {

			{

				buf[i+0+16] = byte(d.Scores[k0] >> 0)

				buf[i+1+16] = byte(d.Scores[k0] >> 8)

				buf[i+2+16] = byte(d.Scores[k0] >> 16)

				buf[i+3+16] = byte(d.Scores[k0] >> 24)

				buf[i+4+16] = byte(d.Scores[k0] >> 32)

				buf[i+5+16] = byte(d.Scores[k0] >> 40)

				buf[i+6+16] = byte(d.Scores[k0] >> 48)

				buf[i+7+16] = byte(d.Scores[k0] >> 56)

			}

			i += 8

		}
	}
	return buf[:i+16], nil
}

func (d *Score) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.GameID = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{

		d.PlayerID = 0 | (int64(buf[i+0+8]) << 0) | (int64(buf[i+1+8]) << 8) | (int64(buf[i+2+8]) << 16) | (int64(buf[i+3+8]) << 24) | (int64(buf[i+4+8]) << 32) | (int64(buf[i+5+8]) << 40) | (int64(buf[i+6+8]) << 48) | (int64(buf[i+7+8]) << 56)

	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+16] & 0x7F)
			for buf[i+16]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+16]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Scores)) >= l {
			d.Scores = d.Scores[:l]
		} else {
			d.Scores = make([]int64, l)
		}
		for k0 := range d.Scores {

			{

				d.Scores[k0] = 0 | (int64(buf[i+0+16]) << 0) | (int64(buf[i+1+16]) << 8) | (int64(buf[i+2+16]) << 16) | (int64(buf[i+3+16]) << 24) | (int64(buf[i+4+16]) << 32) | (int64(buf[i+5+16]) << 40) | (int64(buf[i+6+16]) << 48) | (int64(buf[i+7+16]) << 56)

			}

			i += 8

		}
	}
	return i + 16, nil
}

type ScoreList struct {
	Value []Score
}

func (d *ScoreList) Size() (s uint64) {

	{
		l := uint64(len(d.Value))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Value {

			{
				s += d.Value[k0].Size()
			}

		}

	}
	return
}
func (d *ScoreList) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Value))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		for k0 := range d.Value {

			{
				nbuf, err := d.Value[k0].Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	return buf[:i+0], nil
}

func (d *ScoreList) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Value)) >= l {
			d.Value = d.Value[:l]
		} else {
			d.Value = make([]Score, l)
		}
		for k0 := range d.Value {

			{
				ni, err := d.Value[k0].Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	return i + 0, nil
}

type Interval struct {
	Start  time.Time
	End    time.Time
	Open   float64
	Close  float64
	Low    float64
	High   float64
	Volume float64
}

func (d *Interval) Size() (s uint64) {

	s += 70
	return
}
func (d *Interval) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		b, err := d.Start.MarshalBinary()
		if err != nil {
			return nil, err
		}
		copy(buf[0:], b)
	}
	{
		b, err := d.End.MarshalBinary()
		if err != nil {
			return nil, err
		}
		copy(buf[15:], b)
	}
	{

		v := *(*uint64)(unsafe.Pointer(&(d.Open)))

		buf[0+30] = byte(v >> 0)

		buf[1+30] = byte(v >> 8)

		buf[2+30] = byte(v >> 16)

		buf[3+30] = byte(v >> 24)

		buf[4+30] = byte(v >> 32)

		buf[5+30] = byte(v >> 40)

		buf[6+30] = byte(v >> 48)

		buf[7+30] = byte(v >> 56)

	}
	{

		v := *(*uint64)(unsafe.Pointer(&(d.Close)))

		buf[0+38] = byte(v >> 0)

		buf[1+38] = byte(v >> 8)

		buf[2+38] = byte(v >> 16)

		buf[3+38] = byte(v >> 24)

		buf[4+38] = byte(v >> 32)

		buf[5+38] = byte(v >> 40)

		buf[6+38] = byte(v >> 48)

		buf[7+38] = byte(v >> 56)

	}
	{

		v := *(*uint64)(unsafe.Pointer(&(d.Low)))

		buf[0+46] = byte(v >> 0)

		buf[1+46] = byte(v >> 8)

		buf[2+46] = byte(v >> 16)

		buf[3+46] = byte(v >> 24)

		buf[4+46] = byte(v >> 32)

		buf[5+46] = byte(v >> 40)

		buf[6+46] = byte(v >> 48)

		buf[7+46] = byte(v >> 56)

	}
	{

		v := *(*uint64)(unsafe.Pointer(&(d.High)))

		buf[0+54] = byte(v >> 0)

		buf[1+54] = byte(v >> 8)

		buf[2+54] = byte(v >> 16)

		buf[3+54] = byte(v >> 24)

		buf[4+54] = byte(v >> 32)

		buf[5+54] = byte(v >> 40)

		buf[6+54] = byte(v >> 48)

		buf[7+54] = byte(v >> 56)

	}
	{

		v := *(*uint64)(unsafe.Pointer(&(d.Volume)))

		buf[0+62] = byte(v >> 0)

		buf[1+62] = byte(v >> 8)

		buf[2+62] = byte(v >> 16)

		buf[3+62] = byte(v >> 24)

		buf[4+62] = byte(v >> 32)

		buf[5+62] = byte(v >> 40)

		buf[6+62] = byte(v >> 48)

		buf[7+62] = byte(v >> 56)

	}
	return buf[:i+70], nil
}

func (d *Interval) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		d.Start.UnmarshalBinary(buf[0 : 0+15])
	}
	{
		d.End.UnmarshalBinary(buf[15 : 15+15])
	}
	{

		v := 0 | (uint64(buf[0+30]) << 0) | (uint64(buf[1+30]) << 8) | (uint64(buf[2+30]) << 16) | (uint64(buf[3+30]) << 24) | (uint64(buf[4+30]) << 32) | (uint64(buf[5+30]) << 40) | (uint64(buf[6+30]) << 48) | (uint64(buf[7+30]) << 56)
		d.Open = *(*float64)(unsafe.Pointer(&v))

	}
	{

		v := 0 | (uint64(buf[0+38]) << 0) | (uint64(buf[1+38]) << 8) | (uint64(buf[2+38]) << 16) | (uint64(buf[3+38]) << 24) | (uint64(buf[4+38]) << 32) | (uint64(buf[5+38]) << 40) | (uint64(buf[6+38]) << 48) | (uint64(buf[7+38]) << 56)
		d.Close = *(*float64)(unsafe.Pointer(&v))

	}
	{

		v := 0 | (uint64(buf[0+46]) << 0) | (uint64(buf[1+46]) << 8) | (uint64(buf[2+46]) << 16) | (uint64(buf[3+46]) << 24) | (uint64(buf[4+46]) << 32) | (uint64(buf[5+46]) << 40) | (uint64(buf[6+46]) << 48) | (uint64(buf[7+46]) << 56)
		d.Low = *(*float64)(unsafe.Pointer(&v))

	}
	{

		v := 0 | (uint64(buf[0+54]) << 0) | (uint64(buf[1+54]) << 8) | (uint64(buf[2+54]) << 16) | (uint64(buf[3+54]) << 24) | (uint64(buf[4+54]) << 32) | (uint64(buf[5+54]) << 40) | (uint64(buf[6+54]) << 48) | (uint64(buf[7+54]) << 56)
		d.High = *(*float64)(unsafe.Pointer(&v))

	}
	{

		v := 0 | (uint64(buf[0+62]) << 0) | (uint64(buf[1+62]) << 8) | (uint64(buf[2+62]) << 16) | (uint64(buf[3+62]) << 24) | (uint64(buf[4+62]) << 32) | (uint64(buf[5+62]) << 40) | (uint64(buf[6+62]) << 48) | (uint64(buf[7+62]) << 56)
		d.Volume = *(*float64)(unsafe.Pointer(&v))

	}
	return i + 70, nil
}

type StockData struct {
	Symbol    string
	Intervals []Interval
}

func (d *StockData) Size() (s uint64) {

	{
		l := uint64(len(d.Symbol))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	{
		l := uint64(len(d.Intervals))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Intervals {

			{
				s += d.Intervals[k0].Size()
			}

		}

	}
	return
}
func (d *StockData) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Symbol))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		copy(buf[i+0:], d.Symbol)
		i += l
	}
	{
		l := uint64(len(d.Intervals))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		for k0 := range d.Intervals {

			{
				nbuf, err := d.Intervals[k0].Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	return buf[:i+0], nil
}

func (d *StockData) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Symbol = string(buf[i+0 : i+0+l])
		i += l
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Intervals)) >= l {
			d.Intervals = d.Intervals[:l]
		} else {
			d.Intervals = make([]Interval, l)
		}
		for k0 := range d.Intervals {

			{
				ni, err := d.Intervals[k0].Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	return i + 0, nil
}

type OptionalStockDataList struct {
	Value []*StockData
}

func (d *OptionalStockDataList) Size() (s uint64) {

	{
		l := uint64(len(d.Value))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Value {

			{
				if d.Value[k0] != nil {

					{
						s += (*d.Value[k0]).Size()
					}
					s += 0
				}
			}

			s += 1

		}

	}
	return
}
func (d *OptionalStockDataList) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Value))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		for k0 := range d.Value {

			{
				if d.Value[k0] == nil {
					buf[i+0] = 0
				} else {
					buf[i+0] = 1

					{
						nbuf, err := (*d.Value[k0]).Marshal(buf[i+1:])
						if err != nil {
							return nil, err
						}
						i += uint64(len(nbuf))
					}
					i += 0
				}
			}

			i += 1

		}
	}
	return buf[:i+0], nil
}

func (d *OptionalStockDataList) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Value)) >= l {
			d.Value = d.Value[:l]
		} else {
			d.Value = make([]*StockData, l)
		}
		for k0 := range d.Value {

			{
				if buf[i+0] == 1 {
					if d.Value[k0] == nil {
						d.Value[k0] = new(StockData)
					}

					{
						ni, err := (*d.Value[k0]).Unmarshal(buf[i+1:])
						if err != nil {
							return 0, err
						}
						i += ni
					}
					i += 0
				} else {
					d.Value[k0] = nil
				}
			}

			i += 1

		}
	}
	return i + 0, nil
}

type LedgerHeader struct {
	Number       uint64
	PreviousHash []byte
	DataHash     []byte
}

func (d *LedgerHeader) Size() (s uint64) {

	{
		l := uint64(len(d.PreviousHash))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	{
		l := uint64(len(d.DataHash))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	s += 8
	return
}
func (d *LedgerHeader) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.Number >> 0)

		buf[1+0] = byte(d.Number >> 8)

		buf[2+0] = byte(d.Number >> 16)

		buf[3+0] = byte(d.Number >> 24)

		buf[4+0] = byte(d.Number >> 32)

		buf[5+0] = byte(d.Number >> 40)

		buf[6+0] = byte(d.Number >> 48)

		buf[7+0] = byte(d.Number >> 56)

	}
	{
		l := uint64(len(d.PreviousHash))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+8] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+8] = byte(t)
			i++

		}
		copy(buf[i+8:], d.PreviousHash)
		i += l
	}
	{
		l := uint64(len(d.DataHash))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+8] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+8] = byte(t)
			i++

		}
		copy(buf[i+8:], d.DataHash)
		i += l
	}
	return buf[:i+8], nil
}

func (d *LedgerHeader) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.Number = 0 | (uint64(buf[i+0+0]) << 0) | (uint64(buf[i+1+0]) << 8) | (uint64(buf[i+2+0]) << 16) | (uint64(buf[i+3+0]) << 24) | (uint64(buf[i+4+0]) << 32) | (uint64(buf[i+5+0]) << 40) | (uint64(buf[i+6+0]) << 48) | (uint64(buf[i+7+0]) << 56)

	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+8] & 0x7F)
			for buf[i+8]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+8]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.PreviousHash)) >= l {
			d.PreviousHash = d.PreviousHash[:l]
		} else {
			d.PreviousHash = make([]byte, l)
		}
		copy(d.PreviousHash, buf[i+8:])
		i += l
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+8] & 0x7F)
			for buf[i+8]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+8]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.DataHash)) >= l {
			d.DataHash = d.DataHash[:l]
		} else {
			d.DataHash = make([]byte, l)
		}
		copy(d.DataHash, buf[i+8:])
		i += l
	}
	return i + 8, nil
}

type BlockData struct {
	Data [][]byte
}

func (d *BlockData) Size() (s uint64) {

	{
		l := uint64(len(d.Data))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Data {

			{
				l := uint64(len(d.Data[k0]))

				{

					t := l
					for t >= 0x80 {
						t >>= 7
						s++
					}
					s++

				}
				s += l
			}

		}

	}
	return
}
func (d *BlockData) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Data))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		for k0 := range d.Data {

			{
				l := uint64(len(d.Data[k0]))

				{

					t := uint64(l)

					for t >= 0x80 {
						buf[i+0] = byte(t) | 0x80
						t >>= 7
						i++
					}
					buf[i+0] = byte(t)
					i++

				}
				copy(buf[i+0:], d.Data[k0])
				i += l
			}

		}
	}
	return buf[:i+0], nil
}

func (d *BlockData) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Data)) >= l {
			d.Data = d.Data[:l]
		} else {
			d.Data = make([][]byte, l)
		}
		for k0 := range d.Data {

			{
				l := uint64(0)

				{

					bs := uint8(7)
					t := uint64(buf[i+0] & 0x7F)
					for buf[i+0]&0x80 == 0x80 {
						i++
						t |= uint64(buf[i+0]&0x7F) << bs
						bs += 7
					}
					i++

					l = t

				}
				if uint64(cap(d.Data[k0])) >= l {
					d.Data[k0] = d.Data[k0][:l]
				} else {
					d.Data[k0] = make([]byte, l)
				}
				copy(d.Data[k0], buf[i+0:])
				i += l
			}

		}
	}
	return i + 0, nil
}

type BlockMetadata struct {
	Metadata [][]byte
}

func (d *BlockMetadata) Size() (s uint64) {

	{
		l := uint64(len(d.Metadata))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Metadata {

			{
				l := uint64(len(d.Metadata[k0]))

				{

					t := l
					for t >= 0x80 {
						t >>= 7
						s++
					}
					s++

				}
				s += l
			}

		}

	}
	return
}
func (d *BlockMetadata) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Metadata))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		for k0 := range d.Metadata {

			{
				l := uint64(len(d.Metadata[k0]))

				{

					t := uint64(l)

					for t >= 0x80 {
						buf[i+0] = byte(t) | 0x80
						t >>= 7
						i++
					}
					buf[i+0] = byte(t)
					i++

				}
				copy(buf[i+0:], d.Metadata[k0])
				i += l
			}

		}
	}
	return buf[:i+0], nil
}

func (d *BlockMetadata) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Metadata)) >= l {
			d.Metadata = d.Metadata[:l]
		} else {
			d.Metadata = make([][]byte, l)
		}
		for k0 := range d.Metadata {

			{
				l := uint64(0)

				{

					bs := uint8(7)
					t := uint64(buf[i+0] & 0x7F)
					for buf[i+0]&0x80 == 0x80 {
						i++
						t |= uint64(buf[i+0]&0x7F) << bs
						bs += 7
					}
					i++

					l = t

				}
				if uint64(cap(d.Metadata[k0])) >= l {
					d.Metadata[k0] = d.Metadata[k0][:l]
				} else {
					d.Metadata[k0] = make([]byte, l)
				}
				copy(d.Metadata[k0], buf[i+0:])
				i += l
			}

		}
	}
	return i + 0, nil
}

type LedgerBlock struct {
	Header   *LedgerHeader
	Data     *BlockData
	Metadata *BlockMetadata
}

func (d *LedgerBlock) Size() (s uint64) {

	{
		if d.Header != nil {

			{
				s += (*d.Header).Size()
			}
			s += 0
		}
	}
	{
		if d.Data != nil {

			{
				s += (*d.Data).Size()
			}
			s += 0
		}
	}
	{
		if d.Metadata != nil {

			{
				s += (*d.Metadata).Size()
			}
			s += 0
		}
	}
	s += 3
	return
}
func (d *LedgerBlock) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		if d.Header == nil {
			buf[i+0] = 0
		} else {
			buf[i+0] = 1

			{
				nbuf, err := (*d.Header).Marshal(buf[1:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	{
		if d.Data == nil {
			buf[i+1] = 0
		} else {
			buf[i+1] = 1

			{
				nbuf, err := (*d.Data).Marshal(buf[i+2:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	{
		if d.Metadata == nil {
			buf[i+2] = 0
		} else {
			buf[i+2] = 1

			{
				nbuf, err := (*d.Metadata).Marshal(buf[i+3:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	return buf[:i+3], nil
}

func (d *LedgerBlock) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		if buf[i+0] == 1 {
			if d.Header == nil {
				d.Header = new(LedgerHeader)
			}

			{
				ni, err := (*d.Header).Unmarshal(buf[i+1:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Header = nil
		}
	}
	{
		if buf[i+1] == 1 {
			if d.Data == nil {
				d.Data = new(BlockData)
			}

			{
				ni, err := (*d.Data).Unmarshal(buf[i+2:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Data = nil
		}
	}
	{
		if buf[i+2] == 1 {
			if d.Metadata == nil {
				d.Metadata = new(BlockMetadata)
			}

			{
				ni, err := (*d.Metadata).Unmarshal(buf[i+3:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Metadata = nil
		}
	}
	return i + 3, nil
}

type CollectionSet struct {
	CollectionName string
	Rwset          []byte
}

func (d *CollectionSet) Size() (s uint64) {

	{
		l := uint64(len(d.CollectionName))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	{
		l := uint64(len(d.Rwset))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	return
}
func (d *CollectionSet) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.CollectionName))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		copy(buf[i+0:], d.CollectionName)
		i += l
	}
	{
		l := uint64(len(d.Rwset))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		copy(buf[i+0:], d.Rwset)
		i += l
	}
	return buf[:i+0], nil
}

func (d *CollectionSet) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.CollectionName = string(buf[i+0 : i+0+l])
		i += l
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Rwset)) >= l {
			d.Rwset = d.Rwset[:l]
		} else {
			d.Rwset = make([]byte, l)
		}
		copy(d.Rwset, buf[i+0:])
		i += l
	}
	return i + 0, nil
}

type NsSet struct {
	Namespace          string
	CollectionPvtRwset []*CollectionSet
}

func (d *NsSet) Size() (s uint64) {

	{
		l := uint64(len(d.Namespace))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	{
		l := uint64(len(d.CollectionPvtRwset))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.CollectionPvtRwset {

			{
				if d.CollectionPvtRwset[k0] != nil {

					{
						s += (*d.CollectionPvtRwset[k0]).Size()
					}
					s += 0
				}
			}

			s += 1

		}

	}
	return
}
func (d *NsSet) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Namespace))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		copy(buf[i+0:], d.Namespace)
		i += l
	}
	{
		l := uint64(len(d.CollectionPvtRwset))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		for k0 := range d.CollectionPvtRwset {

			{
				if d.CollectionPvtRwset[k0] == nil {
					buf[i+0] = 0
				} else {
					buf[i+0] = 1

					{
						nbuf, err := (*d.CollectionPvtRwset[k0]).Marshal(buf[i+1:])
						if err != nil {
							return nil, err
						}
						i += uint64(len(nbuf))
					}
					i += 0
				}
			}

			i += 1

		}
	}
	return buf[:i+0], nil
}

func (d *NsSet) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Namespace = string(buf[i+0 : i+0+l])
		i += l
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.CollectionPvtRwset)) >= l {
			d.CollectionPvtRwset = d.CollectionPvtRwset[:l]
		} else {
			d.CollectionPvtRwset = make([]*CollectionSet, l)
		}
		for k0 := range d.CollectionPvtRwset {

			{
				if buf[i+0] == 1 {
					if d.CollectionPvtRwset[k0] == nil {
						d.CollectionPvtRwset[k0] = new(CollectionSet)
					}

					{
						ni, err := (*d.CollectionPvtRwset[k0]).Unmarshal(buf[i+1:])
						if err != nil {
							return 0, err
						}
						i += ni
					}
					i += 0
				} else {
					d.CollectionPvtRwset[k0] = nil
				}
			}

			i += 1

		}
	}
	return i + 0, nil
}

type WriteSet struct {
	DataModel  int32
	NsPvtRwset []*NsSet
}

func (d *WriteSet) Size() (s uint64) {

	{
		l := uint64(len(d.NsPvtRwset))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.NsPvtRwset {

			{
				if d.NsPvtRwset[k0] != nil {

					{
						s += (*d.NsPvtRwset[k0]).Size()
					}
					s += 0
				}
			}

			s += 1

		}

	}
	s += 4
	return
}
func (d *WriteSet) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.DataModel >> 0)

		buf[1+0] = byte(d.DataModel >> 8)

		buf[2+0] = byte(d.DataModel >> 16)

		buf[3+0] = byte(d.DataModel >> 24)

	}
	{
		l := uint64(len(d.NsPvtRwset))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+4] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+4] = byte(t)
			i++

		}
		for k0 := range d.NsPvtRwset {

			{
				if d.NsPvtRwset[k0] == nil {
					buf[i+4] = 0
				} else {
					buf[i+4] = 1

					{
						nbuf, err := (*d.NsPvtRwset[k0]).Marshal(buf[i+5:])
						if err != nil {
							return nil, err
						}
						i += uint64(len(nbuf))
					}
					i += 0
				}
			}

			i += 1

		}
	}
	return buf[:i+4], nil
}

func (d *WriteSet) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.DataModel = 0 | (int32(buf[i+0+0]) << 0) | (int32(buf[i+1+0]) << 8) | (int32(buf[i+2+0]) << 16) | (int32(buf[i+3+0]) << 24)

	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+4] & 0x7F)
			for buf[i+4]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+4]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.NsPvtRwset)) >= l {
			d.NsPvtRwset = d.NsPvtRwset[:l]
		} else {
			d.NsPvtRwset = make([]*NsSet, l)
		}
		for k0 := range d.NsPvtRwset {

			{
				if buf[i+4] == 1 {
					if d.NsPvtRwset[k0] == nil {
						d.NsPvtRwset[k0] = new(NsSet)
					}

					{
						ni, err := (*d.NsPvtRwset[k0]).Unmarshal(buf[i+5:])
						if err != nil {
							return 0, err
						}
						i += ni
					}
					i += 0
				} else {
					d.NsPvtRwset[k0] = nil
				}
			}

			i += 1

		}
	}
	return i + 4, nil
}

type TxPvtData struct {
	SeqInBlock uint64
	WriteSet   *WriteSet
}

func (d *TxPvtData) Size() (s uint64) {

	{
		if d.WriteSet != nil {

			{
				s += (*d.WriteSet).Size()
			}
			s += 0
		}
	}
	s += 9
	return
}
func (d *TxPvtData) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.SeqInBlock >> 0)

		buf[1+0] = byte(d.SeqInBlock >> 8)

		buf[2+0] = byte(d.SeqInBlock >> 16)

		buf[3+0] = byte(d.SeqInBlock >> 24)

		buf[4+0] = byte(d.SeqInBlock >> 32)

		buf[5+0] = byte(d.SeqInBlock >> 40)

		buf[6+0] = byte(d.SeqInBlock >> 48)

		buf[7+0] = byte(d.SeqInBlock >> 56)

	}
	{
		if d.WriteSet == nil {
			buf[i+8] = 0
		} else {
			buf[i+8] = 1

			{
				nbuf, err := (*d.WriteSet).Marshal(buf[9:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	return buf[:i+9], nil
}

func (d *TxPvtData) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.SeqInBlock = 0 | (uint64(buf[i+0+0]) << 0) | (uint64(buf[i+1+0]) << 8) | (uint64(buf[i+2+0]) << 16) | (uint64(buf[i+3+0]) << 24) | (uint64(buf[i+4+0]) << 32) | (uint64(buf[i+5+0]) << 40) | (uint64(buf[i+6+0]) << 48) | (uint64(buf[i+7+0]) << 56)

	}
	{
		if buf[i+8] == 1 {
			if d.WriteSet == nil {
				d.WriteSet = new(WriteSet)
			}

			{
				ni, err := (*d.WriteSet).Unmarshal(buf[i+9:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.WriteSet = nil
		}
	}
	return i + 9, nil
}

type Uint64ToOptionalTxPvtDataEntry struct {
	Key   uint64
	Value *TxPvtData
}

func (d *Uint64ToOptionalTxPvtDataEntry) Size() (s uint64) {

	{
		if d.Value != nil {

			{
				s += (*d.Value).Size()
			}
			s += 0
		}
	}
	s += 9
	return
}
func (d *Uint64ToOptionalTxPvtDataEntry) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.Key >> 0)

		buf[1+0] = byte(d.Key >> 8)

		buf[2+0] = byte(d.Key >> 16)

		buf[3+0] = byte(d.Key >> 24)

		buf[4+0] = byte(d.Key >> 32)

		buf[5+0] = byte(d.Key >> 40)

		buf[6+0] = byte(d.Key >> 48)

		buf[7+0] = byte(d.Key >> 56)

	}
	{
		if d.Value == nil {
			buf[i+8] = 0
		} else {
			buf[i+8] = 1

			{
				nbuf, err := (*d.Value).Marshal(buf[9:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	return buf[:i+9], nil
}

func (d *Uint64ToOptionalTxPvtDataEntry) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.Key = 0 | (uint64(buf[i+0+0]) << 0) | (uint64(buf[i+1+0]) << 8) | (uint64(buf[i+2+0]) << 16) | (uint64(buf[i+3+0]) << 24) | (uint64(buf[i+4+0]) << 32) | (uint64(buf[i+5+0]) << 40) | (uint64(buf[i+6+0]) << 48) | (uint64(buf[i+7+0]) << 56)

	}
	{
		if buf[i+8] == 1 {
			if d.Value == nil {
				d.Value = new(TxPvtData)
			}

			{
				ni, err := (*d.Value).Unmarshal(buf[i+9:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Value = nil
		}
	}
	return i + 9, nil
}

type MissingPvtData struct {
	Namespace  string
	Collection string
	IsEligible bool
}

func (d *MissingPvtData) Size() (s uint64) {

	{
		l := uint64(len(d.Namespace))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	{
		l := uint64(len(d.Collection))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	s += 1
	return
}
func (d *MissingPvtData) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Namespace))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		copy(buf[i+0:], d.Namespace)
		i += l
	}
	{
		l := uint64(len(d.Collection))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		copy(buf[i+0:], d.Collection)
		i += l
	}
	{
		if d.IsEligible {
			buf[i+0] = 1
		} else {
			buf[i+0] = 0
		}
	}
	return buf[:i+1], nil
}

func (d *MissingPvtData) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Namespace = string(buf[i+0 : i+0+l])
		i += l
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Collection = string(buf[i+0 : i+0+l])
		i += l
	}
	{
		d.IsEligible = buf[i+0] == 1
	}
	return i + 1, nil
}

type Uint64ToOptionalMissingPvtDataListEntry struct {
	Key   uint64
	Value []*MissingPvtData
}

func (d *Uint64ToOptionalMissingPvtDataListEntry) Size() (s uint64) {

	{
		l := uint64(len(d.Value))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Value {

			{
				if d.Value[k0] != nil {

					{
						s += (*d.Value[k0]).Size()
					}
					s += 0
				}
			}

			s += 1

		}

	}
	s += 8
	return
}
func (d *Uint64ToOptionalMissingPvtDataListEntry) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.Key >> 0)

		buf[1+0] = byte(d.Key >> 8)

		buf[2+0] = byte(d.Key >> 16)

		buf[3+0] = byte(d.Key >> 24)

		buf[4+0] = byte(d.Key >> 32)

		buf[5+0] = byte(d.Key >> 40)

		buf[6+0] = byte(d.Key >> 48)

		buf[7+0] = byte(d.Key >> 56)

	}
	{
		l := uint64(len(d.Value))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+8] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+8] = byte(t)
			i++

		}
		for k0 := range d.Value {

			{
				if d.Value[k0] == nil {
					buf[i+8] = 0
				} else {
					buf[i+8] = 1

					{
						nbuf, err := (*d.Value[k0]).Marshal(buf[i+9:])
						if err != nil {
							return nil, err
						}
						i += uint64(len(nbuf))
					}
					i += 0
				}
			}

			i += 1

		}
	}
	return buf[:i+8], nil
}

func (d *Uint64ToOptionalMissingPvtDataListEntry) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.Key = 0 | (uint64(buf[i+0+0]) << 0) | (uint64(buf[i+1+0]) << 8) | (uint64(buf[i+2+0]) << 16) | (uint64(buf[i+3+0]) << 24) | (uint64(buf[i+4+0]) << 32) | (uint64(buf[i+5+0]) << 40) | (uint64(buf[i+6+0]) << 48) | (uint64(buf[i+7+0]) << 56)

	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+8] & 0x7F)
			for buf[i+8]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+8]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Value)) >= l {
			d.Value = d.Value[:l]
		} else {
			d.Value = make([]*MissingPvtData, l)
		}
		for k0 := range d.Value {

			{
				if buf[i+8] == 1 {
					if d.Value[k0] == nil {
						d.Value[k0] = new(MissingPvtData)
					}

					{
						ni, err := (*d.Value[k0]).Unmarshal(buf[i+9:])
						if err != nil {
							return 0, err
						}
						i += ni
					}
					i += 0
				} else {
					d.Value[k0] = nil
				}
			}

			i += 1

		}
	}
	return i + 8, nil
}

type BlockAndPvtData struct {
	Block          *LedgerBlock
	PvtData        []Uint64ToOptionalTxPvtDataEntry
	MissingPvtData []Uint64ToOptionalMissingPvtDataListEntry
}

func (d *BlockAndPvtData) Size() (s uint64) {

	{
		if d.Block != nil {

			{
				s += (*d.Block).Size()
			}
			s += 0
		}
	}
	{
		l := uint64(len(d.PvtData))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.PvtData {

			{
				s += d.PvtData[k0].Size()
			}

		}

	}
	{
		l := uint64(len(d.MissingPvtData))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.MissingPvtData {

			{
				s += d.MissingPvtData[k0].Size()
			}

		}

	}
	s += 1
	return
}
func (d *BlockAndPvtData) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		if d.Block == nil {
			buf[i+0] = 0
		} else {
			buf[i+0] = 1

			{
				nbuf, err := (*d.Block).Marshal(buf[1:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	{
		l := uint64(len(d.PvtData))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+1] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+1] = byte(t)
			i++

		}
		for k0 := range d.PvtData {

			{
				nbuf, err := d.PvtData[k0].Marshal(buf[i+1:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	{
		l := uint64(len(d.MissingPvtData))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+1] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+1] = byte(t)
			i++

		}
		for k0 := range d.MissingPvtData {

			{
				nbuf, err := d.MissingPvtData[k0].Marshal(buf[i+1:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	return buf[:i+1], nil
}

func (d *BlockAndPvtData) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		if buf[i+0] == 1 {
			if d.Block == nil {
				d.Block = new(LedgerBlock)
			}

			{
				ni, err := (*d.Block).Unmarshal(buf[i+1:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Block = nil
		}
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+1] & 0x7F)
			for buf[i+1]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+1]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.PvtData)) >= l {
			d.PvtData = d.PvtData[:l]
		} else {
			d.PvtData = make([]Uint64ToOptionalTxPvtDataEntry, l)
		}
		for k0 := range d.PvtData {

			{
				ni, err := d.PvtData[k0].Unmarshal(buf[i+1:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+1] & 0x7F)
			for buf[i+1]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+1]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.MissingPvtData)) >= l {
			d.MissingPvtData = d.MissingPvtData[:l]
		} else {
			d.MissingPvtData = make([]Uint64ToOptionalMissingPvtDataListEntry, l)
		}
		for k0 := range d.MissingPvtData {

			{
				ni, err := d.MissingPvtData[k0].Unmarshal(buf[i+1:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	return i + 1, nil
}

type Envelope struct {
	Payload   []byte
	Signature []byte
}

func (d *Envelope) Size() (s uint64) {

	{
		l := uint64(len(d.Payload))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	{
		l := uint64(len(d.Signature))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	return
}
func (d *Envelope) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Payload))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		copy(buf[i+0:], d.Payload)
		i += l
	}
	{
		l := uint64(len(d.Signature))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		copy(buf[i+0:], d.Signature)
		i += l
	}
	return buf[:i+0], nil
}

func (d *Envelope) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Payload)) >= l {
			d.Payload = d.Payload[:l]
		} else {
			d.Payload = make([]byte, l)
		}
		copy(d.Payload, buf[i+0:])
		i += l
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Signature)) >= l {
			d.Signature = d.Signature[:l]
		} else {
			d.Signature = make([]byte, l)
		}
		copy(d.Signature, buf[i+0:])
		i += l
	}
	return i + 0, nil
}

type LedgerTx struct {
	Txid     string
	Envelope *Envelope
	Pvtws    *WriteSet
}

func (d *LedgerTx) Size() (s uint64) {

	{
		l := uint64(len(d.Txid))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	{
		if d.Envelope != nil {

			{
				s += (*d.Envelope).Size()
			}
			s += 0
		}
	}
	{
		if d.Pvtws != nil {

			{
				s += (*d.Pvtws).Size()
			}
			s += 0
		}
	}
	s += 2
	return
}
func (d *LedgerTx) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Txid))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		copy(buf[i+0:], d.Txid)
		i += l
	}
	{
		if d.Envelope == nil {
			buf[i+0] = 0
		} else {
			buf[i+0] = 1

			{
				nbuf, err := (*d.Envelope).Marshal(buf[i+1:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	{
		if d.Pvtws == nil {
			buf[i+1] = 0
		} else {
			buf[i+1] = 1

			{
				nbuf, err := (*d.Pvtws).Marshal(buf[i+2:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	return buf[:i+2], nil
}

func (d *LedgerTx) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Txid = string(buf[i+0 : i+0+l])
		i += l
	}
	{
		if buf[i+0] == 1 {
			if d.Envelope == nil {
				d.Envelope = new(Envelope)
			}

			{
				ni, err := (*d.Envelope).Unmarshal(buf[i+1:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Envelope = nil
		}
	}
	{
		if buf[i+1] == 1 {
			if d.Pvtws == nil {
				d.Pvtws = new(WriteSet)
			}

			{
				ni, err := (*d.Pvtws).Unmarshal(buf[i+2:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Pvtws = nil
		}
	}
	return i + 2, nil
}

type Ledger struct {
	Blocks []*BlockAndPvtData
	Txs    []*LedgerTx
}

func (d *Ledger) Size() (s uint64) {

	{
		l := uint64(len(d.Blocks))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Blocks {

			{
				if d.Blocks[k0] != nil {

					{
						s += (*d.Blocks[k0]).Size()
					}
					s += 0
				}
			}

			s += 1

		}

	}
	{
		l := uint64(len(d.Txs))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Txs {

			{
				if d.Txs[k0] != nil {

					{
						s += (*d.Txs[k0]).Size()
					}
					s += 0
				}
			}

			s += 1

		}

	}
	return
}
func (d *Ledger) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Blocks))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		for k0 := range d.Blocks {

			{
				if d.Blocks[k0] == nil {
					buf[i+0] = 0
				} else {
					buf[i+0] = 1

					{
						nbuf, err := (*d.Blocks[k0]).Marshal(buf[i+1:])
						if err != nil {
							return nil, err
						}
						i += uint64(len(nbuf))
					}
					i += 0
				}
			}

			i += 1

		}
	}
	{
		l := uint64(len(d.Txs))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		for k0 := range d.Txs {

			{
				if d.Txs[k0] == nil {
					buf[i+0] = 0
				} else {
					buf[i+0] = 1

					{
						nbuf, err := (*d.Txs[k0]).Marshal(buf[i+1:])
						if err != nil {
							return nil, err
						}
						i += uint64(len(nbuf))
					}
					i += 0
				}
			}

			i += 1

		}
	}
	return buf[:i+0], nil
}

func (d *Ledger) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Blocks)) >= l {
			d.Blocks = d.Blocks[:l]
		} else {
			d.Blocks = make([]*BlockAndPvtData, l)
		}
		for k0 := range d.Blocks {

			{
				if buf[i+0] == 1 {
					if d.Blocks[k0] == nil {
						d.Blocks[k0] = new(BlockAndPvtData)
					}

					{
						ni, err := (*d.Blocks[k0]).Unmarshal(buf[i+1:])
						if err != nil {
							return 0, err
						}
						i += ni
					}
					i += 0
				} else {
					d.Blocks[k0] = nil
				}
			}

			i += 1

		}
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Txs)) >= l {
			d.Txs = d.Txs[:l]
		} else {
			d.Txs = make([]*LedgerTx, l)
		}
		for k0 := range d.Txs {

			{
				if buf[i+0] == 1 {
					if d.Txs[k0] == nil {
						d.Txs[k0] = new(LedgerTx)
					}

					{
						ni, err := (*d.Txs[k0]).Unmarshal(buf[i+1:])
						if err != nil {
							return 0, err
						}
						i += ni
					}
					i += 0
				} else {
					d.Txs[k0] = nil
				}
			}

			i += 1

		}
	}
	return i + 0, nil
}

type StringToOptionalLedgerEntry struct {
	Key   string
	Value *Ledger
}

func (d *StringToOptionalLedgerEntry) Size() (s uint64) {

	{
		l := uint64(len(d.Key))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	{
		if d.Value != nil {

			{
				s += (*d.Value).Size()
			}
			s += 0
		}
	}
	s += 1
	return
}
func (d *StringToOptionalLedgerEntry) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Key))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		copy(buf[i+0:], d.Key)
		i += l
	}
	{
		if d.Value == nil {
			buf[i+0] = 0
		} else {
			buf[i+0] = 1

			{
				nbuf, err := (*d.Value).Marshal(buf[i+1:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	return buf[:i+1], nil
}

func (d *StringToOptionalLedgerEntry) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Key = string(buf[i+0 : i+0+l])
		i += l
	}
	{
		if buf[i+0] == 1 {
			if d.Value == nil {
				d.Value = new(Ledger)
			}

			{
				ni, err := (*d.Value).Unmarshal(buf[i+1:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Value = nil
		}
	}
	return i + 1, nil
}

type StringToOptionalLedger struct {
	Value []StringToOptionalLedgerEntry
}

func (d *StringToOptionalLedger) Size() (s uint64) {

	{
		l := uint64(len(d.Value))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Value {

			{
				s += d.Value[k0].Size()
			}

		}

	}
	return
}
func (d *StringToOptionalLedger) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Value))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		for k0 := range d.Value {

			{
				nbuf, err := d.Value[k0].Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	return buf[:i+0], nil
}

func (d *StringToOptionalLedger) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Value)) >= l {
			d.Value = d.Value[:l]
		} else {
			d.Value = make([]StringToOptionalLedgerEntry, l)
		}
		for k0 := range d.Value {

			{
				ni, err := d.Value[k0].Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	return i + 0, nil
}

type LicenseFile struct {
	Module   string
	Version  string
	FilePath string
	Contents int64
}

func (d *LicenseFile) Size() (s uint64) {

	{
		l := uint64(len(d.Module))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	{
		l := uint64(len(d.Version))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	{
		l := uint64(len(d.FilePath))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	s += 8
	return
}
func (d *LicenseFile) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Module))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		copy(buf[i+0:], d.Module)
		i += l
	}
	{
		l := uint64(len(d.Version))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		copy(buf[i+0:], d.Version)
		i += l
	}
	{
		l := uint64(len(d.FilePath))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		copy(buf[i+0:], d.FilePath)
		i += l
	}
	{

		buf[i+0+0] = byte(d.Contents >> 0)

		buf[i+1+0] = byte(d.Contents >> 8)

		buf[i+2+0] = byte(d.Contents >> 16)

		buf[i+3+0] = byte(d.Contents >> 24)

		buf[i+4+0] = byte(d.Contents >> 32)

		buf[i+5+0] = byte(d.Contents >> 40)

		buf[i+6+0] = byte(d.Contents >> 48)

		buf[i+7+0] = byte(d.Contents >> 56)

	}
	return buf[:i+8], nil
}

func (d *LicenseFile) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Module = string(buf[i+0 : i+0+l])
		i += l
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Version = string(buf[i+0 : i+0+l])
		i += l
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.FilePath = string(buf[i+0 : i+0+l])
		i += l
	}
	{

		d.Contents = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	return i + 8, nil
}

type Match struct {
	Name    string
	Type    int64
	Percent float64
	Start   int64
	End     int64
	IsURL   bool
}

func (d *Match) Size() (s uint64) {

	{
		l := uint64(len(d.Name))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	s += 33
	return
}
func (d *Match) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Name))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		copy(buf[i+0:], d.Name)
		i += l
	}
	{

		buf[i+0+0] = byte(d.Type >> 0)

		buf[i+1+0] = byte(d.Type >> 8)

		buf[i+2+0] = byte(d.Type >> 16)

		buf[i+3+0] = byte(d.Type >> 24)

		buf[i+4+0] = byte(d.Type >> 32)

		buf[i+5+0] = byte(d.Type >> 40)

		buf[i+6+0] = byte(d.Type >> 48)

		buf[i+7+0] = byte(d.Type >> 56)

	}
	{

		v := *(*uint64)(unsafe.Pointer(&(d.Percent)))

		buf[i+0+8] = byte(v >> 0)

		buf[i+1+8] = byte(v >> 8)

		buf[i+2+8] = byte(v >> 16)

		buf[i+3+8] = byte(v >> 24)

		buf[i+4+8] = byte(v >> 32)

		buf[i+5+8] = byte(v >> 40)

		buf[i+6+8] = byte(v >> 48)

		buf[i+7+8] = byte(v >> 56)

	}
	{

		buf[i+0+16] = byte(d.Start >> 0)

		buf[i+1+16] = byte(d.Start >> 8)

		buf[i+2+16] = byte(d.Start >> 16)

		buf[i+3+16] = byte(d.Start >> 24)

		buf[i+4+16] = byte(d.Start >> 32)

		buf[i+5+16] = byte(d.Start >> 40)

		buf[i+6+16] = byte(d.Start >> 48)

		buf[i+7+16] = byte(d.Start >> 56)

	}
	{

		buf[i+0+24] = byte(d.End >> 0)

		buf[i+1+24] = byte(d.End >> 8)

		buf[i+2+24] = byte(d.End >> 16)

		buf[i+3+24] = byte(d.End >> 24)

		buf[i+4+24] = byte(d.End >> 32)

		buf[i+5+24] = byte(d.End >> 40)

		buf[i+6+24] = byte(d.End >> 48)

		buf[i+7+24] = byte(d.End >> 56)

	}
	{
		if d.IsURL {
			buf[i+32] = 1
		} else {
			buf[i+32] = 0
		}
	}
	return buf[:i+33], nil
}

func (d *Match) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Name = string(buf[i+0 : i+0+l])
		i += l
	}
	{

		d.Type = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{

		v := 0 | (uint64(buf[i+0+8]) << 0) | (uint64(buf[i+1+8]) << 8) | (uint64(buf[i+2+8]) << 16) | (uint64(buf[i+3+8]) << 24) | (uint64(buf[i+4+8]) << 32) | (uint64(buf[i+5+8]) << 40) | (uint64(buf[i+6+8]) << 48) | (uint64(buf[i+7+8]) << 56)
		d.Percent = *(*float64)(unsafe.Pointer(&v))

	}
	{

		d.Start = 0 | (int64(buf[i+0+16]) << 0) | (int64(buf[i+1+16]) << 8) | (int64(buf[i+2+16]) << 16) | (int64(buf[i+3+16]) << 24) | (int64(buf[i+4+16]) << 32) | (int64(buf[i+5+16]) << 40) | (int64(buf[i+6+16]) << 48) | (int64(buf[i+7+16]) << 56)

	}
	{

		d.End = 0 | (int64(buf[i+0+24]) << 0) | (int64(buf[i+1+24]) << 8) | (int64(buf[i+2+24]) << 16) | (int64(buf[i+3+24]) << 24) | (int64(buf[i+4+24]) << 32) | (int64(buf[i+5+24]) << 40) | (int64(buf[i+6+24]) << 48) | (int64(buf[i+7+24]) << 56)

	}
	{
		d.IsURL = buf[i+32] == 1
	}
	return i + 33, nil
}

type Coverage struct {
	Percent float64
	Match   []Match
}

func (d *Coverage) Size() (s uint64) {

	{
		l := uint64(len(d.Match))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Match {

			{
				s += d.Match[k0].Size()
			}

		}

	}
	s += 8
	return
}
func (d *Coverage) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		v := *(*uint64)(unsafe.Pointer(&(d.Percent)))

		buf[0+0] = byte(v >> 0)

		buf[1+0] = byte(v >> 8)

		buf[2+0] = byte(v >> 16)

		buf[3+0] = byte(v >> 24)

		buf[4+0] = byte(v >> 32)

		buf[5+0] = byte(v >> 40)

		buf[6+0] = byte(v >> 48)

		buf[7+0] = byte(v >> 56)

	}
	{
		l := uint64(len(d.Match))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+8] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+8] = byte(t)
			i++

		}
		for k0 := range d.Match {

			{
				nbuf, err := d.Match[k0].Marshal(buf[i+8:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	return buf[:i+8], nil
}

func (d *Coverage) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		v := 0 | (uint64(buf[i+0+0]) << 0) | (uint64(buf[i+1+0]) << 8) | (uint64(buf[i+2+0]) << 16) | (uint64(buf[i+3+0]) << 24) | (uint64(buf[i+4+0]) << 32) | (uint64(buf[i+5+0]) << 40) | (uint64(buf[i+6+0]) << 48) | (uint64(buf[i+7+0]) << 56)
		d.Percent = *(*float64)(unsafe.Pointer(&v))

	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+8] & 0x7F)
			for buf[i+8]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+8]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Match)) >= l {
			d.Match = d.Match[:l]
		} else {
			d.Match = make([]Match, l)
		}
		for k0 := range d.Match {

			{
				ni, err := d.Match[k0].Unmarshal(buf[i+8:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	return i + 8, nil
}

type LicenseContents struct {
	Contents     []byte
	ContentsHash [32]byte
	OldTypes     []string
	OldCoverage  Coverage
	NewTypes     []string
	NewCoverage  Coverage
}

func (d *LicenseContents) Size() (s uint64) {

	{
		l := uint64(len(d.Contents))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	{
		s += 32
	}
	{
		l := uint64(len(d.OldTypes))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.OldTypes {

			{
				l := uint64(len(d.OldTypes[k0]))

				{

					t := l
					for t >= 0x80 {
						t >>= 7
						s++
					}
					s++

				}
				s += l
			}

		}

	}
	{
		s += d.OldCoverage.Size()
	}
	{
		l := uint64(len(d.NewTypes))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.NewTypes {

			{
				l := uint64(len(d.NewTypes[k0]))

				{

					t := l
					for t >= 0x80 {
						t >>= 7
						s++
					}
					s++

				}
				s += l
			}

		}

	}
	{
		s += d.NewCoverage.Size()
	}
	return
}
func (d *LicenseContents) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Contents))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		copy(buf[i+0:], d.Contents)
		i += l
	}
	{
		copy(buf[i+0:], d.ContentsHash[:])
		i += 32
	}
	{
		l := uint64(len(d.OldTypes))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		for k0 := range d.OldTypes {

			{
				l := uint64(len(d.OldTypes[k0]))

				{

					t := uint64(l)

					for t >= 0x80 {
						buf[i+0] = byte(t) | 0x80
						t >>= 7
						i++
					}
					buf[i+0] = byte(t)
					i++

				}
				copy(buf[i+0:], d.OldTypes[k0])
				i += l
			}

		}
	}
	{
		nbuf, err := d.OldCoverage.Marshal(buf[i+0:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{
		l := uint64(len(d.NewTypes))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		for k0 := range d.NewTypes {

			{
				l := uint64(len(d.NewTypes[k0]))

				{

					t := uint64(l)

					for t >= 0x80 {
						buf[i+0] = byte(t) | 0x80
						t >>= 7
						i++
					}
					buf[i+0] = byte(t)
					i++

				}
				copy(buf[i+0:], d.NewTypes[k0])
				i += l
			}

		}
	}
	{
		nbuf, err := d.NewCoverage.Marshal(buf[i+0:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	return buf[:i+0], nil
}

func (d *LicenseContents) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Contents)) >= l {
			d.Contents = d.Contents[:l]
		} else {
			d.Contents = make([]byte, l)
		}
		copy(d.Contents, buf[i+0:])
		i += l
	}
	{
		copy(d.ContentsHash[:], buf[i+0:])
		i += 32
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.OldTypes)) >= l {
			d.OldTypes = d.OldTypes[:l]
		} else {
			d.OldTypes = make([]string, l)
		}
		for k0 := range d.OldTypes {

			{
				l := uint64(0)

				{

					bs := uint8(7)
					t := uint64(buf[i+0] & 0x7F)
					for buf[i+0]&0x80 == 0x80 {
						i++
						t |= uint64(buf[i+0]&0x7F) << bs
						bs += 7
					}
					i++

					l = t

				}
				d.OldTypes[k0] = string(buf[i+0 : i+0+l])
				i += l
			}

		}
	}
	{
		ni, err := d.OldCoverage.Unmarshal(buf[i+0:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.NewTypes)) >= l {
			d.NewTypes = d.NewTypes[:l]
		} else {
			d.NewTypes = make([]string, l)
		}
		for k0 := range d.NewTypes {

			{
				l := uint64(0)

				{

					bs := uint8(7)
					t := uint64(buf[i+0] & 0x7F)
					for buf[i+0]&0x80 == 0x80 {
						i++
						t |= uint64(buf[i+0]&0x7F) << bs
						bs += 7
					}
					i++

					l = t

				}
				d.NewTypes[k0] = string(buf[i+0 : i+0+l])
				i += l
			}

		}
	}
	{
		ni, err := d.NewCoverage.Unmarshal(buf[i+0:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	return i + 0, nil
}

type LicenseData struct {
	Files    []*LicenseFile
	Contents []*LicenseContents
}

func (d *LicenseData) Size() (s uint64) {

	{
		l := uint64(len(d.Files))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Files {

			{
				if d.Files[k0] != nil {

					{
						s += (*d.Files[k0]).Size()
					}
					s += 0
				}
			}

			s += 1

		}

	}
	{
		l := uint64(len(d.Contents))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Contents {

			{
				if d.Contents[k0] != nil {

					{
						s += (*d.Contents[k0]).Size()
					}
					s += 0
				}
			}

			s += 1

		}

	}
	return
}
func (d *LicenseData) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Files))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		for k0 := range d.Files {

			{
				if d.Files[k0] == nil {
					buf[i+0] = 0
				} else {
					buf[i+0] = 1

					{
						nbuf, err := (*d.Files[k0]).Marshal(buf[i+1:])
						if err != nil {
							return nil, err
						}
						i += uint64(len(nbuf))
					}
					i += 0
				}
			}

			i += 1

		}
	}
	{
		l := uint64(len(d.Contents))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		for k0 := range d.Contents {

			{
				if d.Contents[k0] == nil {
					buf[i+0] = 0
				} else {
					buf[i+0] = 1

					{
						nbuf, err := (*d.Contents[k0]).Marshal(buf[i+1:])
						if err != nil {
							return nil, err
						}
						i += uint64(len(nbuf))
					}
					i += 0
				}
			}

			i += 1

		}
	}
	return buf[:i+0], nil
}

func (d *LicenseData) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Files)) >= l {
			d.Files = d.Files[:l]
		} else {
			d.Files = make([]*LicenseFile, l)
		}
		for k0 := range d.Files {

			{
				if buf[i+0] == 1 {
					if d.Files[k0] == nil {
						d.Files[k0] = new(LicenseFile)
					}

					{
						ni, err := (*d.Files[k0]).Unmarshal(buf[i+1:])
						if err != nil {
							return 0, err
						}
						i += ni
					}
					i += 0
				} else {
					d.Files[k0] = nil
				}
			}

			i += 1

		}
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Contents)) >= l {
			d.Contents = d.Contents[:l]
		} else {
			d.Contents = make([]*LicenseContents, l)
		}
		for k0 := range d.Contents {

			{
				if buf[i+0] == 1 {
					if d.Contents[k0] == nil {
						d.Contents[k0] = new(LicenseContents)
					}

					{
						ni, err := (*d.Contents[k0]).Unmarshal(buf[i+1:])
						if err != nil {
							return 0, err
						}
						i += ni
					}
					i += 0
				} else {
					d.Contents[k0] = nil
				}
			}

			i += 1

		}
	}
	return i + 0, nil
}

type WithSlice struct {
	Value []int32
	End   int32
}

func (d *WithSlice) Size() (s uint64) {

	{
		l := uint64(len(d.Value))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		s += 4 * l

	}
	s += 4
	return
}
func (d *WithSlice) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Value))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		for k0 := range d.Value {

			{

				buf[i+0+0] = byte(d.Value[k0] >> 0)

				buf[i+1+0] = byte(d.Value[k0] >> 8)

				buf[i+2+0] = byte(d.Value[k0] >> 16)

				buf[i+3+0] = byte(d.Value[k0] >> 24)

			}

			i += 4

		}
	}
	{

		buf[i+0+0] = byte(d.End >> 0)

		buf[i+1+0] = byte(d.End >> 8)

		buf[i+2+0] = byte(d.End >> 16)

		buf[i+3+0] = byte(d.End >> 24)

	}
	return buf[:i+4], nil
}

func (d *WithSlice) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Value)) >= l {
			d.Value = d.Value[:l]
		} else {
			d.Value = make([]int32, l)
		}
		for k0 := range d.Value {

			{

				d.Value[k0] = 0 | (int32(buf[i+0+0]) << 0) | (int32(buf[i+1+0]) << 8) | (int32(buf[i+2+0]) << 16) | (int32(buf[i+3+0]) << 24)

			}

			i += 4

		}
	}
	{

		d.End = 0 | (int32(buf[i+0+0]) << 0) | (int32(buf[i+1+0]) << 8) | (int32(buf[i+2+0]) << 16) | (int32(buf[i+3+0]) << 24)

	}
	return i + 4, nil
}

type StringToInt32Entry struct {
	Key   string
	Value int32
}

func (d *StringToInt32Entry) Size() (s uint64) {

	{
		l := uint64(len(d.Key))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	s += 4
	return
}
func (d *StringToInt32Entry) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Key))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		copy(buf[i+0:], d.Key)
		i += l
	}
	{

		buf[i+0+0] = byte(d.Value >> 0)

		buf[i+1+0] = byte(d.Value >> 8)

		buf[i+2+0] = byte(d.Value >> 16)

		buf[i+3+0] = byte(d.Value >> 24)

	}
	return buf[:i+4], nil
}

func (d *StringToInt32Entry) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Key = string(buf[i+0 : i+0+l])
		i += l
	}
	{

		d.Value = 0 | (int32(buf[i+0+0]) << 0) | (int32(buf[i+1+0]) << 8) | (int32(buf[i+2+0]) << 16) | (int32(buf[i+3+0]) << 24)

	}
	return i + 4, nil
}

type WithMap struct {
	Value []StringToInt32Entry
	End   int32
}

func (d *WithMap) Size() (s uint64) {

	{
		l := uint64(len(d.Value))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Value {

			{
				s += d.Value[k0].Size()
			}

		}

	}
	s += 4
	return
}
func (d *WithMap) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Value))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		for k0 := range d.Value {

			{
				nbuf, err := d.Value[k0].Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	{

		buf[i+0+0] = byte(d.End >> 0)

		buf[i+1+0] = byte(d.End >> 8)

		buf[i+2+0] = byte(d.End >> 16)

		buf[i+3+0] = byte(d.End >> 24)

	}
	return buf[:i+4], nil
}

func (d *WithMap) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Value)) >= l {
			d.Value = d.Value[:l]
		} else {
			d.Value = make([]StringToInt32Entry, l)
		}
		for k0 := range d.Value {

			{
				ni, err := d.Value[k0].Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	{

		d.End = 0 | (int32(buf[i+0+0]) << 0) | (int32(buf[i+1+0]) << 8) | (int32(buf[i+2+0]) << 16) | (int32(buf[i+3+0]) << 24)

	}
	return i + 4, nil
}

type WithFloat struct {
	Value float64
	End   int32
}

func (d *WithFloat) Size() (s uint64) {

	s += 12
	return
}
func (d *WithFloat) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		v := *(*uint64)(unsafe.Pointer(&(d.Value)))

		buf[0+0] = byte(v >> 0)

		buf[1+0] = byte(v >> 8)

		buf[2+0] = byte(v >> 16)

		buf[3+0] = byte(v >> 24)

		buf[4+0] = byte(v >> 32)

		buf[5+0] = byte(v >> 40)

		buf[6+0] = byte(v >> 48)

		buf[7+0] = byte(v >> 56)

	}
	{

		buf[0+8] = byte(d.End >> 0)

		buf[1+8] = byte(d.End >> 8)

		buf[2+8] = byte(d.End >> 16)

		buf[3+8] = byte(d.End >> 24)

	}
	return buf[:i+12], nil
}

func (d *WithFloat) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		v := 0 | (uint64(buf[0+0]) << 0) | (uint64(buf[1+0]) << 8) | (uint64(buf[2+0]) << 16) | (uint64(buf[3+0]) << 24) | (uint64(buf[4+0]) << 32) | (uint64(buf[5+0]) << 40) | (uint64(buf[6+0]) << 48) | (uint64(buf[7+0]) << 56)
		d.Value = *(*float64)(unsafe.Pointer(&v))

	}
	{

		d.End = 0 | (int32(buf[0+8]) << 0) | (int32(buf[1+8]) << 8) | (int32(buf[2+8]) << 16) | (int32(buf[3+8]) << 24)

	}
	return i + 12, nil
}

type WithInt struct {
	Value int64
	End   int32
}

func (d *WithInt) Size() (s uint64) {

	s += 12
	return
}
func (d *WithInt) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.Value >> 0)

		buf[1+0] = byte(d.Value >> 8)

		buf[2+0] = byte(d.Value >> 16)

		buf[3+0] = byte(d.Value >> 24)

		buf[4+0] = byte(d.Value >> 32)

		buf[5+0] = byte(d.Value >> 40)

		buf[6+0] = byte(d.Value >> 48)

		buf[7+0] = byte(d.Value >> 56)

	}
	{

		buf[0+8] = byte(d.End >> 0)

		buf[1+8] = byte(d.End >> 8)

		buf[2+8] = byte(d.End >> 16)

		buf[3+8] = byte(d.End >> 24)

	}
	return buf[:i+12], nil
}

func (d *WithInt) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.Value = 0 | (int64(buf[0+0]) << 0) | (int64(buf[1+0]) << 8) | (int64(buf[2+0]) << 16) | (int64(buf[3+0]) << 24) | (int64(buf[4+0]) << 32) | (int64(buf[5+0]) << 40) | (int64(buf[6+0]) << 48) | (int64(buf[7+0]) << 56)

	}
	{

		d.End = 0 | (int32(buf[0+8]) << 0) | (int32(buf[1+8]) << 8) | (int32(buf[2+8]) << 16) | (int32(buf[3+8]) << 24)

	}
	return i + 12, nil
}

type WithUint64 struct {
	Value uint64
	End   int32
}

func (d *WithUint64) Size() (s uint64) {

	s += 12
	return
}
func (d *WithUint64) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.Value >> 0)

		buf[1+0] = byte(d.Value >> 8)

		buf[2+0] = byte(d.Value >> 16)

		buf[3+0] = byte(d.Value >> 24)

		buf[4+0] = byte(d.Value >> 32)

		buf[5+0] = byte(d.Value >> 40)

		buf[6+0] = byte(d.Value >> 48)

		buf[7+0] = byte(d.Value >> 56)

	}
	{

		buf[0+8] = byte(d.End >> 0)

		buf[1+8] = byte(d.End >> 8)

		buf[2+8] = byte(d.End >> 16)

		buf[3+8] = byte(d.End >> 24)

	}
	return buf[:i+12], nil
}

func (d *WithUint64) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.Value = 0 | (uint64(buf[0+0]) << 0) | (uint64(buf[1+0]) << 8) | (uint64(buf[2+0]) << 16) | (uint64(buf[3+0]) << 24) | (uint64(buf[4+0]) << 32) | (uint64(buf[5+0]) << 40) | (uint64(buf[6+0]) << 48) | (uint64(buf[7+0]) << 56)

	}
	{

		d.End = 0 | (int32(buf[0+8]) << 0) | (int32(buf[1+8]) << 8) | (int32(buf[2+8]) << 16) | (int32(buf[3+8]) << 24)

	}
	return i + 12, nil
}

type WithString struct {
	Value string
	End   int32
}

func (d *WithString) Size() (s uint64) {

	{
		l := uint64(len(d.Value))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	s += 4
	return
}
func (d *WithString) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Value))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		copy(buf[i+0:], d.Value)
		i += l
	}
	{

		buf[i+0+0] = byte(d.End >> 0)

		buf[i+1+0] = byte(d.End >> 8)

		buf[i+2+0] = byte(d.End >> 16)

		buf[i+3+0] = byte(d.End >> 24)

	}
	return buf[:i+4], nil
}

func (d *WithString) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Value = string(buf[i+0 : i+0+l])
		i += l
	}
	{

		d.End = 0 | (int32(buf[i+0+0]) << 0) | (int32(buf[i+1+0]) << 8) | (int32(buf[i+2+0]) << 16) | (int32(buf[i+3+0]) << 24)

	}
	return i + 4, nil
}

type WithBytes struct {
	Value []byte
	End   int32
}

func (d *WithBytes) Size() (s uint64) {

	{
		l := uint64(len(d.Value))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	s += 4
	return
}
func (d *WithBytes) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Value))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		copy(buf[i+0:], d.Value)
		i += l
	}
	{

		buf[i+0+0] = byte(d.End >> 0)

		buf[i+1+0] = byte(d.End >> 8)

		buf[i+2+0] = byte(d.End >> 16)

		buf[i+3+0] = byte(d.End >> 24)

	}
	return buf[:i+4], nil
}

func (d *WithBytes) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Value)) >= l {
			d.Value = d.Value[:l]
		} else {
			d.Value = make([]byte, l)
		}
		copy(d.Value, buf[i+0:])
		i += l
	}
	{

		d.End = 0 | (int32(buf[i+0+0]) << 0) | (int32(buf[i+1+0]) << 8) | (int32(buf[i+2+0]) << 16) | (int32(buf[i+3+0]) << 24)

	}
	return i + 4, nil
}

type WithTime struct {
	Value time.Time
	End   int32
}

func (d *WithTime) Size() (s uint64) {

	s += 19
	return
}
func (d *WithTime) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		b, err := d.Value.MarshalBinary()
		if err != nil {
			return nil, err
		}
		copy(buf[0:], b)
	}
	{

		buf[0+15] = byte(d.End >> 0)

		buf[1+15] = byte(d.End >> 8)

		buf[2+15] = byte(d.End >> 16)

		buf[3+15] = byte(d.End >> 24)

	}
	return buf[:i+19], nil
}

func (d *WithTime) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		d.Value.UnmarshalBinary(buf[0 : 0+15])
	}
	{

		d.End = 0 | (int32(buf[0+15]) << 0) | (int32(buf[1+15]) << 8) | (int32(buf[2+15]) << 16) | (int32(buf[3+15]) << 24)

	}
	return i + 19, nil
}

type WithPointer struct {
	Value *int32
	End   int32
}

func (d *WithPointer) Size() (s uint64) {

	{
		if d.Value != nil {

			s += 4
		}
	}
	s += 5
	return
}
func (d *WithPointer) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		if d.Value == nil {
			buf[0] = 0
		} else {
			buf[0] = 1

			{

				buf[0+1] = byte((*d.Value) >> 0)

				buf[1+1] = byte((*d.Value) >> 8)

				buf[2+1] = byte((*d.Value) >> 16)

				buf[3+1] = byte((*d.Value) >> 24)

			}
			i += 4
		}
	}
	{

		buf[i+0+1] = byte(d.End >> 0)

		buf[i+1+1] = byte(d.End >> 8)

		buf[i+2+1] = byte(d.End >> 16)

		buf[i+3+1] = byte(d.End >> 24)

	}
	return buf[:i+5], nil
}

func (d *WithPointer) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		if buf[i+0] == 1 {
			if d.Value == nil {
				d.Value = new(int32)
			}

			{

				(*d.Value) = 0 | (int32(buf[i+0+1]) << 0) | (int32(buf[i+1+1]) << 8) | (int32(buf[i+2+1]) << 16) | (int32(buf[i+3+1]) << 24)

			}
			i += 4
		} else {
			d.Value = nil
		}
	}
	{

		d.End = 0 | (int32(buf[i+0+1]) << 0) | (int32(buf[i+1+1]) << 8) | (int32(buf[i+2+1]) << 16) | (int32(buf[i+3+1]) << 24)

	}
	return i + 5, nil
}

type Chain struct {
	Next *Chain
	End  int32
}

func (d *Chain) Size() (s uint64) {

	{
		if d.Next != nil {

			{
				s += (*d.Next).Size()
			}
			s += 0
		}
	}
	s += 5
	return
}
func (d *Chain) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		if d.Next == nil {
			buf[i+0] = 0
		} else {
			buf[i+0] = 1

			{
				nbuf, err := (*d.Next).Marshal(buf[1:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	{

		buf[i+0+1] = byte(d.End >> 0)

		buf[i+1+1] = byte(d.End >> 8)

		buf[i+2+1] = byte(d.End >> 16)

		buf[i+3+1] = byte(d.End >> 24)

	}
	return buf[:i+5], nil
}

func (d *Chain) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		if buf[i+0] == 1 {
			if d.Next == nil {
				d.Next = new(Chain)
			}

			{
				ni, err := (*d.Next).Unmarshal(buf[i+1:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Next = nil
		}
	}
	{

		d.End = 0 | (int32(buf[i+0+1]) << 0) | (int32(buf[i+1+1]) << 8) | (int32(buf[i+2+1]) << 16) | (int32(buf[i+3+1]) << 24)

	}
	return i + 5, nil
}

type Item struct {
	ID    int32
	Count int32
	Name  string
	Note  string
}

func (d *Item) Size() (s uint64) {

	{
		l := uint64(len(d.Name))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	{
		l := uint64(len(d.Note))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	s += 8
	return
}
func (d *Item) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.ID >> 0)

		buf[1+0] = byte(d.ID >> 8)

		buf[2+0] = byte(d.ID >> 16)

		buf[3+0] = byte(d.ID >> 24)

	}
	{

		buf[0+4] = byte(d.Count >> 0)

		buf[1+4] = byte(d.Count >> 8)

		buf[2+4] = byte(d.Count >> 16)

		buf[3+4] = byte(d.Count >> 24)

	}
	{
		l := uint64(len(d.Name))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+8] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+8] = byte(t)
			i++

		}
		copy(buf[i+8:], d.Name)
		i += l
	}
	{
		l := uint64(len(d.Note))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+8] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+8] = byte(t)
			i++

		}
		copy(buf[i+8:], d.Note)
		i += l
	}
	return buf[:i+8], nil
}

func (d *Item) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.ID = 0 | (int32(buf[i+0+0]) << 0) | (int32(buf[i+1+0]) << 8) | (int32(buf[i+2+0]) << 16) | (int32(buf[i+3+0]) << 24)

	}
	{

		d.Count = 0 | (int32(buf[i+0+4]) << 0) | (int32(buf[i+1+4]) << 8) | (int32(buf[i+2+4]) << 16) | (int32(buf[i+3+4]) << 24)

	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+8] & 0x7F)
			for buf[i+8]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+8]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Name = string(buf[i+8 : i+8+l])
		i += l
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+8] & 0x7F)
			for buf[i+8]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+8]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Note = string(buf[i+8 : i+8+l])
		i += l
	}
	return i + 8, nil
}

type Order struct {
	Items []Item
	Total int64
}

func (d *Order) Size() (s uint64) {

	{
		l := uint64(len(d.Items))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Items {

			{
				s += d.Items[k0].Size()
			}

		}

	}
	s += 8
	return
}
func (d *Order) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Items))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		for k0 := range d.Items {

			{
				nbuf, err := d.Items[k0].Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	{

		buf[i+0+0] = byte(d.Total >> 0)

		buf[i+1+0] = byte(d.Total >> 8)

		buf[i+2+0] = byte(d.Total >> 16)

		buf[i+3+0] = byte(d.Total >> 24)

		buf[i+4+0] = byte(d.Total >> 32)

		buf[i+5+0] = byte(d.Total >> 40)

		buf[i+6+0] = byte(d.Total >> 48)

		buf[i+7+0] = byte(d.Total >> 56)

	}
	return buf[:i+8], nil
}

func (d *Order) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Items)) >= l {
			d.Items = d.Items[:l]
		} else {
			d.Items = make([]Item, l)
		}
		for k0 := range d.Items {

			{
				ni, err := d.Items[k0].Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	{

		d.Total = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	return i + 8, nil
}

type ItemType struct {
	ID     int32
	Count  int32
	Name   string
	Note   string
	Colour string
}

func (d *ItemType) Size() (s uint64) {

	{
		l := uint64(len(d.Name))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	{
		l := uint64(len(d.Note))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	{
		l := uint64(len(d.Colour))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	s += 8
	return
}
func (d *ItemType) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.ID >> 0)

		buf[1+0] = byte(d.ID >> 8)

		buf[2+0] = byte(d.ID >> 16)

		buf[3+0] = byte(d.ID >> 24)

	}
	{

		buf[0+4] = byte(d.Count >> 0)

		buf[1+4] = byte(d.Count >> 8)

		buf[2+4] = byte(d.Count >> 16)

		buf[3+4] = byte(d.Count >> 24)

	}
	{
		l := uint64(len(d.Name))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+8] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+8] = byte(t)
			i++

		}
		copy(buf[i+8:], d.Name)
		i += l
	}
	{
		l := uint64(len(d.Note))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+8] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+8] = byte(t)
			i++

		}
		copy(buf[i+8:], d.Note)
		i += l
	}
	{
		l := uint64(len(d.Colour))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+8] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+8] = byte(t)
			i++

		}
		copy(buf[i+8:], d.Colour)
		i += l
	}
	return buf[:i+8], nil
}

func (d *ItemType) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.ID = 0 | (int32(buf[i+0+0]) << 0) | (int32(buf[i+1+0]) << 8) | (int32(buf[i+2+0]) << 16) | (int32(buf[i+3+0]) << 24)

	}
	{

		d.Count = 0 | (int32(buf[i+0+4]) << 0) | (int32(buf[i+1+4]) << 8) | (int32(buf[i+2+4]) << 16) | (int32(buf[i+3+4]) << 24)

	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+8] & 0x7F)
			for buf[i+8]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+8]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Name = string(buf[i+8 : i+8+l])
		i += l
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+8] & 0x7F)
			for buf[i+8]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+8]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Note = string(buf[i+8 : i+8+l])
		i += l
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+8] & 0x7F)
			for buf[i+8]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+8]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Colour = string(buf[i+8 : i+8+l])
		i += l
	}
	return i + 8, nil
}

type OrderType struct {
	Items []ItemType
	Total int64
}

func (d *OrderType) Size() (s uint64) {

	{
		l := uint64(len(d.Items))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Items {

			{
				s += d.Items[k0].Size()
			}

		}

	}
	s += 8
	return
}
func (d *OrderType) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Items))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		for k0 := range d.Items {

			{
				nbuf, err := d.Items[k0].Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	{

		buf[i+0+0] = byte(d.Total >> 0)

		buf[i+1+0] = byte(d.Total >> 8)

		buf[i+2+0] = byte(d.Total >> 16)

		buf[i+3+0] = byte(d.Total >> 24)

		buf[i+4+0] = byte(d.Total >> 32)

		buf[i+5+0] = byte(d.Total >> 40)

		buf[i+6+0] = byte(d.Total >> 48)

		buf[i+7+0] = byte(d.Total >> 56)

	}
	return buf[:i+8], nil
}

func (d *OrderType) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Items)) >= l {
			d.Items = d.Items[:l]
		} else {
			d.Items = make([]ItemType, l)
		}
		for k0 := range d.Items {

			{
				ni, err := d.Items[k0].Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	{

		d.Total = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	return i + 8, nil
}

type ItemType2 struct {
	ID    int32
	Count int32
	Name  string
}

func (d *ItemType2) Size() (s uint64) {

	{
		l := uint64(len(d.Name))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	s += 8
	return
}
func (d *ItemType2) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.ID >> 0)

		buf[1+0] = byte(d.ID >> 8)

		buf[2+0] = byte(d.ID >> 16)

		buf[3+0] = byte(d.ID >> 24)

	}
	{

		buf[0+4] = byte(d.Count >> 0)

		buf[1+4] = byte(d.Count >> 8)

		buf[2+4] = byte(d.Count >> 16)

		buf[3+4] = byte(d.Count >> 24)

	}
	{
		l := uint64(len(d.Name))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+8] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+8] = byte(t)
			i++

		}
		copy(buf[i+8:], d.Name)
		i += l
	}
	return buf[:i+8], nil
}

func (d *ItemType2) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.ID = 0 | (int32(buf[i+0+0]) << 0) | (int32(buf[i+1+0]) << 8) | (int32(buf[i+2+0]) << 16) | (int32(buf[i+3+0]) << 24)

	}
	{

		d.Count = 0 | (int32(buf[i+0+4]) << 0) | (int32(buf[i+1+4]) << 8) | (int32(buf[i+2+4]) << 16) | (int32(buf[i+3+4]) << 24)

	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+8] & 0x7F)
			for buf[i+8]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+8]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Name = string(buf[i+8 : i+8+l])
		i += l
	}
	return i + 8, nil
}

type OrderType2 struct {
	Items []ItemType2
	Total int64
}

func (d *OrderType2) Size() (s uint64) {

	{
		l := uint64(len(d.Items))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Items {

			{
				s += d.Items[k0].Size()
			}

		}

	}
	s += 8
	return
}
func (d *OrderType2) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Items))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		for k0 := range d.Items {

			{
				nbuf, err := d.Items[k0].Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	{

		buf[i+0+0] = byte(d.Total >> 0)

		buf[i+1+0] = byte(d.Total >> 8)

		buf[i+2+0] = byte(d.Total >> 16)

		buf[i+3+0] = byte(d.Total >> 24)

		buf[i+4+0] = byte(d.Total >> 32)

		buf[i+5+0] = byte(d.Total >> 40)

		buf[i+6+0] = byte(d.Total >> 48)

		buf[i+7+0] = byte(d.Total >> 56)

	}
	return buf[:i+8], nil
}

func (d *OrderType2) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Items)) >= l {
			d.Items = d.Items[:l]
		} else {
			d.Items = make([]ItemType2, l)
		}
		for k0 := range d.Items {

			{
				ni, err := d.Items[k0].Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	{

		d.Total = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	return i + 8, nil
}

type ItemType3 struct {
	ID    int32
	Count int32
	Name  string
	Note  string
}

func (d *ItemType3) Size() (s uint64) {

	{
		l := uint64(len(d.Name))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	{
		l := uint64(len(d.Note))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	s += 8
	return
}
func (d *ItemType3) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.ID >> 0)

		buf[1+0] = byte(d.ID >> 8)

		buf[2+0] = byte(d.ID >> 16)

		buf[3+0] = byte(d.ID >> 24)

	}
	{

		buf[0+4] = byte(d.Count >> 0)

		buf[1+4] = byte(d.Count >> 8)

		buf[2+4] = byte(d.Count >> 16)

		buf[3+4] = byte(d.Count >> 24)

	}
	{
		l := uint64(len(d.Name))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+8] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+8] = byte(t)
			i++

		}
		copy(buf[i+8:], d.Name)
		i += l
	}
	{
		l := uint64(len(d.Note))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+8] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+8] = byte(t)
			i++

		}
		copy(buf[i+8:], d.Note)
		i += l
	}
	return buf[:i+8], nil
}

func (d *ItemType3) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.ID = 0 | (int32(buf[i+0+0]) << 0) | (int32(buf[i+1+0]) << 8) | (int32(buf[i+2+0]) << 16) | (int32(buf[i+3+0]) << 24)

	}
	{

		d.Count = 0 | (int32(buf[i+0+4]) << 0) | (int32(buf[i+1+4]) << 8) | (int32(buf[i+2+4]) << 16) | (int32(buf[i+3+4]) << 24)

	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+8] & 0x7F)
			for buf[i+8]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+8]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Name = string(buf[i+8 : i+8+l])
		i += l
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+8] & 0x7F)
			for buf[i+8]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+8]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Note = string(buf[i+8 : i+8+l])
		i += l
	}
	return i + 8, nil
}

type OrderType3 struct {
	Items []ItemType3
	Total int64
}

func (d *OrderType3) Size() (s uint64) {

	{
		l := uint64(len(d.Items))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Items {

			{
				s += d.Items[k0].Size()
			}

		}

	}
	s += 8
	return
}
func (d *OrderType3) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Items))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		for k0 := range d.Items {

			{
				nbuf, err := d.Items[k0].Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	{

		buf[i+0+0] = byte(d.Total >> 0)

		buf[i+1+0] = byte(d.Total >> 8)

		buf[i+2+0] = byte(d.Total >> 16)

		buf[i+3+0] = byte(d.Total >> 24)

		buf[i+4+0] = byte(d.Total >> 32)

		buf[i+5+0] = byte(d.Total >> 40)

		buf[i+6+0] = byte(d.Total >> 48)

		buf[i+7+0] = byte(d.Total >> 56)

	}
	return buf[:i+8], nil
}

func (d *OrderType3) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Items)) >= l {
			d.Items = d.Items[:l]
		} else {
			d.Items = make([]ItemType3, l)
		}
		for k0 := range d.Items {

			{
				ni, err := d.Items[k0].Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	{

		d.Total = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	return i + 8, nil
}

type ItemType4 struct {
	ID       int32
	Quantity int32
	Name     string
	Note     string
}

func (d *ItemType4) Size() (s uint64) {

	{
		l := uint64(len(d.Name))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	{
		l := uint64(len(d.Note))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	s += 8
	return
}
func (d *ItemType4) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.ID >> 0)

		buf[1+0] = byte(d.ID >> 8)

		buf[2+0] = byte(d.ID >> 16)

		buf[3+0] = byte(d.ID >> 24)

	}
	{

		buf[0+4] = byte(d.Quantity >> 0)

		buf[1+4] = byte(d.Quantity >> 8)

		buf[2+4] = byte(d.Quantity >> 16)

		buf[3+4] = byte(d.Quantity >> 24)

	}
	{
		l := uint64(len(d.Name))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+8] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+8] = byte(t)
			i++

		}
		copy(buf[i+8:], d.Name)
		i += l
	}
	{
		l := uint64(len(d.Note))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+8] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+8] = byte(t)
			i++

		}
		copy(buf[i+8:], d.Note)
		i += l
	}
	return buf[:i+8], nil
}

func (d *ItemType4) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.ID = 0 | (int32(buf[i+0+0]) << 0) | (int32(buf[i+1+0]) << 8) | (int32(buf[i+2+0]) << 16) | (int32(buf[i+3+0]) << 24)

	}
	{

		d.Quantity = 0 | (int32(buf[i+0+4]) << 0) | (int32(buf[i+1+4]) << 8) | (int32(buf[i+2+4]) << 16) | (int32(buf[i+3+4]) << 24)

	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+8] & 0x7F)
			for buf[i+8]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+8]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Name = string(buf[i+8 : i+8+l])
		i += l
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+8] & 0x7F)
			for buf[i+8]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+8]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Note = string(buf[i+8 : i+8+l])
		i += l
	}
	return i + 8, nil
}

type OrderType4 struct {
	Items []ItemType4
	Total int64
}

func (d *OrderType4) Size() (s uint64) {

	{
		l := uint64(len(d.Items))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Items {

			{
				s += d.Items[k0].Size()
			}

		}

	}
	s += 8
	return
}
func (d *OrderType4) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Items))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		for k0 := range d.Items {

			{
				nbuf, err := d.Items[k0].Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	{

		buf[i+0+0] = byte(d.Total >> 0)

		buf[i+1+0] = byte(d.Total >> 8)

		buf[i+2+0] = byte(d.Total >> 16)

		buf[i+3+0] = byte(d.Total >> 24)

		buf[i+4+0] = byte(d.Total >> 32)

		buf[i+5+0] = byte(d.Total >> 40)

		buf[i+6+0] = byte(d.Total >> 48)

		buf[i+7+0] = byte(d.Total >> 56)

	}
	return buf[:i+8], nil
}

func (d *OrderType4) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Items)) >= l {
			d.Items = d.Items[:l]
		} else {
			d.Items = make([]ItemType4, l)
		}
		for k0 := range d.Items {

			{
				ni, err := d.Items[k0].Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	{

		d.Total = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	return i + 8, nil
}

type ItemType5 struct {
	ID    int32
	Count int64
	Name  string
	Note  string
}

func (d *ItemType5) Size() (s uint64) {

	{
		l := uint64(len(d.Name))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	{
		l := uint64(len(d.Note))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	s += 12
	return
}
func (d *ItemType5) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.ID >> 0)

		buf[1+0] = byte(d.ID >> 8)

		buf[2+0] = byte(d.ID >> 16)

		buf[3+0] = byte(d.ID >> 24)

	}
	{

		buf[0+4] = byte(d.Count >> 0)

		buf[1+4] = byte(d.Count >> 8)

		buf[2+4] = byte(d.Count >> 16)

		buf[3+4] = byte(d.Count >> 24)

		buf[4+4] = byte(d.Count >> 32)

		buf[5+4] = byte(d.Count >> 40)

		buf[6+4] = byte(d.Count >> 48)

		buf[7+4] = byte(d.Count >> 56)

	}
	{
		l := uint64(len(d.Name))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+12] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+12] = byte(t)
			i++

		}
		copy(buf[i+12:], d.Name)
		i += l
	}
	{
		l := uint64(len(d.Note))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+12] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+12] = byte(t)
			i++

		}
		copy(buf[i+12:], d.Note)
		i += l
	}
	return buf[:i+12], nil
}

func (d *ItemType5) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.ID = 0 | (int32(buf[i+0+0]) << 0) | (int32(buf[i+1+0]) << 8) | (int32(buf[i+2+0]) << 16) | (int32(buf[i+3+0]) << 24)

	}
	{

		d.Count = 0 | (int64(buf[i+0+4]) << 0) | (int64(buf[i+1+4]) << 8) | (int64(buf[i+2+4]) << 16) | (int64(buf[i+3+4]) << 24) | (int64(buf[i+4+4]) << 32) | (int64(buf[i+5+4]) << 40) | (int64(buf[i+6+4]) << 48) | (int64(buf[i+7+4]) << 56)

	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+12] & 0x7F)
			for buf[i+12]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+12]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Name = string(buf[i+12 : i+12+l])
		i += l
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+12] & 0x7F)
			for buf[i+12]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+12]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Note = string(buf[i+12 : i+12+l])
		i += l
	}
	return i + 12, nil
}

type OrderType5 struct {
	Items []ItemType5
	Total int64
}

func (d *OrderType5) Size() (s uint64) {

	{
		l := uint64(len(d.Items))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Items {

			{
				s += d.Items[k0].Size()
			}

		}

	}
	s += 8
	return
}
func (d *OrderType5) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Items))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		for k0 := range d.Items {

			{
				nbuf, err := d.Items[k0].Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	{

		buf[i+0+0] = byte(d.Total >> 0)

		buf[i+1+0] = byte(d.Total >> 8)

		buf[i+2+0] = byte(d.Total >> 16)

		buf[i+3+0] = byte(d.Total >> 24)

		buf[i+4+0] = byte(d.Total >> 32)

		buf[i+5+0] = byte(d.Total >> 40)

		buf[i+6+0] = byte(d.Total >> 48)

		buf[i+7+0] = byte(d.Total >> 56)

	}
	return buf[:i+8], nil
}

func (d *OrderType5) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Items)) >= l {
			d.Items = d.Items[:l]
		} else {
			d.Items = make([]ItemType5, l)
		}
		for k0 := range d.Items {

			{
				ni, err := d.Items[k0].Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	{

		d.Total = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	return i + 8, nil
}

type Comment struct {
	Slash int64
	Text  string
}

func (d *Comment) Size() (s uint64) {

	{
		l := uint64(len(d.Text))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	s += 8
	return
}
func (d *Comment) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.Slash >> 0)

		buf[1+0] = byte(d.Slash >> 8)

		buf[2+0] = byte(d.Slash >> 16)

		buf[3+0] = byte(d.Slash >> 24)

		buf[4+0] = byte(d.Slash >> 32)

		buf[5+0] = byte(d.Slash >> 40)

		buf[6+0] = byte(d.Slash >> 48)

		buf[7+0] = byte(d.Slash >> 56)

	}
	{
		l := uint64(len(d.Text))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+8] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+8] = byte(t)
			i++

		}
		copy(buf[i+8:], d.Text)
		i += l
	}
	return buf[:i+8], nil
}

func (d *Comment) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.Slash = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+8] & 0x7F)
			for buf[i+8]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+8]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Text = string(buf[i+8 : i+8+l])
		i += l
	}
	return i + 8, nil
}

type CommentGroup struct {
	List []*Comment
}

func (d *CommentGroup) Size() (s uint64) {

	{
		l := uint64(len(d.List))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.List {

			{
				if d.List[k0] != nil {

					{
						s += (*d.List[k0]).Size()
					}
					s += 0
				}
			}

			s += 1

		}

	}
	return
}
func (d *CommentGroup) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.List))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		for k0 := range d.List {

			{
				if d.List[k0] == nil {
					buf[i+0] = 0
				} else {
					buf[i+0] = 1

					{
						nbuf, err := (*d.List[k0]).Marshal(buf[i+1:])
						if err != nil {
							return nil, err
						}
						i += uint64(len(nbuf))
					}
					i += 0
				}
			}

			i += 1

		}
	}
	return buf[:i+0], nil
}

func (d *CommentGroup) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.List)) >= l {
			d.List = d.List[:l]
		} else {
			d.List = make([]*Comment, l)
		}
		for k0 := range d.List {

			{
				if buf[i+0] == 1 {
					if d.List[k0] == nil {
						d.List[k0] = new(Comment)
					}

					{
						ni, err := (*d.List[k0]).Unmarshal(buf[i+1:])
						if err != nil {
							return 0, err
						}
						i += ni
					}
					i += 0
				} else {
					d.List[k0] = nil
				}
			}

			i += 1

		}
	}
	return i + 0, nil
}

type StringToJSONEntry struct {
	Key   string
	Value JSON
}

func (d *StringToJSONEntry) Size() (s uint64) {

	{
		l := uint64(len(d.Key))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	{
		s += d.Value.Size()
	}
	return
}
func (d *StringToJSONEntry) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Key))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		copy(buf[i+0:], d.Key)
		i += l
	}
	{
		nbuf, err := d.Value.Marshal(buf[i+0:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	return buf[:i+0], nil
}

func (d *StringToJSONEntry) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Key = string(buf[i+0 : i+0+l])
		i += l
	}
	{
		ni, err := d.Value.Unmarshal(buf[i+0:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	return i + 0, nil
}

type JSONStringToJSON struct {
	Value []StringToJSONEntry
}

func (d *JSONStringToJSON) Size() (s uint64) {

	{
		l := uint64(len(d.Value))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Value {

			{
				s += d.Value[k0].Size()
			}

		}

	}
	return
}
func (d *JSONStringToJSON) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Value))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		for k0 := range d.Value {

			{
				nbuf, err := d.Value[k0].Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	return buf[:i+0], nil
}

func (d *JSONStringToJSON) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Value)) >= l {
			d.Value = d.Value[:l]
		} else {
			d.Value = make([]StringToJSONEntry, l)
		}
		for k0 := range d.Value {

			{
				ni, err := d.Value[k0].Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	return i + 0, nil
}

type JSONJSONList struct {
	Value []JSON
}

func (d *JSONJSONList) Size() (s uint64) {

	{
		l := uint64(len(d.Value))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Value {

			{
				s += d.Value[k0].Size()
			}

		}

	}
	return
}
func (d *JSONJSONList) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Value))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		for k0 := range d.Value {

			{
				nbuf, err := d.Value[k0].Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	return buf[:i+0], nil
}

func (d *JSONJSONList) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Value)) >= l {
			d.Value = d.Value[:l]
		} else {
			d.Value = make([]JSON, l)
		}
		for k0 := range d.Value {

			{
				ni, err := d.Value[k0].Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	return i + 0, nil
}

type JSON struct {
	Kind interface{}
}

func (d *JSON) Size() (s uint64) {

	{
		var v uint64
		switch d.Kind.(type) {

		case float64:
			v = 0 + 1

		case string:
			v = 1 + 1

		case bool:
			v = 2 + 1

		case JSONStringToJSON:
			v = 3 + 1

		case JSONJSONList:
			v = 4 + 1

		}

		{

			t := v
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		switch tt := d.Kind.(type) {

		case float64:

			s += 8

		case string:

			{
				l := uint64(len(tt))

				{

					t := l
					for t >= 0x80 {
						t >>= 7
						s++
					}
					s++

				}
				s += l
			}

		case bool:

			s += 1

		case JSONStringToJSON:

			{
				s += tt.Size()
			}

		case JSONJSONList:

			{
				s += tt.Size()
			}

		}
	}
	return
}
func (d *JSON) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		var v uint64
		switch d.Kind.(type) {

		case float64:
			v = 0 + 1

		case string:
			v = 1 + 1

		case bool:
			v = 2 + 1

		case JSONStringToJSON:
			v = 3 + 1

		case JSONJSONList:
			v = 4 + 1

		}

		{

			t := uint64(v)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		switch tt := d.Kind.(type) {

		case float64:

			{

				v := *(*uint64)(unsafe.Pointer(&(tt)))

				buf[i+0+0] = byte(v >> 0)

				buf[i+1+0] = byte(v >> 8)

				buf[i+2+0] = byte(v >> 16)

				buf[i+3+0] = byte(v >> 24)

				buf[i+4+0] = byte(v >> 32)

				buf[i+5+0] = byte(v >> 40)

				buf[i+6+0] = byte(v >> 48)

				buf[i+7+0] = byte(v >> 56)

			}

			i += 8

		case string:

			{
				l := uint64(len(tt))

				{

					t := uint64(l)

					for t >= 0x80 {
						buf[i+0] = byte(t) | 0x80
						t >>= 7
						i++
					}
					buf[i+0] = byte(t)
					i++

				}
				copy(buf[i+0:], tt)
				i += l
			}

		case bool:

			{
				if tt {
					buf[i+0] = 1
				} else {
					buf[i+0] = 0
				}
			}

			i += 1

		case JSONStringToJSON:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case JSONJSONList:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	return buf[:i+0], nil
}

func (d *JSON) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		v := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			v = t

		}
		switch v {

		case 0 + 1:
			var tt float64

			{

				v := 0 | (uint64(buf[i+0+0]) << 0) | (uint64(buf[i+1+0]) << 8) | (uint64(buf[i+2+0]) << 16) | (uint64(buf[i+3+0]) << 24) | (uint64(buf[i+4+0]) << 32) | (uint64(buf[i+5+0]) << 40) | (uint64(buf[i+6+0]) << 48) | (uint64(buf[i+7+0]) << 56)
				tt = *(*float64)(unsafe.Pointer(&v))

			}

			i += 8

			d.Kind = tt

		case 1 + 1:
			var tt string

			{
				l := uint64(0)

				{

					bs := uint8(7)
					t := uint64(buf[i+0] & 0x7F)
					for buf[i+0]&0x80 == 0x80 {
						i++
						t |= uint64(buf[i+0]&0x7F) << bs
						bs += 7
					}
					i++

					l = t

				}
				tt = string(buf[i+0 : i+0+l])
				i += l
			}

			d.Kind = tt

		case 2 + 1:
			var tt bool

			{
				tt = buf[i+0] == 1
			}

			i += 1

			d.Kind = tt

		case 3 + 1:
			var tt JSONStringToJSON

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 4 + 1:
			var tt JSONJSONList

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		default:
			d.Kind = nil
		}
	}
	return i + 0, nil
}

type Object struct {
	Kind int64
	Name string
	Decl JSON
	Data JSON
	Type JSON
}

func (d *Object) Size() (s uint64) {

	{
		l := uint64(len(d.Name))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	{
		s += d.Decl.Size()
	}
	{
		s += d.Data.Size()
	}
	{
		s += d.Type.Size()
	}
	s += 8
	return
}
func (d *Object) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.Kind >> 0)

		buf[1+0] = byte(d.Kind >> 8)

		buf[2+0] = byte(d.Kind >> 16)

		buf[3+0] = byte(d.Kind >> 24)

		buf[4+0] = byte(d.Kind >> 32)

		buf[5+0] = byte(d.Kind >> 40)

		buf[6+0] = byte(d.Kind >> 48)

		buf[7+0] = byte(d.Kind >> 56)

	}
	{
		l := uint64(len(d.Name))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+8] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+8] = byte(t)
			i++

		}
		copy(buf[i+8:], d.Name)
		i += l
	}
	{
		nbuf, err := d.Decl.Marshal(buf[i+8:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{
		nbuf, err := d.Data.Marshal(buf[i+8:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{
		nbuf, err := d.Type.Marshal(buf[i+8:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	return buf[:i+8], nil
}

func (d *Object) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.Kind = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+8] & 0x7F)
			for buf[i+8]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+8]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Name = string(buf[i+8 : i+8+l])
		i += l
	}
	{
		ni, err := d.Decl.Unmarshal(buf[i+8:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{
		ni, err := d.Data.Unmarshal(buf[i+8:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{
		ni, err := d.Type.Unmarshal(buf[i+8:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	return i + 8, nil
}

type Ident struct {
	NamePos int64
	Name    string
	Obj     *Object
}

func (d *Ident) Size() (s uint64) {

	{
		l := uint64(len(d.Name))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	{
		if d.Obj != nil {

			{
				s += (*d.Obj).Size()
			}
			s += 0
		}
	}
	s += 9
	return
}
func (d *Ident) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.NamePos >> 0)

		buf[1+0] = byte(d.NamePos >> 8)

		buf[2+0] = byte(d.NamePos >> 16)

		buf[3+0] = byte(d.NamePos >> 24)

		buf[4+0] = byte(d.NamePos >> 32)

		buf[5+0] = byte(d.NamePos >> 40)

		buf[6+0] = byte(d.NamePos >> 48)

		buf[7+0] = byte(d.NamePos >> 56)

	}
	{
		l := uint64(len(d.Name))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+8] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+8] = byte(t)
			i++

		}
		copy(buf[i+8:], d.Name)
		i += l
	}
	{
		if d.Obj == nil {
			buf[i+8] = 0
		} else {
			buf[i+8] = 1

			{
				nbuf, err := (*d.Obj).Marshal(buf[i+9:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	return buf[:i+9], nil
}

func (d *Ident) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.NamePos = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+8] & 0x7F)
			for buf[i+8]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+8]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Name = string(buf[i+8 : i+8+l])
		i += l
	}
	{
		if buf[i+8] == 1 {
			if d.Obj == nil {
				d.Obj = new(Object)
			}

			{
				ni, err := (*d.Obj).Unmarshal(buf[i+9:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Obj = nil
		}
	}
	return i + 9, nil
}

type BadDecl struct {
	From int64
	To   int64
}

func (d *BadDecl) Size() (s uint64) {

	s += 16
	return
}
func (d *BadDecl) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.From >> 0)

		buf[1+0] = byte(d.From >> 8)

		buf[2+0] = byte(d.From >> 16)

		buf[3+0] = byte(d.From >> 24)

		buf[4+0] = byte(d.From >> 32)

		buf[5+0] = byte(d.From >> 40)

		buf[6+0] = byte(d.From >> 48)

		buf[7+0] = byte(d.From >> 56)

	}
	{

		buf[0+8] = byte(d.To >> 0)

		buf[1+8] = byte(d.To >> 8)

		buf[2+8] = byte(d.To >> 16)

		buf[3+8] = byte(d.To >> 24)

		buf[4+8] = byte(d.To >> 32)

		buf[5+8] = byte(d.To >> 40)

		buf[6+8] = byte(d.To >> 48)

		buf[7+8] = byte(d.To >> 56)

	}
	return buf[:i+16], nil
}

func (d *BadDecl) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.From = 0 | (int64(buf[0+0]) << 0) | (int64(buf[1+0]) << 8) | (int64(buf[2+0]) << 16) | (int64(buf[3+0]) << 24) | (int64(buf[4+0]) << 32) | (int64(buf[5+0]) << 40) | (int64(buf[6+0]) << 48) | (int64(buf[7+0]) << 56)

	}
	{

		d.To = 0 | (int64(buf[0+8]) << 0) | (int64(buf[1+8]) << 8) | (int64(buf[2+8]) << 16) | (int64(buf[3+8]) << 24) | (int64(buf[4+8]) << 32) | (int64(buf[5+8]) << 40) | (int64(buf[6+8]) << 48) | (int64(buf[7+8]) << 56)

	}
	return i + 16, nil
}

type BasicLit struct {
	ValuePos int64
	ValueEnd int64
	Kind     int64
	Value    string
}

func (d *BasicLit) Size() (s uint64) {

	{
		l := uint64(len(d.Value))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	s += 24
	return
}
func (d *BasicLit) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.ValuePos >> 0)

		buf[1+0] = byte(d.ValuePos >> 8)

		buf[2+0] = byte(d.ValuePos >> 16)

		buf[3+0] = byte(d.ValuePos >> 24)

		buf[4+0] = byte(d.ValuePos >> 32)

		buf[5+0] = byte(d.ValuePos >> 40)

		buf[6+0] = byte(d.ValuePos >> 48)

		buf[7+0] = byte(d.ValuePos >> 56)

	}
	{

		buf[0+8] = byte(d.ValueEnd >> 0)

		buf[1+8] = byte(d.ValueEnd >> 8)

		buf[2+8] = byte(d.ValueEnd >> 16)

		buf[3+8] = byte(d.ValueEnd >> 24)

		buf[4+8] = byte(d.ValueEnd >> 32)

		buf[5+8] = byte(d.ValueEnd >> 40)

		buf[6+8] = byte(d.ValueEnd >> 48)

		buf[7+8] = byte(d.ValueEnd >> 56)

	}
	{

		buf[0+16] = byte(d.Kind >> 0)

		buf[1+16] = byte(d.Kind >> 8)

		buf[2+16] = byte(d.Kind >> 16)

		buf[3+16] = byte(d.Kind >> 24)

		buf[4+16] = byte(d.Kind >> 32)

		buf[5+16] = byte(d.Kind >> 40)

		buf[6+16] = byte(d.Kind >> 48)

		buf[7+16] = byte(d.Kind >> 56)

	}
	{
		l := uint64(len(d.Value))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+24] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+24] = byte(t)
			i++

		}
		copy(buf[i+24:], d.Value)
		i += l
	}
	return buf[:i+24], nil
}

func (d *BasicLit) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.ValuePos = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{

		d.ValueEnd = 0 | (int64(buf[i+0+8]) << 0) | (int64(buf[i+1+8]) << 8) | (int64(buf[i+2+8]) << 16) | (int64(buf[i+3+8]) << 24) | (int64(buf[i+4+8]) << 32) | (int64(buf[i+5+8]) << 40) | (int64(buf[i+6+8]) << 48) | (int64(buf[i+7+8]) << 56)

	}
	{

		d.Kind = 0 | (int64(buf[i+0+16]) << 0) | (int64(buf[i+1+16]) << 8) | (int64(buf[i+2+16]) << 16) | (int64(buf[i+3+16]) << 24) | (int64(buf[i+4+16]) << 32) | (int64(buf[i+5+16]) << 40) | (int64(buf[i+6+16]) << 48) | (int64(buf[i+7+16]) << 56)

	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+24] & 0x7F)
			for buf[i+24]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+24]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Value = string(buf[i+24 : i+24+l])
		i += l
	}
	return i + 24, nil
}

type ImportSpec struct {
	Doc     *CommentGroup
	Name    *Ident
	Path    *BasicLit
	Comment *CommentGroup
	EndPos  int64
}

func (d *ImportSpec) Size() (s uint64) {

	{
		if d.Doc != nil {

			{
				s += (*d.Doc).Size()
			}
			s += 0
		}
	}
	{
		if d.Name != nil {

			{
				s += (*d.Name).Size()
			}
			s += 0
		}
	}
	{
		if d.Path != nil {

			{
				s += (*d.Path).Size()
			}
			s += 0
		}
	}
	{
		if d.Comment != nil {

			{
				s += (*d.Comment).Size()
			}
			s += 0
		}
	}
	s += 12
	return
}
func (d *ImportSpec) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		if d.Doc == nil {
			buf[i+0] = 0
		} else {
			buf[i+0] = 1

			{
				nbuf, err := (*d.Doc).Marshal(buf[1:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	{
		if d.Name == nil {
			buf[i+1] = 0
		} else {
			buf[i+1] = 1

			{
				nbuf, err := (*d.Name).Marshal(buf[i+2:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	{
		if d.Path == nil {
			buf[i+2] = 0
		} else {
			buf[i+2] = 1

			{
				nbuf, err := (*d.Path).Marshal(buf[i+3:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	{
		if d.Comment == nil {
			buf[i+3] = 0
		} else {
			buf[i+3] = 1

			{
				nbuf, err := (*d.Comment).Marshal(buf[i+4:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	{

		buf[i+0+4] = byte(d.EndPos >> 0)

		buf[i+1+4] = byte(d.EndPos >> 8)

		buf[i+2+4] = byte(d.EndPos >> 16)

		buf[i+3+4] = byte(d.EndPos >> 24)

		buf[i+4+4] = byte(d.EndPos >> 32)

		buf[i+5+4] = byte(d.EndPos >> 40)

		buf[i+6+4] = byte(d.EndPos >> 48)

		buf[i+7+4] = byte(d.EndPos >> 56)

	}
	return buf[:i+12], nil
}

func (d *ImportSpec) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		if buf[i+0] == 1 {
			if d.Doc == nil {
				d.Doc = new(CommentGroup)
			}

			{
				ni, err := (*d.Doc).Unmarshal(buf[i+1:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Doc = nil
		}
	}
	{
		if buf[i+1] == 1 {
			if d.Name == nil {
				d.Name = new(Ident)
			}

			{
				ni, err := (*d.Name).Unmarshal(buf[i+2:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Name = nil
		}
	}
	{
		if buf[i+2] == 1 {
			if d.Path == nil {
				d.Path = new(BasicLit)
			}

			{
				ni, err := (*d.Path).Unmarshal(buf[i+3:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Path = nil
		}
	}
	{
		if buf[i+3] == 1 {
			if d.Comment == nil {
				d.Comment = new(CommentGroup)
			}

			{
				ni, err := (*d.Comment).Unmarshal(buf[i+4:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Comment = nil
		}
	}
	{

		d.EndPos = 0 | (int64(buf[i+0+4]) << 0) | (int64(buf[i+1+4]) << 8) | (int64(buf[i+2+4]) << 16) | (int64(buf[i+3+4]) << 24) | (int64(buf[i+4+4]) << 32) | (int64(buf[i+5+4]) << 40) | (int64(buf[i+6+4]) << 48) | (int64(buf[i+7+4]) << 56)

	}
	return i + 12, nil
}

type BadExpr struct {
	From int64
	To   int64
}

func (d *BadExpr) Size() (s uint64) {

	s += 16
	return
}
func (d *BadExpr) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.From >> 0)

		buf[1+0] = byte(d.From >> 8)

		buf[2+0] = byte(d.From >> 16)

		buf[3+0] = byte(d.From >> 24)

		buf[4+0] = byte(d.From >> 32)

		buf[5+0] = byte(d.From >> 40)

		buf[6+0] = byte(d.From >> 48)

		buf[7+0] = byte(d.From >> 56)

	}
	{

		buf[0+8] = byte(d.To >> 0)

		buf[1+8] = byte(d.To >> 8)

		buf[2+8] = byte(d.To >> 16)

		buf[3+8] = byte(d.To >> 24)

		buf[4+8] = byte(d.To >> 32)

		buf[5+8] = byte(d.To >> 40)

		buf[6+8] = byte(d.To >> 48)

		buf[7+8] = byte(d.To >> 56)

	}
	return buf[:i+16], nil
}

func (d *BadExpr) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.From = 0 | (int64(buf[0+0]) << 0) | (int64(buf[1+0]) << 8) | (int64(buf[2+0]) << 16) | (int64(buf[3+0]) << 24) | (int64(buf[4+0]) << 32) | (int64(buf[5+0]) << 40) | (int64(buf[6+0]) << 48) | (int64(buf[7+0]) << 56)

	}
	{

		d.To = 0 | (int64(buf[0+8]) << 0) | (int64(buf[1+8]) << 8) | (int64(buf[2+8]) << 16) | (int64(buf[3+8]) << 24) | (int64(buf[4+8]) << 32) | (int64(buf[5+8]) << 40) | (int64(buf[6+8]) << 48) | (int64(buf[7+8]) << 56)

	}
	return i + 16, nil
}

type Ellipsis struct {
	Ellipsis int64
	Elt      Expr
}

func (d *Ellipsis) Size() (s uint64) {

	{
		s += d.Elt.Size()
	}
	s += 8
	return
}
func (d *Ellipsis) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.Ellipsis >> 0)

		buf[1+0] = byte(d.Ellipsis >> 8)

		buf[2+0] = byte(d.Ellipsis >> 16)

		buf[3+0] = byte(d.Ellipsis >> 24)

		buf[4+0] = byte(d.Ellipsis >> 32)

		buf[5+0] = byte(d.Ellipsis >> 40)

		buf[6+0] = byte(d.Ellipsis >> 48)

		buf[7+0] = byte(d.Ellipsis >> 56)

	}
	{
		nbuf, err := d.Elt.Marshal(buf[8:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	return buf[:i+8], nil
}

func (d *Ellipsis) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.Ellipsis = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{
		ni, err := d.Elt.Unmarshal(buf[i+8:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	return i + 8, nil
}

type Field struct {
	Doc     *CommentGroup
	Names   []*Ident
	Type    Expr
	Tag     *BasicLit
	Comment *CommentGroup
}

func (d *Field) Size() (s uint64) {

	{
		if d.Doc != nil {

			{
				s += (*d.Doc).Size()
			}
			s += 0
		}
	}
	{
		l := uint64(len(d.Names))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Names {

			{
				if d.Names[k0] != nil {

					{
						s += (*d.Names[k0]).Size()
					}
					s += 0
				}
			}

			s += 1

		}

	}
	{
		s += d.Type.Size()
	}
	{
		if d.Tag != nil {

			{
				s += (*d.Tag).Size()
			}
			s += 0
		}
	}
	{
		if d.Comment != nil {

			{
				s += (*d.Comment).Size()
			}
			s += 0
		}
	}
	s += 3
	return
}
func (d *Field) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		if d.Doc == nil {
			buf[i+0] = 0
		} else {
			buf[i+0] = 1

			{
				nbuf, err := (*d.Doc).Marshal(buf[1:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	{
		l := uint64(len(d.Names))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+1] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+1] = byte(t)
			i++

		}
		for k0 := range d.Names {

			{
				if d.Names[k0] == nil {
					buf[i+1] = 0
				} else {
					buf[i+1] = 1

					{
						nbuf, err := (*d.Names[k0]).Marshal(buf[i+2:])
						if err != nil {
							return nil, err
						}
						i += uint64(len(nbuf))
					}
					i += 0
				}
			}

			i += 1

		}
	}
	{
		nbuf, err := d.Type.Marshal(buf[i+1:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{
		if d.Tag == nil {
			buf[i+1] = 0
		} else {
			buf[i+1] = 1

			{
				nbuf, err := (*d.Tag).Marshal(buf[i+2:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	{
		if d.Comment == nil {
			buf[i+2] = 0
		} else {
			buf[i+2] = 1

			{
				nbuf, err := (*d.Comment).Marshal(buf[i+3:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	return buf[:i+3], nil
}

func (d *Field) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		if buf[i+0] == 1 {
			if d.Doc == nil {
				d.Doc = new(CommentGroup)
			}

			{
				ni, err := (*d.Doc).Unmarshal(buf[i+1:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Doc = nil
		}
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+1] & 0x7F)
			for buf[i+1]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+1]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Names)) >= l {
			d.Names = d.Names[:l]
		} else {
			d.Names = make([]*Ident, l)
		}
		for k0 := range d.Names {

			{
				if buf[i+1] == 1 {
					if d.Names[k0] == nil {
						d.Names[k0] = new(Ident)
					}

					{
						ni, err := (*d.Names[k0]).Unmarshal(buf[i+2:])
						if err != nil {
							return 0, err
						}
						i += ni
					}
					i += 0
				} else {
					d.Names[k0] = nil
				}
			}

			i += 1

		}
	}
	{
		ni, err := d.Type.Unmarshal(buf[i+1:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{
		if buf[i+1] == 1 {
			if d.Tag == nil {
				d.Tag = new(BasicLit)
			}

			{
				ni, err := (*d.Tag).Unmarshal(buf[i+2:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Tag = nil
		}
	}
	{
		if buf[i+2] == 1 {
			if d.Comment == nil {
				d.Comment = new(CommentGroup)
			}

			{
				ni, err := (*d.Comment).Unmarshal(buf[i+3:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Comment = nil
		}
	}
	return i + 3, nil
}

type FieldList struct {
	Opening int64
	List    []*Field
	Closing int64
}

func (d *FieldList) Size() (s uint64) {

	{
		l := uint64(len(d.List))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.List {

			{
				if d.List[k0] != nil {

					{
						s += (*d.List[k0]).Size()
					}
					s += 0
				}
			}

			s += 1

		}

	}
	s += 16
	return
}
func (d *FieldList) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.Opening >> 0)

		buf[1+0] = byte(d.Opening >> 8)

		buf[2+0] = byte(d.Opening >> 16)

		buf[3+0] = byte(d.Opening >> 24)

		buf[4+0] = byte(d.Opening >> 32)

		buf[5+0] = byte(d.Opening >> 40)

		buf[6+0] = byte(d.Opening >> 48)

		buf[7+0] = byte(d.Opening >> 56)

	}
	{
		l := uint64(len(d.List))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+8] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+8] = byte(t)
			i++

		}
		for k0 := range d.List {

			{
				if d.List[k0] == nil {
					buf[i+8] = 0
				} else {
					buf[i+8] = 1

					{
						nbuf, err := (*d.List[k0]).Marshal(buf[i+9:])
						if err != nil {
							return nil, err
						}
						i += uint64(len(nbuf))
					}
					i += 0
				}
			}

			i += 1

		}
	}
	{

		buf[i+0+8] = byte(d.Closing >> 0)

		buf[i+1+8] = byte(d.Closing >> 8)

		buf[i+2+8] = byte(d.Closing >> 16)

		buf[i+3+8] = byte(d.Closing >> 24)

		buf[i+4+8] = byte(d.Closing >> 32)

		buf[i+5+8] = byte(d.Closing >> 40)

		buf[i+6+8] = byte(d.Closing >> 48)

		buf[i+7+8] = byte(d.Closing >> 56)

	}
	return buf[:i+16], nil
}

func (d *FieldList) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.Opening = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+8] & 0x7F)
			for buf[i+8]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+8]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.List)) >= l {
			d.List = d.List[:l]
		} else {
			d.List = make([]*Field, l)
		}
		for k0 := range d.List {

			{
				if buf[i+8] == 1 {
					if d.List[k0] == nil {
						d.List[k0] = new(Field)
					}

					{
						ni, err := (*d.List[k0]).Unmarshal(buf[i+9:])
						if err != nil {
							return 0, err
						}
						i += ni
					}
					i += 0
				} else {
					d.List[k0] = nil
				}
			}

			i += 1

		}
	}
	{

		d.Closing = 0 | (int64(buf[i+0+8]) << 0) | (int64(buf[i+1+8]) << 8) | (int64(buf[i+2+8]) << 16) | (int64(buf[i+3+8]) << 24) | (int64(buf[i+4+8]) << 32) | (int64(buf[i+5+8]) << 40) | (int64(buf[i+6+8]) << 48) | (int64(buf[i+7+8]) << 56)

	}
	return i + 16, nil
}

type FuncType struct {
	Func       int64
	TypeParams *FieldList
	Params     *FieldList
	Results    *FieldList
}

func (d *FuncType) Size() (s uint64) {

	{
		if d.TypeParams != nil {

			{
				s += (*d.TypeParams).Size()
			}
			s += 0
		}
	}
	{
		if d.Params != nil {

			{
				s += (*d.Params).Size()
			}
			s += 0
		}
	}
	{
		if d.Results != nil {

			{
				s += (*d.Results).Size()
			}
			s += 0
		}
	}
	s += 11
	return
}
func (d *FuncType) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.Func >> 0)

		buf[1+0] = byte(d.Func >> 8)

		buf[2+0] = byte(d.Func >> 16)

		buf[3+0] = byte(d.Func >> 24)

		buf[4+0] = byte(d.Func >> 32)

		buf[5+0] = byte(d.Func >> 40)

		buf[6+0] = byte(d.Func >> 48)

		buf[7+0] = byte(d.Func >> 56)

	}
	{
		if d.TypeParams == nil {
			buf[i+8] = 0
		} else {
			buf[i+8] = 1

			{
				nbuf, err := (*d.TypeParams).Marshal(buf[9:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	{
		if d.Params == nil {
			buf[i+9] = 0
		} else {
			buf[i+9] = 1

			{
				nbuf, err := (*d.Params).Marshal(buf[i+10:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	{
		if d.Results == nil {
			buf[i+10] = 0
		} else {
			buf[i+10] = 1

			{
				nbuf, err := (*d.Results).Marshal(buf[i+11:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	return buf[:i+11], nil
}

func (d *FuncType) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.Func = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{
		if buf[i+8] == 1 {
			if d.TypeParams == nil {
				d.TypeParams = new(FieldList)
			}

			{
				ni, err := (*d.TypeParams).Unmarshal(buf[i+9:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.TypeParams = nil
		}
	}
	{
		if buf[i+9] == 1 {
			if d.Params == nil {
				d.Params = new(FieldList)
			}

			{
				ni, err := (*d.Params).Unmarshal(buf[i+10:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Params = nil
		}
	}
	{
		if buf[i+10] == 1 {
			if d.Results == nil {
				d.Results = new(FieldList)
			}

			{
				ni, err := (*d.Results).Unmarshal(buf[i+11:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Results = nil
		}
	}
	return i + 11, nil
}

type BadStmt struct {
	From int64
	To   int64
}

func (d *BadStmt) Size() (s uint64) {

	s += 16
	return
}
func (d *BadStmt) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.From >> 0)

		buf[1+0] = byte(d.From >> 8)

		buf[2+0] = byte(d.From >> 16)

		buf[3+0] = byte(d.From >> 24)

		buf[4+0] = byte(d.From >> 32)

		buf[5+0] = byte(d.From >> 40)

		buf[6+0] = byte(d.From >> 48)

		buf[7+0] = byte(d.From >> 56)

	}
	{

		buf[0+8] = byte(d.To >> 0)

		buf[1+8] = byte(d.To >> 8)

		buf[2+8] = byte(d.To >> 16)

		buf[3+8] = byte(d.To >> 24)

		buf[4+8] = byte(d.To >> 32)

		buf[5+8] = byte(d.To >> 40)

		buf[6+8] = byte(d.To >> 48)

		buf[7+8] = byte(d.To >> 56)

	}
	return buf[:i+16], nil
}

func (d *BadStmt) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.From = 0 | (int64(buf[0+0]) << 0) | (int64(buf[1+0]) << 8) | (int64(buf[2+0]) << 16) | (int64(buf[3+0]) << 24) | (int64(buf[4+0]) << 32) | (int64(buf[5+0]) << 40) | (int64(buf[6+0]) << 48) | (int64(buf[7+0]) << 56)

	}
	{

		d.To = 0 | (int64(buf[0+8]) << 0) | (int64(buf[1+8]) << 8) | (int64(buf[2+8]) << 16) | (int64(buf[3+8]) << 24) | (int64(buf[4+8]) << 32) | (int64(buf[5+8]) << 40) | (int64(buf[6+8]) << 48) | (int64(buf[7+8]) << 56)

	}
	return i + 16, nil
}

type DeclStmt struct {
	Decl Decl
}

func (d *DeclStmt) Size() (s uint64) {

	{
		s += d.Decl.Size()
	}
	return
}
func (d *DeclStmt) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		nbuf, err := d.Decl.Marshal(buf[0:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	return buf[:i+0], nil
}

func (d *DeclStmt) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		ni, err := d.Decl.Unmarshal(buf[i+0:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	return i + 0, nil
}

type EmptyStmt struct {
	Semicolon int64
	Implicit  bool
}

func (d *EmptyStmt) Size() (s uint64) {

	s += 9
	return
}
func (d *EmptyStmt) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.Semicolon >> 0)

		buf[1+0] = byte(d.Semicolon >> 8)

		buf[2+0] = byte(d.Semicolon >> 16)

		buf[3+0] = byte(d.Semicolon >> 24)

		buf[4+0] = byte(d.Semicolon >> 32)

		buf[5+0] = byte(d.Semicolon >> 40)

		buf[6+0] = byte(d.Semicolon >> 48)

		buf[7+0] = byte(d.Semicolon >> 56)

	}
	{
		if d.Implicit {
			buf[8] = 1
		} else {
			buf[8] = 0
		}
	}
	return buf[:i+9], nil
}

func (d *EmptyStmt) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.Semicolon = 0 | (int64(buf[0+0]) << 0) | (int64(buf[1+0]) << 8) | (int64(buf[2+0]) << 16) | (int64(buf[3+0]) << 24) | (int64(buf[4+0]) << 32) | (int64(buf[5+0]) << 40) | (int64(buf[6+0]) << 48) | (int64(buf[7+0]) << 56)

	}
	{
		d.Implicit = buf[8] == 1
	}
	return i + 9, nil
}

type LabeledStmt struct {
	Label *Ident
	Colon int64
	Stmt  Stmt
}

func (d *LabeledStmt) Size() (s uint64) {

	{
		if d.Label != nil {

			{
				s += (*d.Label).Size()
			}
			s += 0
		}
	}
	{
		s += d.Stmt.Size()
	}
	s += 9
	return
}
func (d *LabeledStmt) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		if d.Label == nil {
			buf[i+0] = 0
		} else {
			buf[i+0] = 1

			{
				nbuf, err := (*d.Label).Marshal(buf[1:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	{

		buf[i+0+1] = byte(d.Colon >> 0)

		buf[i+1+1] = byte(d.Colon >> 8)

		buf[i+2+1] = byte(d.Colon >> 16)

		buf[i+3+1] = byte(d.Colon >> 24)

		buf[i+4+1] = byte(d.Colon >> 32)

		buf[i+5+1] = byte(d.Colon >> 40)

		buf[i+6+1] = byte(d.Colon >> 48)

		buf[i+7+1] = byte(d.Colon >> 56)

	}
	{
		nbuf, err := d.Stmt.Marshal(buf[i+9:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	return buf[:i+9], nil
}

func (d *LabeledStmt) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		if buf[i+0] == 1 {
			if d.Label == nil {
				d.Label = new(Ident)
			}

			{
				ni, err := (*d.Label).Unmarshal(buf[i+1:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Label = nil
		}
	}
	{

		d.Colon = 0 | (int64(buf[i+0+1]) << 0) | (int64(buf[i+1+1]) << 8) | (int64(buf[i+2+1]) << 16) | (int64(buf[i+3+1]) << 24) | (int64(buf[i+4+1]) << 32) | (int64(buf[i+5+1]) << 40) | (int64(buf[i+6+1]) << 48) | (int64(buf[i+7+1]) << 56)

	}
	{
		ni, err := d.Stmt.Unmarshal(buf[i+9:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	return i + 9, nil
}

type ExprStmt struct {
	X Expr
}

func (d *ExprStmt) Size() (s uint64) {

	{
		s += d.X.Size()
	}
	return
}
func (d *ExprStmt) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		nbuf, err := d.X.Marshal(buf[0:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	return buf[:i+0], nil
}

func (d *ExprStmt) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		ni, err := d.X.Unmarshal(buf[i+0:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	return i + 0, nil
}

type SendStmt struct {
	Chan  Expr
	Arrow int64
	Value Expr
}

func (d *SendStmt) Size() (s uint64) {

	{
		s += d.Chan.Size()
	}
	{
		s += d.Value.Size()
	}
	s += 8
	return
}
func (d *SendStmt) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		nbuf, err := d.Chan.Marshal(buf[0:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{

		buf[i+0+0] = byte(d.Arrow >> 0)

		buf[i+1+0] = byte(d.Arrow >> 8)

		buf[i+2+0] = byte(d.Arrow >> 16)

		buf[i+3+0] = byte(d.Arrow >> 24)

		buf[i+4+0] = byte(d.Arrow >> 32)

		buf[i+5+0] = byte(d.Arrow >> 40)

		buf[i+6+0] = byte(d.Arrow >> 48)

		buf[i+7+0] = byte(d.Arrow >> 56)

	}
	{
		nbuf, err := d.Value.Marshal(buf[i+8:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	return buf[:i+8], nil
}

func (d *SendStmt) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		ni, err := d.Chan.Unmarshal(buf[i+0:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{

		d.Arrow = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{
		ni, err := d.Value.Unmarshal(buf[i+8:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	return i + 8, nil
}

type IncDecStmt struct {
	X      Expr
	TokPos int64
	Tok    int64
}

func (d *IncDecStmt) Size() (s uint64) {

	{
		s += d.X.Size()
	}
	s += 16
	return
}
func (d *IncDecStmt) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		nbuf, err := d.X.Marshal(buf[0:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{

		buf[i+0+0] = byte(d.TokPos >> 0)

		buf[i+1+0] = byte(d.TokPos >> 8)

		buf[i+2+0] = byte(d.TokPos >> 16)

		buf[i+3+0] = byte(d.TokPos >> 24)

		buf[i+4+0] = byte(d.TokPos >> 32)

		buf[i+5+0] = byte(d.TokPos >> 40)

		buf[i+6+0] = byte(d.TokPos >> 48)

		buf[i+7+0] = byte(d.TokPos >> 56)

	}
	{

		buf[i+0+8] = byte(d.Tok >> 0)

		buf[i+1+8] = byte(d.Tok >> 8)

		buf[i+2+8] = byte(d.Tok >> 16)

		buf[i+3+8] = byte(d.Tok >> 24)

		buf[i+4+8] = byte(d.Tok >> 32)

		buf[i+5+8] = byte(d.Tok >> 40)

		buf[i+6+8] = byte(d.Tok >> 48)

		buf[i+7+8] = byte(d.Tok >> 56)

	}
	return buf[:i+16], nil
}

func (d *IncDecStmt) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		ni, err := d.X.Unmarshal(buf[i+0:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{

		d.TokPos = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{

		d.Tok = 0 | (int64(buf[i+0+8]) << 0) | (int64(buf[i+1+8]) << 8) | (int64(buf[i+2+8]) << 16) | (int64(buf[i+3+8]) << 24) | (int64(buf[i+4+8]) << 32) | (int64(buf[i+5+8]) << 40) | (int64(buf[i+6+8]) << 48) | (int64(buf[i+7+8]) << 56)

	}
	return i + 16, nil
}

type AssignStmt struct {
	Lhs    []Expr
	TokPos int64
	Tok    int64
	Rhs    []Expr
}

func (d *AssignStmt) Size() (s uint64) {

	{
		l := uint64(len(d.Lhs))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Lhs {

			{
				s += d.Lhs[k0].Size()
			}

		}

	}
	{
		l := uint64(len(d.Rhs))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Rhs {

			{
				s += d.Rhs[k0].Size()
			}

		}

	}
	s += 16
	return
}
func (d *AssignStmt) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Lhs))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		for k0 := range d.Lhs {

			{
				nbuf, err := d.Lhs[k0].Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	{

		buf[i+0+0] = byte(d.TokPos >> 0)

		buf[i+1+0] = byte(d.TokPos >> 8)

		buf[i+2+0] = byte(d.TokPos >> 16)

		buf[i+3+0] = byte(d.TokPos >> 24)

		buf[i+4+0] = byte(d.TokPos >> 32)

		buf[i+5+0] = byte(d.TokPos >> 40)

		buf[i+6+0] = byte(d.TokPos >> 48)

		buf[i+7+0] = byte(d.TokPos >> 56)

	}
	{

		buf[i+0+8] = byte(d.Tok >> 0)

		buf[i+1+8] = byte(d.Tok >> 8)

		buf[i+2+8] = byte(d.Tok >> 16)

		buf[i+3+8] = byte(d.Tok >> 24)

		buf[i+4+8] = byte(d.Tok >> 32)

		buf[i+5+8] = byte(d.Tok >> 40)

		buf[i+6+8] = byte(d.Tok >> 48)

		buf[i+7+8] = byte(d.Tok >> 56)

	}
	{
		l := uint64(len(d.Rhs))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+16] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+16] = byte(t)
			i++

		}
		for k0 := range d.Rhs {

			{
				nbuf, err := d.Rhs[k0].Marshal(buf[i+16:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	return buf[:i+16], nil
}

func (d *AssignStmt) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Lhs)) >= l {
			d.Lhs = d.Lhs[:l]
		} else {
			d.Lhs = make([]Expr, l)
		}
		for k0 := range d.Lhs {

			{
				ni, err := d.Lhs[k0].Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	{

		d.TokPos = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{

		d.Tok = 0 | (int64(buf[i+0+8]) << 0) | (int64(buf[i+1+8]) << 8) | (int64(buf[i+2+8]) << 16) | (int64(buf[i+3+8]) << 24) | (int64(buf[i+4+8]) << 32) | (int64(buf[i+5+8]) << 40) | (int64(buf[i+6+8]) << 48) | (int64(buf[i+7+8]) << 56)

	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+16] & 0x7F)
			for buf[i+16]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+16]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Rhs)) >= l {
			d.Rhs = d.Rhs[:l]
		} else {
			d.Rhs = make([]Expr, l)
		}
		for k0 := range d.Rhs {

			{
				ni, err := d.Rhs[k0].Unmarshal(buf[i+16:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	return i + 16, nil
}

type CallExpr struct {
	Fun      Expr
	Lparen   int64
	Args     []Expr
	Ellipsis int64
	Rparen   int64
}

func (d *CallExpr) Size() (s uint64) {

	{
		s += d.Fun.Size()
	}
	{
		l := uint64(len(d.Args))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Args {

			{
				s += d.Args[k0].Size()
			}

		}

	}
	s += 24
	return
}
func (d *CallExpr) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		nbuf, err := d.Fun.Marshal(buf[0:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{

		buf[i+0+0] = byte(d.Lparen >> 0)

		buf[i+1+0] = byte(d.Lparen >> 8)

		buf[i+2+0] = byte(d.Lparen >> 16)

		buf[i+3+0] = byte(d.Lparen >> 24)

		buf[i+4+0] = byte(d.Lparen >> 32)

		buf[i+5+0] = byte(d.Lparen >> 40)

		buf[i+6+0] = byte(d.Lparen >> 48)

		buf[i+7+0] = byte(d.Lparen >> 56)

	}
	{
		l := uint64(len(d.Args))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+8] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+8] = byte(t)
			i++

		}
		for k0 := range d.Args {

			{
				nbuf, err := d.Args[k0].Marshal(buf[i+8:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	{

		buf[i+0+8] = byte(d.Ellipsis >> 0)

		buf[i+1+8] = byte(d.Ellipsis >> 8)

		buf[i+2+8] = byte(d.Ellipsis >> 16)

		buf[i+3+8] = byte(d.Ellipsis >> 24)

		buf[i+4+8] = byte(d.Ellipsis >> 32)

		buf[i+5+8] = byte(d.Ellipsis >> 40)

		buf[i+6+8] = byte(d.Ellipsis >> 48)

		buf[i+7+8] = byte(d.Ellipsis >> 56)

	}
	{

		buf[i+0+16] = byte(d.Rparen >> 0)

		buf[i+1+16] = byte(d.Rparen >> 8)

		buf[i+2+16] = byte(d.Rparen >> 16)

		buf[i+3+16] = byte(d.Rparen >> 24)

		buf[i+4+16] = byte(d.Rparen >> 32)

		buf[i+5+16] = byte(d.Rparen >> 40)

		buf[i+6+16] = byte(d.Rparen >> 48)

		buf[i+7+16] = byte(d.Rparen >> 56)

	}
	return buf[:i+24], nil
}

func (d *CallExpr) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		ni, err := d.Fun.Unmarshal(buf[i+0:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{

		d.Lparen = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+8] & 0x7F)
			for buf[i+8]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+8]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Args)) >= l {
			d.Args = d.Args[:l]
		} else {
			d.Args = make([]Expr, l)
		}
		for k0 := range d.Args {

			{
				ni, err := d.Args[k0].Unmarshal(buf[i+8:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	{

		d.Ellipsis = 0 | (int64(buf[i+0+8]) << 0) | (int64(buf[i+1+8]) << 8) | (int64(buf[i+2+8]) << 16) | (int64(buf[i+3+8]) << 24) | (int64(buf[i+4+8]) << 32) | (int64(buf[i+5+8]) << 40) | (int64(buf[i+6+8]) << 48) | (int64(buf[i+7+8]) << 56)

	}
	{

		d.Rparen = 0 | (int64(buf[i+0+16]) << 0) | (int64(buf[i+1+16]) << 8) | (int64(buf[i+2+16]) << 16) | (int64(buf[i+3+16]) << 24) | (int64(buf[i+4+16]) << 32) | (int64(buf[i+5+16]) << 40) | (int64(buf[i+6+16]) << 48) | (int64(buf[i+7+16]) << 56)

	}
	return i + 24, nil
}

type GoStmt struct {
	Go   int64
	Call *CallExpr
}

func (d *GoStmt) Size() (s uint64) {

	{
		if d.Call != nil {

			{
				s += (*d.Call).Size()
			}
			s += 0
		}
	}
	s += 9
	return
}
func (d *GoStmt) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.Go >> 0)

		buf[1+0] = byte(d.Go >> 8)

		buf[2+0] = byte(d.Go >> 16)

		buf[3+0] = byte(d.Go >> 24)

		buf[4+0] = byte(d.Go >> 32)

		buf[5+0] = byte(d.Go >> 40)

		buf[6+0] = byte(d.Go >> 48)

		buf[7+0] = byte(d.Go >> 56)

	}
	{
		if d.Call == nil {
			buf[i+8] = 0
		} else {
			buf[i+8] = 1

			{
				nbuf, err := (*d.Call).Marshal(buf[9:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	return buf[:i+9], nil
}

func (d *GoStmt) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.Go = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{
		if buf[i+8] == 1 {
			if d.Call == nil {
				d.Call = new(CallExpr)
			}

			{
				ni, err := (*d.Call).Unmarshal(buf[i+9:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Call = nil
		}
	}
	return i + 9, nil
}

type DeferStmt struct {
	Defer int64
	Call  *CallExpr
}

func (d *DeferStmt) Size() (s uint64) {

	{
		if d.Call != nil {

			{
				s += (*d.Call).Size()
			}
			s += 0
		}
	}
	s += 9
	return
}
func (d *DeferStmt) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.Defer >> 0)

		buf[1+0] = byte(d.Defer >> 8)

		buf[2+0] = byte(d.Defer >> 16)

		buf[3+0] = byte(d.Defer >> 24)

		buf[4+0] = byte(d.Defer >> 32)

		buf[5+0] = byte(d.Defer >> 40)

		buf[6+0] = byte(d.Defer >> 48)

		buf[7+0] = byte(d.Defer >> 56)

	}
	{
		if d.Call == nil {
			buf[i+8] = 0
		} else {
			buf[i+8] = 1

			{
				nbuf, err := (*d.Call).Marshal(buf[9:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	return buf[:i+9], nil
}

func (d *DeferStmt) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.Defer = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{
		if buf[i+8] == 1 {
			if d.Call == nil {
				d.Call = new(CallExpr)
			}

			{
				ni, err := (*d.Call).Unmarshal(buf[i+9:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Call = nil
		}
	}
	return i + 9, nil
}

type ReturnStmt struct {
	Return  int64
	Results []Expr
}

func (d *ReturnStmt) Size() (s uint64) {

	{
		l := uint64(len(d.Results))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Results {

			{
				s += d.Results[k0].Size()
			}

		}

	}
	s += 8
	return
}
func (d *ReturnStmt) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.Return >> 0)

		buf[1+0] = byte(d.Return >> 8)

		buf[2+0] = byte(d.Return >> 16)

		buf[3+0] = byte(d.Return >> 24)

		buf[4+0] = byte(d.Return >> 32)

		buf[5+0] = byte(d.Return >> 40)

		buf[6+0] = byte(d.Return >> 48)

		buf[7+0] = byte(d.Return >> 56)

	}
	{
		l := uint64(len(d.Results))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+8] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+8] = byte(t)
			i++

		}
		for k0 := range d.Results {

			{
				nbuf, err := d.Results[k0].Marshal(buf[i+8:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	return buf[:i+8], nil
}

func (d *ReturnStmt) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.Return = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+8] & 0x7F)
			for buf[i+8]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+8]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Results)) >= l {
			d.Results = d.Results[:l]
		} else {
			d.Results = make([]Expr, l)
		}
		for k0 := range d.Results {

			{
				ni, err := d.Results[k0].Unmarshal(buf[i+8:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	return i + 8, nil
}

type BranchStmt struct {
	TokPos int64
	Tok    int64
	Label  *Ident
}

func (d *BranchStmt) Size() (s uint64) {

	{
		if d.Label != nil {

			{
				s += (*d.Label).Size()
			}
			s += 0
		}
	}
	s += 17
	return
}
func (d *BranchStmt) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.TokPos >> 0)

		buf[1+0] = byte(d.TokPos >> 8)

		buf[2+0] = byte(d.TokPos >> 16)

		buf[3+0] = byte(d.TokPos >> 24)

		buf[4+0] = byte(d.TokPos >> 32)

		buf[5+0] = byte(d.TokPos >> 40)

		buf[6+0] = byte(d.TokPos >> 48)

		buf[7+0] = byte(d.TokPos >> 56)

	}
	{

		buf[0+8] = byte(d.Tok >> 0)

		buf[1+8] = byte(d.Tok >> 8)

		buf[2+8] = byte(d.Tok >> 16)

		buf[3+8] = byte(d.Tok >> 24)

		buf[4+8] = byte(d.Tok >> 32)

		buf[5+8] = byte(d.Tok >> 40)

		buf[6+8] = byte(d.Tok >> 48)

		buf[7+8] = byte(d.Tok >> 56)

	}
	{
		if d.Label == nil {
			buf[i+16] = 0
		} else {
			buf[i+16] = 1

			{
				nbuf, err := (*d.Label).Marshal(buf[17:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	return buf[:i+17], nil
}

func (d *BranchStmt) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.TokPos = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{

		d.Tok = 0 | (int64(buf[i+0+8]) << 0) | (int64(buf[i+1+8]) << 8) | (int64(buf[i+2+8]) << 16) | (int64(buf[i+3+8]) << 24) | (int64(buf[i+4+8]) << 32) | (int64(buf[i+5+8]) << 40) | (int64(buf[i+6+8]) << 48) | (int64(buf[i+7+8]) << 56)

	}
	{
		if buf[i+16] == 1 {
			if d.Label == nil {
				d.Label = new(Ident)
			}

			{
				ni, err := (*d.Label).Unmarshal(buf[i+17:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Label = nil
		}
	}
	return i + 17, nil
}

type IfStmt struct {
	If   int64
	Init Stmt
	Cond Expr
	Body *BlockStmt
	Else Stmt
}

func (d *IfStmt) Size() (s uint64) {

	{
		s += d.Init.Size()
	}
	{
		s += d.Cond.Size()
	}
	{
		if d.Body != nil {

			{
				s += (*d.Body).Size()
			}
			s += 0
		}
	}
	{
		s += d.Else.Size()
	}
	s += 9
	return
}
func (d *IfStmt) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.If >> 0)

		buf[1+0] = byte(d.If >> 8)

		buf[2+0] = byte(d.If >> 16)

		buf[3+0] = byte(d.If >> 24)

		buf[4+0] = byte(d.If >> 32)

		buf[5+0] = byte(d.If >> 40)

		buf[6+0] = byte(d.If >> 48)

		buf[7+0] = byte(d.If >> 56)

	}
	{
		nbuf, err := d.Init.Marshal(buf[8:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{
		nbuf, err := d.Cond.Marshal(buf[i+8:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{
		if d.Body == nil {
			buf[i+8] = 0
		} else {
			buf[i+8] = 1

			{
				nbuf, err := (*d.Body).Marshal(buf[i+9:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	{
		nbuf, err := d.Else.Marshal(buf[i+9:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	return buf[:i+9], nil
}

func (d *IfStmt) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.If = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{
		ni, err := d.Init.Unmarshal(buf[i+8:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{
		ni, err := d.Cond.Unmarshal(buf[i+8:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{
		if buf[i+8] == 1 {
			if d.Body == nil {
				d.Body = new(BlockStmt)
			}

			{
				ni, err := (*d.Body).Unmarshal(buf[i+9:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Body = nil
		}
	}
	{
		ni, err := d.Else.Unmarshal(buf[i+9:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	return i + 9, nil
}

type CaseClause struct {
	Case  int64
	List  []Expr
	Colon int64
	Body  []Stmt
}

func (d *CaseClause) Size() (s uint64) {

	{
		l := uint64(len(d.List))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.List {

			{
				s += d.List[k0].Size()
			}

		}

	}
	{
		l := uint64(len(d.Body))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Body {

			{
				s += d.Body[k0].Size()
			}

		}

	}
	s += 16
	return
}
func (d *CaseClause) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.Case >> 0)

		buf[1+0] = byte(d.Case >> 8)

		buf[2+0] = byte(d.Case >> 16)

		buf[3+0] = byte(d.Case >> 24)

		buf[4+0] = byte(d.Case >> 32)

		buf[5+0] = byte(d.Case >> 40)

		buf[6+0] = byte(d.Case >> 48)

		buf[7+0] = byte(d.Case >> 56)

	}
	{
		l := uint64(len(d.List))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+8] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+8] = byte(t)
			i++

		}
		for k0 := range d.List {

			{
				nbuf, err := d.List[k0].Marshal(buf[i+8:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	{

		buf[i+0+8] = byte(d.Colon >> 0)

		buf[i+1+8] = byte(d.Colon >> 8)

		buf[i+2+8] = byte(d.Colon >> 16)

		buf[i+3+8] = byte(d.Colon >> 24)

		buf[i+4+8] = byte(d.Colon >> 32)

		buf[i+5+8] = byte(d.Colon >> 40)

		buf[i+6+8] = byte(d.Colon >> 48)

		buf[i+7+8] = byte(d.Colon >> 56)

	}
	{
		l := uint64(len(d.Body))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+16] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+16] = byte(t)
			i++

		}
		for k0 := range d.Body {

			{
				nbuf, err := d.Body[k0].Marshal(buf[i+16:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	return buf[:i+16], nil
}

func (d *CaseClause) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.Case = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+8] & 0x7F)
			for buf[i+8]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+8]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.List)) >= l {
			d.List = d.List[:l]
		} else {
			d.List = make([]Expr, l)
		}
		for k0 := range d.List {

			{
				ni, err := d.List[k0].Unmarshal(buf[i+8:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	{

		d.Colon = 0 | (int64(buf[i+0+8]) << 0) | (int64(buf[i+1+8]) << 8) | (int64(buf[i+2+8]) << 16) | (int64(buf[i+3+8]) << 24) | (int64(buf[i+4+8]) << 32) | (int64(buf[i+5+8]) << 40) | (int64(buf[i+6+8]) << 48) | (int64(buf[i+7+8]) << 56)

	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+16] & 0x7F)
			for buf[i+16]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+16]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Body)) >= l {
			d.Body = d.Body[:l]
		} else {
			d.Body = make([]Stmt, l)
		}
		for k0 := range d.Body {

			{
				ni, err := d.Body[k0].Unmarshal(buf[i+16:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	return i + 16, nil
}

type SwitchStmt struct {
	Switch int64
	Init   Stmt
	Tag    Expr
	Body   *BlockStmt
}

func (d *SwitchStmt) Size() (s uint64) {

	{
		s += d.Init.Size()
	}
	{
		s += d.Tag.Size()
	}
	{
		if d.Body != nil {

			{
				s += (*d.Body).Size()
			}
			s += 0
		}
	}
	s += 9
	return
}
func (d *SwitchStmt) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.Switch >> 0)

		buf[1+0] = byte(d.Switch >> 8)

		buf[2+0] = byte(d.Switch >> 16)

		buf[3+0] = byte(d.Switch >> 24)

		buf[4+0] = byte(d.Switch >> 32)

		buf[5+0] = byte(d.Switch >> 40)

		buf[6+0] = byte(d.Switch >> 48)

		buf[7+0] = byte(d.Switch >> 56)

	}
	{
		nbuf, err := d.Init.Marshal(buf[8:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{
		nbuf, err := d.Tag.Marshal(buf[i+8:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{
		if d.Body == nil {
			buf[i+8] = 0
		} else {
			buf[i+8] = 1

			{
				nbuf, err := (*d.Body).Marshal(buf[i+9:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	return buf[:i+9], nil
}

func (d *SwitchStmt) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.Switch = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{
		ni, err := d.Init.Unmarshal(buf[i+8:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{
		ni, err := d.Tag.Unmarshal(buf[i+8:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{
		if buf[i+8] == 1 {
			if d.Body == nil {
				d.Body = new(BlockStmt)
			}

			{
				ni, err := (*d.Body).Unmarshal(buf[i+9:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Body = nil
		}
	}
	return i + 9, nil
}

type TypeSwitchStmt struct {
	Switch int64
	Init   Stmt
	Assign Stmt
	Body   *BlockStmt
}

func (d *TypeSwitchStmt) Size() (s uint64) {

	{
		s += d.Init.Size()
	}
	{
		s += d.Assign.Size()
	}
	{
		if d.Body != nil {

			{
				s += (*d.Body).Size()
			}
			s += 0
		}
	}
	s += 9
	return
}
func (d *TypeSwitchStmt) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.Switch >> 0)

		buf[1+0] = byte(d.Switch >> 8)

		buf[2+0] = byte(d.Switch >> 16)

		buf[3+0] = byte(d.Switch >> 24)

		buf[4+0] = byte(d.Switch >> 32)

		buf[5+0] = byte(d.Switch >> 40)

		buf[6+0] = byte(d.Switch >> 48)

		buf[7+0] = byte(d.Switch >> 56)

	}
	{
		nbuf, err := d.Init.Marshal(buf[8:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{
		nbuf, err := d.Assign.Marshal(buf[i+8:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{
		if d.Body == nil {
			buf[i+8] = 0
		} else {
			buf[i+8] = 1

			{
				nbuf, err := (*d.Body).Marshal(buf[i+9:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	return buf[:i+9], nil
}

func (d *TypeSwitchStmt) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.Switch = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{
		ni, err := d.Init.Unmarshal(buf[i+8:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{
		ni, err := d.Assign.Unmarshal(buf[i+8:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{
		if buf[i+8] == 1 {
			if d.Body == nil {
				d.Body = new(BlockStmt)
			}

			{
				ni, err := (*d.Body).Unmarshal(buf[i+9:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Body = nil
		}
	}
	return i + 9, nil
}

type CommClause struct {
	Case  int64
	Comm  Stmt
	Colon int64
	Body  []Stmt
}

func (d *CommClause) Size() (s uint64) {

	{
		s += d.Comm.Size()
	}
	{
		l := uint64(len(d.Body))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Body {

			{
				s += d.Body[k0].Size()
			}

		}

	}
	s += 16
	return
}
func (d *CommClause) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.Case >> 0)

		buf[1+0] = byte(d.Case >> 8)

		buf[2+0] = byte(d.Case >> 16)

		buf[3+0] = byte(d.Case >> 24)

		buf[4+0] = byte(d.Case >> 32)

		buf[5+0] = byte(d.Case >> 40)

		buf[6+0] = byte(d.Case >> 48)

		buf[7+0] = byte(d.Case >> 56)

	}
	{
		nbuf, err := d.Comm.Marshal(buf[8:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{

		buf[i+0+8] = byte(d.Colon >> 0)

		buf[i+1+8] = byte(d.Colon >> 8)

		buf[i+2+8] = byte(d.Colon >> 16)

		buf[i+3+8] = byte(d.Colon >> 24)

		buf[i+4+8] = byte(d.Colon >> 32)

		buf[i+5+8] = byte(d.Colon >> 40)

		buf[i+6+8] = byte(d.Colon >> 48)

		buf[i+7+8] = byte(d.Colon >> 56)

	}
	{
		l := uint64(len(d.Body))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+16] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+16] = byte(t)
			i++

		}
		for k0 := range d.Body {

			{
				nbuf, err := d.Body[k0].Marshal(buf[i+16:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	return buf[:i+16], nil
}

func (d *CommClause) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.Case = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{
		ni, err := d.Comm.Unmarshal(buf[i+8:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{

		d.Colon = 0 | (int64(buf[i+0+8]) << 0) | (int64(buf[i+1+8]) << 8) | (int64(buf[i+2+8]) << 16) | (int64(buf[i+3+8]) << 24) | (int64(buf[i+4+8]) << 32) | (int64(buf[i+5+8]) << 40) | (int64(buf[i+6+8]) << 48) | (int64(buf[i+7+8]) << 56)

	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+16] & 0x7F)
			for buf[i+16]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+16]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Body)) >= l {
			d.Body = d.Body[:l]
		} else {
			d.Body = make([]Stmt, l)
		}
		for k0 := range d.Body {

			{
				ni, err := d.Body[k0].Unmarshal(buf[i+16:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	return i + 16, nil
}

type SelectStmt struct {
	Select int64
	Body   *BlockStmt
}

func (d *SelectStmt) Size() (s uint64) {

	{
		if d.Body != nil {

			{
				s += (*d.Body).Size()
			}
			s += 0
		}
	}
	s += 9
	return
}
func (d *SelectStmt) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.Select >> 0)

		buf[1+0] = byte(d.Select >> 8)

		buf[2+0] = byte(d.Select >> 16)

		buf[3+0] = byte(d.Select >> 24)

		buf[4+0] = byte(d.Select >> 32)

		buf[5+0] = byte(d.Select >> 40)

		buf[6+0] = byte(d.Select >> 48)

		buf[7+0] = byte(d.Select >> 56)

	}
	{
		if d.Body == nil {
			buf[i+8] = 0
		} else {
			buf[i+8] = 1

			{
				nbuf, err := (*d.Body).Marshal(buf[9:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	return buf[:i+9], nil
}

func (d *SelectStmt) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.Select = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{
		if buf[i+8] == 1 {
			if d.Body == nil {
				d.Body = new(BlockStmt)
			}

			{
				ni, err := (*d.Body).Unmarshal(buf[i+9:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Body = nil
		}
	}
	return i + 9, nil
}

type ForStmt struct {
	For  int64
	Init Stmt
	Cond Expr
	Post Stmt
	Body *BlockStmt
}

func (d *ForStmt) Size() (s uint64) {

	{
		s += d.Init.Size()
	}
	{
		s += d.Cond.Size()
	}
	{
		s += d.Post.Size()
	}
	{
		if d.Body != nil {

			{
				s += (*d.Body).Size()
			}
			s += 0
		}
	}
	s += 9
	return
}
func (d *ForStmt) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.For >> 0)

		buf[1+0] = byte(d.For >> 8)

		buf[2+0] = byte(d.For >> 16)

		buf[3+0] = byte(d.For >> 24)

		buf[4+0] = byte(d.For >> 32)

		buf[5+0] = byte(d.For >> 40)

		buf[6+0] = byte(d.For >> 48)

		buf[7+0] = byte(d.For >> 56)

	}
	{
		nbuf, err := d.Init.Marshal(buf[8:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{
		nbuf, err := d.Cond.Marshal(buf[i+8:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{
		nbuf, err := d.Post.Marshal(buf[i+8:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{
		if d.Body == nil {
			buf[i+8] = 0
		} else {
			buf[i+8] = 1

			{
				nbuf, err := (*d.Body).Marshal(buf[i+9:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	return buf[:i+9], nil
}

func (d *ForStmt) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.For = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{
		ni, err := d.Init.Unmarshal(buf[i+8:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{
		ni, err := d.Cond.Unmarshal(buf[i+8:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{
		ni, err := d.Post.Unmarshal(buf[i+8:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{
		if buf[i+8] == 1 {
			if d.Body == nil {
				d.Body = new(BlockStmt)
			}

			{
				ni, err := (*d.Body).Unmarshal(buf[i+9:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Body = nil
		}
	}
	return i + 9, nil
}

type RangeStmt struct {
	For    int64
	Key    Expr
	Value  Expr
	TokPos int64
	Tok    int64
	Range  int64
	X      Expr
	Body   *BlockStmt
}

func (d *RangeStmt) Size() (s uint64) {

	{
		s += d.Key.Size()
	}
	{
		s += d.Value.Size()
	}
	{
		s += d.X.Size()
	}
	{
		if d.Body != nil {

			{
				s += (*d.Body).Size()
			}
			s += 0
		}
	}
	s += 33
	return
}
func (d *RangeStmt) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.For >> 0)

		buf[1+0] = byte(d.For >> 8)

		buf[2+0] = byte(d.For >> 16)

		buf[3+0] = byte(d.For >> 24)

		buf[4+0] = byte(d.For >> 32)

		buf[5+0] = byte(d.For >> 40)

		buf[6+0] = byte(d.For >> 48)

		buf[7+0] = byte(d.For >> 56)

	}
	{
		nbuf, err := d.Key.Marshal(buf[8:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{
		nbuf, err := d.Value.Marshal(buf[i+8:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{

		buf[i+0+8] = byte(d.TokPos >> 0)

		buf[i+1+8] = byte(d.TokPos >> 8)

		buf[i+2+8] = byte(d.TokPos >> 16)

		buf[i+3+8] = byte(d.TokPos >> 24)

		buf[i+4+8] = byte(d.TokPos >> 32)

		buf[i+5+8] = byte(d.TokPos >> 40)

		buf[i+6+8] = byte(d.TokPos >> 48)

		buf[i+7+8] = byte(d.TokPos >> 56)

	}
	{

		buf[i+0+16] = byte(d.Tok >> 0)

		buf[i+1+16] = byte(d.Tok >> 8)

		buf[i+2+16] = byte(d.Tok >> 16)

		buf[i+3+16] = byte(d.Tok >> 24)

		buf[i+4+16] = byte(d.Tok >> 32)

		buf[i+5+16] = byte(d.Tok >> 40)

		buf[i+6+16] = byte(d.Tok >> 48)

		buf[i+7+16] = byte(d.Tok >> 56)

	}
	{

		buf[i+0+24] = byte(d.Range >> 0)

		buf[i+1+24] = byte(d.Range >> 8)

		buf[i+2+24] = byte(d.Range >> 16)

		buf[i+3+24] = byte(d.Range >> 24)

		buf[i+4+24] = byte(d.Range >> 32)

		buf[i+5+24] = byte(d.Range >> 40)

		buf[i+6+24] = byte(d.Range >> 48)

		buf[i+7+24] = byte(d.Range >> 56)

	}
	{
		nbuf, err := d.X.Marshal(buf[i+32:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{
		if d.Body == nil {
			buf[i+32] = 0
		} else {
			buf[i+32] = 1

			{
				nbuf, err := (*d.Body).Marshal(buf[i+33:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	return buf[:i+33], nil
}

func (d *RangeStmt) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.For = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{
		ni, err := d.Key.Unmarshal(buf[i+8:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{
		ni, err := d.Value.Unmarshal(buf[i+8:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{

		d.TokPos = 0 | (int64(buf[i+0+8]) << 0) | (int64(buf[i+1+8]) << 8) | (int64(buf[i+2+8]) << 16) | (int64(buf[i+3+8]) << 24) | (int64(buf[i+4+8]) << 32) | (int64(buf[i+5+8]) << 40) | (int64(buf[i+6+8]) << 48) | (int64(buf[i+7+8]) << 56)

	}
	{

		d.Tok = 0 | (int64(buf[i+0+16]) << 0) | (int64(buf[i+1+16]) << 8) | (int64(buf[i+2+16]) << 16) | (int64(buf[i+3+16]) << 24) | (int64(buf[i+4+16]) << 32) | (int64(buf[i+5+16]) << 40) | (int64(buf[i+6+16]) << 48) | (int64(buf[i+7+16]) << 56)

	}
	{

		d.Range = 0 | (int64(buf[i+0+24]) << 0) | (int64(buf[i+1+24]) << 8) | (int64(buf[i+2+24]) << 16) | (int64(buf[i+3+24]) << 24) | (int64(buf[i+4+24]) << 32) | (int64(buf[i+5+24]) << 40) | (int64(buf[i+6+24]) << 48) | (int64(buf[i+7+24]) << 56)

	}
	{
		ni, err := d.X.Unmarshal(buf[i+32:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{
		if buf[i+32] == 1 {
			if d.Body == nil {
				d.Body = new(BlockStmt)
			}

			{
				ni, err := (*d.Body).Unmarshal(buf[i+33:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Body = nil
		}
	}
	return i + 33, nil
}

type Stmt struct {
	Kind interface{}
}

func (d *Stmt) Size() (s uint64) {

	{
		var v uint64
		switch d.Kind.(type) {

		case BadStmt:
			v = 0 + 1

		case DeclStmt:
			v = 1 + 1

		case EmptyStmt:
			v = 2 + 1

		case LabeledStmt:
			v = 3 + 1

		case ExprStmt:
			v = 4 + 1

		case SendStmt:
			v = 5 + 1

		case IncDecStmt:
			v = 6 + 1

		case AssignStmt:
			v = 7 + 1

		case GoStmt:
			v = 8 + 1

		case DeferStmt:
			v = 9 + 1

		case ReturnStmt:
			v = 10 + 1

		case BranchStmt:
			v = 11 + 1

		case BlockStmt:
			v = 12 + 1

		case IfStmt:
			v = 13 + 1

		case CaseClause:
			v = 14 + 1

		case SwitchStmt:
			v = 15 + 1

		case TypeSwitchStmt:
			v = 16 + 1

		case CommClause:
			v = 17 + 1

		case SelectStmt:
			v = 18 + 1

		case ForStmt:
			v = 19 + 1

		case RangeStmt:
			v = 20 + 1

		}

		{

			t := v
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		switch tt := d.Kind.(type) {

		case BadStmt:

			{
				s += tt.Size()
			}

		case DeclStmt:

			{
				s += tt.Size()
			}

		case EmptyStmt:

			{
				s += tt.Size()
			}

		case LabeledStmt:

			{
				s += tt.Size()
			}

		case ExprStmt:

			{
				s += tt.Size()
			}

		case SendStmt:

			{
				s += tt.Size()
			}

		case IncDecStmt:

			{
				s += tt.Size()
			}

		case AssignStmt:

			{
				s += tt.Size()
			}

		case GoStmt:

			{
				s += tt.Size()
			}

		case DeferStmt:

			{
				s += tt.Size()
			}

		case ReturnStmt:

			{
				s += tt.Size()
			}

		case BranchStmt:

			{
				s += tt.Size()
			}

		case BlockStmt:

			{
				s += tt.Size()
			}

		case IfStmt:

			{
				s += tt.Size()
			}

		case CaseClause:

			{
				s += tt.Size()
			}

		case SwitchStmt:

			{
				s += tt.Size()
			}

		case TypeSwitchStmt:

			{
				s += tt.Size()
			}

		case CommClause:

			{
				s += tt.Size()
			}

		case SelectStmt:

			{
				s += tt.Size()
			}

		case ForStmt:

			{
				s += tt.Size()
			}

		case RangeStmt:

			{
				s += tt.Size()
			}

		}
	}
	return
}
func (d *Stmt) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		var v uint64
		switch d.Kind.(type) {

		case BadStmt:
			v = 0 + 1

		case DeclStmt:
			v = 1 + 1

		case EmptyStmt:
			v = 2 + 1

		case LabeledStmt:
			v = 3 + 1

		case ExprStmt:
			v = 4 + 1

		case SendStmt:
			v = 5 + 1

		case IncDecStmt:
			v = 6 + 1

		case AssignStmt:
			v = 7 + 1

		case GoStmt:
			v = 8 + 1

		case DeferStmt:
			v = 9 + 1

		case ReturnStmt:
			v = 10 + 1

		case BranchStmt:
			v = 11 + 1

		case BlockStmt:
			v = 12 + 1

		case IfStmt:
			v = 13 + 1

		case CaseClause:
			v = 14 + 1

		case SwitchStmt:
			v = 15 + 1

		case TypeSwitchStmt:
			v = 16 + 1

		case CommClause:
			v = 17 + 1

		case SelectStmt:
			v = 18 + 1

		case ForStmt:
			v = 19 + 1

		case RangeStmt:
			v = 20 + 1

		}

		{

			t := uint64(v)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		switch tt := d.Kind.(type) {

		case BadStmt:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case DeclStmt:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case EmptyStmt:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case LabeledStmt:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case ExprStmt:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case SendStmt:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case IncDecStmt:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case AssignStmt:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case GoStmt:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case DeferStmt:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case ReturnStmt:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case BranchStmt:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case BlockStmt:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case IfStmt:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case CaseClause:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case SwitchStmt:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case TypeSwitchStmt:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case CommClause:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case SelectStmt:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case ForStmt:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case RangeStmt:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	return buf[:i+0], nil
}

func (d *Stmt) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		v := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			v = t

		}
		switch v {

		case 0 + 1:
			var tt BadStmt

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 1 + 1:
			var tt DeclStmt

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 2 + 1:
			var tt EmptyStmt

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 3 + 1:
			var tt LabeledStmt

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 4 + 1:
			var tt ExprStmt

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 5 + 1:
			var tt SendStmt

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 6 + 1:
			var tt IncDecStmt

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 7 + 1:
			var tt AssignStmt

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 8 + 1:
			var tt GoStmt

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 9 + 1:
			var tt DeferStmt

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 10 + 1:
			var tt ReturnStmt

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 11 + 1:
			var tt BranchStmt

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 12 + 1:
			var tt BlockStmt

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 13 + 1:
			var tt IfStmt

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 14 + 1:
			var tt CaseClause

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 15 + 1:
			var tt SwitchStmt

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 16 + 1:
			var tt TypeSwitchStmt

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 17 + 1:
			var tt CommClause

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 18 + 1:
			var tt SelectStmt

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 19 + 1:
			var tt ForStmt

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 20 + 1:
			var tt RangeStmt

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		default:
			d.Kind = nil
		}
	}
	return i + 0, nil
}

type BlockStmt struct {
	Lbrace int64
	List   []Stmt
	Rbrace int64
}

func (d *BlockStmt) Size() (s uint64) {

	{
		l := uint64(len(d.List))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.List {

			{
				s += d.List[k0].Size()
			}

		}

	}
	s += 16
	return
}
func (d *BlockStmt) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.Lbrace >> 0)

		buf[1+0] = byte(d.Lbrace >> 8)

		buf[2+0] = byte(d.Lbrace >> 16)

		buf[3+0] = byte(d.Lbrace >> 24)

		buf[4+0] = byte(d.Lbrace >> 32)

		buf[5+0] = byte(d.Lbrace >> 40)

		buf[6+0] = byte(d.Lbrace >> 48)

		buf[7+0] = byte(d.Lbrace >> 56)

	}
	{
		l := uint64(len(d.List))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+8] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+8] = byte(t)
			i++

		}
		for k0 := range d.List {

			{
				nbuf, err := d.List[k0].Marshal(buf[i+8:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	{

		buf[i+0+8] = byte(d.Rbrace >> 0)

		buf[i+1+8] = byte(d.Rbrace >> 8)

		buf[i+2+8] = byte(d.Rbrace >> 16)

		buf[i+3+8] = byte(d.Rbrace >> 24)

		buf[i+4+8] = byte(d.Rbrace >> 32)

		buf[i+5+8] = byte(d.Rbrace >> 40)

		buf[i+6+8] = byte(d.Rbrace >> 48)

		buf[i+7+8] = byte(d.Rbrace >> 56)

	}
	return buf[:i+16], nil
}

func (d *BlockStmt) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.Lbrace = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+8] & 0x7F)
			for buf[i+8]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+8]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.List)) >= l {
			d.List = d.List[:l]
		} else {
			d.List = make([]Stmt, l)
		}
		for k0 := range d.List {

			{
				ni, err := d.List[k0].Unmarshal(buf[i+8:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	{

		d.Rbrace = 0 | (int64(buf[i+0+8]) << 0) | (int64(buf[i+1+8]) << 8) | (int64(buf[i+2+8]) << 16) | (int64(buf[i+3+8]) << 24) | (int64(buf[i+4+8]) << 32) | (int64(buf[i+5+8]) << 40) | (int64(buf[i+6+8]) << 48) | (int64(buf[i+7+8]) << 56)

	}
	return i + 16, nil
}

type FuncLit struct {
	Type *FuncType
	Body *BlockStmt
}

func (d *FuncLit) Size() (s uint64) {

	{
		if d.Type != nil {

			{
				s += (*d.Type).Size()
			}
			s += 0
		}
	}
	{
		if d.Body != nil {

			{
				s += (*d.Body).Size()
			}
			s += 0
		}
	}
	s += 2
	return
}
func (d *FuncLit) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		if d.Type == nil {
			buf[i+0] = 0
		} else {
			buf[i+0] = 1

			{
				nbuf, err := (*d.Type).Marshal(buf[1:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	{
		if d.Body == nil {
			buf[i+1] = 0
		} else {
			buf[i+1] = 1

			{
				nbuf, err := (*d.Body).Marshal(buf[i+2:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	return buf[:i+2], nil
}

func (d *FuncLit) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		if buf[i+0] == 1 {
			if d.Type == nil {
				d.Type = new(FuncType)
			}

			{
				ni, err := (*d.Type).Unmarshal(buf[i+1:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Type = nil
		}
	}
	{
		if buf[i+1] == 1 {
			if d.Body == nil {
				d.Body = new(BlockStmt)
			}

			{
				ni, err := (*d.Body).Unmarshal(buf[i+2:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Body = nil
		}
	}
	return i + 2, nil
}

type CompositeLit struct {
	Type       Expr
	Lbrace     int64
	Elts       []Expr
	Rbrace     int64
	Incomplete bool
}

func (d *CompositeLit) Size() (s uint64) {

	{
		s += d.Type.Size()
	}
	{
		l := uint64(len(d.Elts))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Elts {

			{
				s += d.Elts[k0].Size()
			}

		}

	}
	s += 17
	return
}
func (d *CompositeLit) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		nbuf, err := d.Type.Marshal(buf[0:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{

		buf[i+0+0] = byte(d.Lbrace >> 0)

		buf[i+1+0] = byte(d.Lbrace >> 8)

		buf[i+2+0] = byte(d.Lbrace >> 16)

		buf[i+3+0] = byte(d.Lbrace >> 24)

		buf[i+4+0] = byte(d.Lbrace >> 32)

		buf[i+5+0] = byte(d.Lbrace >> 40)

		buf[i+6+0] = byte(d.Lbrace >> 48)

		buf[i+7+0] = byte(d.Lbrace >> 56)

	}
	{
		l := uint64(len(d.Elts))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+8] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+8] = byte(t)
			i++

		}
		for k0 := range d.Elts {

			{
				nbuf, err := d.Elts[k0].Marshal(buf[i+8:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	{

		buf[i+0+8] = byte(d.Rbrace >> 0)

		buf[i+1+8] = byte(d.Rbrace >> 8)

		buf[i+2+8] = byte(d.Rbrace >> 16)

		buf[i+3+8] = byte(d.Rbrace >> 24)

		buf[i+4+8] = byte(d.Rbrace >> 32)

		buf[i+5+8] = byte(d.Rbrace >> 40)

		buf[i+6+8] = byte(d.Rbrace >> 48)

		buf[i+7+8] = byte(d.Rbrace >> 56)

	}
	{
		if d.Incomplete {
			buf[i+16] = 1
		} else {
			buf[i+16] = 0
		}
	}
	return buf[:i+17], nil
}

func (d *CompositeLit) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		ni, err := d.Type.Unmarshal(buf[i+0:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{

		d.Lbrace = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+8] & 0x7F)
			for buf[i+8]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+8]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Elts)) >= l {
			d.Elts = d.Elts[:l]
		} else {
			d.Elts = make([]Expr, l)
		}
		for k0 := range d.Elts {

			{
				ni, err := d.Elts[k0].Unmarshal(buf[i+8:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	{

		d.Rbrace = 0 | (int64(buf[i+0+8]) << 0) | (int64(buf[i+1+8]) << 8) | (int64(buf[i+2+8]) << 16) | (int64(buf[i+3+8]) << 24) | (int64(buf[i+4+8]) << 32) | (int64(buf[i+5+8]) << 40) | (int64(buf[i+6+8]) << 48) | (int64(buf[i+7+8]) << 56)

	}
	{
		d.Incomplete = buf[i+16] == 1
	}
	return i + 17, nil
}

type ParenExpr struct {
	Lparen int64
	X      Expr
	Rparen int64
}

func (d *ParenExpr) Size() (s uint64) {

	{
		s += d.X.Size()
	}
	s += 16
	return
}
func (d *ParenExpr) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.Lparen >> 0)

		buf[1+0] = byte(d.Lparen >> 8)

		buf[2+0] = byte(d.Lparen >> 16)

		buf[3+0] = byte(d.Lparen >> 24)

		buf[4+0] = byte(d.Lparen >> 32)

		buf[5+0] = byte(d.Lparen >> 40)

		buf[6+0] = byte(d.Lparen >> 48)

		buf[7+0] = byte(d.Lparen >> 56)

	}
	{
		nbuf, err := d.X.Marshal(buf[8:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{

		buf[i+0+8] = byte(d.Rparen >> 0)

		buf[i+1+8] = byte(d.Rparen >> 8)

		buf[i+2+8] = byte(d.Rparen >> 16)

		buf[i+3+8] = byte(d.Rparen >> 24)

		buf[i+4+8] = byte(d.Rparen >> 32)

		buf[i+5+8] = byte(d.Rparen >> 40)

		buf[i+6+8] = byte(d.Rparen >> 48)

		buf[i+7+8] = byte(d.Rparen >> 56)

	}
	return buf[:i+16], nil
}

func (d *ParenExpr) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.Lparen = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{
		ni, err := d.X.Unmarshal(buf[i+8:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{

		d.Rparen = 0 | (int64(buf[i+0+8]) << 0) | (int64(buf[i+1+8]) << 8) | (int64(buf[i+2+8]) << 16) | (int64(buf[i+3+8]) << 24) | (int64(buf[i+4+8]) << 32) | (int64(buf[i+5+8]) << 40) | (int64(buf[i+6+8]) << 48) | (int64(buf[i+7+8]) << 56)

	}
	return i + 16, nil
}

type SelectorExpr struct {
	X   Expr
	Sel *Ident
}

func (d *SelectorExpr) Size() (s uint64) {

	{
		s += d.X.Size()
	}
	{
		if d.Sel != nil {

			{
				s += (*d.Sel).Size()
			}
			s += 0
		}
	}
	s += 1
	return
}
func (d *SelectorExpr) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		nbuf, err := d.X.Marshal(buf[0:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{
		if d.Sel == nil {
			buf[i+0] = 0
		} else {
			buf[i+0] = 1

			{
				nbuf, err := (*d.Sel).Marshal(buf[i+1:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	return buf[:i+1], nil
}

func (d *SelectorExpr) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		ni, err := d.X.Unmarshal(buf[i+0:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{
		if buf[i+0] == 1 {
			if d.Sel == nil {
				d.Sel = new(Ident)
			}

			{
				ni, err := (*d.Sel).Unmarshal(buf[i+1:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Sel = nil
		}
	}
	return i + 1, nil
}

type IndexExpr struct {
	X      Expr
	Lbrack int64
	Index  Expr
	Rbrack int64
}

func (d *IndexExpr) Size() (s uint64) {

	{
		s += d.X.Size()
	}
	{
		s += d.Index.Size()
	}
	s += 16
	return
}
func (d *IndexExpr) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		nbuf, err := d.X.Marshal(buf[0:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{

		buf[i+0+0] = byte(d.Lbrack >> 0)

		buf[i+1+0] = byte(d.Lbrack >> 8)

		buf[i+2+0] = byte(d.Lbrack >> 16)

		buf[i+3+0] = byte(d.Lbrack >> 24)

		buf[i+4+0] = byte(d.Lbrack >> 32)

		buf[i+5+0] = byte(d.Lbrack >> 40)

		buf[i+6+0] = byte(d.Lbrack >> 48)

		buf[i+7+0] = byte(d.Lbrack >> 56)

	}
	{
		nbuf, err := d.Index.Marshal(buf[i+8:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{

		buf[i+0+8] = byte(d.Rbrack >> 0)

		buf[i+1+8] = byte(d.Rbrack >> 8)

		buf[i+2+8] = byte(d.Rbrack >> 16)

		buf[i+3+8] = byte(d.Rbrack >> 24)

		buf[i+4+8] = byte(d.Rbrack >> 32)

		buf[i+5+8] = byte(d.Rbrack >> 40)

		buf[i+6+8] = byte(d.Rbrack >> 48)

		buf[i+7+8] = byte(d.Rbrack >> 56)

	}
	return buf[:i+16], nil
}

func (d *IndexExpr) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		ni, err := d.X.Unmarshal(buf[i+0:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{

		d.Lbrack = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{
		ni, err := d.Index.Unmarshal(buf[i+8:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{

		d.Rbrack = 0 | (int64(buf[i+0+8]) << 0) | (int64(buf[i+1+8]) << 8) | (int64(buf[i+2+8]) << 16) | (int64(buf[i+3+8]) << 24) | (int64(buf[i+4+8]) << 32) | (int64(buf[i+5+8]) << 40) | (int64(buf[i+6+8]) << 48) | (int64(buf[i+7+8]) << 56)

	}
	return i + 16, nil
}

type IndexListExpr struct {
	X       Expr
	Lbrack  int64
	Indices []Expr
	Rbrack  int64
}

func (d *IndexListExpr) Size() (s uint64) {

	{
		s += d.X.Size()
	}
	{
		l := uint64(len(d.Indices))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Indices {

			{
				s += d.Indices[k0].Size()
			}

		}

	}
	s += 16
	return
}
func (d *IndexListExpr) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		nbuf, err := d.X.Marshal(buf[0:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{

		buf[i+0+0] = byte(d.Lbrack >> 0)

		buf[i+1+0] = byte(d.Lbrack >> 8)

		buf[i+2+0] = byte(d.Lbrack >> 16)

		buf[i+3+0] = byte(d.Lbrack >> 24)

		buf[i+4+0] = byte(d.Lbrack >> 32)

		buf[i+5+0] = byte(d.Lbrack >> 40)

		buf[i+6+0] = byte(d.Lbrack >> 48)

		buf[i+7+0] = byte(d.Lbrack >> 56)

	}
	{
		l := uint64(len(d.Indices))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+8] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+8] = byte(t)
			i++

		}
		for k0 := range d.Indices {

			{
				nbuf, err := d.Indices[k0].Marshal(buf[i+8:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	{

		buf[i+0+8] = byte(d.Rbrack >> 0)

		buf[i+1+8] = byte(d.Rbrack >> 8)

		buf[i+2+8] = byte(d.Rbrack >> 16)

		buf[i+3+8] = byte(d.Rbrack >> 24)

		buf[i+4+8] = byte(d.Rbrack >> 32)

		buf[i+5+8] = byte(d.Rbrack >> 40)

		buf[i+6+8] = byte(d.Rbrack >> 48)

		buf[i+7+8] = byte(d.Rbrack >> 56)

	}
	return buf[:i+16], nil
}

func (d *IndexListExpr) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		ni, err := d.X.Unmarshal(buf[i+0:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{

		d.Lbrack = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+8] & 0x7F)
			for buf[i+8]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+8]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Indices)) >= l {
			d.Indices = d.Indices[:l]
		} else {
			d.Indices = make([]Expr, l)
		}
		for k0 := range d.Indices {

			{
				ni, err := d.Indices[k0].Unmarshal(buf[i+8:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	{

		d.Rbrack = 0 | (int64(buf[i+0+8]) << 0) | (int64(buf[i+1+8]) << 8) | (int64(buf[i+2+8]) << 16) | (int64(buf[i+3+8]) << 24) | (int64(buf[i+4+8]) << 32) | (int64(buf[i+5+8]) << 40) | (int64(buf[i+6+8]) << 48) | (int64(buf[i+7+8]) << 56)

	}
	return i + 16, nil
}

type SliceExpr struct {
	X      Expr
	Lbrack int64
	Low    Expr
	High   Expr
	Max    Expr
	Slice3 bool
	Rbrack int64
}

func (d *SliceExpr) Size() (s uint64) {

	{
		s += d.X.Size()
	}
	{
		s += d.Low.Size()
	}
	{
		s += d.High.Size()
	}
	{
		s += d.Max.Size()
	}
	s += 17
	return
}
func (d *SliceExpr) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		nbuf, err := d.X.Marshal(buf[0:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{

		buf[i+0+0] = byte(d.Lbrack >> 0)

		buf[i+1+0] = byte(d.Lbrack >> 8)

		buf[i+2+0] = byte(d.Lbrack >> 16)

		buf[i+3+0] = byte(d.Lbrack >> 24)

		buf[i+4+0] = byte(d.Lbrack >> 32)

		buf[i+5+0] = byte(d.Lbrack >> 40)

		buf[i+6+0] = byte(d.Lbrack >> 48)

		buf[i+7+0] = byte(d.Lbrack >> 56)

	}
	{
		nbuf, err := d.Low.Marshal(buf[i+8:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{
		nbuf, err := d.High.Marshal(buf[i+8:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{
		nbuf, err := d.Max.Marshal(buf[i+8:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{
		if d.Slice3 {
			buf[i+8] = 1
		} else {
			buf[i+8] = 0
		}
	}
	{

		buf[i+0+9] = byte(d.Rbrack >> 0)

		buf[i+1+9] = byte(d.Rbrack >> 8)

		buf[i+2+9] = byte(d.Rbrack >> 16)

		buf[i+3+9] = byte(d.Rbrack >> 24)

		buf[i+4+9] = byte(d.Rbrack >> 32)

		buf[i+5+9] = byte(d.Rbrack >> 40)

		buf[i+6+9] = byte(d.Rbrack >> 48)

		buf[i+7+9] = byte(d.Rbrack >> 56)

	}
	return buf[:i+17], nil
}

func (d *SliceExpr) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		ni, err := d.X.Unmarshal(buf[i+0:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{

		d.Lbrack = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{
		ni, err := d.Low.Unmarshal(buf[i+8:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{
		ni, err := d.High.Unmarshal(buf[i+8:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{
		ni, err := d.Max.Unmarshal(buf[i+8:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{
		d.Slice3 = buf[i+8] == 1
	}
	{

		d.Rbrack = 0 | (int64(buf[i+0+9]) << 0) | (int64(buf[i+1+9]) << 8) | (int64(buf[i+2+9]) << 16) | (int64(buf[i+3+9]) << 24) | (int64(buf[i+4+9]) << 32) | (int64(buf[i+5+9]) << 40) | (int64(buf[i+6+9]) << 48) | (int64(buf[i+7+9]) << 56)

	}
	return i + 17, nil
}

type TypeAssertExpr struct {
	X      Expr
	Lparen int64
	Type   Expr
	Rparen int64
}

func (d *TypeAssertExpr) Size() (s uint64) {

	{
		s += d.X.Size()
	}
	{
		s += d.Type.Size()
	}
	s += 16
	return
}
func (d *TypeAssertExpr) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		nbuf, err := d.X.Marshal(buf[0:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{

		buf[i+0+0] = byte(d.Lparen >> 0)

		buf[i+1+0] = byte(d.Lparen >> 8)

		buf[i+2+0] = byte(d.Lparen >> 16)

		buf[i+3+0] = byte(d.Lparen >> 24)

		buf[i+4+0] = byte(d.Lparen >> 32)

		buf[i+5+0] = byte(d.Lparen >> 40)

		buf[i+6+0] = byte(d.Lparen >> 48)

		buf[i+7+0] = byte(d.Lparen >> 56)

	}
	{
		nbuf, err := d.Type.Marshal(buf[i+8:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{

		buf[i+0+8] = byte(d.Rparen >> 0)

		buf[i+1+8] = byte(d.Rparen >> 8)

		buf[i+2+8] = byte(d.Rparen >> 16)

		buf[i+3+8] = byte(d.Rparen >> 24)

		buf[i+4+8] = byte(d.Rparen >> 32)

		buf[i+5+8] = byte(d.Rparen >> 40)

		buf[i+6+8] = byte(d.Rparen >> 48)

		buf[i+7+8] = byte(d.Rparen >> 56)

	}
	return buf[:i+16], nil
}

func (d *TypeAssertExpr) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		ni, err := d.X.Unmarshal(buf[i+0:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{

		d.Lparen = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{
		ni, err := d.Type.Unmarshal(buf[i+8:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{

		d.Rparen = 0 | (int64(buf[i+0+8]) << 0) | (int64(buf[i+1+8]) << 8) | (int64(buf[i+2+8]) << 16) | (int64(buf[i+3+8]) << 24) | (int64(buf[i+4+8]) << 32) | (int64(buf[i+5+8]) << 40) | (int64(buf[i+6+8]) << 48) | (int64(buf[i+7+8]) << 56)

	}
	return i + 16, nil
}

type StarExpr struct {
	Star int64
	X    Expr
}

func (d *StarExpr) Size() (s uint64) {

	{
		s += d.X.Size()
	}
	s += 8
	return
}
func (d *StarExpr) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.Star >> 0)

		buf[1+0] = byte(d.Star >> 8)

		buf[2+0] = byte(d.Star >> 16)

		buf[3+0] = byte(d.Star >> 24)

		buf[4+0] = byte(d.Star >> 32)

		buf[5+0] = byte(d.Star >> 40)

		buf[6+0] = byte(d.Star >> 48)

		buf[7+0] = byte(d.Star >> 56)

	}
	{
		nbuf, err := d.X.Marshal(buf[8:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	return buf[:i+8], nil
}

func (d *StarExpr) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.Star = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{
		ni, err := d.X.Unmarshal(buf[i+8:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	return i + 8, nil
}

type UnaryExpr struct {
	OpPos int64
	Op    int64
	X     Expr
}

func (d *UnaryExpr) Size() (s uint64) {

	{
		s += d.X.Size()
	}
	s += 16
	return
}
func (d *UnaryExpr) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.OpPos >> 0)

		buf[1+0] = byte(d.OpPos >> 8)

		buf[2+0] = byte(d.OpPos >> 16)

		buf[3+0] = byte(d.OpPos >> 24)

		buf[4+0] = byte(d.OpPos >> 32)

		buf[5+0] = byte(d.OpPos >> 40)

		buf[6+0] = byte(d.OpPos >> 48)

		buf[7+0] = byte(d.OpPos >> 56)

	}
	{

		buf[0+8] = byte(d.Op >> 0)

		buf[1+8] = byte(d.Op >> 8)

		buf[2+8] = byte(d.Op >> 16)

		buf[3+8] = byte(d.Op >> 24)

		buf[4+8] = byte(d.Op >> 32)

		buf[5+8] = byte(d.Op >> 40)

		buf[6+8] = byte(d.Op >> 48)

		buf[7+8] = byte(d.Op >> 56)

	}
	{
		nbuf, err := d.X.Marshal(buf[16:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	return buf[:i+16], nil
}

func (d *UnaryExpr) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.OpPos = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{

		d.Op = 0 | (int64(buf[i+0+8]) << 0) | (int64(buf[i+1+8]) << 8) | (int64(buf[i+2+8]) << 16) | (int64(buf[i+3+8]) << 24) | (int64(buf[i+4+8]) << 32) | (int64(buf[i+5+8]) << 40) | (int64(buf[i+6+8]) << 48) | (int64(buf[i+7+8]) << 56)

	}
	{
		ni, err := d.X.Unmarshal(buf[i+16:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	return i + 16, nil
}

type BinaryExpr struct {
	X     Expr
	OpPos int64
	Op    int64
	Y     Expr
}

func (d *BinaryExpr) Size() (s uint64) {

	{
		s += d.X.Size()
	}
	{
		s += d.Y.Size()
	}
	s += 16
	return
}
func (d *BinaryExpr) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		nbuf, err := d.X.Marshal(buf[0:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{

		buf[i+0+0] = byte(d.OpPos >> 0)

		buf[i+1+0] = byte(d.OpPos >> 8)

		buf[i+2+0] = byte(d.OpPos >> 16)

		buf[i+3+0] = byte(d.OpPos >> 24)

		buf[i+4+0] = byte(d.OpPos >> 32)

		buf[i+5+0] = byte(d.OpPos >> 40)

		buf[i+6+0] = byte(d.OpPos >> 48)

		buf[i+7+0] = byte(d.OpPos >> 56)

	}
	{

		buf[i+0+8] = byte(d.Op >> 0)

		buf[i+1+8] = byte(d.Op >> 8)

		buf[i+2+8] = byte(d.Op >> 16)

		buf[i+3+8] = byte(d.Op >> 24)

		buf[i+4+8] = byte(d.Op >> 32)

		buf[i+5+8] = byte(d.Op >> 40)

		buf[i+6+8] = byte(d.Op >> 48)

		buf[i+7+8] = byte(d.Op >> 56)

	}
	{
		nbuf, err := d.Y.Marshal(buf[i+16:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	return buf[:i+16], nil
}

func (d *BinaryExpr) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		ni, err := d.X.Unmarshal(buf[i+0:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{

		d.OpPos = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{

		d.Op = 0 | (int64(buf[i+0+8]) << 0) | (int64(buf[i+1+8]) << 8) | (int64(buf[i+2+8]) << 16) | (int64(buf[i+3+8]) << 24) | (int64(buf[i+4+8]) << 32) | (int64(buf[i+5+8]) << 40) | (int64(buf[i+6+8]) << 48) | (int64(buf[i+7+8]) << 56)

	}
	{
		ni, err := d.Y.Unmarshal(buf[i+16:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	return i + 16, nil
}

type KeyValueExpr struct {
	Key   Expr
	Colon int64
	Value Expr
}

func (d *KeyValueExpr) Size() (s uint64) {

	{
		s += d.Key.Size()
	}
	{
		s += d.Value.Size()
	}
	s += 8
	return
}
func (d *KeyValueExpr) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		nbuf, err := d.Key.Marshal(buf[0:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{

		buf[i+0+0] = byte(d.Colon >> 0)

		buf[i+1+0] = byte(d.Colon >> 8)

		buf[i+2+0] = byte(d.Colon >> 16)

		buf[i+3+0] = byte(d.Colon >> 24)

		buf[i+4+0] = byte(d.Colon >> 32)

		buf[i+5+0] = byte(d.Colon >> 40)

		buf[i+6+0] = byte(d.Colon >> 48)

		buf[i+7+0] = byte(d.Colon >> 56)

	}
	{
		nbuf, err := d.Value.Marshal(buf[i+8:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	return buf[:i+8], nil
}

func (d *KeyValueExpr) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		ni, err := d.Key.Unmarshal(buf[i+0:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{

		d.Colon = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{
		ni, err := d.Value.Unmarshal(buf[i+8:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	return i + 8, nil
}

type ArrayType struct {
	Lbrack int64
	Len    Expr
	Elt    Expr
}

func (d *ArrayType) Size() (s uint64) {

	{
		s += d.Len.Size()
	}
	{
		s += d.Elt.Size()
	}
	s += 8
	return
}
func (d *ArrayType) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.Lbrack >> 0)

		buf[1+0] = byte(d.Lbrack >> 8)

		buf[2+0] = byte(d.Lbrack >> 16)

		buf[3+0] = byte(d.Lbrack >> 24)

		buf[4+0] = byte(d.Lbrack >> 32)

		buf[5+0] = byte(d.Lbrack >> 40)

		buf[6+0] = byte(d.Lbrack >> 48)

		buf[7+0] = byte(d.Lbrack >> 56)

	}
	{
		nbuf, err := d.Len.Marshal(buf[8:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{
		nbuf, err := d.Elt.Marshal(buf[i+8:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	return buf[:i+8], nil
}

func (d *ArrayType) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.Lbrack = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{
		ni, err := d.Len.Unmarshal(buf[i+8:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{
		ni, err := d.Elt.Unmarshal(buf[i+8:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	return i + 8, nil
}

type StructType struct {
	Struct     int64
	Fields     *FieldList
	Incomplete bool
}

func (d *StructType) Size() (s uint64) {

	{
		if d.Fields != nil {

			{
				s += (*d.Fields).Size()
			}
			s += 0
		}
	}
	s += 10
	return
}
func (d *StructType) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.Struct >> 0)

		buf[1+0] = byte(d.Struct >> 8)

		buf[2+0] = byte(d.Struct >> 16)

		buf[3+0] = byte(d.Struct >> 24)

		buf[4+0] = byte(d.Struct >> 32)

		buf[5+0] = byte(d.Struct >> 40)

		buf[6+0] = byte(d.Struct >> 48)

		buf[7+0] = byte(d.Struct >> 56)

	}
	{
		if d.Fields == nil {
			buf[i+8] = 0
		} else {
			buf[i+8] = 1

			{
				nbuf, err := (*d.Fields).Marshal(buf[9:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	{
		if d.Incomplete {
			buf[i+9] = 1
		} else {
			buf[i+9] = 0
		}
	}
	return buf[:i+10], nil
}

func (d *StructType) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.Struct = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{
		if buf[i+8] == 1 {
			if d.Fields == nil {
				d.Fields = new(FieldList)
			}

			{
				ni, err := (*d.Fields).Unmarshal(buf[i+9:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Fields = nil
		}
	}
	{
		d.Incomplete = buf[i+9] == 1
	}
	return i + 10, nil
}

type InterfaceType struct {
	Interface  int64
	Methods    *FieldList
	Incomplete bool
}

func (d *InterfaceType) Size() (s uint64) {

	{
		if d.Methods != nil {

			{
				s += (*d.Methods).Size()
			}
			s += 0
		}
	}
	s += 10
	return
}
func (d *InterfaceType) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.Interface >> 0)

		buf[1+0] = byte(d.Interface >> 8)

		buf[2+0] = byte(d.Interface >> 16)

		buf[3+0] = byte(d.Interface >> 24)

		buf[4+0] = byte(d.Interface >> 32)

		buf[5+0] = byte(d.Interface >> 40)

		buf[6+0] = byte(d.Interface >> 48)

		buf[7+0] = byte(d.Interface >> 56)

	}
	{
		if d.Methods == nil {
			buf[i+8] = 0
		} else {
			buf[i+8] = 1

			{
				nbuf, err := (*d.Methods).Marshal(buf[9:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	{
		if d.Incomplete {
			buf[i+9] = 1
		} else {
			buf[i+9] = 0
		}
	}
	return buf[:i+10], nil
}

func (d *InterfaceType) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.Interface = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{
		if buf[i+8] == 1 {
			if d.Methods == nil {
				d.Methods = new(FieldList)
			}

			{
				ni, err := (*d.Methods).Unmarshal(buf[i+9:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Methods = nil
		}
	}
	{
		d.Incomplete = buf[i+9] == 1
	}
	return i + 10, nil
}

type MapType struct {
	Map   int64
	Key   Expr
	Value Expr
}

func (d *MapType) Size() (s uint64) {

	{
		s += d.Key.Size()
	}
	{
		s += d.Value.Size()
	}
	s += 8
	return
}
func (d *MapType) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.Map >> 0)

		buf[1+0] = byte(d.Map >> 8)

		buf[2+0] = byte(d.Map >> 16)

		buf[3+0] = byte(d.Map >> 24)

		buf[4+0] = byte(d.Map >> 32)

		buf[5+0] = byte(d.Map >> 40)

		buf[6+0] = byte(d.Map >> 48)

		buf[7+0] = byte(d.Map >> 56)

	}
	{
		nbuf, err := d.Key.Marshal(buf[8:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{
		nbuf, err := d.Value.Marshal(buf[i+8:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	return buf[:i+8], nil
}

func (d *MapType) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.Map = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{
		ni, err := d.Key.Unmarshal(buf[i+8:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{
		ni, err := d.Value.Unmarshal(buf[i+8:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	return i + 8, nil
}

type ChanType struct {
	Begin int64
	Arrow int64
	Dir   int64
	Value Expr
}

func (d *ChanType) Size() (s uint64) {

	{
		s += d.Value.Size()
	}
	s += 24
	return
}
func (d *ChanType) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{

		buf[0+0] = byte(d.Begin >> 0)

		buf[1+0] = byte(d.Begin >> 8)

		buf[2+0] = byte(d.Begin >> 16)

		buf[3+0] = byte(d.Begin >> 24)

		buf[4+0] = byte(d.Begin >> 32)

		buf[5+0] = byte(d.Begin >> 40)

		buf[6+0] = byte(d.Begin >> 48)

		buf[7+0] = byte(d.Begin >> 56)

	}
	{

		buf[0+8] = byte(d.Arrow >> 0)

		buf[1+8] = byte(d.Arrow >> 8)

		buf[2+8] = byte(d.Arrow >> 16)

		buf[3+8] = byte(d.Arrow >> 24)

		buf[4+8] = byte(d.Arrow >> 32)

		buf[5+8] = byte(d.Arrow >> 40)

		buf[6+8] = byte(d.Arrow >> 48)

		buf[7+8] = byte(d.Arrow >> 56)

	}
	{

		buf[0+16] = byte(d.Dir >> 0)

		buf[1+16] = byte(d.Dir >> 8)

		buf[2+16] = byte(d.Dir >> 16)

		buf[3+16] = byte(d.Dir >> 24)

		buf[4+16] = byte(d.Dir >> 32)

		buf[5+16] = byte(d.Dir >> 40)

		buf[6+16] = byte(d.Dir >> 48)

		buf[7+16] = byte(d.Dir >> 56)

	}
	{
		nbuf, err := d.Value.Marshal(buf[24:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	return buf[:i+24], nil
}

func (d *ChanType) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		d.Begin = 0 | (int64(buf[i+0+0]) << 0) | (int64(buf[i+1+0]) << 8) | (int64(buf[i+2+0]) << 16) | (int64(buf[i+3+0]) << 24) | (int64(buf[i+4+0]) << 32) | (int64(buf[i+5+0]) << 40) | (int64(buf[i+6+0]) << 48) | (int64(buf[i+7+0]) << 56)

	}
	{

		d.Arrow = 0 | (int64(buf[i+0+8]) << 0) | (int64(buf[i+1+8]) << 8) | (int64(buf[i+2+8]) << 16) | (int64(buf[i+3+8]) << 24) | (int64(buf[i+4+8]) << 32) | (int64(buf[i+5+8]) << 40) | (int64(buf[i+6+8]) << 48) | (int64(buf[i+7+8]) << 56)

	}
	{

		d.Dir = 0 | (int64(buf[i+0+16]) << 0) | (int64(buf[i+1+16]) << 8) | (int64(buf[i+2+16]) << 16) | (int64(buf[i+3+16]) << 24) | (int64(buf[i+4+16]) << 32) | (int64(buf[i+5+16]) << 40) | (int64(buf[i+6+16]) << 48) | (int64(buf[i+7+16]) << 56)

	}
	{
		ni, err := d.Value.Unmarshal(buf[i+24:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	return i + 24, nil
}

type Expr struct {
	Kind interface{}
}

func (d *Expr) Size() (s uint64) {

	{
		var v uint64
		switch d.Kind.(type) {

		case BadExpr:
			v = 0 + 1

		case Ident:
			v = 1 + 1

		case Ellipsis:
			v = 2 + 1

		case BasicLit:
			v = 3 + 1

		case FuncLit:
			v = 4 + 1

		case CompositeLit:
			v = 5 + 1

		case ParenExpr:
			v = 6 + 1

		case SelectorExpr:
			v = 7 + 1

		case IndexExpr:
			v = 8 + 1

		case IndexListExpr:
			v = 9 + 1

		case SliceExpr:
			v = 10 + 1

		case TypeAssertExpr:
			v = 11 + 1

		case CallExpr:
			v = 12 + 1

		case StarExpr:
			v = 13 + 1

		case UnaryExpr:
			v = 14 + 1

		case BinaryExpr:
			v = 15 + 1

		case KeyValueExpr:
			v = 16 + 1

		case ArrayType:
			v = 17 + 1

		case StructType:
			v = 18 + 1

		case FuncType:
			v = 19 + 1

		case InterfaceType:
			v = 20 + 1

		case MapType:
			v = 21 + 1

		case ChanType:
			v = 22 + 1

		}

		{

			t := v
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		switch tt := d.Kind.(type) {

		case BadExpr:

			{
				s += tt.Size()
			}

		case Ident:

			{
				s += tt.Size()
			}

		case Ellipsis:

			{
				s += tt.Size()
			}

		case BasicLit:

			{
				s += tt.Size()
			}

		case FuncLit:

			{
				s += tt.Size()
			}

		case CompositeLit:

			{
				s += tt.Size()
			}

		case ParenExpr:

			{
				s += tt.Size()
			}

		case SelectorExpr:

			{
				s += tt.Size()
			}

		case IndexExpr:

			{
				s += tt.Size()
			}

		case IndexListExpr:

			{
				s += tt.Size()
			}

		case SliceExpr:

			{
				s += tt.Size()
			}

		case TypeAssertExpr:

			{
				s += tt.Size()
			}

		case CallExpr:

			{
				s += tt.Size()
			}

		case StarExpr:

			{
				s += tt.Size()
			}

		case UnaryExpr:

			{
				s += tt.Size()
			}

		case BinaryExpr:

			{
				s += tt.Size()
			}

		case KeyValueExpr:

			{
				s += tt.Size()
			}

		case ArrayType:

			{
				s += tt.Size()
			}

		case StructType:

			{
				s += tt.Size()
			}

		case FuncType:

			{
				s += tt.Size()
			}

		case InterfaceType:

			{
				s += tt.Size()
			}

		case MapType:

			{
				s += tt.Size()
			}

		case ChanType:

			{
				s += tt.Size()
			}

		}
	}
	return
}
func (d *Expr) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		var v uint64
		switch d.Kind.(type) {

		case BadExpr:
			v = 0 + 1

		case Ident:
			v = 1 + 1

		case Ellipsis:
			v = 2 + 1

		case BasicLit:
			v = 3 + 1

		case FuncLit:
			v = 4 + 1

		case CompositeLit:
			v = 5 + 1

		case ParenExpr:
			v = 6 + 1

		case SelectorExpr:
			v = 7 + 1

		case IndexExpr:
			v = 8 + 1

		case IndexListExpr:
			v = 9 + 1

		case SliceExpr:
			v = 10 + 1

		case TypeAssertExpr:
			v = 11 + 1

		case CallExpr:
			v = 12 + 1

		case StarExpr:
			v = 13 + 1

		case UnaryExpr:
			v = 14 + 1

		case BinaryExpr:
			v = 15 + 1

		case KeyValueExpr:
			v = 16 + 1

		case ArrayType:
			v = 17 + 1

		case StructType:
			v = 18 + 1

		case FuncType:
			v = 19 + 1

		case InterfaceType:
			v = 20 + 1

		case MapType:
			v = 21 + 1

		case ChanType:
			v = 22 + 1

		}

		{

			t := uint64(v)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		switch tt := d.Kind.(type) {

		case BadExpr:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case Ident:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case Ellipsis:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case BasicLit:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case FuncLit:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case CompositeLit:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case ParenExpr:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case SelectorExpr:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case IndexExpr:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case IndexListExpr:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case SliceExpr:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case TypeAssertExpr:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case CallExpr:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case StarExpr:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case UnaryExpr:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case BinaryExpr:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case KeyValueExpr:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case ArrayType:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case StructType:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case FuncType:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case InterfaceType:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case MapType:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case ChanType:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	return buf[:i+0], nil
}

func (d *Expr) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		v := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			v = t

		}
		switch v {

		case 0 + 1:
			var tt BadExpr

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 1 + 1:
			var tt Ident

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 2 + 1:
			var tt Ellipsis

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 3 + 1:
			var tt BasicLit

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 4 + 1:
			var tt FuncLit

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 5 + 1:
			var tt CompositeLit

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 6 + 1:
			var tt ParenExpr

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 7 + 1:
			var tt SelectorExpr

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 8 + 1:
			var tt IndexExpr

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 9 + 1:
			var tt IndexListExpr

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 10 + 1:
			var tt SliceExpr

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 11 + 1:
			var tt TypeAssertExpr

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 12 + 1:
			var tt CallExpr

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 13 + 1:
			var tt StarExpr

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 14 + 1:
			var tt UnaryExpr

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 15 + 1:
			var tt BinaryExpr

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 16 + 1:
			var tt KeyValueExpr

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 17 + 1:
			var tt ArrayType

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 18 + 1:
			var tt StructType

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 19 + 1:
			var tt FuncType

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 20 + 1:
			var tt InterfaceType

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 21 + 1:
			var tt MapType

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 22 + 1:
			var tt ChanType

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		default:
			d.Kind = nil
		}
	}
	return i + 0, nil
}

type ValueSpec struct {
	Doc     *CommentGroup
	Names   []*Ident
	Type    Expr
	Values  []Expr
	Comment *CommentGroup
}

func (d *ValueSpec) Size() (s uint64) {

	{
		if d.Doc != nil {

			{
				s += (*d.Doc).Size()
			}
			s += 0
		}
	}
	{
		l := uint64(len(d.Names))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Names {

			{
				if d.Names[k0] != nil {

					{
						s += (*d.Names[k0]).Size()
					}
					s += 0
				}
			}

			s += 1

		}

	}
	{
		s += d.Type.Size()
	}
	{
		l := uint64(len(d.Values))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Values {

			{
				s += d.Values[k0].Size()
			}

		}

	}
	{
		if d.Comment != nil {

			{
				s += (*d.Comment).Size()
			}
			s += 0
		}
	}
	s += 2
	return
}
func (d *ValueSpec) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		if d.Doc == nil {
			buf[i+0] = 0
		} else {
			buf[i+0] = 1

			{
				nbuf, err := (*d.Doc).Marshal(buf[1:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	{
		l := uint64(len(d.Names))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+1] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+1] = byte(t)
			i++

		}
		for k0 := range d.Names {

			{
				if d.Names[k0] == nil {
					buf[i+1] = 0
				} else {
					buf[i+1] = 1

					{
						nbuf, err := (*d.Names[k0]).Marshal(buf[i+2:])
						if err != nil {
							return nil, err
						}
						i += uint64(len(nbuf))
					}
					i += 0
				}
			}

			i += 1

		}
	}
	{
		nbuf, err := d.Type.Marshal(buf[i+1:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{
		l := uint64(len(d.Values))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+1] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+1] = byte(t)
			i++

		}
		for k0 := range d.Values {

			{
				nbuf, err := d.Values[k0].Marshal(buf[i+1:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	{
		if d.Comment == nil {
			buf[i+1] = 0
		} else {
			buf[i+1] = 1

			{
				nbuf, err := (*d.Comment).Marshal(buf[i+2:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	return buf[:i+2], nil
}

func (d *ValueSpec) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		if buf[i+0] == 1 {
			if d.Doc == nil {
				d.Doc = new(CommentGroup)
			}

			{
				ni, err := (*d.Doc).Unmarshal(buf[i+1:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Doc = nil
		}
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+1] & 0x7F)
			for buf[i+1]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+1]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Names)) >= l {
			d.Names = d.Names[:l]
		} else {
			d.Names = make([]*Ident, l)
		}
		for k0 := range d.Names {

			{
				if buf[i+1] == 1 {
					if d.Names[k0] == nil {
						d.Names[k0] = new(Ident)
					}

					{
						ni, err := (*d.Names[k0]).Unmarshal(buf[i+2:])
						if err != nil {
							return 0, err
						}
						i += ni
					}
					i += 0
				} else {
					d.Names[k0] = nil
				}
			}

			i += 1

		}
	}
	{
		ni, err := d.Type.Unmarshal(buf[i+1:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+1] & 0x7F)
			for buf[i+1]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+1]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Values)) >= l {
			d.Values = d.Values[:l]
		} else {
			d.Values = make([]Expr, l)
		}
		for k0 := range d.Values {

			{
				ni, err := d.Values[k0].Unmarshal(buf[i+1:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	{
		if buf[i+1] == 1 {
			if d.Comment == nil {
				d.Comment = new(CommentGroup)
			}

			{
				ni, err := (*d.Comment).Unmarshal(buf[i+2:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Comment = nil
		}
	}
	return i + 2, nil
}

type TypeSpec struct {
	Doc        *CommentGroup
	Name       *Ident
	TypeParams *FieldList
	Assign     int64
	Type       Expr
	Comment    *CommentGroup
}

func (d *TypeSpec) Size() (s uint64) {

	{
		if d.Doc != nil {

			{
				s += (*d.Doc).Size()
			}
			s += 0
		}
	}
	{
		if d.Name != nil {

			{
				s += (*d.Name).Size()
			}
			s += 0
		}
	}
	{
		if d.TypeParams != nil {

			{
				s += (*d.TypeParams).Size()
			}
			s += 0
		}
	}
	{
		s += d.Type.Size()
	}
	{
		if d.Comment != nil {

			{
				s += (*d.Comment).Size()
			}
			s += 0
		}
	}
	s += 12
	return
}
func (d *TypeSpec) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		if d.Doc == nil {
			buf[i+0] = 0
		} else {
			buf[i+0] = 1

			{
				nbuf, err := (*d.Doc).Marshal(buf[1:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	{
		if d.Name == nil {
			buf[i+1] = 0
		} else {
			buf[i+1] = 1

			{
				nbuf, err := (*d.Name).Marshal(buf[i+2:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	{
		if d.TypeParams == nil {
			buf[i+2] = 0
		} else {
			buf[i+2] = 1

			{
				nbuf, err := (*d.TypeParams).Marshal(buf[i+3:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	{

		buf[i+0+3] = byte(d.Assign >> 0)

		buf[i+1+3] = byte(d.Assign >> 8)

		buf[i+2+3] = byte(d.Assign >> 16)

		buf[i+3+3] = byte(d.Assign >> 24)

		buf[i+4+3] = byte(d.Assign >> 32)

		buf[i+5+3] = byte(d.Assign >> 40)

		buf[i+6+3] = byte(d.Assign >> 48)

		buf[i+7+3] = byte(d.Assign >> 56)

	}
	{
		nbuf, err := d.Type.Marshal(buf[i+11:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{
		if d.Comment == nil {
			buf[i+11] = 0
		} else {
			buf[i+11] = 1

			{
				nbuf, err := (*d.Comment).Marshal(buf[i+12:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	return buf[:i+12], nil
}

func (d *TypeSpec) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		if buf[i+0] == 1 {
			if d.Doc == nil {
				d.Doc = new(CommentGroup)
			}

			{
				ni, err := (*d.Doc).Unmarshal(buf[i+1:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Doc = nil
		}
	}
	{
		if buf[i+1] == 1 {
			if d.Name == nil {
				d.Name = new(Ident)
			}

			{
				ni, err := (*d.Name).Unmarshal(buf[i+2:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Name = nil
		}
	}
	{
		if buf[i+2] == 1 {
			if d.TypeParams == nil {
				d.TypeParams = new(FieldList)
			}

			{
				ni, err := (*d.TypeParams).Unmarshal(buf[i+3:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.TypeParams = nil
		}
	}
	{

		d.Assign = 0 | (int64(buf[i+0+3]) << 0) | (int64(buf[i+1+3]) << 8) | (int64(buf[i+2+3]) << 16) | (int64(buf[i+3+3]) << 24) | (int64(buf[i+4+3]) << 32) | (int64(buf[i+5+3]) << 40) | (int64(buf[i+6+3]) << 48) | (int64(buf[i+7+3]) << 56)

	}
	{
		ni, err := d.Type.Unmarshal(buf[i+11:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{
		if buf[i+11] == 1 {
			if d.Comment == nil {
				d.Comment = new(CommentGroup)
			}

			{
				ni, err := (*d.Comment).Unmarshal(buf[i+12:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Comment = nil
		}
	}
	return i + 12, nil
}

type Spec struct {
	Kind interface{}
}

func (d *Spec) Size() (s uint64) {

	{
		var v uint64
		switch d.Kind.(type) {

		case ImportSpec:
			v = 0 + 1

		case ValueSpec:
			v = 1 + 1

		case TypeSpec:
			v = 2 + 1

		}

		{

			t := v
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		switch tt := d.Kind.(type) {

		case ImportSpec:

			{
				s += tt.Size()
			}

		case ValueSpec:

			{
				s += tt.Size()
			}

		case TypeSpec:

			{
				s += tt.Size()
			}

		}
	}
	return
}
func (d *Spec) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		var v uint64
		switch d.Kind.(type) {

		case ImportSpec:
			v = 0 + 1

		case ValueSpec:
			v = 1 + 1

		case TypeSpec:
			v = 2 + 1

		}

		{

			t := uint64(v)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		switch tt := d.Kind.(type) {

		case ImportSpec:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case ValueSpec:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case TypeSpec:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	return buf[:i+0], nil
}

func (d *Spec) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		v := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			v = t

		}
		switch v {

		case 0 + 1:
			var tt ImportSpec

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 1 + 1:
			var tt ValueSpec

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 2 + 1:
			var tt TypeSpec

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		default:
			d.Kind = nil
		}
	}
	return i + 0, nil
}

type GenDecl struct {
	Doc    *CommentGroup
	TokPos int64
	Tok    int64
	Lparen int64
	Specs  []Spec
	Rparen int64
}

func (d *GenDecl) Size() (s uint64) {

	{
		if d.Doc != nil {

			{
				s += (*d.Doc).Size()
			}
			s += 0
		}
	}
	{
		l := uint64(len(d.Specs))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Specs {

			{
				s += d.Specs[k0].Size()
			}

		}

	}
	s += 33
	return
}
func (d *GenDecl) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		if d.Doc == nil {
			buf[i+0] = 0
		} else {
			buf[i+0] = 1

			{
				nbuf, err := (*d.Doc).Marshal(buf[1:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	{

		buf[i+0+1] = byte(d.TokPos >> 0)

		buf[i+1+1] = byte(d.TokPos >> 8)

		buf[i+2+1] = byte(d.TokPos >> 16)

		buf[i+3+1] = byte(d.TokPos >> 24)

		buf[i+4+1] = byte(d.TokPos >> 32)

		buf[i+5+1] = byte(d.TokPos >> 40)

		buf[i+6+1] = byte(d.TokPos >> 48)

		buf[i+7+1] = byte(d.TokPos >> 56)

	}
	{

		buf[i+0+9] = byte(d.Tok >> 0)

		buf[i+1+9] = byte(d.Tok >> 8)

		buf[i+2+9] = byte(d.Tok >> 16)

		buf[i+3+9] = byte(d.Tok >> 24)

		buf[i+4+9] = byte(d.Tok >> 32)

		buf[i+5+9] = byte(d.Tok >> 40)

		buf[i+6+9] = byte(d.Tok >> 48)

		buf[i+7+9] = byte(d.Tok >> 56)

	}
	{

		buf[i+0+17] = byte(d.Lparen >> 0)

		buf[i+1+17] = byte(d.Lparen >> 8)

		buf[i+2+17] = byte(d.Lparen >> 16)

		buf[i+3+17] = byte(d.Lparen >> 24)

		buf[i+4+17] = byte(d.Lparen >> 32)

		buf[i+5+17] = byte(d.Lparen >> 40)

		buf[i+6+17] = byte(d.Lparen >> 48)

		buf[i+7+17] = byte(d.Lparen >> 56)

	}
	{
		l := uint64(len(d.Specs))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+25] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+25] = byte(t)
			i++

		}
		for k0 := range d.Specs {

			{
				nbuf, err := d.Specs[k0].Marshal(buf[i+25:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	{

		buf[i+0+25] = byte(d.Rparen >> 0)

		buf[i+1+25] = byte(d.Rparen >> 8)

		buf[i+2+25] = byte(d.Rparen >> 16)

		buf[i+3+25] = byte(d.Rparen >> 24)

		buf[i+4+25] = byte(d.Rparen >> 32)

		buf[i+5+25] = byte(d.Rparen >> 40)

		buf[i+6+25] = byte(d.Rparen >> 48)

		buf[i+7+25] = byte(d.Rparen >> 56)

	}
	return buf[:i+33], nil
}

func (d *GenDecl) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		if buf[i+0] == 1 {
			if d.Doc == nil {
				d.Doc = new(CommentGroup)
			}

			{
				ni, err := (*d.Doc).Unmarshal(buf[i+1:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Doc = nil
		}
	}
	{

		d.TokPos = 0 | (int64(buf[i+0+1]) << 0) | (int64(buf[i+1+1]) << 8) | (int64(buf[i+2+1]) << 16) | (int64(buf[i+3+1]) << 24) | (int64(buf[i+4+1]) << 32) | (int64(buf[i+5+1]) << 40) | (int64(buf[i+6+1]) << 48) | (int64(buf[i+7+1]) << 56)

	}
	{

		d.Tok = 0 | (int64(buf[i+0+9]) << 0) | (int64(buf[i+1+9]) << 8) | (int64(buf[i+2+9]) << 16) | (int64(buf[i+3+9]) << 24) | (int64(buf[i+4+9]) << 32) | (int64(buf[i+5+9]) << 40) | (int64(buf[i+6+9]) << 48) | (int64(buf[i+7+9]) << 56)

	}
	{

		d.Lparen = 0 | (int64(buf[i+0+17]) << 0) | (int64(buf[i+1+17]) << 8) | (int64(buf[i+2+17]) << 16) | (int64(buf[i+3+17]) << 24) | (int64(buf[i+4+17]) << 32) | (int64(buf[i+5+17]) << 40) | (int64(buf[i+6+17]) << 48) | (int64(buf[i+7+17]) << 56)

	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+25] & 0x7F)
			for buf[i+25]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+25]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Specs)) >= l {
			d.Specs = d.Specs[:l]
		} else {
			d.Specs = make([]Spec, l)
		}
		for k0 := range d.Specs {

			{
				ni, err := d.Specs[k0].Unmarshal(buf[i+25:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	{

		d.Rparen = 0 | (int64(buf[i+0+25]) << 0) | (int64(buf[i+1+25]) << 8) | (int64(buf[i+2+25]) << 16) | (int64(buf[i+3+25]) << 24) | (int64(buf[i+4+25]) << 32) | (int64(buf[i+5+25]) << 40) | (int64(buf[i+6+25]) << 48) | (int64(buf[i+7+25]) << 56)

	}
	return i + 33, nil
}

type FuncDecl struct {
	Doc  *CommentGroup
	Recv *FieldList
	Name *Ident
	Type *FuncType
	Body *BlockStmt
}

func (d *FuncDecl) Size() (s uint64) {

	{
		if d.Doc != nil {

			{
				s += (*d.Doc).Size()
			}
			s += 0
		}
	}
	{
		if d.Recv != nil {

			{
				s += (*d.Recv).Size()
			}
			s += 0
		}
	}
	{
		if d.Name != nil {

			{
				s += (*d.Name).Size()
			}
			s += 0
		}
	}
	{
		if d.Type != nil {

			{
				s += (*d.Type).Size()
			}
			s += 0
		}
	}
	{
		if d.Body != nil {

			{
				s += (*d.Body).Size()
			}
			s += 0
		}
	}
	s += 5
	return
}
func (d *FuncDecl) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		if d.Doc == nil {
			buf[i+0] = 0
		} else {
			buf[i+0] = 1

			{
				nbuf, err := (*d.Doc).Marshal(buf[1:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	{
		if d.Recv == nil {
			buf[i+1] = 0
		} else {
			buf[i+1] = 1

			{
				nbuf, err := (*d.Recv).Marshal(buf[i+2:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	{
		if d.Name == nil {
			buf[i+2] = 0
		} else {
			buf[i+2] = 1

			{
				nbuf, err := (*d.Name).Marshal(buf[i+3:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	{
		if d.Type == nil {
			buf[i+3] = 0
		} else {
			buf[i+3] = 1

			{
				nbuf, err := (*d.Type).Marshal(buf[i+4:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	{
		if d.Body == nil {
			buf[i+4] = 0
		} else {
			buf[i+4] = 1

			{
				nbuf, err := (*d.Body).Marshal(buf[i+5:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	return buf[:i+5], nil
}

func (d *FuncDecl) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		if buf[i+0] == 1 {
			if d.Doc == nil {
				d.Doc = new(CommentGroup)
			}

			{
				ni, err := (*d.Doc).Unmarshal(buf[i+1:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Doc = nil
		}
	}
	{
		if buf[i+1] == 1 {
			if d.Recv == nil {
				d.Recv = new(FieldList)
			}

			{
				ni, err := (*d.Recv).Unmarshal(buf[i+2:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Recv = nil
		}
	}
	{
		if buf[i+2] == 1 {
			if d.Name == nil {
				d.Name = new(Ident)
			}

			{
				ni, err := (*d.Name).Unmarshal(buf[i+3:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Name = nil
		}
	}
	{
		if buf[i+3] == 1 {
			if d.Type == nil {
				d.Type = new(FuncType)
			}

			{
				ni, err := (*d.Type).Unmarshal(buf[i+4:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Type = nil
		}
	}
	{
		if buf[i+4] == 1 {
			if d.Body == nil {
				d.Body = new(BlockStmt)
			}

			{
				ni, err := (*d.Body).Unmarshal(buf[i+5:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Body = nil
		}
	}
	return i + 5, nil
}

type Decl struct {
	Kind interface{}
}

func (d *Decl) Size() (s uint64) {

	{
		var v uint64
		switch d.Kind.(type) {

		case BadDecl:
			v = 0 + 1

		case GenDecl:
			v = 1 + 1

		case FuncDecl:
			v = 2 + 1

		}

		{

			t := v
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		switch tt := d.Kind.(type) {

		case BadDecl:

			{
				s += tt.Size()
			}

		case GenDecl:

			{
				s += tt.Size()
			}

		case FuncDecl:

			{
				s += tt.Size()
			}

		}
	}
	return
}
func (d *Decl) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		var v uint64
		switch d.Kind.(type) {

		case BadDecl:
			v = 0 + 1

		case GenDecl:
			v = 1 + 1

		case FuncDecl:
			v = 2 + 1

		}

		{

			t := uint64(v)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		switch tt := d.Kind.(type) {

		case BadDecl:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case GenDecl:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		case FuncDecl:

			{
				nbuf, err := tt.Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	return buf[:i+0], nil
}

func (d *Decl) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		v := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			v = t

		}
		switch v {

		case 0 + 1:
			var tt BadDecl

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 1 + 1:
			var tt GenDecl

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		case 2 + 1:
			var tt FuncDecl

			{
				ni, err := tt.Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

			d.Kind = tt

		default:
			d.Kind = nil
		}
	}
	return i + 0, nil
}

type StringToOptionalObjectEntry struct {
	Key   string
	Value *Object
}

func (d *StringToOptionalObjectEntry) Size() (s uint64) {

	{
		l := uint64(len(d.Key))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	{
		if d.Value != nil {

			{
				s += (*d.Value).Size()
			}
			s += 0
		}
	}
	s += 1
	return
}
func (d *StringToOptionalObjectEntry) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Key))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		copy(buf[i+0:], d.Key)
		i += l
	}
	{
		if d.Value == nil {
			buf[i+0] = 0
		} else {
			buf[i+0] = 1

			{
				nbuf, err := (*d.Value).Marshal(buf[i+1:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	return buf[:i+1], nil
}

func (d *StringToOptionalObjectEntry) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Key = string(buf[i+0 : i+0+l])
		i += l
	}
	{
		if buf[i+0] == 1 {
			if d.Value == nil {
				d.Value = new(Object)
			}

			{
				ni, err := (*d.Value).Unmarshal(buf[i+1:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Value = nil
		}
	}
	return i + 1, nil
}

type Scope struct {
	Outer   *Scope
	Objects []StringToOptionalObjectEntry
}

func (d *Scope) Size() (s uint64) {

	{
		if d.Outer != nil {

			{
				s += (*d.Outer).Size()
			}
			s += 0
		}
	}
	{
		l := uint64(len(d.Objects))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Objects {

			{
				s += d.Objects[k0].Size()
			}

		}

	}
	s += 1
	return
}
func (d *Scope) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		if d.Outer == nil {
			buf[i+0] = 0
		} else {
			buf[i+0] = 1

			{
				nbuf, err := (*d.Outer).Marshal(buf[1:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	{
		l := uint64(len(d.Objects))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+1] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+1] = byte(t)
			i++

		}
		for k0 := range d.Objects {

			{
				nbuf, err := d.Objects[k0].Marshal(buf[i+1:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	return buf[:i+1], nil
}

func (d *Scope) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		if buf[i+0] == 1 {
			if d.Outer == nil {
				d.Outer = new(Scope)
			}

			{
				ni, err := (*d.Outer).Unmarshal(buf[i+1:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Outer = nil
		}
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+1] & 0x7F)
			for buf[i+1]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+1]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Objects)) >= l {
			d.Objects = d.Objects[:l]
		} else {
			d.Objects = make([]StringToOptionalObjectEntry, l)
		}
		for k0 := range d.Objects {

			{
				ni, err := d.Objects[k0].Unmarshal(buf[i+1:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	return i + 1, nil
}

type File struct {
	Doc        *CommentGroup
	Package    int64
	Name       *Ident
	Decls      []Decl
	FileStart  int64
	FileEnd    int64
	Scope      *Scope
	Imports    []*ImportSpec
	Unresolved []*Ident
	Comments   []*CommentGroup
	GoVersion  string
}

func (d *File) Size() (s uint64) {

	{
		if d.Doc != nil {

			{
				s += (*d.Doc).Size()
			}
			s += 0
		}
	}
	{
		if d.Name != nil {

			{
				s += (*d.Name).Size()
			}
			s += 0
		}
	}
	{
		l := uint64(len(d.Decls))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Decls {

			{
				s += d.Decls[k0].Size()
			}

		}

	}
	{
		if d.Scope != nil {

			{
				s += (*d.Scope).Size()
			}
			s += 0
		}
	}
	{
		l := uint64(len(d.Imports))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Imports {

			{
				if d.Imports[k0] != nil {

					{
						s += (*d.Imports[k0]).Size()
					}
					s += 0
				}
			}

			s += 1

		}

	}
	{
		l := uint64(len(d.Unresolved))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Unresolved {

			{
				if d.Unresolved[k0] != nil {

					{
						s += (*d.Unresolved[k0]).Size()
					}
					s += 0
				}
			}

			s += 1

		}

	}
	{
		l := uint64(len(d.Comments))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Comments {

			{
				if d.Comments[k0] != nil {

					{
						s += (*d.Comments[k0]).Size()
					}
					s += 0
				}
			}

			s += 1

		}

	}
	{
		l := uint64(len(d.GoVersion))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	s += 27
	return
}
func (d *File) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		if d.Doc == nil {
			buf[i+0] = 0
		} else {
			buf[i+0] = 1

			{
				nbuf, err := (*d.Doc).Marshal(buf[1:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	{

		buf[i+0+1] = byte(d.Package >> 0)

		buf[i+1+1] = byte(d.Package >> 8)

		buf[i+2+1] = byte(d.Package >> 16)

		buf[i+3+1] = byte(d.Package >> 24)

		buf[i+4+1] = byte(d.Package >> 32)

		buf[i+5+1] = byte(d.Package >> 40)

		buf[i+6+1] = byte(d.Package >> 48)

		buf[i+7+1] = byte(d.Package >> 56)

	}
	{
		if d.Name == nil {
			buf[i+9] = 0
		} else {
			buf[i+9] = 1

			{
				nbuf, err := (*d.Name).Marshal(buf[i+10:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	{
		l := uint64(len(d.Decls))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+10] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+10] = byte(t)
			i++

		}
		for k0 := range d.Decls {

			{
				nbuf, err := d.Decls[k0].Marshal(buf[i+10:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	{

		buf[i+0+10] = byte(d.FileStart >> 0)

		buf[i+1+10] = byte(d.FileStart >> 8)

		buf[i+2+10] = byte(d.FileStart >> 16)

		buf[i+3+10] = byte(d.FileStart >> 24)

		buf[i+4+10] = byte(d.FileStart >> 32)

		buf[i+5+10] = byte(d.FileStart >> 40)

		buf[i+6+10] = byte(d.FileStart >> 48)

		buf[i+7+10] = byte(d.FileStart >> 56)

	}
	{

		buf[i+0+18] = byte(d.FileEnd >> 0)

		buf[i+1+18] = byte(d.FileEnd >> 8)

		buf[i+2+18] = byte(d.FileEnd >> 16)

		buf[i+3+18] = byte(d.FileEnd >> 24)

		buf[i+4+18] = byte(d.FileEnd >> 32)

		buf[i+5+18] = byte(d.FileEnd >> 40)

		buf[i+6+18] = byte(d.FileEnd >> 48)

		buf[i+7+18] = byte(d.FileEnd >> 56)

	}
	{
		if d.Scope == nil {
			buf[i+26] = 0
		} else {
			buf[i+26] = 1

			{
				nbuf, err := (*d.Scope).Marshal(buf[i+27:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	{
		l := uint64(len(d.Imports))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+27] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+27] = byte(t)
			i++

		}
		for k0 := range d.Imports {

			{
				if d.Imports[k0] == nil {
					buf[i+27] = 0
				} else {
					buf[i+27] = 1

					{
						nbuf, err := (*d.Imports[k0]).Marshal(buf[i+28:])
						if err != nil {
							return nil, err
						}
						i += uint64(len(nbuf))
					}
					i += 0
				}
			}

			i += 1

		}
	}
	{
		l := uint64(len(d.Unresolved))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+27] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+27] = byte(t)
			i++

		}
		for k0 := range d.Unresolved {

			{
				if d.Unresolved[k0] == nil {
					buf[i+27] = 0
				} else {
					buf[i+27] = 1

					{
						nbuf, err := (*d.Unresolved[k0]).Marshal(buf[i+28:])
						if err != nil {
							return nil, err
						}
						i += uint64(len(nbuf))
					}
					i += 0
				}
			}

			i += 1

		}
	}
	{
		l := uint64(len(d.Comments))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+27] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+27] = byte(t)
			i++

		}
		for k0 := range d.Comments {

			{
				if d.Comments[k0] == nil {
					buf[i+27] = 0
				} else {
					buf[i+27] = 1

					{
						nbuf, err := (*d.Comments[k0]).Marshal(buf[i+28:])
						if err != nil {
							return nil, err
						}
						i += uint64(len(nbuf))
					}
					i += 0
				}
			}

			i += 1

		}
	}
	{
		l := uint64(len(d.GoVersion))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+27] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+27] = byte(t)
			i++

		}
		copy(buf[i+27:], d.GoVersion)
		i += l
	}
	return buf[:i+27], nil
}

func (d *File) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		if buf[i+0] == 1 {
			if d.Doc == nil {
				d.Doc = new(CommentGroup)
			}

			{
				ni, err := (*d.Doc).Unmarshal(buf[i+1:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Doc = nil
		}
	}
	{

		d.Package = 0 | (int64(buf[i+0+1]) << 0) | (int64(buf[i+1+1]) << 8) | (int64(buf[i+2+1]) << 16) | (int64(buf[i+3+1]) << 24) | (int64(buf[i+4+1]) << 32) | (int64(buf[i+5+1]) << 40) | (int64(buf[i+6+1]) << 48) | (int64(buf[i+7+1]) << 56)

	}
	{
		if buf[i+9] == 1 {
			if d.Name == nil {
				d.Name = new(Ident)
			}

			{
				ni, err := (*d.Name).Unmarshal(buf[i+10:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Name = nil
		}
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+10] & 0x7F)
			for buf[i+10]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+10]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Decls)) >= l {
			d.Decls = d.Decls[:l]
		} else {
			d.Decls = make([]Decl, l)
		}
		for k0 := range d.Decls {

			{
				ni, err := d.Decls[k0].Unmarshal(buf[i+10:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	{

		d.FileStart = 0 | (int64(buf[i+0+10]) << 0) | (int64(buf[i+1+10]) << 8) | (int64(buf[i+2+10]) << 16) | (int64(buf[i+3+10]) << 24) | (int64(buf[i+4+10]) << 32) | (int64(buf[i+5+10]) << 40) | (int64(buf[i+6+10]) << 48) | (int64(buf[i+7+10]) << 56)

	}
	{

		d.FileEnd = 0 | (int64(buf[i+0+18]) << 0) | (int64(buf[i+1+18]) << 8) | (int64(buf[i+2+18]) << 16) | (int64(buf[i+3+18]) << 24) | (int64(buf[i+4+18]) << 32) | (int64(buf[i+5+18]) << 40) | (int64(buf[i+6+18]) << 48) | (int64(buf[i+7+18]) << 56)

	}
	{
		if buf[i+26] == 1 {
			if d.Scope == nil {
				d.Scope = new(Scope)
			}

			{
				ni, err := (*d.Scope).Unmarshal(buf[i+27:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Scope = nil
		}
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+27] & 0x7F)
			for buf[i+27]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+27]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Imports)) >= l {
			d.Imports = d.Imports[:l]
		} else {
			d.Imports = make([]*ImportSpec, l)
		}
		for k0 := range d.Imports {

			{
				if buf[i+27] == 1 {
					if d.Imports[k0] == nil {
						d.Imports[k0] = new(ImportSpec)
					}

					{
						ni, err := (*d.Imports[k0]).Unmarshal(buf[i+28:])
						if err != nil {
							return 0, err
						}
						i += ni
					}
					i += 0
				} else {
					d.Imports[k0] = nil
				}
			}

			i += 1

		}
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+27] & 0x7F)
			for buf[i+27]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+27]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Unresolved)) >= l {
			d.Unresolved = d.Unresolved[:l]
		} else {
			d.Unresolved = make([]*Ident, l)
		}
		for k0 := range d.Unresolved {

			{
				if buf[i+27] == 1 {
					if d.Unresolved[k0] == nil {
						d.Unresolved[k0] = new(Ident)
					}

					{
						ni, err := (*d.Unresolved[k0]).Unmarshal(buf[i+28:])
						if err != nil {
							return 0, err
						}
						i += ni
					}
					i += 0
				} else {
					d.Unresolved[k0] = nil
				}
			}

			i += 1

		}
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+27] & 0x7F)
			for buf[i+27]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+27]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Comments)) >= l {
			d.Comments = d.Comments[:l]
		} else {
			d.Comments = make([]*CommentGroup, l)
		}
		for k0 := range d.Comments {

			{
				if buf[i+27] == 1 {
					if d.Comments[k0] == nil {
						d.Comments[k0] = new(CommentGroup)
					}

					{
						ni, err := (*d.Comments[k0]).Unmarshal(buf[i+28:])
						if err != nil {
							return 0, err
						}
						i += ni
					}
					i += 0
				} else {
					d.Comments[k0] = nil
				}
			}

			i += 1

		}
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+27] & 0x7F)
			for buf[i+27]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+27]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.GoVersion = string(buf[i+27 : i+27+l])
		i += l
	}
	return i + 27, nil
}

type StringToOptionalFileEntry struct {
	Key   string
	Value *File
}

func (d *StringToOptionalFileEntry) Size() (s uint64) {

	{
		l := uint64(len(d.Key))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}
		s += l
	}
	{
		if d.Value != nil {

			{
				s += (*d.Value).Size()
			}
			s += 0
		}
	}
	s += 1
	return
}
func (d *StringToOptionalFileEntry) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Key))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		copy(buf[i+0:], d.Key)
		i += l
	}
	{
		if d.Value == nil {
			buf[i+0] = 0
		} else {
			buf[i+0] = 1

			{
				nbuf, err := (*d.Value).Marshal(buf[i+1:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}
			i += 0
		}
	}
	return buf[:i+1], nil
}

func (d *StringToOptionalFileEntry) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.Key = string(buf[i+0 : i+0+l])
		i += l
	}
	{
		if buf[i+0] == 1 {
			if d.Value == nil {
				d.Value = new(File)
			}

			{
				ni, err := (*d.Value).Unmarshal(buf[i+1:])
				if err != nil {
					return 0, err
				}
				i += ni
			}
			i += 0
		} else {
			d.Value = nil
		}
	}
	return i + 1, nil
}

type StringToOptionalFile struct {
	Value []StringToOptionalFileEntry
}

func (d *StringToOptionalFile) Size() (s uint64) {

	{
		l := uint64(len(d.Value))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Value {

			{
				s += d.Value[k0].Size()
			}

		}

	}
	return
}
func (d *StringToOptionalFile) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Value))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		for k0 := range d.Value {

			{
				nbuf, err := d.Value[k0].Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	return buf[:i+0], nil
}

func (d *StringToOptionalFile) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Value)) >= l {
			d.Value = d.Value[:l]
		} else {
			d.Value = make([]StringToOptionalFileEntry, l)
		}
		for k0 := range d.Value {

			{
				ni, err := d.Value[k0].Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	return i + 0, nil
}

type StringToJSONList struct {
	Value [][]StringToJSONEntry
}

func (d *StringToJSONList) Size() (s uint64) {

	{
		l := uint64(len(d.Value))

		{

			t := l
			for t >= 0x80 {
				t >>= 7
				s++
			}
			s++

		}

		for k0 := range d.Value {

			{
				l := uint64(len(d.Value[k0]))

				{

					t := l
					for t >= 0x80 {
						t >>= 7
						s++
					}
					s++

				}

				for k1 := range d.Value[k0] {

					{
						s += d.Value[k0][k1].Size()
					}

				}

			}

		}

	}
	return
}
func (d *StringToJSONList) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		l := uint64(len(d.Value))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+0] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+0] = byte(t)
			i++

		}
		for k0 := range d.Value {

			{
				l := uint64(len(d.Value[k0]))

				{

					t := uint64(l)

					for t >= 0x80 {
						buf[i+0] = byte(t) | 0x80
						t >>= 7
						i++
					}
					buf[i+0] = byte(t)
					i++

				}
				for k1 := range d.Value[k0] {

					{
						nbuf, err := d.Value[k0][k1].Marshal(buf[i+0:])
						if err != nil {
							return nil, err
						}
						i += uint64(len(nbuf))
					}

				}
			}

		}
	}
	return buf[:i+0], nil
}

func (d *StringToJSONList) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+0] & 0x7F)
			for buf[i+0]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+0]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		if uint64(cap(d.Value)) >= l {
			d.Value = d.Value[:l]
		} else {
			d.Value = make([][]StringToJSONEntry, l)
		}
		for k0 := range d.Value {

			{
				l := uint64(0)

				{

					bs := uint8(7)
					t := uint64(buf[i+0] & 0x7F)
					for buf[i+0]&0x80 == 0x80 {
						i++
						t |= uint64(buf[i+0]&0x7F) << bs
						bs += 7
					}
					i++

					l = t

				}
				if uint64(cap(d.Value[k0])) >= l {
					d.Value[k0] = d.Value[k0][:l]
				} else {
					d.Value[k0] = make([]StringToJSONEntry, l)
				}
				for k1 := range d.Value[k0] {

					{
						ni, err := d.Value[k0][k1].Unmarshal(buf[i+0:])
						if err != nil {
							return 0, err
						}
						i += ni
					}

				}
			}

		}
	}
	return i + 0, nil
}

type WithAny struct {
	Value JSON
	End   int32
}

func (d *WithAny) Size() (s uint64) {

	{
		s += d.Value.Size()
	}
	s += 4
	return
}
func (d *WithAny) Marshal(buf []byte) ([]byte, error) {
	size := d.Size()
	{
		if uint64(cap(buf)) >= size {
			buf = buf[:size]
		} else {
			buf = make([]byte, size)
		}
	}
	i := uint64(0)

	{
		nbuf, err := d.Value.Marshal(buf[0:])
		if err != nil {
			return nil, err
		}
		i += uint64(len(nbuf))
	}
	{

		buf[i+0+0] = byte(d.End >> 0)

		buf[i+1+0] = byte(d.End >> 8)

		buf[i+2+0] = byte(d.End >> 16)

		buf[i+3+0] = byte(d.End >> 24)

	}
	return buf[:i+4], nil
}

func (d *WithAny) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		ni, err := d.Value.Unmarshal(buf[i+0:])
		if err != nil {
			return 0, err
		}
		i += ni
	}
	{

		d.End = 0 | (int32(buf[i+0+0]) << 0) | (int32(buf[i+1+0]) << 8) | (int32(buf[i+2+0]) << 16) | (int32(buf[i+3+0]) << 24)

	}
	return i + 4, nil
}
