package yardstick

import (
	"google.golang.org/protobuf/proto"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/generated/protobuf/wire"
	"github.com/serbench/serbench/workload"
)

// merge saves Unmarshal from resetting a message that is zero already, and keeps unknown fields from piling up in it.
var merge = proto.UnmarshalOptions{Merge: true, DiscardUnknown: true}

func protobufColorGroup() codec.Codec {
	var out, in wire.ColorGroup
	return codec.Codec{
		Encode: func(_ []byte, v any) ([]byte, error) {
			g := v.(*workload.ColorGroup)
			out.Id, out.Name, out.Colors = g.Id, g.Name, g.Colors
			return proto.Marshal(&out)
		},
		Decode: func(data []byte, v any) error {
			in.Id, in.Name, in.Colors = 0, "", nil
			if err := merge.Unmarshal(data, &in); err != nil {
				return err
			}
			g := v.(*workload.ColorGroup)
			g.Id, g.Name, g.Colors = in.Id, in.Name, in.Colors
			return nil
		},
	}
}

func protobufSignedBlock() codec.Codec {
	out := &wire.SignedBlock{Block: &wire.Block{Head: new(wire.BlockHeader), Body: new(wire.BlockBody)}}
	var in wire.SignedBlock
	return codec.Codec{
		Encode: func(_ []byte, v any) ([]byte, error) {
			toProtobufBlock(out, v.(*workload.SignedBlock))
			return proto.Marshal(out)
		},
		Decode: func(data []byte, v any) error {
			in.Block, in.Sig = nil, nil
			if err := merge.Unmarshal(data, &in); err != nil {
				return err
			}
			if !fromProtobufBlock(v.(*workload.SignedBlock), &in) {
				return errLength
			}
			return nil
		},
	}
}

func toProtobufBlock(m *wire.SignedBlock, b *workload.SignedBlock) {
	head, body, h := m.Block.Head, m.Block.Body, &b.Head
	head.Version, head.Time, head.BkSeq, head.Fee = h.Version, h.Time, h.BkSeq, h.Fee
	head.PrevHash, head.BodyHash, head.UxHash, m.Sig = h.PrevHash[:], h.BodyHash[:], h.UxHash[:], b.Sig[:]
	body.Transactions = resizePointers(body.Transactions, len(b.Body.Transactions))
	for i, t := range body.Transactions {
		tx := &b.Body.Transactions[i]
		t.Length, t.Type, t.InnerHash = tx.Length, uint32(tx.Type), tx.InnerHash[:]
		t.Sigs, t.In = sliceSigs(t.Sigs, tx.Sigs), sliceHashes(t.In, tx.In)
		t.Out = resizePointers(t.Out, len(tx.Out))
		for j, o := range t.Out {
			if o.Address == nil {
				o.Address = new(wire.Address)
			}
			out := &tx.Out[j]
			o.Address.Version, o.Address.Key = uint32(out.Address.Version), out.Address.Key[:]
			o.Coins, o.Hours = out.Coins, out.Hours
		}
	}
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
