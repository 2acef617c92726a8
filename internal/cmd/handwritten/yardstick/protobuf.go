package yardstick

import (
	"google.golang.org/protobuf/proto"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/generated/protobuf/wire"
	"github.com/serbench/serbench/workload"
)

// merge saves Unmarshal from resetting a message that is zero already.
var merge = proto.UnmarshalOptions{Merge: true}

func protobufColorGroup() codec.Codec {
	return codec.Codec{
		Encode: func(_ []byte, v any) ([]byte, error) {
			g := v.(*workload.ColorGroup)
			return proto.Marshal(&wire.ColorGroup{Id: g.Id, Name: g.Name, Colors: g.Colors})
		},
		Decode: func(data []byte, v any) error {
			var m wire.ColorGroup
			if err := merge.Unmarshal(data, &m); err != nil {
				return err
			}
			g := v.(*workload.ColorGroup)
			g.Id, g.Name, g.Colors = m.Id, m.Name, m.Colors
			return nil
		},
	}
}

func protobufSignedBlock() codec.Codec {
	return codec.Codec{
		Encode: func(_ []byte, v any) ([]byte, error) {
			return proto.Marshal(toProtobufBlock(v.(*workload.SignedBlock)))
		},
		Decode: func(data []byte, v any) error {
			var m wire.SignedBlock
			if err := merge.Unmarshal(data, &m); err != nil {
				return err
			}
			if !fromProtobufBlock(v.(*workload.SignedBlock), &m) {
				return errLength
			}
			return nil
		},
	}
}

func toProtobufBlock(b *workload.SignedBlock) *wire.SignedBlock {
	h := &b.Head
	head := &wire.BlockHeader{
		Version: h.Version, Time: h.Time, BkSeq: h.BkSeq, Fee: h.Fee,
		PrevHash: h.PrevHash[:], BodyHash: h.BodyHash[:], UxHash: h.UxHash[:],
	}
	body := &wire.BlockBody{Transactions: newPointers[wire.Transaction](len(b.Body.Transactions))}
	for i, t := range body.Transactions {
		tx := &b.Body.Transactions[i]
		t.Length, t.Type, t.InnerHash = tx.Length, uint32(tx.Type), tx.InnerHash[:]
		t.Sigs, t.In, t.Out = sliceSigs(tx.Sigs), sliceHashes(tx.In), newPointers[wire.TransactionOutput](len(tx.Out))
		for j, o := range t.Out {
			out := &tx.Out[j]
			o.Address = &wire.Address{Version: uint32(out.Address.Version), Key: out.Address.Key[:]}
			o.Coins, o.Hours = out.Coins, out.Hours
		}
	}
	return &wire.SignedBlock{Block: &wire.Block{Head: head, Body: body}, Sig: b.Sig[:]}
}

func fromProtobufBlock(b *workload.SignedBlock, m *wire.SignedBlock) bool {
	head, h := m.Block.GetHead(), &b.Head
	if head == nil {
		return false
	}
	h.Version, h.Time, h.BkSeq, h.Fee = head.Version, head.Time, head.BkSeq, head.Fee
	ok := fill(h.PrevHash[:], head.PrevHash) && fill(h.BodyHash[:], head.BodyHash) && fill(h.UxHash[:], head.UxHash)
	list := m.Block.Body.GetTransactions()
	b.Body.Transactions = make([]workload.Transaction, len(list))
	for i, t := range list {
		tx := &b.Body.Transactions[i]
		tx.Length, tx.Type = t.Length, uint8(t.Type)
		ok = ok && fill(tx.InnerHash[:], t.InnerHash) && fillLists(tx, t.Sigs, t.In)
		tx.Out = make([]workload.TransactionOutput, len(t.Out))
		for j, o := range t.Out {
			out := &tx.Out[j]
			out.Address.Version, out.Coins, out.Hours = uint8(o.Address.GetVersion()), o.Coins, o.Hours
			ok = ok && fill(out.Address.Key[:], o.Address.GetKey())
		}
	}
	return ok && fill(b.Sig[:], m.Sig)
}
