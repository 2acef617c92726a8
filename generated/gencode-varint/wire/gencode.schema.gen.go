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

		t := uint32(d.Id)
		t <<= 1
		if d.Id < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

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

		t := uint32(d.Id)

		t <<= 1
		if d.Id < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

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
		l := uint64(len(d.Colors))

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
		for k0 := range d.Colors {

			{
				l := uint64(len(d.Colors[k0]))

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
				copy(buf[i+0:], d.Colors[k0])
				i += l
			}

		}
	}
	return buf[:i+0], nil
}

func (d *ColorGroup) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		bs := uint8(7)
		t := uint32(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint32(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Id = int32(t >> 1)
		if t&1 != 0 {
			d.Id = ^d.Id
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
					t := uint64(buf[i+0] & 0x7F)
					for buf[i+0]&0x80 == 0x80 {
						i++
						t |= uint64(buf[i+0]&0x7F) << bs
						bs += 7
					}
					i++

					l = t

				}
				d.Colors[k0] = string(buf[i+0 : i+0+l])
				i += l
			}

		}
	}
	return i + 0, nil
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
	{

		t := uint32(d.Int32)
		t <<= 1
		if d.Int32 < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	s += 24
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

		t := uint32(d.Int32)

		t <<= 1
		if d.Int32 < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+1] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+1] = byte(t)
		i++

	}
	{

		v := *(*uint64)(unsafe.Pointer(&(d.Float64)))

		buf[i+0+1] = byte(v >> 0)

		buf[i+1+1] = byte(v >> 8)

		buf[i+2+1] = byte(v >> 16)

		buf[i+3+1] = byte(v >> 24)

		buf[i+4+1] = byte(v >> 32)

		buf[i+5+1] = byte(v >> 40)

		buf[i+6+1] = byte(v >> 48)

		buf[i+7+1] = byte(v >> 56)

	}
	{
		b, err := d.Time.MarshalBinary()
		if err != nil {
			return nil, err
		}
		copy(buf[i+9:], b)
	}
	return buf[:i+24], nil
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

		bs := uint8(7)
		t := uint32(buf[i+1] & 0x7F)
		for buf[i+1]&0x80 == 0x80 {
			i++
			t |= uint32(buf[i+1]&0x7F) << bs
			bs += 7
		}
		i++

		d.Int32 = int32(t >> 1)
		if t&1 != 0 {
			d.Int32 = ^d.Int32
		}

	}
	{

		v := 0 | (uint64(buf[i+0+1]) << 0) | (uint64(buf[i+1+1]) << 8) | (uint64(buf[i+2+1]) << 16) | (uint64(buf[i+3+1]) << 24) | (uint64(buf[i+4+1]) << 32) | (uint64(buf[i+5+1]) << 40) | (uint64(buf[i+6+1]) << 48) | (uint64(buf[i+7+1]) << 56)
		d.Float64 = *(*float64)(unsafe.Pointer(&v))

	}
	{
		d.Time.UnmarshalBinary(buf[i+9 : i+9+15])
	}
	return i + 24, nil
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

	{

		t := uint64(d.MemTotal)
		t <<= 1
		if d.MemTotal < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.MemFree)
		t <<= 1
		if d.MemFree < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.MemAvailable)
		t <<= 1
		if d.MemAvailable < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.Buffers)
		t <<= 1
		if d.Buffers < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.Cached)
		t <<= 1
		if d.Cached < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.SwapCached)
		t <<= 1
		if d.SwapCached < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.SwapTotal)
		t <<= 1
		if d.SwapTotal < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.SwapFree)
		t <<= 1
		if d.SwapFree < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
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

		t := uint64(d.MemTotal)

		t <<= 1
		if d.MemTotal < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.MemFree)

		t <<= 1
		if d.MemFree < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.MemAvailable)

		t <<= 1
		if d.MemAvailable < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.Buffers)

		t <<= 1
		if d.Buffers < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.Cached)

		t <<= 1
		if d.Cached < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.SwapCached)

		t <<= 1
		if d.SwapCached < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.SwapTotal)

		t <<= 1
		if d.SwapTotal < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.SwapFree)

		t <<= 1
		if d.SwapFree < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	return buf[:i+0], nil
}

func (d *BasicMemInfo) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.MemTotal = int64(t >> 1)
		if t&1 != 0 {
			d.MemTotal = ^d.MemTotal
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.MemFree = int64(t >> 1)
		if t&1 != 0 {
			d.MemFree = ^d.MemFree
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.MemAvailable = int64(t >> 1)
		if t&1 != 0 {
			d.MemAvailable = ^d.MemAvailable
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Buffers = int64(t >> 1)
		if t&1 != 0 {
			d.Buffers = ^d.Buffers
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Cached = int64(t >> 1)
		if t&1 != 0 {
			d.Cached = ^d.Cached
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.SwapCached = int64(t >> 1)
		if t&1 != 0 {
			d.SwapCached = ^d.SwapCached
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.SwapTotal = int64(t >> 1)
		if t&1 != 0 {
			d.SwapTotal = ^d.SwapTotal
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.SwapFree = int64(t >> 1)
		if t&1 != 0 {
			d.SwapFree = ^d.SwapFree
		}

	}
	return i + 0, nil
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

	{

		t := uint64(d.MemTotal)
		t <<= 1
		if d.MemTotal < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.MemFree)
		t <<= 1
		if d.MemFree < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.MemAvailable)
		t <<= 1
		if d.MemAvailable < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.Buffers)
		t <<= 1
		if d.Buffers < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.Cached)
		t <<= 1
		if d.Cached < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.SwapCached)
		t <<= 1
		if d.SwapCached < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.Active)
		t <<= 1
		if d.Active < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.Inactive)
		t <<= 1
		if d.Inactive < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.ActiveAnon)
		t <<= 1
		if d.ActiveAnon < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.InactiveAnon)
		t <<= 1
		if d.InactiveAnon < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.ActiveFile)
		t <<= 1
		if d.ActiveFile < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.InactiveFile)
		t <<= 1
		if d.InactiveFile < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.Unevictable)
		t <<= 1
		if d.Unevictable < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.Mlocked)
		t <<= 1
		if d.Mlocked < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.SwapTotal)
		t <<= 1
		if d.SwapTotal < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.SwapFree)
		t <<= 1
		if d.SwapFree < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.Dirty)
		t <<= 1
		if d.Dirty < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.Writeback)
		t <<= 1
		if d.Writeback < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.AnonPages)
		t <<= 1
		if d.AnonPages < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.Mapped)
		t <<= 1
		if d.Mapped < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.Shmem)
		t <<= 1
		if d.Shmem < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.Slab)
		t <<= 1
		if d.Slab < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.SReclaimable)
		t <<= 1
		if d.SReclaimable < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.SUnreclaim)
		t <<= 1
		if d.SUnreclaim < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.KernelStack)
		t <<= 1
		if d.KernelStack < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.NFSUnstable)
		t <<= 1
		if d.NFSUnstable < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.Bounce)
		t <<= 1
		if d.Bounce < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.WritebackTmp)
		t <<= 1
		if d.WritebackTmp < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.CommitLimit)
		t <<= 1
		if d.CommitLimit < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.VmallocTotal)
		t <<= 1
		if d.VmallocTotal < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.VmallocUsed)
		t <<= 1
		if d.VmallocUsed < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.VmallocChunk)
		t <<= 1
		if d.VmallocChunk < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.HardwareCorrupted)
		t <<= 1
		if d.HardwareCorrupted < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.AnonHugePages)
		t <<= 1
		if d.AnonHugePages < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.HugePagesTotal)
		t <<= 1
		if d.HugePagesTotal < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.HugePagesFree)
		t <<= 1
		if d.HugePagesFree < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.HugePagesRsvd)
		t <<= 1
		if d.HugePagesRsvd < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.Hugepagesize)
		t <<= 1
		if d.Hugepagesize < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.DirectMap4k)
		t <<= 1
		if d.DirectMap4k < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.DirectMap2M)
		t <<= 1
		if d.DirectMap2M < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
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

		t := uint64(d.MemTotal)

		t <<= 1
		if d.MemTotal < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.MemFree)

		t <<= 1
		if d.MemFree < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.MemAvailable)

		t <<= 1
		if d.MemAvailable < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.Buffers)

		t <<= 1
		if d.Buffers < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.Cached)

		t <<= 1
		if d.Cached < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.SwapCached)

		t <<= 1
		if d.SwapCached < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.Active)

		t <<= 1
		if d.Active < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.Inactive)

		t <<= 1
		if d.Inactive < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.ActiveAnon)

		t <<= 1
		if d.ActiveAnon < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.InactiveAnon)

		t <<= 1
		if d.InactiveAnon < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.ActiveFile)

		t <<= 1
		if d.ActiveFile < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.InactiveFile)

		t <<= 1
		if d.InactiveFile < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.Unevictable)

		t <<= 1
		if d.Unevictable < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.Mlocked)

		t <<= 1
		if d.Mlocked < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.SwapTotal)

		t <<= 1
		if d.SwapTotal < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.SwapFree)

		t <<= 1
		if d.SwapFree < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.Dirty)

		t <<= 1
		if d.Dirty < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.Writeback)

		t <<= 1
		if d.Writeback < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.AnonPages)

		t <<= 1
		if d.AnonPages < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.Mapped)

		t <<= 1
		if d.Mapped < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.Shmem)

		t <<= 1
		if d.Shmem < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.Slab)

		t <<= 1
		if d.Slab < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.SReclaimable)

		t <<= 1
		if d.SReclaimable < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.SUnreclaim)

		t <<= 1
		if d.SUnreclaim < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.KernelStack)

		t <<= 1
		if d.KernelStack < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.NFSUnstable)

		t <<= 1
		if d.NFSUnstable < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.Bounce)

		t <<= 1
		if d.Bounce < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.WritebackTmp)

		t <<= 1
		if d.WritebackTmp < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.CommitLimit)

		t <<= 1
		if d.CommitLimit < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.VmallocTotal)

		t <<= 1
		if d.VmallocTotal < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.VmallocUsed)

		t <<= 1
		if d.VmallocUsed < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.VmallocChunk)

		t <<= 1
		if d.VmallocChunk < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.HardwareCorrupted)

		t <<= 1
		if d.HardwareCorrupted < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.AnonHugePages)

		t <<= 1
		if d.AnonHugePages < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.HugePagesTotal)

		t <<= 1
		if d.HugePagesTotal < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.HugePagesFree)

		t <<= 1
		if d.HugePagesFree < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.HugePagesRsvd)

		t <<= 1
		if d.HugePagesRsvd < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.Hugepagesize)

		t <<= 1
		if d.Hugepagesize < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.DirectMap4k)

		t <<= 1
		if d.DirectMap4k < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.DirectMap2M)

		t <<= 1
		if d.DirectMap2M < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	return buf[:i+0], nil
}

func (d *MemInfo) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.MemTotal = int64(t >> 1)
		if t&1 != 0 {
			d.MemTotal = ^d.MemTotal
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.MemFree = int64(t >> 1)
		if t&1 != 0 {
			d.MemFree = ^d.MemFree
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.MemAvailable = int64(t >> 1)
		if t&1 != 0 {
			d.MemAvailable = ^d.MemAvailable
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Buffers = int64(t >> 1)
		if t&1 != 0 {
			d.Buffers = ^d.Buffers
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Cached = int64(t >> 1)
		if t&1 != 0 {
			d.Cached = ^d.Cached
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.SwapCached = int64(t >> 1)
		if t&1 != 0 {
			d.SwapCached = ^d.SwapCached
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Active = int64(t >> 1)
		if t&1 != 0 {
			d.Active = ^d.Active
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Inactive = int64(t >> 1)
		if t&1 != 0 {
			d.Inactive = ^d.Inactive
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.ActiveAnon = int64(t >> 1)
		if t&1 != 0 {
			d.ActiveAnon = ^d.ActiveAnon
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.InactiveAnon = int64(t >> 1)
		if t&1 != 0 {
			d.InactiveAnon = ^d.InactiveAnon
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.ActiveFile = int64(t >> 1)
		if t&1 != 0 {
			d.ActiveFile = ^d.ActiveFile
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.InactiveFile = int64(t >> 1)
		if t&1 != 0 {
			d.InactiveFile = ^d.InactiveFile
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Unevictable = int64(t >> 1)
		if t&1 != 0 {
			d.Unevictable = ^d.Unevictable
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Mlocked = int64(t >> 1)
		if t&1 != 0 {
			d.Mlocked = ^d.Mlocked
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.SwapTotal = int64(t >> 1)
		if t&1 != 0 {
			d.SwapTotal = ^d.SwapTotal
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.SwapFree = int64(t >> 1)
		if t&1 != 0 {
			d.SwapFree = ^d.SwapFree
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Dirty = int64(t >> 1)
		if t&1 != 0 {
			d.Dirty = ^d.Dirty
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Writeback = int64(t >> 1)
		if t&1 != 0 {
			d.Writeback = ^d.Writeback
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.AnonPages = int64(t >> 1)
		if t&1 != 0 {
			d.AnonPages = ^d.AnonPages
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Mapped = int64(t >> 1)
		if t&1 != 0 {
			d.Mapped = ^d.Mapped
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Shmem = int64(t >> 1)
		if t&1 != 0 {
			d.Shmem = ^d.Shmem
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Slab = int64(t >> 1)
		if t&1 != 0 {
			d.Slab = ^d.Slab
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.SReclaimable = int64(t >> 1)
		if t&1 != 0 {
			d.SReclaimable = ^d.SReclaimable
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.SUnreclaim = int64(t >> 1)
		if t&1 != 0 {
			d.SUnreclaim = ^d.SUnreclaim
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.KernelStack = int64(t >> 1)
		if t&1 != 0 {
			d.KernelStack = ^d.KernelStack
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.NFSUnstable = int64(t >> 1)
		if t&1 != 0 {
			d.NFSUnstable = ^d.NFSUnstable
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Bounce = int64(t >> 1)
		if t&1 != 0 {
			d.Bounce = ^d.Bounce
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.WritebackTmp = int64(t >> 1)
		if t&1 != 0 {
			d.WritebackTmp = ^d.WritebackTmp
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.CommitLimit = int64(t >> 1)
		if t&1 != 0 {
			d.CommitLimit = ^d.CommitLimit
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.VmallocTotal = int64(t >> 1)
		if t&1 != 0 {
			d.VmallocTotal = ^d.VmallocTotal
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.VmallocUsed = int64(t >> 1)
		if t&1 != 0 {
			d.VmallocUsed = ^d.VmallocUsed
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.VmallocChunk = int64(t >> 1)
		if t&1 != 0 {
			d.VmallocChunk = ^d.VmallocChunk
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.HardwareCorrupted = int64(t >> 1)
		if t&1 != 0 {
			d.HardwareCorrupted = ^d.HardwareCorrupted
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.AnonHugePages = int64(t >> 1)
		if t&1 != 0 {
			d.AnonHugePages = ^d.AnonHugePages
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.HugePagesTotal = int64(t >> 1)
		if t&1 != 0 {
			d.HugePagesTotal = ^d.HugePagesTotal
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.HugePagesFree = int64(t >> 1)
		if t&1 != 0 {
			d.HugePagesFree = ^d.HugePagesFree
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.HugePagesRsvd = int64(t >> 1)
		if t&1 != 0 {
			d.HugePagesRsvd = ^d.HugePagesRsvd
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Hugepagesize = int64(t >> 1)
		if t&1 != 0 {
			d.Hugepagesize = ^d.Hugepagesize
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.DirectMap4k = int64(t >> 1)
		if t&1 != 0 {
			d.DirectMap4k = ^d.DirectMap4k
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.DirectMap2M = int64(t >> 1)
		if t&1 != 0 {
			d.DirectMap2M = ^d.DirectMap2M
		}

	}
	return i + 0, nil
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

		t := d.DestID
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint16(d.Kind)
		t <<= 1
		if d.Kind < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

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
	s += 1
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

		t := uint32(d.DestID)

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		buf[i+0+0] = byte(d.Type >> 0)

	}
	{

		t := uint16(d.Kind)

		t <<= 1
		if d.Kind < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+1] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+1] = byte(t)
		i++

	}
	{
		l := uint64(len(d.Data))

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
		copy(buf[i+1:], d.Data)
		i += l
	}
	return buf[:i+1], nil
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

		bs := uint8(7)
		t := uint32(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint32(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.DestID = t

	}
	{

		d.Type = 0 | (int8(buf[i+0+0]) << 0)

	}
	{

		bs := uint8(7)
		t := uint16(buf[i+1] & 0x7F)
		for buf[i+1]&0x80 == 0x80 {
			i++
			t |= uint16(buf[i+1]&0x7F) << bs
			bs += 7
		}
		i++

		d.Kind = int16(t >> 1)
		if t&1 != 0 {
			d.Kind = ^d.Kind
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
		if uint64(cap(d.Data)) >= l {
			d.Data = d.Data[:l]
		} else {
			d.Data = make([]byte, l)
		}
		copy(d.Data, buf[i+1:])
		i += l
	}
	return i + 1, nil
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

		t := uint64(d.CommentKarma)
		t <<= 1
		if d.CommentKarma < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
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

		t := uint64(d.InboxCount)
		t <<= 1
		if d.InboxCount < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.LinkKarma)
		t <<= 1
		if d.LinkKarma < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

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
	s += 5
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

		t := uint64(d.CommentKarma)

		t <<= 1
		if d.CommentKarma < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{
		if d.HasMail {
			buf[i+0] = 1
		} else {
			buf[i+0] = 0
		}
	}
	{
		if d.HasModMail {
			buf[i+1] = 1
		} else {
			buf[i+1] = 0
		}
	}
	{
		l := uint64(len(d.ID))

		{

			t := uint64(l)

			for t >= 0x80 {
				buf[i+2] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+2] = byte(t)
			i++

		}
		copy(buf[i+2:], d.ID)
		i += l
	}
	{

		t := uint64(d.InboxCount)

		t <<= 1
		if d.InboxCount < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+2] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+2] = byte(t)
		i++

	}
	{
		if d.IsFriend {
			buf[i+2] = 1
		} else {
			buf[i+2] = 0
		}
	}
	{
		if d.IsGold {
			buf[i+3] = 1
		} else {
			buf[i+3] = 0
		}
	}
	{

		t := uint64(d.LinkKarma)

		t <<= 1
		if d.LinkKarma < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+4] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+4] = byte(t)
		i++

	}
	{
		l := uint64(len(d.ModHash))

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
		copy(buf[i+4:], d.ModHash)
		i += l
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
		if d.Over18 {
			buf[i+4] = 1
		} else {
			buf[i+4] = 0
		}
	}
	return buf[:i+5], nil
}

func (d *AccountData) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.CommentKarma = int64(t >> 1)
		if t&1 != 0 {
			d.CommentKarma = ^d.CommentKarma
		}

	}
	{
		d.HasMail = buf[i+0] == 1
	}
	{
		d.HasModMail = buf[i+1] == 1
	}
	{
		l := uint64(0)

		{

			bs := uint8(7)
			t := uint64(buf[i+2] & 0x7F)
			for buf[i+2]&0x80 == 0x80 {
				i++
				t |= uint64(buf[i+2]&0x7F) << bs
				bs += 7
			}
			i++

			l = t

		}
		d.ID = string(buf[i+2 : i+2+l])
		i += l
	}
	{

		bs := uint8(7)
		t := uint64(buf[i+2] & 0x7F)
		for buf[i+2]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+2]&0x7F) << bs
			bs += 7
		}
		i++

		d.InboxCount = int64(t >> 1)
		if t&1 != 0 {
			d.InboxCount = ^d.InboxCount
		}

	}
	{
		d.IsFriend = buf[i+2] == 1
	}
	{
		d.IsGold = buf[i+3] == 1
	}
	{

		bs := uint8(7)
		t := uint64(buf[i+4] & 0x7F)
		for buf[i+4]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+4]&0x7F) << bs
			bs += 7
		}
		i++

		d.LinkKarma = int64(t >> 1)
		if t&1 != 0 {
			d.LinkKarma = ^d.LinkKarma
		}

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
		d.ModHash = string(buf[i+4 : i+4+l])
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
		d.Name = string(buf[i+4 : i+4+l])
		i += l
	}
	{
		d.Over18 = buf[i+4] == 1
	}
	return i + 5, nil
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

		t := d.Version
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := d.Time
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := d.BkSeq
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := d.Fee
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{
		s += 32
	}
	{
		s += 32
	}
	{
		s += 32
	}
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

		t := uint32(d.Version)

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.Time)

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.BkSeq)

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.Fee)

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{
		copy(buf[i+0:], d.PrevHash[:])
		i += 32
	}
	{
		copy(buf[i+0:], d.BodyHash[:])
		i += 32
	}
	{
		copy(buf[i+0:], d.UxHash[:])
		i += 32
	}
	return buf[:i+0], nil
}

func (d *BlockHeader) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		bs := uint8(7)
		t := uint32(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint32(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Version = t

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Time = t

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.BkSeq = t

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Fee = t

	}
	{
		copy(d.PrevHash[:], buf[i+0:])
		i += 32
	}
	{
		copy(d.BodyHash[:], buf[i+0:])
		i += 32
	}
	{
		copy(d.UxHash[:], buf[i+0:])
		i += 32
	}
	return i + 0, nil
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
	{

		t := d.Coins
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := d.Hours
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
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

		t := uint64(d.Coins)

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.Hours)

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	return buf[:i+0], nil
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

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Coins = t

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Hours = t

	}
	return i + 0, nil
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

		t := d.Length
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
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
	s += 1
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

		t := uint32(d.Length)

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{
		buf[i+0] = d.Type
	}
	{
		copy(buf[i+1:], d.InnerHash[:])
		i += 32
	}
	{
		l := uint64(len(d.Sigs))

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
		for k0 := range d.Sigs {

			{
				nbuf, err := d.Sigs[k0].Marshal(buf[i+1:])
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
				buf[i+1] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+1] = byte(t)
			i++

		}
		for k0 := range d.In {

			{
				nbuf, err := d.In[k0].Marshal(buf[i+1:])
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
				buf[i+1] = byte(t) | 0x80
				t >>= 7
				i++
			}
			buf[i+1] = byte(t)
			i++

		}
		for k0 := range d.Out {

			{
				nbuf, err := d.Out[k0].Marshal(buf[i+1:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	return buf[:i+1], nil
}

func (d *Transaction) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		bs := uint8(7)
		t := uint32(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint32(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Length = t

	}
	{
		d.Type = buf[i+0]
	}
	{
		copy(d.InnerHash[:], buf[i+1:])
		i += 32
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
		if uint64(cap(d.Sigs)) >= l {
			d.Sigs = d.Sigs[:l]
		} else {
			d.Sigs = make([]Bytes65, l)
		}
		for k0 := range d.Sigs {

			{
				ni, err := d.Sigs[k0].Unmarshal(buf[i+1:])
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
		if uint64(cap(d.In)) >= l {
			d.In = d.In[:l]
		} else {
			d.In = make([]Bytes32, l)
		}
		for k0 := range d.In {

			{
				ni, err := d.In[k0].Unmarshal(buf[i+1:])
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
		if uint64(cap(d.Out)) >= l {
			d.Out = d.Out[:l]
		} else {
			d.Out = make([]TransactionOutput, l)
		}
		for k0 := range d.Out {

			{
				ni, err := d.Out[k0].Unmarshal(buf[i+1:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	return i + 1, nil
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

			{

				t := uint64((*d.Integer))
				t <<= 1
				if (*d.Integer) < 0 {
					t = ^t
				}
				for t >= 0x80 {
					t >>= 7
					s++
				}
				s++

			}
			s += 0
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

				t := uint64((*d.Integer))

				t <<= 1
				if (*d.Integer) < 0 {
					t = ^t
				}

				for t >= 0x80 {
					buf[i+2] = byte(t) | 0x80
					t >>= 7
					i++
				}
				buf[i+2] = byte(t)
				i++

			}
			i += 0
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

				bs := uint8(7)
				t := uint64(buf[i+2] & 0x7F)
				for buf[i+2]&0x80 == 0x80 {
					i++
					t |= uint64(buf[i+2]&0x7F) << bs
					bs += 7
				}
				i++

				(*d.Integer) = int64(t >> 1)
				if t&1 != 0 {
					(*d.Integer) = ^(*d.Integer)
				}

			}
			i += 0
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

		t := uint64(d.Time)
		t <<= 1
		if d.Time < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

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

		t := uint64(d.Time)

		t <<= 1
		if d.Time < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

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
	return buf[:i+0], nil
}

func (d *TraceEvent) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Time = int64(t >> 1)
		if t&1 != 0 {
			d.Time = ^d.Time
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
	return i + 0, nil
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

		t := uint32(d.Kind)
		t <<= 1
		if d.Kind < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.Start)
		t <<= 1
		if d.Start < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.End)
		t <<= 1
		if d.End < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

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
	s += 1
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

		t := uint32(d.Kind)

		t <<= 1
		if d.Kind < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.Start)

		t <<= 1
		if d.Start < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.End)

		t <<= 1
		if d.End < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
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
		l := uint64(len(d.Events))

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
		for k0 := range d.Events {

			{
				nbuf, err := d.Events[k0].Marshal(buf[i+0:])
				if err != nil {
					return nil, err
				}
				i += uint64(len(nbuf))
			}

		}
	}
	{
		if d.Failed {
			buf[i+0] = 1
		} else {
			buf[i+0] = 0
		}
	}
	return buf[:i+1], nil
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

		bs := uint8(7)
		t := uint32(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint32(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Kind = int32(t >> 1)
		if t&1 != 0 {
			d.Kind = ^d.Kind
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Start = int64(t >> 1)
		if t&1 != 0 {
			d.Start = ^d.Start
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.End = int64(t >> 1)
		if t&1 != 0 {
			d.End = ^d.End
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
		if uint64(cap(d.Events)) >= l {
			d.Events = d.Events[:l]
		} else {
			d.Events = make([]TraceEvent, l)
		}
		for k0 := range d.Events {

			{
				ni, err := d.Events[k0].Unmarshal(buf[i+0:])
				if err != nil {
					return 0, err
				}
				i += ni
			}

		}
	}
	{
		d.Failed = buf[i+0] == 1
	}
	return i + 1, nil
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

		t := uint64(d.GameID)
		t <<= 1
		if d.GameID < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.PlayerID)
		t <<= 1
		if d.PlayerID < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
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

		for k0 := range d.Scores {

			{

				t := uint64(d.Scores[k0])
				t <<= 1
				if d.Scores[k0] < 0 {
					t = ^t
				}
				for t >= 0x80 {
					t >>= 7
					s++
				}
				s++

			}

		}

	}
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

		t := uint64(d.GameID)

		t <<= 1
		if d.GameID < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.PlayerID)

		t <<= 1
		if d.PlayerID < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{
		l := uint64(len(d.Scores))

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
		for k0 := range d.Scores {

			{

				t := uint64(d.Scores[k0])

				t <<= 1
				if d.Scores[k0] < 0 {
					t = ^t
				}

				for t >= 0x80 {
					buf[i+0] = byte(t) | 0x80
					t >>= 7
					i++
				}
				buf[i+0] = byte(t)
				i++

			}

		}
	}
	return buf[:i+0], nil
}

func (d *Score) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.GameID = int64(t >> 1)
		if t&1 != 0 {
			d.GameID = ^d.GameID
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.PlayerID = int64(t >> 1)
		if t&1 != 0 {
			d.PlayerID = ^d.PlayerID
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
		if uint64(cap(d.Scores)) >= l {
			d.Scores = d.Scores[:l]
		} else {
			d.Scores = make([]int64, l)
		}
		for k0 := range d.Scores {

			{

				bs := uint8(7)
				t := uint64(buf[i+0] & 0x7F)
				for buf[i+0]&0x80 == 0x80 {
					i++
					t |= uint64(buf[i+0]&0x7F) << bs
					bs += 7
				}
				i++

				d.Scores[k0] = int64(t >> 1)
				if t&1 != 0 {
					d.Scores[k0] = ^d.Scores[k0]
				}

			}

		}
	}
	return i + 0, nil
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

		t := d.Number
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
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

		t := uint64(d.Number)

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{
		l := uint64(len(d.PreviousHash))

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
		copy(buf[i+0:], d.PreviousHash)
		i += l
	}
	{
		l := uint64(len(d.DataHash))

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
		copy(buf[i+0:], d.DataHash)
		i += l
	}
	return buf[:i+0], nil
}

func (d *LedgerHeader) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Number = t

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
		if uint64(cap(d.PreviousHash)) >= l {
			d.PreviousHash = d.PreviousHash[:l]
		} else {
			d.PreviousHash = make([]byte, l)
		}
		copy(d.PreviousHash, buf[i+0:])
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
		if uint64(cap(d.DataHash)) >= l {
			d.DataHash = d.DataHash[:l]
		} else {
			d.DataHash = make([]byte, l)
		}
		copy(d.DataHash, buf[i+0:])
		i += l
	}
	return i + 0, nil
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

		t := uint32(d.DataModel)
		t <<= 1
		if d.DataModel < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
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

		t := uint32(d.DataModel)

		t <<= 1
		if d.DataModel < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{
		l := uint64(len(d.NsPvtRwset))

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
		for k0 := range d.NsPvtRwset {

			{
				if d.NsPvtRwset[k0] == nil {
					buf[i+0] = 0
				} else {
					buf[i+0] = 1

					{
						nbuf, err := (*d.NsPvtRwset[k0]).Marshal(buf[i+1:])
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

func (d *WriteSet) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		bs := uint8(7)
		t := uint32(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint32(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.DataModel = int32(t >> 1)
		if t&1 != 0 {
			d.DataModel = ^d.DataModel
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
		if uint64(cap(d.NsPvtRwset)) >= l {
			d.NsPvtRwset = d.NsPvtRwset[:l]
		} else {
			d.NsPvtRwset = make([]*NsSet, l)
		}
		for k0 := range d.NsPvtRwset {

			{
				if buf[i+0] == 1 {
					if d.NsPvtRwset[k0] == nil {
						d.NsPvtRwset[k0] = new(NsSet)
					}

					{
						ni, err := (*d.NsPvtRwset[k0]).Unmarshal(buf[i+1:])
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
	return i + 0, nil
}

type TxPvtData struct {
	SeqInBlock uint64
	WriteSet   *WriteSet
}

func (d *TxPvtData) Size() (s uint64) {

	{

		t := d.SeqInBlock
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{
		if d.WriteSet != nil {

			{
				s += (*d.WriteSet).Size()
			}
			s += 0
		}
	}
	s += 1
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

		t := uint64(d.SeqInBlock)

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{
		if d.WriteSet == nil {
			buf[i+0] = 0
		} else {
			buf[i+0] = 1

			{
				nbuf, err := (*d.WriteSet).Marshal(buf[i+1:])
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

func (d *TxPvtData) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.SeqInBlock = t

	}
	{
		if buf[i+0] == 1 {
			if d.WriteSet == nil {
				d.WriteSet = new(WriteSet)
			}

			{
				ni, err := (*d.WriteSet).Unmarshal(buf[i+1:])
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
	return i + 1, nil
}

type Uint64ToOptionalTxPvtDataEntry struct {
	Key   uint64
	Value *TxPvtData
}

func (d *Uint64ToOptionalTxPvtDataEntry) Size() (s uint64) {

	{

		t := d.Key
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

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

		t := uint64(d.Key)

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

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

func (d *Uint64ToOptionalTxPvtDataEntry) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Key = t

	}
	{
		if buf[i+0] == 1 {
			if d.Value == nil {
				d.Value = new(TxPvtData)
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

		t := d.Key
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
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

		t := uint64(d.Key)

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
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

func (d *Uint64ToOptionalMissingPvtDataListEntry) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Key = t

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
		if uint64(cap(d.Value)) >= l {
			d.Value = d.Value[:l]
		} else {
			d.Value = make([]*MissingPvtData, l)
		}
		for k0 := range d.Value {

			{
				if buf[i+0] == 1 {
					if d.Value[k0] == nil {
						d.Value[k0] = new(MissingPvtData)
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
	{

		t := uint64(d.Contents)
		t <<= 1
		if d.Contents < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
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

		t := uint64(d.Contents)

		t <<= 1
		if d.Contents < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	return buf[:i+0], nil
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

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Contents = int64(t >> 1)
		if t&1 != 0 {
			d.Contents = ^d.Contents
		}

	}
	return i + 0, nil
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
	{

		t := uint64(d.Type)
		t <<= 1
		if d.Type < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.Start)
		t <<= 1
		if d.Start < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.End)
		t <<= 1
		if d.End < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	s += 9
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

		t := uint64(d.Type)

		t <<= 1
		if d.Type < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		v := *(*uint64)(unsafe.Pointer(&(d.Percent)))

		buf[i+0+0] = byte(v >> 0)

		buf[i+1+0] = byte(v >> 8)

		buf[i+2+0] = byte(v >> 16)

		buf[i+3+0] = byte(v >> 24)

		buf[i+4+0] = byte(v >> 32)

		buf[i+5+0] = byte(v >> 40)

		buf[i+6+0] = byte(v >> 48)

		buf[i+7+0] = byte(v >> 56)

	}
	{

		t := uint64(d.Start)

		t <<= 1
		if d.Start < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+8] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+8] = byte(t)
		i++

	}
	{

		t := uint64(d.End)

		t <<= 1
		if d.End < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+8] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+8] = byte(t)
		i++

	}
	{
		if d.IsURL {
			buf[i+8] = 1
		} else {
			buf[i+8] = 0
		}
	}
	return buf[:i+9], nil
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

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Type = int64(t >> 1)
		if t&1 != 0 {
			d.Type = ^d.Type
		}

	}
	{

		v := 0 | (uint64(buf[i+0+0]) << 0) | (uint64(buf[i+1+0]) << 8) | (uint64(buf[i+2+0]) << 16) | (uint64(buf[i+3+0]) << 24) | (uint64(buf[i+4+0]) << 32) | (uint64(buf[i+5+0]) << 40) | (uint64(buf[i+6+0]) << 48) | (uint64(buf[i+7+0]) << 56)
		d.Percent = *(*float64)(unsafe.Pointer(&v))

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+8] & 0x7F)
		for buf[i+8]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+8]&0x7F) << bs
			bs += 7
		}
		i++

		d.Start = int64(t >> 1)
		if t&1 != 0 {
			d.Start = ^d.Start
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+8] & 0x7F)
		for buf[i+8]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+8]&0x7F) << bs
			bs += 7
		}
		i++

		d.End = int64(t >> 1)
		if t&1 != 0 {
			d.End = ^d.End
		}

	}
	{
		d.IsURL = buf[i+8] == 1
	}
	return i + 9, nil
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

		for k0 := range d.Value {

			{

				t := uint32(d.Value[k0])
				t <<= 1
				if d.Value[k0] < 0 {
					t = ^t
				}
				for t >= 0x80 {
					t >>= 7
					s++
				}
				s++

			}

		}

	}
	{

		t := uint32(d.End)
		t <<= 1
		if d.End < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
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

				t := uint32(d.Value[k0])

				t <<= 1
				if d.Value[k0] < 0 {
					t = ^t
				}

				for t >= 0x80 {
					buf[i+0] = byte(t) | 0x80
					t >>= 7
					i++
				}
				buf[i+0] = byte(t)
				i++

			}

		}
	}
	{

		t := uint32(d.End)

		t <<= 1
		if d.End < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	return buf[:i+0], nil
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

				bs := uint8(7)
				t := uint32(buf[i+0] & 0x7F)
				for buf[i+0]&0x80 == 0x80 {
					i++
					t |= uint32(buf[i+0]&0x7F) << bs
					bs += 7
				}
				i++

				d.Value[k0] = int32(t >> 1)
				if t&1 != 0 {
					d.Value[k0] = ^d.Value[k0]
				}

			}

		}
	}
	{

		bs := uint8(7)
		t := uint32(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint32(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.End = int32(t >> 1)
		if t&1 != 0 {
			d.End = ^d.End
		}

	}
	return i + 0, nil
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
	{

		t := uint32(d.Value)
		t <<= 1
		if d.Value < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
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

		t := uint32(d.Value)

		t <<= 1
		if d.Value < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	return buf[:i+0], nil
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

		bs := uint8(7)
		t := uint32(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint32(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Value = int32(t >> 1)
		if t&1 != 0 {
			d.Value = ^d.Value
		}

	}
	return i + 0, nil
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
	{

		t := uint32(d.End)
		t <<= 1
		if d.End < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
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

		t := uint32(d.End)

		t <<= 1
		if d.End < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	return buf[:i+0], nil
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

		bs := uint8(7)
		t := uint32(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint32(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.End = int32(t >> 1)
		if t&1 != 0 {
			d.End = ^d.End
		}

	}
	return i + 0, nil
}

type WithFloat struct {
	Value float64
	End   int32
}

func (d *WithFloat) Size() (s uint64) {

	{

		t := uint32(d.End)
		t <<= 1
		if d.End < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	s += 8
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

		t := uint32(d.End)

		t <<= 1
		if d.End < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+8] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+8] = byte(t)
		i++

	}
	return buf[:i+8], nil
}

func (d *WithFloat) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		v := 0 | (uint64(buf[i+0+0]) << 0) | (uint64(buf[i+1+0]) << 8) | (uint64(buf[i+2+0]) << 16) | (uint64(buf[i+3+0]) << 24) | (uint64(buf[i+4+0]) << 32) | (uint64(buf[i+5+0]) << 40) | (uint64(buf[i+6+0]) << 48) | (uint64(buf[i+7+0]) << 56)
		d.Value = *(*float64)(unsafe.Pointer(&v))

	}
	{

		bs := uint8(7)
		t := uint32(buf[i+8] & 0x7F)
		for buf[i+8]&0x80 == 0x80 {
			i++
			t |= uint32(buf[i+8]&0x7F) << bs
			bs += 7
		}
		i++

		d.End = int32(t >> 1)
		if t&1 != 0 {
			d.End = ^d.End
		}

	}
	return i + 8, nil
}

type WithInt struct {
	Value int64
	End   int32
}

func (d *WithInt) Size() (s uint64) {

	{

		t := uint64(d.Value)
		t <<= 1
		if d.Value < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint32(d.End)
		t <<= 1
		if d.End < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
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

		t := uint64(d.Value)

		t <<= 1
		if d.Value < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint32(d.End)

		t <<= 1
		if d.End < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	return buf[:i+0], nil
}

func (d *WithInt) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Value = int64(t >> 1)
		if t&1 != 0 {
			d.Value = ^d.Value
		}

	}
	{

		bs := uint8(7)
		t := uint32(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint32(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.End = int32(t >> 1)
		if t&1 != 0 {
			d.End = ^d.End
		}

	}
	return i + 0, nil
}

type WithUint64 struct {
	Value uint64
	End   int32
}

func (d *WithUint64) Size() (s uint64) {

	{

		t := d.Value
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint32(d.End)
		t <<= 1
		if d.End < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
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

		t := uint64(d.Value)

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint32(d.End)

		t <<= 1
		if d.End < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	return buf[:i+0], nil
}

func (d *WithUint64) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Value = t

	}
	{

		bs := uint8(7)
		t := uint32(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint32(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.End = int32(t >> 1)
		if t&1 != 0 {
			d.End = ^d.End
		}

	}
	return i + 0, nil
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
	{

		t := uint32(d.End)
		t <<= 1
		if d.End < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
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

		t := uint32(d.End)

		t <<= 1
		if d.End < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	return buf[:i+0], nil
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

		bs := uint8(7)
		t := uint32(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint32(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.End = int32(t >> 1)
		if t&1 != 0 {
			d.End = ^d.End
		}

	}
	return i + 0, nil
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
	{

		t := uint32(d.End)
		t <<= 1
		if d.End < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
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

		t := uint32(d.End)

		t <<= 1
		if d.End < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	return buf[:i+0], nil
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

		bs := uint8(7)
		t := uint32(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint32(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.End = int32(t >> 1)
		if t&1 != 0 {
			d.End = ^d.End
		}

	}
	return i + 0, nil
}

type WithTime struct {
	Value time.Time
	End   int32
}

func (d *WithTime) Size() (s uint64) {

	{

		t := uint32(d.End)
		t <<= 1
		if d.End < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	s += 15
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

		t := uint32(d.End)

		t <<= 1
		if d.End < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+15] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+15] = byte(t)
		i++

	}
	return buf[:i+15], nil
}

func (d *WithTime) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		d.Value.UnmarshalBinary(buf[i+0 : i+0+15])
	}
	{

		bs := uint8(7)
		t := uint32(buf[i+15] & 0x7F)
		for buf[i+15]&0x80 == 0x80 {
			i++
			t |= uint32(buf[i+15]&0x7F) << bs
			bs += 7
		}
		i++

		d.End = int32(t >> 1)
		if t&1 != 0 {
			d.End = ^d.End
		}

	}
	return i + 15, nil
}

type WithPointer struct {
	Value *int32
	End   int32
}

func (d *WithPointer) Size() (s uint64) {

	{
		if d.Value != nil {

			{

				t := uint32((*d.Value))
				t <<= 1
				if (*d.Value) < 0 {
					t = ^t
				}
				for t >= 0x80 {
					t >>= 7
					s++
				}
				s++

			}
			s += 0
		}
	}
	{

		t := uint32(d.End)
		t <<= 1
		if d.End < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	s += 1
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
			buf[i+0] = 0
		} else {
			buf[i+0] = 1

			{

				t := uint32((*d.Value))

				t <<= 1
				if (*d.Value) < 0 {
					t = ^t
				}

				for t >= 0x80 {
					buf[i+1] = byte(t) | 0x80
					t >>= 7
					i++
				}
				buf[i+1] = byte(t)
				i++

			}
			i += 0
		}
	}
	{

		t := uint32(d.End)

		t <<= 1
		if d.End < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+1] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+1] = byte(t)
		i++

	}
	return buf[:i+1], nil
}

func (d *WithPointer) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{
		if buf[i+0] == 1 {
			if d.Value == nil {
				d.Value = new(int32)
			}

			{

				bs := uint8(7)
				t := uint32(buf[i+1] & 0x7F)
				for buf[i+1]&0x80 == 0x80 {
					i++
					t |= uint32(buf[i+1]&0x7F) << bs
					bs += 7
				}
				i++

				(*d.Value) = int32(t >> 1)
				if t&1 != 0 {
					(*d.Value) = ^(*d.Value)
				}

			}
			i += 0
		} else {
			d.Value = nil
		}
	}
	{

		bs := uint8(7)
		t := uint32(buf[i+1] & 0x7F)
		for buf[i+1]&0x80 == 0x80 {
			i++
			t |= uint32(buf[i+1]&0x7F) << bs
			bs += 7
		}
		i++

		d.End = int32(t >> 1)
		if t&1 != 0 {
			d.End = ^d.End
		}

	}
	return i + 1, nil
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
	{

		t := uint32(d.End)
		t <<= 1
		if d.End < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	s += 1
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

		t := uint32(d.End)

		t <<= 1
		if d.End < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+1] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+1] = byte(t)
		i++

	}
	return buf[:i+1], nil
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

		bs := uint8(7)
		t := uint32(buf[i+1] & 0x7F)
		for buf[i+1]&0x80 == 0x80 {
			i++
			t |= uint32(buf[i+1]&0x7F) << bs
			bs += 7
		}
		i++

		d.End = int32(t >> 1)
		if t&1 != 0 {
			d.End = ^d.End
		}

	}
	return i + 1, nil
}

type Item struct {
	ID    int32
	Count int32
	Name  string
	Note  string
}

func (d *Item) Size() (s uint64) {

	{

		t := uint32(d.ID)
		t <<= 1
		if d.ID < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint32(d.Count)
		t <<= 1
		if d.Count < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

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

		t := uint32(d.ID)

		t <<= 1
		if d.ID < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint32(d.Count)

		t <<= 1
		if d.Count < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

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
		l := uint64(len(d.Note))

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
		copy(buf[i+0:], d.Note)
		i += l
	}
	return buf[:i+0], nil
}

func (d *Item) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		bs := uint8(7)
		t := uint32(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint32(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.ID = int32(t >> 1)
		if t&1 != 0 {
			d.ID = ^d.ID
		}

	}
	{

		bs := uint8(7)
		t := uint32(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint32(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Count = int32(t >> 1)
		if t&1 != 0 {
			d.Count = ^d.Count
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
		d.Note = string(buf[i+0 : i+0+l])
		i += l
	}
	return i + 0, nil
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
	{

		t := uint64(d.Total)
		t <<= 1
		if d.Total < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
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

		t := uint64(d.Total)

		t <<= 1
		if d.Total < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	return buf[:i+0], nil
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

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Total = int64(t >> 1)
		if t&1 != 0 {
			d.Total = ^d.Total
		}

	}
	return i + 0, nil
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

		t := uint32(d.ID)
		t <<= 1
		if d.ID < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint32(d.Count)
		t <<= 1
		if d.Count < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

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

		t := uint32(d.ID)

		t <<= 1
		if d.ID < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint32(d.Count)

		t <<= 1
		if d.Count < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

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
		l := uint64(len(d.Note))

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
		copy(buf[i+0:], d.Note)
		i += l
	}
	{
		l := uint64(len(d.Colour))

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
		copy(buf[i+0:], d.Colour)
		i += l
	}
	return buf[:i+0], nil
}

func (d *ItemType) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		bs := uint8(7)
		t := uint32(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint32(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.ID = int32(t >> 1)
		if t&1 != 0 {
			d.ID = ^d.ID
		}

	}
	{

		bs := uint8(7)
		t := uint32(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint32(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Count = int32(t >> 1)
		if t&1 != 0 {
			d.Count = ^d.Count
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
		d.Note = string(buf[i+0 : i+0+l])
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
		d.Colour = string(buf[i+0 : i+0+l])
		i += l
	}
	return i + 0, nil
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
	{

		t := uint64(d.Total)
		t <<= 1
		if d.Total < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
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

		t := uint64(d.Total)

		t <<= 1
		if d.Total < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	return buf[:i+0], nil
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

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Total = int64(t >> 1)
		if t&1 != 0 {
			d.Total = ^d.Total
		}

	}
	return i + 0, nil
}

type ItemType2 struct {
	ID    int32
	Count int32
	Name  string
}

func (d *ItemType2) Size() (s uint64) {

	{

		t := uint32(d.ID)
		t <<= 1
		if d.ID < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint32(d.Count)
		t <<= 1
		if d.Count < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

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

		t := uint32(d.ID)

		t <<= 1
		if d.ID < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint32(d.Count)

		t <<= 1
		if d.Count < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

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
	return buf[:i+0], nil
}

func (d *ItemType2) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		bs := uint8(7)
		t := uint32(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint32(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.ID = int32(t >> 1)
		if t&1 != 0 {
			d.ID = ^d.ID
		}

	}
	{

		bs := uint8(7)
		t := uint32(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint32(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Count = int32(t >> 1)
		if t&1 != 0 {
			d.Count = ^d.Count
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
		d.Name = string(buf[i+0 : i+0+l])
		i += l
	}
	return i + 0, nil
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
	{

		t := uint64(d.Total)
		t <<= 1
		if d.Total < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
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

		t := uint64(d.Total)

		t <<= 1
		if d.Total < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	return buf[:i+0], nil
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

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Total = int64(t >> 1)
		if t&1 != 0 {
			d.Total = ^d.Total
		}

	}
	return i + 0, nil
}

type ItemType3 struct {
	ID    int32
	Count int32
	Name  string
	Note  string
}

func (d *ItemType3) Size() (s uint64) {

	{

		t := uint32(d.ID)
		t <<= 1
		if d.ID < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint32(d.Count)
		t <<= 1
		if d.Count < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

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

		t := uint32(d.ID)

		t <<= 1
		if d.ID < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint32(d.Count)

		t <<= 1
		if d.Count < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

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
		l := uint64(len(d.Note))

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
		copy(buf[i+0:], d.Note)
		i += l
	}
	return buf[:i+0], nil
}

func (d *ItemType3) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		bs := uint8(7)
		t := uint32(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint32(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.ID = int32(t >> 1)
		if t&1 != 0 {
			d.ID = ^d.ID
		}

	}
	{

		bs := uint8(7)
		t := uint32(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint32(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Count = int32(t >> 1)
		if t&1 != 0 {
			d.Count = ^d.Count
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
		d.Note = string(buf[i+0 : i+0+l])
		i += l
	}
	return i + 0, nil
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
	{

		t := uint64(d.Total)
		t <<= 1
		if d.Total < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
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

		t := uint64(d.Total)

		t <<= 1
		if d.Total < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	return buf[:i+0], nil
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

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Total = int64(t >> 1)
		if t&1 != 0 {
			d.Total = ^d.Total
		}

	}
	return i + 0, nil
}

type ItemType4 struct {
	ID       int32
	Quantity int32
	Name     string
	Note     string
}

func (d *ItemType4) Size() (s uint64) {

	{

		t := uint32(d.ID)
		t <<= 1
		if d.ID < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint32(d.Quantity)
		t <<= 1
		if d.Quantity < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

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

		t := uint32(d.ID)

		t <<= 1
		if d.ID < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint32(d.Quantity)

		t <<= 1
		if d.Quantity < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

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
		l := uint64(len(d.Note))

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
		copy(buf[i+0:], d.Note)
		i += l
	}
	return buf[:i+0], nil
}

func (d *ItemType4) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		bs := uint8(7)
		t := uint32(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint32(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.ID = int32(t >> 1)
		if t&1 != 0 {
			d.ID = ^d.ID
		}

	}
	{

		bs := uint8(7)
		t := uint32(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint32(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Quantity = int32(t >> 1)
		if t&1 != 0 {
			d.Quantity = ^d.Quantity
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
		d.Note = string(buf[i+0 : i+0+l])
		i += l
	}
	return i + 0, nil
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
	{

		t := uint64(d.Total)
		t <<= 1
		if d.Total < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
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

		t := uint64(d.Total)

		t <<= 1
		if d.Total < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	return buf[:i+0], nil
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

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Total = int64(t >> 1)
		if t&1 != 0 {
			d.Total = ^d.Total
		}

	}
	return i + 0, nil
}

type ItemType5 struct {
	ID    int32
	Count int64
	Name  string
	Note  string
}

func (d *ItemType5) Size() (s uint64) {

	{

		t := uint32(d.ID)
		t <<= 1
		if d.ID < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
	{

		t := uint64(d.Count)
		t <<= 1
		if d.Count < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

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

		t := uint32(d.ID)

		t <<= 1
		if d.ID < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	{

		t := uint64(d.Count)

		t <<= 1
		if d.Count < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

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
		l := uint64(len(d.Note))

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
		copy(buf[i+0:], d.Note)
		i += l
	}
	return buf[:i+0], nil
}

func (d *ItemType5) Unmarshal(buf []byte) (uint64, error) {
	i := uint64(0)

	{

		bs := uint8(7)
		t := uint32(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint32(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.ID = int32(t >> 1)
		if t&1 != 0 {
			d.ID = ^d.ID
		}

	}
	{

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Count = int64(t >> 1)
		if t&1 != 0 {
			d.Count = ^d.Count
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
		d.Note = string(buf[i+0 : i+0+l])
		i += l
	}
	return i + 0, nil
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
	{

		t := uint64(d.Total)
		t <<= 1
		if d.Total < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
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

		t := uint64(d.Total)

		t <<= 1
		if d.Total < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	return buf[:i+0], nil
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

		bs := uint8(7)
		t := uint64(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint64(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.Total = int64(t >> 1)
		if t&1 != 0 {
			d.Total = ^d.Total
		}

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
	{

		t := uint32(d.End)
		t <<= 1
		if d.End < 0 {
			t = ^t
		}
		for t >= 0x80 {
			t >>= 7
			s++
		}
		s++

	}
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

		t := uint32(d.End)

		t <<= 1
		if d.End < 0 {
			t = ^t
		}

		for t >= 0x80 {
			buf[i+0] = byte(t) | 0x80
			t >>= 7
			i++
		}
		buf[i+0] = byte(t)
		i++

	}
	return buf[:i+0], nil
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

		bs := uint8(7)
		t := uint32(buf[i+0] & 0x7F)
		for buf[i+0]&0x80 == 0x80 {
			i++
			t |= uint32(buf[i+0]&0x7F) << bs
			bs += 7
		}
		i++

		d.End = int32(t >> 1)
		if t&1 != 0 {
			d.End = ^d.End
		}

	}
	return i + 0, nil
}
