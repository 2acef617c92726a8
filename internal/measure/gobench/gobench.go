// Package gobench runs verified cells as benchmarks of package testing.
package gobench

import (
	"fmt"
	"testing"

	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

// Run runs the sub-benchmarks ROW/WORKLOAD/OP. It verifies only those that -bench selects.
func Run(b *testing.B, suite worker.Suite, rows []results.Row, workloads []string) {
	for _, row := range rows {
		b.Run(row.Name, func(b *testing.B) {
			for _, name := range workloads {
				b.Run(name, func(b *testing.B) { runOps(b, worker.Open(suite, name, row.Name, runner.DefaultSettings())) })
			}
		})
	}
}

func runOps(b *testing.B, d worker.Direct) {
	if !d.Status.Timed() {
		// Only -v would show the reason for a skip.
		fmt.Printf("# %s: %s: %s\n", b.Name(), d.Status, d.Note)
		b.SkipNow()
	}
	if d.Status == results.Lossy {
		fmt.Printf("# %s: %s: %s\n", b.Name(), d.Status, d.Note)
	}
	for _, op := range []results.Op{results.Encode, results.Decode, results.Peek} {
		if _, does := d.Memory[op]; does {
			b.Run(string(op), func(b *testing.B) { runOp(b, d, op) })
		}
	}
}

func runOp(b *testing.B, d worker.Direct, op results.Op) {
	run, err := d.Loop(op)
	if err != nil {
		b.Fatal(err)
	}
	defer d.HoldHeap()()
	b.ReportAllocs()
	b.ResetTimer()
	if err := run(b.N); err != nil {
		b.Fatal(err)
	}
	b.StopTimer()
	b.ReportMetric(d.Size, "B/size")
}
