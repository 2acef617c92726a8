package yardstick

import (
	"cmp"

	"capnproto.org/go/capnp/v3"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/generated/capnp/wire"
	"github.com/serbench/serbench/workload"
)

func capnpColorGroup() codec.Codec  { return capnpCodec(writeCapnpGroup, readCapnpGroup) }
func capnpSignedBlock() codec.Codec { return capnpCodec(writeCapnpBlock, readCapnpBlock) }

func writeCapnpGroup(segment *capnp.Segment, v any) error {
	g := v.(*workload.ColorGroup)
	m, err := wire.NewRootColorGroup(segment)
	if err != nil {
		return err
	}
	m.SetId(g.Id)
	if err := m.SetName(g.Name); err != nil {
		return err
	}
	colors, err := m.NewColors(int32(len(g.Colors)))
	for i := 0; err == nil && i < len(g.Colors); i++ {
		err = colors.Set(i, g.Colors[i])
	}
	return err
}

func readCapnpGroup(message *capnp.Message, v any) error {
	g := v.(*workload.ColorGroup)
	m, err := wire.ReadRootColorGroup(message)
	if err != nil {
		return err
	}
	g.Id = m.Id()
	if g.Name, err = m.Name(); err != nil {
		return err
	}
	colors, err := m.Colors()
	g.Colors = make([]string, colors.Len())
	for i := 0; err == nil && i < len(g.Colors); i++ {
		g.Colors[i], err = colors.At(i)
	}
	return err
}

func writeCapnpBlock(segment *capnp.Segment, v any) error {
	s := v.(*workload.SignedBlock)
	m, err := wire.NewRootSignedBlock(segment)
	if err != nil {
		return err
	}
	block, err := m.NewBlock()
	if err != nil {
		return err
	}
	head, err := block.NewHead()
	if err != nil {
		return err
	}
	h := &s.Head
	head.SetVersion(h.Version)
	head.SetTime(h.Time)
	head.SetBkSeq(h.BkSeq)
	head.SetFee(h.Fee)
	if err := cmp.Or(head.SetPrevHash(h.PrevHash[:]), head.SetBodyHash(h.BodyHash[:]), head.SetUxHash(h.UxHash[:]), m.SetSig(s.Sig[:])); err != nil {
		return err
	}
	body, err := block.NewBody()
	if err != nil {
		return err
	}
	list, err := body.NewTransactions(int32(len(s.Body.Transactions)))
	for i := 0; err == nil && i < len(s.Body.Transactions); i++ {
		err = writeCapnpTransaction(list.At(i), &s.Body.Transactions[i])
	}
	return err
}

func writeCapnpTransaction(t wire.Transaction, tx *workload.Transaction) error {
	t.SetLength(tx.Length)
	t.SetType(tx.Type)
	if err := t.SetInnerHash(tx.InnerHash[:]); err != nil {
		return err
	}
	sigs, err := t.NewSigs(int32(len(tx.Sigs)))
	for i := 0; err == nil && i < len(tx.Sigs); i++ {
		err = sigs.Set(i, tx.Sigs[i][:])
	}
	if err != nil {
		return err
	}
	in, err := t.NewIn(int32(len(tx.In)))
	for i := 0; err == nil && i < len(tx.In); i++ {
		err = in.Set(i, tx.In[i][:])
	}
	if err != nil {
		return err
	}
	outs, err := t.NewOut(int32(len(tx.Out)))
	for i := 0; err == nil && i < len(tx.Out); i++ {
		o, out := outs.At(i), &tx.Out[i]
		o.SetCoins(out.Coins)
		o.SetHours(out.Hours)
		var address wire.Address
		if address, err = o.NewAddress(); err == nil {
			address.SetVersion(out.Address.Version)
			err = address.SetKey(out.Address.Key[:])
		}
	}
	return err
}

// A capnpReader keeps an error for the end. A getter that fails returns an
// empty struct or list, which is safe to read on.
type capnpReader struct{ err error }

func (r *capnpReader) note(err error) {
	if err != nil {
		r.err = err
	}
}

func (r *capnpReader) fill(dst, src []byte, err error) {
	if !fill(dst, src) && r.err == nil {
		r.err = cmp.Or(err, errLength)
	}
}

func readCapnpBlock(message *capnp.Message, v any) error {
	var r capnpReader
	s := v.(*workload.SignedBlock)
	m, err := wire.ReadRootSignedBlock(message)
	r.note(err)
	data, err := m.Sig()
	r.fill(s.Sig[:], data, err)
	block, err := m.Block()
	r.note(err)
	head, err := block.Head()
	r.note(err)
	h := &s.Head
	h.Version, h.Time, h.BkSeq, h.Fee = head.Version(), head.Time(), head.BkSeq(), head.Fee()
	data, err = head.PrevHash()
	r.fill(h.PrevHash[:], data, err)
	data, err = head.BodyHash()
	r.fill(h.BodyHash[:], data, err)
	data, err = head.UxHash()
	r.fill(h.UxHash[:], data, err)
	body, err := block.Body()
	r.note(err)
	list, err := body.Transactions()
	r.note(err)
	s.Body.Transactions = make([]workload.Transaction, list.Len())
	for i := range s.Body.Transactions {
		r.transaction(&s.Body.Transactions[i], list.At(i))
	}
	return r.err
}

func (r *capnpReader) transaction(tx *workload.Transaction, t wire.Transaction) {
	tx.Length, tx.Type = t.Length(), t.Type()
	data, err := t.InnerHash()
	r.fill(tx.InnerHash[:], data, err)
	sigs, err := t.Sigs()
	r.note(err)
	tx.Sigs = make([][65]byte, sigs.Len())
	for i := range tx.Sigs {
		data, err = sigs.At(i)
		r.fill(tx.Sigs[i][:], data, err)
	}
	in, err := t.In()
	r.note(err)
	tx.In = make([][32]byte, in.Len())
	for i := range tx.In {
		data, err = in.At(i)
		r.fill(tx.In[i][:], data, err)
	}
	outs, err := t.Out()
	r.note(err)
	tx.Out = make([]workload.TransactionOutput, outs.Len())
	for i := range tx.Out {
		o, out := outs.At(i), &tx.Out[i]
		address, err := o.Address()
		r.note(err)
		out.Address.Version, out.Coins, out.Hours = address.Version(), o.Coins(), o.Hours()
		data, err = address.Key()
		r.fill(out.Address.Key[:], data, err)
	}
}
