package yardstick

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
const musKey, musHash, musSig = 1 + 20, 1 + 32, 1 + 65

// takeMUSKey and its like return the rest, or nil if they fail, so that the next read fails too.
func takeMUSKey(array *[20]byte, bs []byte) []byte {
	if len(bs) < musKey || bs[0] != 20 {
		return nil
	}
	value := [20]byte(bs[1:]) // a local cannot overlap, so the copy needs no call
	*array = value
	return bs[musKey:]
}

func takeMUSHash(array *[32]byte, bs []byte) []byte {
	if len(bs) < musHash || bs[0] != 32 {
		return nil
	}
	value := [32]byte(bs[1:])
	*array = value
	return bs[musHash:]
}

func takeMUSSig(array *[65]byte, bs []byte) []byte {
	if len(bs) < musSig || bs[0] != 65 {
		return nil
	}
	value := [65]byte(bs[1:])
	*array = value
	return bs[musSig:]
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
	bs[n] = 32
	*(*[32]byte)(bs[n+1:]) = h.PrevHash
	n += musHash
	bs[n] = 32
	*(*[32]byte)(bs[n+1:]) = h.BodyHash
	n += musHash
	bs[n] = 32
	*(*[32]byte)(bs[n+1:]) = h.UxHash
	n += musHash
	n += varint.PositiveInt.Marshal(len(s.Body.Transactions), bs[n:])
	for i := range s.Body.Transactions {
		n += putMUSTransaction(&s.Body.Transactions[i], bs[n:])
	}
	bs[n] = 65
	*(*[65]byte)(bs[n+1:]) = s.Sig
	return bs, nil
}

func putMUSTransaction(tx *workload.Transaction, bs []byte) int {
	n := varint.Uint32.Marshal(tx.Length, bs)
	n += raw.Uint8.Marshal(tx.Type, bs[n:])
	bs[n] = 32
	*(*[32]byte)(bs[n+1:]) = tx.InnerHash
	n += musHash
	n += varint.PositiveInt.Marshal(len(tx.Sigs), bs[n:])
	for i := range tx.Sigs {
		bs[n] = 65
		*(*[65]byte)(bs[n+1:]) = tx.Sigs[i]
		n += musSig
	}
	n += varint.PositiveInt.Marshal(len(tx.In), bs[n:])
	for i := range tx.In {
		bs[n] = 32
		*(*[32]byte)(bs[n+1:]) = tx.In[i]
		n += musHash
	}
	n += varint.PositiveInt.Marshal(len(tx.Out), bs[n:])
	for i := range tx.Out {
		out := &tx.Out[i]
		n += raw.Uint8.Marshal(out.Address.Version, bs[n:])
		bs[n] = 20
		*(*[20]byte)(bs[n+1:]) = out.Address.Key
		n += musKey
		n += varint.Uint64.Marshal(out.Coins, bs[n:])
		n += varint.Uint64.Marshal(out.Hours, bs[n:])
	}
	return n
}

func decodeMUSBlock(bs []byte, v any) (err error) {
	s := v.(*workload.SignedBlock)
	h, n := &s.Head, 0
	if h.Version, n, err = varint.Uint32.Unmarshal(bs); err != nil {
		return err
	}
	for _, field := range [...]*uint64{&h.Time, &h.BkSeq, &h.Fee} {
		bs = bs[n:]
		if *field, n, err = varint.Uint64.Unmarshal(bs); err != nil {
			return err
		}
	}
	bs = takeMUSHash(&h.PrevHash, bs[n:])
	bs = takeMUSHash(&h.BodyHash, bs)
	bs = takeMUSHash(&h.UxHash, bs)
	if n, bs, err = musCount(bs); err != nil {
		return err
	}
	s.Body.Transactions = make([]workload.Transaction, n)
	for i := range s.Body.Transactions {
		if bs, err = takeMUSTransaction(&s.Body.Transactions[i], bs); err != nil {
			return err
		}
	}
	if takeMUSSig(&s.Sig, bs) == nil {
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
	bs = takeMUSHash(&tx.InnerHash, bs[n+1:])
	if n, bs, err = musCount(bs); err != nil {
		return nil, err
	}
	tx.Sigs = make([][65]byte, n)
	for i := range tx.Sigs {
		bs = takeMUSSig(&tx.Sigs[i], bs)
	}
	if n, bs, err = musCount(bs); err != nil {
		return nil, err
	}
	tx.In = make([][32]byte, n)
	for i := range tx.In {
		bs = takeMUSHash(&tx.In[i], bs)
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
		bs = takeMUSKey(&out.Address.Key, bs[1:])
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
