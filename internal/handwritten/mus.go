package handwritten

import (
	"github.com/mus-format/mus-go"
	"github.com/mus-format/mus-go/ord"
	"github.com/mus-format/mus-go/raw"
	"github.com/mus-format/mus-go/varint"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/workload"
)

func musColorGroup() codec.Codec  { return codec.Codec{Encode: encodeMUSGroup, Decode: decodeMUSGroup} }
func musSignedBlock() codec.Codec { return codec.Codec{Encode: encodeMUSBlock, Decode: decodeMUSBlock} }

func encodeMUSGroup(_ []byte, v any) ([]byte, error) {
	g := v.(*workload.ColorGroup)
	size := varint.Int32.Size(g.Id) + ord.String.Size(g.Name) + varint.PositiveInt.Size(len(g.Colors))
	for _, color := range g.Colors {
		size += ord.String.Size(color)
	}
	bs := make([]byte, size)
	n := varint.Int32.Marshal(g.Id, bs)
	n += ord.String.Marshal(g.Name, bs[n:])
	n += varint.PositiveInt.Marshal(len(g.Colors), bs[n:])
	for _, color := range g.Colors {
		n += ord.String.Marshal(color, bs[n:])
	}
	return bs, nil
}

func decodeMUSGroup(bs []byte, v any) (err error) {
	g := v.(*workload.ColorGroup)
	var n int
	if g.Id, n, err = varint.Int32.Unmarshal(bs); err != nil {
		return err
	}
	bs = bs[n:]
	if g.Name, n, err = ord.String.Unmarshal(bs); err != nil {
		return err
	}
	count, bs, err := musCount(bs[n:])
	if err != nil {
		return err
	}
	colors := make([]string, count)
	for i := range colors {
		if colors[i], n, err = ord.String.Unmarshal(bs); err != nil {
			return err
		}
		bs = bs[n:]
	}
	g.Colors = colors
	return nil
}

// musCount reads the length of a list, which cannot exceed the bytes that are left.
func musCount(bs []byte) (count int, rest []byte, err error) {
	count, n, err := varint.PositiveInt.Unmarshal(bs)
	if err == nil && uint(count) > uint(len(bs)) {
		return 0, nil, mus.ErrTooSmallByteSlice
	}
	return count, bs[n:], err
}

// Package ord writes an array as its length and then its elements, one call for each.
// These arrays' lengths take one byte, and their elements can be copied.
// A copy through a local cannot overlap, and so needs no call to memmove.
const musKey, musHash, musSig = 1 + 20, 1 + 32, 1 + 65

func putMUSKey(array [20]byte, bs []byte) int {
	bs[0] = 20
	*(*[20]byte)(bs[1:]) = array
	return musKey
}

func takeMUSKey(array *[20]byte, bs []byte) (rest []byte, ok bool) {
	if len(bs) < musKey || bs[0] != 20 {
		return nil, false
	}
	value := [20]byte(bs[1:])
	*array = value
	return bs[musKey:], true
}

func putMUSHash(array [32]byte, bs []byte) int {
	bs[0] = 32
	*(*[32]byte)(bs[1:]) = array
	return musHash
}

func takeMUSHash(array *[32]byte, bs []byte) (rest []byte, ok bool) {
	if len(bs) < musHash || bs[0] != 32 {
		return nil, false
	}
	value := [32]byte(bs[1:])
	*array = value
	return bs[musHash:], true
}

func putMUSSig(array [65]byte, bs []byte) int {
	bs[0] = 65
	*(*[65]byte)(bs[1:]) = array
	return musSig
}

func takeMUSSig(array *[65]byte, bs []byte) (rest []byte, ok bool) {
	if len(bs) < musSig || bs[0] != 65 {
		return nil, false
	}
	value := [65]byte(bs[1:])
	*array = value
	return bs[musSig:], true
}

func sizeMUSBlock(s *workload.SignedBlock) int {
	h := &s.Head
	size := varint.Uint32.Size(h.Version) + varint.Uint64.Size(h.Time) + varint.Uint64.Size(h.BkSeq) + varint.Uint64.Size(h.Fee) +
		3*musHash + varint.PositiveInt.Size(len(s.Body.Transactions)) + musSig
	for i := range s.Body.Transactions {
		tx := &s.Body.Transactions[i]
		size += varint.Uint32.Size(tx.Length) + 1 + musHash +
			varint.PositiveInt.Size(len(tx.Sigs)) + len(tx.Sigs)*musSig +
			varint.PositiveInt.Size(len(tx.In)) + len(tx.In)*musHash +
			varint.PositiveInt.Size(len(tx.Out)) + len(tx.Out)*(1+musKey)
		for j := range tx.Out {
			size += varint.Uint64.Size(tx.Out[j].Coins) + varint.Uint64.Size(tx.Out[j].Hours)
		}
	}
	return size
}

func encodeMUSBlock(_ []byte, v any) ([]byte, error) {
	s := v.(*workload.SignedBlock)
	bs, h := make([]byte, sizeMUSBlock(s)), &s.Head
	n := varint.Uint32.Marshal(h.Version, bs)
	n += varint.Uint64.Marshal(h.Time, bs[n:])
	n += varint.Uint64.Marshal(h.BkSeq, bs[n:])
	n += varint.Uint64.Marshal(h.Fee, bs[n:])
	n += putMUSHash(h.PrevHash, bs[n:])
	n += putMUSHash(h.BodyHash, bs[n:])
	n += putMUSHash(h.UxHash, bs[n:])
	n += varint.PositiveInt.Marshal(len(s.Body.Transactions), bs[n:])
	for i := range s.Body.Transactions {
		n += putMUSTransaction(&s.Body.Transactions[i], bs[n:])
	}
	putMUSSig(s.Sig, bs[n:])
	return bs, nil
}

func putMUSTransaction(tx *workload.Transaction, bs []byte) int {
	n := varint.Uint32.Marshal(tx.Length, bs)
	n += raw.Uint8.Marshal(tx.Type, bs[n:])
	n += putMUSHash(tx.InnerHash, bs[n:])
	n += varint.PositiveInt.Marshal(len(tx.Sigs), bs[n:])
	for i := range tx.Sigs {
		n += putMUSSig(tx.Sigs[i], bs[n:])
	}
	n += varint.PositiveInt.Marshal(len(tx.In), bs[n:])
	for i := range tx.In {
		n += putMUSHash(tx.In[i], bs[n:])
	}
	n += varint.PositiveInt.Marshal(len(tx.Out), bs[n:])
	for i := range tx.Out {
		out := &tx.Out[i]
		n += raw.Uint8.Marshal(out.Address.Version, bs[n:])
		n += putMUSKey(out.Address.Key, bs[n:])
		n += varint.Uint64.Marshal(out.Coins, bs[n:])
		n += varint.Uint64.Marshal(out.Hours, bs[n:])
	}
	return n
}

func decodeMUSBlock(bs []byte, v any) (err error) {
	s := v.(*workload.SignedBlock)
	h, n, ok := &s.Head, 0, false
	if h.Version, n, err = varint.Uint32.Unmarshal(bs); err != nil {
		return err
	}
	for _, field := range [...]*uint64{&h.Time, &h.BkSeq, &h.Fee} {
		bs = bs[n:]
		if *field, n, err = varint.Uint64.Unmarshal(bs); err != nil {
			return err
		}
	}
	// A take that fails leaves no bytes, so the next read fails too.
	bs, _ = takeMUSHash(&h.PrevHash, bs[n:])
	bs, _ = takeMUSHash(&h.BodyHash, bs)
	bs, _ = takeMUSHash(&h.UxHash, bs)
	if n, bs, err = musCount(bs); err != nil {
		return err
	}
	s.Body.Transactions = make([]workload.Transaction, n)
	for i := range s.Body.Transactions {
		if bs, err = takeMUSTransaction(&s.Body.Transactions[i], bs); err != nil {
			return err
		}
	}
	if _, ok = takeMUSSig(&s.Sig, bs); !ok {
		return errLength
	}
	return nil
}

func takeMUSTransaction(tx *workload.Transaction, bs []byte) (rest []byte, err error) {
	var n int
	if tx.Length, n, err = varint.Uint32.Unmarshal(bs); err != nil {
		return nil, err
	}
	if tx.Type, _, err = raw.Uint8.Unmarshal(bs[n:]); err != nil {
		return nil, err
	}
	bs, _ = takeMUSHash(&tx.InnerHash, bs[n+1:])
	if n, bs, err = musCount(bs); err != nil {
		return nil, err
	}
	tx.Sigs = make([][65]byte, n)
	for i := range tx.Sigs {
		bs, _ = takeMUSSig(&tx.Sigs[i], bs)
	}
	if n, bs, err = musCount(bs); err != nil {
		return nil, err
	}
	tx.In = make([][32]byte, n)
	for i := range tx.In {
		bs, _ = takeMUSHash(&tx.In[i], bs)
	}
	if n, bs, err = musCount(bs); err != nil {
		return nil, err
	}
	tx.Out = make([]workload.TransactionOutput, n)
	for i := range tx.Out {
		out := &tx.Out[i]
		if out.Address.Version, _, err = raw.Uint8.Unmarshal(bs); err != nil {
			return nil, err
		}
		bs, _ = takeMUSKey(&out.Address.Key, bs[1:])
		if out.Coins, n, err = varint.Uint64.Unmarshal(bs); err != nil {
			return nil, err
		}
		bs = bs[n:]
		if out.Hours, n, err = varint.Uint64.Unmarshal(bs); err != nil {
			return nil, err
		}
		bs = bs[n:]
	}
	return bs, nil
}
