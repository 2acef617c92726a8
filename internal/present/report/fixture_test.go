package report

import (
	"slices"
	"strings"
	"time"

	"github.com/serbench/serbench/internal/results"
)

// A builder makes up results files.
type builder struct{ results.File }

func newBuilder() *builder {
	return &builder{results.File{
		Format: results.Format, Version: results.Version, Serbench: "v1.2.3",
		Started: time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC), Elapsed: 42 * time.Second,
		Machine:  results.Machine{OS: "linux", Arch: "amd64", CPU: "Example CPU", Cores: 2, Go: "go1.26.0", Clock: "cpu"},
		Settings: results.Settings{Seed: 1, Time: 150 * time.Millisecond, Batches: 3, Procs: 1, Ballast: 16 << 20, GC: true},
	}}
}

func (b *builder) workload(name string, warnings ...string) {
	b.Workloads = append(b.Workloads, results.Workload{Name: name, Description: "made up", Values: 10, Peek: "ID", Warnings: warnings})
}

// cell adds to the last workload. Each row has a wobble of its own.
func (b *builder) cell(row string, op results.Op, status results.Status, note string, ns, size float64) {
	if !slices.ContainsFunc(b.Rows, func(r results.Row) bool { return r.Name == row }) {
		parts := strings.Split(row, "+")
		b.Rows = append(b.Rows, results.Row{Name: row, Serializer: parts[0], Modes: parts[1:]})
	}
	c := results.Cell{Workload: b.Workloads[len(b.Workloads)-1].Name, Row: row, Op: op, Status: status, Note: note}
	if status.Timed() {
		c.Size, c.Memory = size, results.Memory{Ops: 4, Bytes: uint64(5 * size), Allocs: uint64(size / 10)}
		for batch := range b.Settings.Batches {
			wobble := 1 + 0.01*float64((batch+len(row))%3-1)
			c.Samples = append(c.Samples, results.Sample{Batch: batch, Ops: 1000, Time: time.Duration(ns*wobble*1000 + 0.5)})
		}
	}
	b.Cells = append(b.Cells, c)
}

func (b *builder) row(row string, status results.Status, note string, ns, size float64) {
	b.cell(row, results.Encode, status, note, ns, size)
	b.cell(row, results.Decode, status, note, 2*ns, size)
}

// everything has each kind of row and note.
func everything() *results.File {
	b := newBuilder()
	b.workload("small", "Order.cache is unexported, and is left out for every row")
	b.row("json", results.OK, "", 400, 150.8)
	b.row("mus", results.Lossy, "time zone in Time", 30, 59.94)
	b.row("benc", results.Lossy, "time zone in Time", 30.5, 59.94)
	b.row("proto", results.OK, "", 100, 70)
	b.cell("proto", results.Peek, results.OK, "", 8, 70)
	b.row("proto+native", results.OK, "", 60, 70)
	b.row("sonic", results.OK, "this CPU is not supported, so it falls back to encoding/json", 410, 150.8)
	b.cell("gjson", results.Encode, results.Unsupported, "the library only reads", 0, 0)
	b.cell("gjson", results.Decode, results.OK, "", 500, 150.8)
	b.cell("gjson", results.Peek, results.OK, "", 90, 150.8)
	b.row("skycoin", results.Wrong, "Price: want 59.97, got 0", 0, 0)
	b.row("xml", results.Unsupported, "Tags: it has no maps", 0, 0)
	b.row("xdr", results.Unsupported, "Tags: it has no maps", 0, 0)
	b.row("hprose", results.Crashed, "stack overflow", 0, 0)
	b.row(results.FloorNoop, results.Floor, "", 2, 0)

	b.workload("large")
	b.row("json", results.OK, "", 4e6, 1.5e6)
	b.row("mus", results.OK, "", 2e5, 6e5)
	b.row("proto", results.OK, "", 3e5, 5e5)
	b.row("benc", results.Timeout, "no answer within 10s; --timeout allows more", 0, 0)
	b.row("ugorji-msgpack+array+reuse+unsafe", results.OK, "", 45678, 4321)
	b.row("mus+reuse+unsafe", results.OK, "", 1234, 4000)
	return &b.File
}

// interrupted has one batch, no base row, and a workload that it never came to.
func interrupted() *results.File {
	b := newBuilder()
	b.Interrupted, b.Settings.Batches = true, 1
	b.workload("first")
	b.row("json+reuse", results.OK, "", 400, 150)
	b.row("mus+reuse", results.OK, "", 30, 60)
	b.workload("second")
	b.row("json+reuse", results.Skipped, "the run was interrupted", 0, 0)
	b.row("mus+reuse", results.Skipped, "the run was interrupted", 0, 0)
	return &b.File
}

// awkward has text that a terminal, Markdown or a spreadsheet would act on.
func awkward() *results.File {
	const text = "=1+1 \x1b[2J\a\u009b\u202e\r\nBenchmarkFake 1 1 ns/op\n| <b>*x*</b> [a](b) `c`"
	b := newBuilder()
	b.Serbench, b.Machine.CPU = text, text
	for _, name := range []string{text, "@" + strings.Repeat("注文", 70)} {
		b.workload(name, text)
		b.Workloads[len(b.Workloads)-1].Peek = text
		b.row("-a|b\x1b[31m", results.Lossy, text, 10, 10)
		b.cell("-a|b\x1b[31m", results.Peek, results.OK, "", 10, 10)
		b.row(strings.Repeat("long", 40), results.OK, " +"+strings.Repeat("語", 200), 9e9, 9e9)
		b.row("failing", results.Failed, text, 0, 0)
	}
	return &b.File
}
