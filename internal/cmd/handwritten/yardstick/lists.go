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

// resize returns s with n elements, whatever they hold.
func resize[T any](s []T, n int) []T {
	if n > cap(s) {
		return make([]T, n)
	}
	return s[:n]
}

// resizePointers returns s with n elements, none of them nil.
func resizePointers[T any](s []*T, n int) []*T {
	if n <= cap(s) {
		return s[:n]
	}
	s, all := make([]*T, n), make([]T, n)
	for i := range s {
		s[i] = &all[i]
	}
	return s
}

func sliceSigs(dst [][]byte, sigs [][65]byte) [][]byte {
	dst = resize(dst, len(sigs))
	for i := range dst {
		dst[i] = sigs[i][:]
	}
	return dst
}

func sliceHashes(dst [][]byte, hashes [][32]byte) [][]byte {
	dst = resize(dst, len(hashes))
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
