package yardstick

import (
	flatbuffers "github.com/google/flatbuffers/go"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/generated/flatbuffers/wire"
	"github.com/serbench/serbench/workload"
)

// A flatWriter keeps a builder, and a stack for the offsets of unfinished vectors.
type flatWriter struct {
	b     *flatbuffers.Builder
	stack []flatbuffers.UOffsetT
}

// vector pops the last n offsets into a vector.
func (w *flatWriter) vector(n int) flatbuffers.UOffsetT {
	top := w.stack[len(w.stack)-n:]
	w.stack = w.stack[:len(w.stack)-n]
	return w.b.CreateVectorOfTables(top)
}

func (w *flatWriter) finish(root flatbuffers.UOffsetT) []byte {
	w.b.Finish(root)
	finished := w.b.FinishedBytes()
	message := make([]byte, len(finished))
	copy(message, finished)
	w.b.Reset()
	return message
}

func flatColorGroup() codec.Codec {
	w := &flatWriter{b: flatbuffers.NewBuilder(1024)}
	return codec.Codec{
		Encode: func(_ []byte, v any) ([]byte, error) {
			g, b := v.(*workload.ColorGroup), w.b
			name := b.CreateString(g.Name)
			for _, color := range g.Colors {
				w.stack = append(w.stack, b.CreateString(color))
			}
			colors := w.vector(len(g.Colors))
			wire.ColorGroupStart(b)
			wire.ColorGroupAddId(b, g.Id)
			wire.ColorGroupAddName(b, name)
			wire.ColorGroupAddColors(b, colors)
			return w.finish(wire.ColorGroupEnd(b)), nil
		},
		Decode: func(data []byte, v any) error {
			g, m := v.(*workload.ColorGroup), wire.GetRootAsColorGroup(data, 0)
			colors := make([]string, m.ColorsLength())
			for i := range colors {
				colors[i] = string(m.Colors(i))
			}
			g.Id, g.Name, g.Colors = m.Id(), string(m.Name()), colors
			return nil
		},
	}
}

func flatSignedBlock() codec.Codec {
	w := &flatWriter{b: flatbuffers.NewBuilder(4096)}
	return codec.Codec{
		Encode: func(_ []byte, v any) ([]byte, error) {
			return w.finish(w.signedBlock(v.(*workload.SignedBlock))), nil
		},
		Decode: func(data []byte, v any) error {
			if !readFlatBlock(v.(*workload.SignedBlock), wire.GetRootAsSignedBlock(data, 0)) {
				return errLength
			}
			return nil
		},
	}
}

func (w *flatWriter) signedBlock(s *workload.SignedBlock) flatbuffers.UOffsetT {
	b, head := w.b, w.header(&s.Head)
	for i := range s.Body.Transactions {
		tx := w.transaction(&s.Body.Transactions[i])
		w.stack = append(w.stack, tx)
	}
	transactions := w.vector(len(s.Body.Transactions))
	wire.BlockBodyStart(b)
	wire.BlockBodyAddTransactions(b, transactions)
	body := wire.BlockBodyEnd(b)
	wire.BlockStart(b)
	wire.BlockAddHead(b, head)
	wire.BlockAddBody(b, body)
	block, sig := wire.BlockEnd(b), b.CreateByteVector(s.Sig[:])
	wire.SignedBlockStart(b)
	wire.SignedBlockAddBlock(b, block)
	wire.SignedBlockAddSig(b, sig)
	return wire.SignedBlockEnd(b)
}

// header adds the widest fields first, as every table here does, to save padding.
func (w *flatWriter) header(h *workload.BlockHeader) flatbuffers.UOffsetT {
	b := w.b
	prev, body, ux := b.CreateByteVector(h.PrevHash[:]), b.CreateByteVector(h.BodyHash[:]), b.CreateByteVector(h.UxHash[:])
	wire.BlockHeaderStart(b)
	wire.BlockHeaderAddTime(b, h.Time)
	wire.BlockHeaderAddBkSeq(b, h.BkSeq)
	wire.BlockHeaderAddFee(b, h.Fee)
	wire.BlockHeaderAddVersion(b, h.Version)
	wire.BlockHeaderAddPrevHash(b, prev)
	wire.BlockHeaderAddBodyHash(b, body)
	wire.BlockHeaderAddUxHash(b, ux)
	return wire.BlockHeaderEnd(b)
}

func (w *flatWriter) transaction(tx *workload.Transaction) flatbuffers.UOffsetT {
	b := w.b
	inner := b.CreateByteVector(tx.InnerHash[:])
	for i := range tx.Sigs {
		value := b.CreateByteVector(tx.Sigs[i][:])
		wire.Bytes65Start(b)
		wire.Bytes65AddValue(b, value)
		w.stack = append(w.stack, wire.Bytes65End(b))
	}
	sigs := w.vector(len(tx.Sigs))
	for i := range tx.In {
		value := b.CreateByteVector(tx.In[i][:])
		wire.Bytes32Start(b)
		wire.Bytes32AddValue(b, value)
		w.stack = append(w.stack, wire.Bytes32End(b))
	}
	in := w.vector(len(tx.In))
	for i := range tx.Out {
		w.stack = append(w.stack, writeFlatOutput(b, &tx.Out[i]))
	}
	out := w.vector(len(tx.Out))
	wire.TransactionStart(b)
	wire.TransactionAddLength(b, tx.Length)
	wire.TransactionAddInnerHash(b, inner)
	wire.TransactionAddSigs(b, sigs)
	wire.TransactionAddIn(b, in)
	wire.TransactionAddOut(b, out)
	wire.TransactionAddType(b, tx.Type)
	return wire.TransactionEnd(b)
}

func writeFlatOutput(b *flatbuffers.Builder, out *workload.TransactionOutput) flatbuffers.UOffsetT {
	key := b.CreateByteVector(out.Address.Key[:])
	wire.AddressStart(b)
	wire.AddressAddKey(b, key)
	wire.AddressAddVersion(b, out.Address.Version)
	address := wire.AddressEnd(b)
	wire.TransactionOutputStart(b)
	wire.TransactionOutputAddCoins(b, out.Coins)
	wire.TransactionOutputAddHours(b, out.Hours)
	wire.TransactionOutputAddAddress(b, address)
	return wire.TransactionOutputEnd(b)
}

func readFlatBlock(s *workload.SignedBlock, m *wire.SignedBlock) bool {
	var (
		block wire.Block
		head  wire.BlockHeader
		body  wire.BlockBody
		t     wire.Transaction
	)
	if m.Block(&block) == nil || block.Head(&head) == nil || block.Body(&body) == nil {
		return false
	}
	h := &s.Head
	h.Version, h.Time, h.BkSeq, h.Fee = head.Version(), head.Time(), head.BkSeq(), head.Fee()
	s.Body.Transactions = make([]workload.Transaction, body.TransactionsLength())
	for i := range s.Body.Transactions {
		if !body.Transactions(&t, i) || !readFlatTransaction(&s.Body.Transactions[i], &t) {
			return false
		}
	}
	return fill(h.PrevHash[:], head.PrevHashBytes()) && fill(h.BodyHash[:], head.BodyHashBytes()) &&
		fill(h.UxHash[:], head.UxHashBytes()) && fill(s.Sig[:], m.SigBytes())
}

func readFlatTransaction(tx *workload.Transaction, t *wire.Transaction) bool {
	var (
		sig     wire.Bytes65
		hash    wire.Bytes32
		o       wire.TransactionOutput
		address wire.Address
	)
	tx.Length, tx.Type = t.Length(), t.Type()
	tx.Sigs, tx.In = make([][65]byte, t.SigsLength()), make([][32]byte, t.InLength())
	for i := range tx.Sigs {
		if !t.Sigs(&sig, i) || !fill(tx.Sigs[i][:], sig.ValueBytes()) {
			return false
		}
	}
	for i := range tx.In {
		if !t.In(&hash, i) || !fill(tx.In[i][:], hash.ValueBytes()) {
			return false
		}
	}
	tx.Out = make([]workload.TransactionOutput, t.OutLength())
	for i := range tx.Out {
		out := &tx.Out[i]
		if !t.Out(&o, i) || o.Address(&address) == nil || !fill(out.Address.Key[:], address.KeyBytes()) {
			return false
		}
		out.Address.Version, out.Coins, out.Hours = address.Version(), o.Coins(), o.Hours()
	}
	return fill(tx.InnerHash[:], t.InnerHashBytes())
}
