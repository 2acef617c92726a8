// Handwritten times generated rows beside their hand-written yardsticks, and
// prints the ratios as a Markdown table. It is its own worker.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/serbench/serbench/internal/cmd/handwritten/yardstick"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

func main() {
	if worker.Requested() {
		os.Exit(worker.Serve(yardstick.Suite()))
	}
	// A difference of 5% takes more than the default to show.
	settings := runner.DefaultSettings()
	settings.Time, settings.Batches = 800*time.Millisecond, 16
	if err := run(context.Background(), settings, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "handwritten:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, settings results.Settings, stdout io.Writer) error {
	plan := runner.Plan{Workloads: yardstick.Workloads, Settings: settings}
	for _, library := range yardstick.Libraries() {
		plan.Rows = append(plan.Rows, results.Row{Name: library}, results.Row{Name: yardstick.Row(library)})
	}
	file, err := runner.Run(ctx, plan, nil)
	if err != nil {
		return err
	}
	for _, c := range file.Cells {
		if c.Status != results.OK {
			return fmt.Errorf("%s on %s is %s: %s", c.Row, c.Workload, c.Status, c.Note)
		}
	}
	_, err = io.WriteString(stdout, table(file.Cells))
	return err
}

func table(cells []results.Cell) string {
	find := func(workload, row string, op results.Op) results.Cell {
		return cells[slices.IndexFunc(cells, func(c results.Cell) bool { return c.Workload == workload && c.Row == row && c.Op == op })]
	}
	var text strings.Builder
	text.WriteString("| Library | Workload | Op | Time, generated / hand-written | 95% interval | Allocations, generated | Allocations, hand-written |\n")
	text.WriteString("|---|---|---|--:|--:|--:|--:|\n")
	for _, library := range yardstick.Libraries() {
		for _, workload := range yardstick.Workloads {
			for _, op := range []results.Op{results.Encode, results.Decode} {
				generated, yardstick := find(workload, library, op), find(workload, yardstick.Row(library), op)
				ratio := ranking.Of(generated).Over(ranking.Of(yardstick))
				fmt.Fprintf(&text, "| %s | %s | %s | %.2f | %.2f to %.2f | %.3g | %.3g |\n",
					library, workload, op, ratio.Mean, ratio.Low, ratio.High, allocations(generated), allocations(yardstick))
			}
		}
	}
	return text.String()
}

func allocations(c results.Cell) float64 { return float64(c.Memory.Allocs) / float64(c.Memory.Ops) }
