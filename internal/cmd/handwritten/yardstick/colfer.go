package yardstick

import (
	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/generated/colfer/wire"
	"github.com/serbench/serbench/workload"
)

func colferColorGroup() codec.Codec {
	return codec.Codec{
		// The two structs have the same fields, so Go converts their pointers.
		Encode: func(_ []byte, v any) ([]byte, error) {
			return (*wire.ColorGroup)(v.(*workload.ColorGroup)).MarshalBinary()
		},
		Decode: func(data []byte, v any) error {
			return (*wire.ColorGroup)(v.(*workload.ColorGroup)).UnmarshalBinary(data)
		},
	}
}

func colferSignedBlock() codec.Codec {
	return codec.Codec{
		Encode: func(_ []byte, v any) ([]byte, error) {
			b := v.(*workload.SignedBlock)
			m := wire.SignedBlock{Block: toColferBlock(&b.Block), Sig: b.Sig[:]}
			return m.MarshalBinary()
		},
		Decode: func(data []byte, v any) error {
			var m wire.SignedBlock
			if err := m.UnmarshalBinary(data); err != nil {
				return err
			}
			b := v.(*workload.SignedBlock)
			if m.Block == nil || !fill(b.Sig[:], m.Sig) || !fromColferBlock(&b.Block, m.Block.Head, m.Block.Body) {
				return errLength
			}
			return nil
		},
	}
}

func toColferBlock(b *workload.Block) *wire.Block {
	h := &b.Head
	head := &wire.BlockHeader{
		Version: h.Version, Time: h.Time, BkSeq: h.BkSeq, Fee: h.Fee,
		PrevHash: h.PrevHash[:], BodyHash: h.BodyHash[:], UxHash: h.UxHash[:],
	}
	body := &wire.BlockBody{Transactions: newPointers[wire.Transaction](len(b.Body.Transactions))}
	for i, t := range body.Transactions {
		toColferTransaction(t, &b.Body.Transactions[i])
	}
	return &wire.Block{Head: head, Body: body}
}

func toColferTransaction(t *wire.Transaction, tx *workload.Transaction) {
	t.Length, t.Type, t.InnerHash = tx.Length, tx.Type, tx.InnerHash[:]
	t.Sigs, t.In, t.Out = sliceSigs(tx.Sigs), sliceHashes(tx.In), newPointers[wire.TransactionOutput](len(tx.Out))
	for i, o := range t.Out {
		out := &tx.Out[i]
		o.Address = &wire.Address{Version: out.Address.Version, Key: out.Address.Key[:]}
		o.Coins, o.Hours = out.Coins, out.Hours
	}
}

func fromColferBlock(b *workload.Block, head *wire.BlockHeader, body *wire.BlockBody) bool {
	if head == nil || body == nil {
		return false
	}
	h := &b.Head
	h.Version, h.Time, h.BkSeq, h.Fee = head.Version, head.Time, head.BkSeq, head.Fee
	b.Body.Transactions = make([]workload.Transaction, len(body.Transactions))
	for i, t := range body.Transactions {
		if !fromColferTransaction(&b.Body.Transactions[i], t) {
			return false
		}
	}
	return fill(h.PrevHash[:], head.PrevHash) && fill(h.BodyHash[:], head.BodyHash) && fill(h.UxHash[:], head.UxHash)
}

func fromColferTransaction(tx *workload.Transaction, t *wire.Transaction) bool {
	tx.Length, tx.Type, tx.Out = t.Length, t.Type, make([]workload.TransactionOutput, len(t.Out))
	for i, o := range t.Out {
		out := &tx.Out[i]
		if o.Address == nil || !fill(out.Address.Key[:], o.Address.Key) {
			return false
		}
		out.Address.Version, out.Coins, out.Hours = o.Address.Version, o.Coins, o.Hours
	}
	return fill(tx.InnerHash[:], t.InnerHash) && fillLists(tx, t.Sigs, t.In)
}
