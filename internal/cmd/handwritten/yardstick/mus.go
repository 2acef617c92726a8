package yardstick

import (
	"github.com/mus-format/mus-go/ord"
	"github.com/mus-format/mus-go/raw"
	"github.com/mus-format/mus-go/varint"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/workload"
)

func musColorGroup() codec.Codec  { return codec.Codec{Encode: encodeMUSGroup, Decode: decodeMUSGroup} }
func musSignedBlock() codec.Codec { return codec.Codec{Encode: encodeMUSBlock, Decode: decodeMUSBlock} }

// The library's serializers for the arrays and the slices.
var (
	musKey  = ord.NewArraySer[[20]byte, byte](raw.Byte)
	musHash = ord.NewArraySer[[32]byte, byte](raw.Byte)
	musSig  = ord.NewArraySer[[65]byte, byte](raw.Byte)

	musColors       = ord.NewSliceSer[string](ord.String)
	musHashes       = ord.NewSliceSer[[32]byte](musHash)
	musSigs         = ord.NewSliceSer[[65]byte](musSig)
	musOutputs      = ord.NewSliceSer[workload.TransactionOutput](musOutput{})
	musTransactions = ord.NewSliceSer[workload.Transaction](musTransaction{})
)

func encodeMUSGroup(_ []byte, v any) ([]byte, error) {
	g := v.(*workload.ColorGroup)
	bs := make([]byte, varint.Int32.Size(g.Id)+ord.String.Size(g.Name)+musColors.Size(g.Colors))
	n := varint.Int32.Marshal(g.Id, bs)
	n += ord.String.Marshal(g.Name, bs[n:])
	musColors.Marshal(g.Colors, bs[n:])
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
	g.Colors, _, err = musColors.Unmarshal(bs[n:])
	return err
}

func encodeMUSBlock(_ []byte, v any) ([]byte, error) {
	s := v.(*workload.SignedBlock)
	h := &s.Head
	size := varint.Uint32.Size(h.Version) + varint.Uint64.Size(h.Time) + varint.Uint64.Size(h.BkSeq) + varint.Uint64.Size(h.Fee) +
		musHash.Size(h.PrevHash) + musHash.Size(h.BodyHash) + musHash.Size(h.UxHash) +
		musTransactions.Size(s.Body.Transactions) + musSig.Size(s.Sig)
	bs := make([]byte, size)
	n := varint.Uint32.Marshal(h.Version, bs)
	n += varint.Uint64.Marshal(h.Time, bs[n:])
	n += varint.Uint64.Marshal(h.BkSeq, bs[n:])
	n += varint.Uint64.Marshal(h.Fee, bs[n:])
	n += musHash.Marshal(h.PrevHash, bs[n:])
	n += musHash.Marshal(h.BodyHash, bs[n:])
	n += musHash.Marshal(h.UxHash, bs[n:])
	n += musTransactions.Marshal(s.Body.Transactions, bs[n:])
	musSig.Marshal(s.Sig, bs[n:])
	return bs, nil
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
	for _, field := range [...]*[32]byte{&h.PrevHash, &h.BodyHash, &h.UxHash} {
		bs = bs[n:]
		if *field, n, err = musHash.Unmarshal(bs); err != nil {
			return err
		}
	}
	bs = bs[n:]
	if s.Body.Transactions, n, err = musTransactions.Unmarshal(bs); err != nil {
		return err
	}
	s.Sig, _, err = musSig.Unmarshal(bs[n:])
	return err
}

// musTransaction is a mus.Serializer.
type musTransaction struct{}

func (musTransaction) Size(tx workload.Transaction) int {
	return varint.Uint32.Size(tx.Length) + raw.Uint8.Size(tx.Type) + musHash.Size(tx.InnerHash) +
		musSigs.Size(tx.Sigs) + musHashes.Size(tx.In) + musOutputs.Size(tx.Out)
}

func (musTransaction) Marshal(tx workload.Transaction, bs []byte) int {
	n := varint.Uint32.Marshal(tx.Length, bs)
	n += raw.Uint8.Marshal(tx.Type, bs[n:])
	n += musHash.Marshal(tx.InnerHash, bs[n:])
	n += musSigs.Marshal(tx.Sigs, bs[n:])
	n += musHashes.Marshal(tx.In, bs[n:])
	return n + musOutputs.Marshal(tx.Out, bs[n:])
}

func (musTransaction) Unmarshal(bs []byte) (tx workload.Transaction, n int, err error) {
	var used int
	if tx.Length, n, err = varint.Uint32.Unmarshal(bs); err != nil {
		return tx, n, err
	}
	if tx.Type, used, err = raw.Uint8.Unmarshal(bs[n:]); err != nil {
		return tx, n, err
	}
	n += used
	if tx.InnerHash, used, err = musHash.Unmarshal(bs[n:]); err != nil {
		return tx, n, err
	}
	n += used
	if tx.Sigs, used, err = musSigs.Unmarshal(bs[n:]); err != nil {
		return tx, n, err
	}
	n += used
	if tx.In, used, err = musHashes.Unmarshal(bs[n:]); err != nil {
		return tx, n, err
	}
	n += used
	tx.Out, used, err = musOutputs.Unmarshal(bs[n:])
	return tx, n + used, err
}

func (s musTransaction) Skip(bs []byte) (int, error) {
	_, n, err := s.Unmarshal(bs)
	return n, err
}

// musOutput is a mus.Serializer.
type musOutput struct{}

func (musOutput) Size(out workload.TransactionOutput) int {
	return raw.Uint8.Size(out.Address.Version) + musKey.Size(out.Address.Key) + varint.Uint64.Size(out.Coins) + varint.Uint64.Size(out.Hours)
}

func (musOutput) Marshal(out workload.TransactionOutput, bs []byte) int {
	n := raw.Uint8.Marshal(out.Address.Version, bs)
	n += musKey.Marshal(out.Address.Key, bs[n:])
	n += varint.Uint64.Marshal(out.Coins, bs[n:])
	return n + varint.Uint64.Marshal(out.Hours, bs[n:])
}

func (musOutput) Unmarshal(bs []byte) (out workload.TransactionOutput, n int, err error) {
	var used int
	if out.Address.Version, n, err = raw.Uint8.Unmarshal(bs); err != nil {
		return out, n, err
	}
	if out.Address.Key, used, err = musKey.Unmarshal(bs[n:]); err != nil {
		return out, n, err
	}
	n += used
	if out.Coins, used, err = varint.Uint64.Unmarshal(bs[n:]); err != nil {
		return out, n, err
	}
	n += used
	out.Hours, used, err = varint.Uint64.Unmarshal(bs[n:])
	return out, n + used, err
}

func (s musOutput) Skip(bs []byte) (int, error) {
	_, n, err := s.Unmarshal(bs)
	return n, err
}
