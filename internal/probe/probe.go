// Package probe finds out what a serializer loses and what it survives.
package probe

import (
	"reflect"

	"github.com/serbench/serbench/internal/probe/order/added"
	"github.com/serbench/serbench/internal/probe/order/original"
	"github.com/serbench/serbench/internal/probe/order/removed"
	"github.com/serbench/serbench/internal/probe/order/renamed"
	"github.com/serbench/serbench/internal/probe/order/reordered"
	"github.com/serbench/serbench/internal/probe/order/widened"
	"github.com/serbench/serbench/workload"
)

// Workloads returns an entry, without values, for each type that needs generated code.
func Workloads() []workload.Workload {
	var workloads []workload.Workload
	for _, v := range []any{
		WithSlice{}, WithMap{}, WithFloat{}, WithInt{}, WithUint64{}, WithString{}, WithBytes{}, WithTime{}, WithPointer{}, Chain{},
		original.Order{}, added.Order{}, removed.Order{}, reordered.Order{}, renamed.Order{}, widened.Order{},
	} {
		t := reflect.TypeOf(v)
		workloads = append(workloads, workload.Workload{Name: t.String(), Type: t})
	}
	return workloads
}

// Names returns the name of every probe.
func Names() []string {
	names := []string{
		"empty-slice", "nil-map", "nan", "inf", "negative-zero", "max-int", "max-uint64", "invalid-utf8", "nul",
		"binary-bytes", "time-nanos", "time-zone", "zero-time", "pointer-to-zero", "long-slice", "deep-list",
	}
	for _, change := range []string{"add-field", "remove-field", "reorder", "rename", "widen"} {
		names = append(names, change+"/old-reader", change+"/new-reader")
	}
	return append(names, "stable-bytes", "owns-memory", "truncated", "damaged-byte")
}
