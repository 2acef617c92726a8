package workload

import "math/rand/v2"

// SignedBlock is the type of the workload "signedblock".
type SignedBlock struct {
	Block
	Sig [65]byte
}

// Block is part of a [SignedBlock].
type Block struct {
	Head BlockHeader
	Body BlockBody
}

// BlockHeader is part of a [Block].
type BlockHeader struct {
	Version                    uint32
	Time, BkSeq, Fee           uint64
	PrevHash, BodyHash, UxHash [32]byte
}

// BlockBody is part of a [Block].
type BlockBody struct {
	Transactions []Transaction
}

// Transaction is part of a [BlockBody].
type Transaction struct {
	Length    uint32
	Type      uint8
	InnerHash [32]byte
	Sigs      [][65]byte
	In        [][32]byte
	Out       []TransactionOutput
}

// TransactionOutput is part of a [Transaction].
type TransactionOutput struct {
	Address      Address
	Coins, Hours uint64
}

// Address is part of a [TransactionOutput].
type Address struct {
	Version uint8
	Key     [20]byte
}

func signedBlocks(r *rand.Rand) []SignedBlock {
	var block SignedBlock
	block.Head = BlockHeader{Version: 1, Time: 1538036613, BkSeq: 9999999999, Fee: 1234123412341234}
	block.Body.Transactions = []Transaction{
		newTransaction(r, 43214321, 1, [][2]uint64{{987987987, 789789789}, {123123, 321321}, {20000000, 46}}),
		newTransaction(r, 98769876, 0, [][2]uint64{{15, 1237882}, {2102123, 1003}, {1103000000, 12}}),
		newTransaction(r, 1234, 1, [][2]uint64{{108300100, 3499134}, {1000000000000, 123123995}, {4500, 33342}}),
	}
	fillBytes(r, block.Sig[:], block.Head.PrevHash[:], block.Head.BodyHash[:], block.Head.UxHash[:])
	return []SignedBlock{block}
}

// newTransaction has a signature, an input and an output for each pair of coins and hours.
func newTransaction(r *rand.Rand, length uint32, kind uint8, amounts [][2]uint64) Transaction {
	n := len(amounts)
	tx := Transaction{Length: length, Type: kind, Sigs: make([][65]byte, n), In: make([][32]byte, n), Out: make([]TransactionOutput, n)}
	fillBytes(r, tx.InnerHash[:])
	for i, amount := range amounts {
		tx.Out[i].Coins, tx.Out[i].Hours = amount[0], amount[1]
		fillBytes(r, tx.Sigs[i][:], tx.In[i][:], tx.Out[i].Address.Key[:])
	}
	return tx
}
