package main

import (
	"reflect"
	"runtime"
	"slices"
	"sync"
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/workload"
)

// BenchmarkLoaded is a plain program that runs one cell beside the live heap. Select one cell for each process.
func BenchmarkLoaded(b *testing.B) {
	all := workload.All()
	w := all[slices.IndexFunc(all, func(w workload.Workload) bool { return w.Type == reflect.TypeFor[workload.SignedBlock]() })]
	live := sync.OnceValue(func() any { return worker.NewLiveHeap(load.LiveHeap) })
	parallel := func(row string, call func(c codec.Codec, value any, message []byte, target *workload.SignedBlock) error) func(*testing.B) {
		return func(b *testing.B) {
			live()
			b.ResetTimer()
			b.RunParallel(func(pb *testing.PB) {
				values, _ := w.Values(1)
				c, target := baseCodec(b, row, w.Type), new(workload.SignedBlock)
				message := roundTrip[workload.SignedBlock](b, c, values)[0]
				for pb.Next() {
					if err := call(c, values[0], message, target); err != nil {
						b.Error(err)
					}
				}
			})
		}
	}
	for _, row := range loadRows {
		b.Run(row+"/"+w.Name+"/encode", parallel(row, func(c codec.Codec, value any, _ []byte, _ *workload.SignedBlock) error {
			_, err := c.Encode(nil, value)
			return err
		}))
		b.Run(row+"/"+w.Name+"/decode", parallel(row, func(c codec.Codec, _ any, message []byte, target *workload.SignedBlock) error {
			*target = workload.SignedBlock{}
			return c.Decode(message, target)
		}))
	}
	runtime.KeepAlive(live)
}
