package workload

import (
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"slices"
)

// Ledger is an element of the workload "hyperledger", whose type is map[string]*Ledger.
type Ledger struct {
	Blocks []*BlockAndPvtData
	Txs    []*LedgerTx
}

// BlockAndPvtData is a block of a [Ledger] with its private data, by position in the block.
type BlockAndPvtData struct {
	Block          *LedgerBlock
	PvtData        map[uint64]*TxPvtData
	MissingPvtData map[uint64][]*MissingPvtData
}

// LedgerBlock is part of a [BlockAndPvtData].
type LedgerBlock struct {
	Header   *LedgerHeader
	Data     *BlockData
	Metadata *BlockMetadata
}

// LedgerHeader is part of a [LedgerBlock].
type LedgerHeader struct {
	Number                 uint64
	PreviousHash, DataHash []byte
}

// BlockData is part of a [LedgerBlock].
type BlockData struct {
	Data [][]byte
}

// BlockMetadata is part of a [LedgerBlock].
type BlockMetadata struct {
	Metadata [][]byte
}

// TxPvtData is part of a [BlockAndPvtData].
type TxPvtData struct {
	SeqInBlock uint64
	WriteSet   *WriteSet
}

// MissingPvtData is part of a [BlockAndPvtData].
type MissingPvtData struct {
	Namespace, Collection string
	IsEligible            bool
}

// WriteSet is what a [LedgerTx] writes in private.
type WriteSet struct {
	DataModel  int32
	NsPvtRwset []*NsSet
}

// NsSet is part of a [WriteSet].
type NsSet struct {
	Namespace          string
	CollectionPvtRwset []*CollectionSet
}

// CollectionSet is part of an [NsSet].
type CollectionSet struct {
	CollectionName string
	Rwset          []byte
}

// LedgerTx is a transaction of a [Ledger].
type LedgerTx struct {
	Txid     string
	Envelope *Envelope
	Pvtws    *WriteSet
}

// Envelope is part of a [LedgerTx].
type Envelope struct {
	Payload, Signature []byte
}

// A txPlan gives a transaction's sizes. An empty id stands for a UUID.
type txPlan struct {
	id                    string
	payload               int
	namespace, collection string
	rwset                 int
}

// blockPlans returns the transactions of each block. Ledgers differ in the fifth.
func blockPlans(fifthPayload int) [][]txPlan {
	return [][]txPlan{
		{{payload: 317}, {payload: 317}},
		{{id: "txid1", payload: 321}, {id: "txid2", payload: 321}},
		{{payload: 492}, {payload: 492}},
		{{"txid3", 491, "cc1", "coll1", 50}, {"txid4", 493, "cc2", "coll1", 50}},
		{{payload: fifthPayload}, {payload: fifthPayload}},
		{{"txid5", 492, "cc1", "coll2", 50}, {"txid6", 494, "cc2", "coll2", 50}},
		{{"txid7", 496, "cc1", "coll1", 35}},
		{{id: "txid8", payload: 308}},
	}
}

// newLedgers makes two ledgers twice over, so that the copies share no memory.
func newLedgers(r *rand.Rand) []map[string]*Ledger {
	seeds := [2]uint64{r.Uint64(), r.Uint64()}
	ledgers := map[string]*Ledger{}
	for i := range 4 {
		ledgers[fmt.Sprint("ledger", i+1)] = newLedger(seeded(seeds[i%2]), blockPlans(540+i%2))
	}
	return []map[string]*Ledger{ledgers}
}

func newLedger(r *rand.Rand, blocks [][]txPlan) *Ledger {
	var ledger Ledger
	for i, plans := range blocks {
		block := newLedgerBlock(r, uint64(i+1), len(plans))
		for position, plan := range plans {
			tx := newLedgerTx(r, plan)
			ledger.Txs = append(ledger.Txs, tx)
			block.Block.Data.Data = append(block.Block.Data.Data, tx.Envelope.protobuf())
			if tx.Pvtws != nil {
				block.PvtData[uint64(position)] = &TxPvtData{SeqInBlock: uint64(position), WriteSet: unshared(tx.Pvtws)}
			}
		}
		ledger.Blocks = append(ledger.Blocks, block)
	}
	ledger.Blocks[6].MissingPvtData = nil
	return &ledger
}

func newLedgerBlock(r *rand.Rand, number uint64, txs int) *BlockAndPvtData {
	return &BlockAndPvtData{
		Block: &LedgerBlock{
			Header:   &LedgerHeader{Number: number, PreviousHash: randomBytes(r, 32), DataHash: randomBytes(r, 32)},
			Data:     &BlockData{},
			Metadata: &BlockMetadata{Metadata: [][]byte{{}, {}, make([]byte, txs), {}, {}}},
		},
		PvtData:        map[uint64]*TxPvtData{},
		MissingPvtData: map[uint64][]*MissingPvtData{},
	}
}

func newLedgerTx(r *rand.Rand, plan txPlan) *LedgerTx {
	tx := &LedgerTx{Txid: plan.id, Envelope: &Envelope{Payload: randomBytes(r, plan.payload), Signature: []byte("signature")}}
	if tx.Txid == "" {
		tx.Txid = newUUID(r)
	}
	if plan.rwset > 0 {
		collection := &CollectionSet{CollectionName: plan.collection, Rwset: randomBytes(r, plan.rwset)}
		tx.Pvtws = &WriteSet{NsPvtRwset: []*NsSet{{Namespace: plan.namespace, CollectionPvtRwset: []*CollectionSet{collection}}}}
	}
	return tx
}

// protobuf returns the envelope as a block holds it.
func (e *Envelope) protobuf() []byte {
	field := func(number byte, data []byte) []byte {
		return append(binary.AppendUvarint([]byte{number<<3 | 2}, uint64(len(data))), data...)
	}
	return slices.Concat(field(1, e.Payload), field(2, e.Signature))
}
