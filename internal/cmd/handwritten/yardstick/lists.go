package yardstick

import (
	"errors"

	"github.com/serbench/serbench/workload"
)

var errLength = errors.New("a hash, key or signature has the wrong length")

// fill copies src to dst, and reports whether they are of one length.
func fill(dst, src []byte) bool {
	if len(src) != len(dst) {
		return false
	}
	copy(dst, src)
	return true
}

// newPointers returns pointers to n zero values, which it allocates together.
func newPointers[T any](n int) []*T {
	s, all := make([]*T, n), make([]T, n)
	for i := range s {
		s[i] = &all[i]
	}
	return s
}

func sliceSigs(sigs [][65]byte) [][]byte {
	dst := make([][]byte, len(sigs))
	for i := range dst {
		dst[i] = sigs[i][:]
	}
	return dst
}

func sliceHashes(hashes [][32]byte) [][]byte {
	dst := make([][]byte, len(hashes))
	for i := range dst {
		dst[i] = hashes[i][:]
	}
	return dst
}

func fillLists(tx *workload.Transaction, sigs, in [][]byte) bool {
	tx.Sigs, tx.In = make([][65]byte, len(sigs)), make([][32]byte, len(in))
	for i, sig := range sigs {
		if !fill(tx.Sigs[i][:], sig) {
			return false
		}
	}
	for i, hash := range in {
		if !fill(tx.In[i][:], hash) {
			return false
		}
	}
	return true
}
