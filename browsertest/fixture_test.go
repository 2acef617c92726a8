package browsertest

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/serbench/serbench/internal/results"
)

// A builder makes up results files.
type builder struct {
	results.File
	random *rand.Rand
}

func newBuilder() *builder {
	return &builder{random: rand.New(rand.NewPCG(1, 2)), File: results.File{
		Format: results.Format, Version: results.Version, Serbench: "v1.2.3",
		Machine:  results.Machine{OS: "linux", Arch: "amd64", CPU: "Example CPU", Cores: 2, Go: "go1.26.0", Clock: "cpu"},
		Settings: results.Settings{Batches: 8},
	}}
}

func (b *builder) row(name string, features ...string) {
	parts := strings.Split(name, "+")
	b.Rows = append(b.Rows, results.Row{Name: name, Serializer: parts[0], Modes: parts[1:], Features: features})
}

func (b *builder) workload(name string) {
	b.Workloads = append(b.Workloads, results.Workload{Name: name, Description: "made up", Values: 10, Peek: "ID"})
}

// cell adds to the last workload. Its batches drift with all others, wobble alone, and are sometimes lost.
func (b *builder) cell(row string, op results.Op, status results.Status, note string, ns, size float64) {
	w := b.Workloads[len(b.Workloads)-1]
	c := results.Cell{Workload: w.Name, Conditions: w.Conditions, Row: row, Op: op, Status: status, Note: note}
	if status.Timed() {
		c.Size, c.Memory = size, results.Memory{Ops: 4, Bytes: uint64(5 * size), Allocs: uint64(b.random.IntN(40))}
		wobble := 0.05 * b.random.Float64()
		for _, batch := range b.random.Perm(b.Settings.Batches) {
			if batch == 0 || b.random.IntN(40) > 0 {
				total := 1e6 * ns * (1 + 0.03*float64(batch)) * math.Exp(wobble*b.random.NormFloat64())
				c.Samples = append(c.Samples, results.Sample{Batch: batch, Ops: 1e6, Time: time.Duration(total)})
			}
		}
	}
	b.Cells = append(b.Cells, c)
}

func (b *builder) trip(row string, status results.Status, note string, ns, size float64) {
	b.cell(row, results.Encode, status, note, ns, size)
	b.cell(row, results.Decode, status, note, 2*ns, size)
}

// crowd has rows that are close enough for ties and chains of ties, in two jobs.
func crowd() *results.File {
	b := newBuilder()
	for i := range 24 {
		name := fmt.Sprintf("s%02d", i)
		if i == 20 {
			name = "json"
		}
		b.Serializers = append(b.Serializers, results.Serializer{Name: name, CrossLanguage: i%2 == 0, Notes: "about " + name})
		for _, modes := range []string{"", "+array", "+reuse"} {
			if modes == "+array" && i%4 > 0 {
				continue
			}
			b.row(name+modes, []string{"text", "binary", "binary"}[i%3], []string{"reflect", "codegen", "manual", "reflect", "reflect"}[i%5])
			b.Checks = append(b.Checks,
				results.Check{Row: name + modes, Probe: "nan", Outcome: []results.Outcome{"kept", "error", "kept", "changed"}[i%4]},
				results.Check{Row: name + modes, Probe: "truncated", Outcome: []results.Outcome{"error", "accepted", "panic"}[i%3]},
				results.Check{Row: name + modes, Probe: "damaged-byte", Outcome: []results.Outcome{"crashed", "accepted"}[min(i%7, 1)]})
		}
	}
	rows := slices.Clone(b.Rows)
	b.row(results.FloorCopy)
	b.row("reader", "text")
	for w, name := range []string{"small", "medium", "large"} {
		b.workload(name)
		scale := math.Pow(40, float64(w))
		for i, r := range rows {
			status, note := results.OK, ""
			switch (i + 3*w) % 13 {
			case 0:
				status, note = results.Lossy, "time zone in Placed"
			case 5:
				status, note = results.Wrong, "Price: want 59.97, got 0"
			}
			ns, size := 30*scale*math.Exp(float64(i/9)/4+0.15*b.random.Float64()), scale*(60+float64(b.random.IntN(240))/4)
			b.trip(r.Name, status, note, ns, size)
			if i%4 == 0 {
				b.cell(r.Name, results.Peek, status, note, ns/5, size)
			}
		}
		b.trip(results.FloorCopy, results.Floor, "", 2*scale, 100*scale)
		b.cell("reader", results.Encode, results.Unsupported, "it only reads", 0, 0)
		b.cell("reader", results.Decode, results.OK, "", 500*scale, 150*scale)
	}
	return &b.File
}

// linked has links, peaks, compression and streams.
func linked() *results.File {
	b := newBuilder()
	b.Settings.Compress = []string{"zstd"}
	rows := []string{"json", "mus", "gob", "json+stream", "gob+stream"}
	for _, row := range rows {
		b.row(row)
	}
	for _, link := range []results.Link{{Name: "max"}, {Name: "100", Rate: 100 << 20}} {
		b.workload("big")
		b.Workloads[len(b.Workloads)-1].Link = link
		for i, row := range rows {
			b.trip(row, results.OK, "", []float64{4e6, 2e5, 7e5}[i%3], []float64{1.5e6, 9e5, 6e5}[i%3])
		}
	}
	for i := range b.Cells {
		c := &b.Cells[i]
		c.Values = map[string]results.Value{results.PeakBytes: {Amount: 2 * c.Size}, "size_zstd": {Amount: c.Size / 3}, "ns_zstd": {Samples: c.Samples}}
		if results.HasMode(c.Row, results.ModeStream) {
			c.Set(results.FirstSize, results.Value{Amount: c.Size + 99})
		}
	}
	return &b.File
}

// remarked has a baseline, a tuned winner, remarks, and a probe that only a workload with maps fails.
func remarked() *results.File {
	b := newBuilder()
	b.Settings.Baseline = "gob"
	rows := []string{"mus+tuned", "cbor", "gob", "json"}
	for _, row := range rows {
		b.row(row)
		b.Serializers = append(b.Serializers, results.Serializer{Name: results.SerializerOf(row), CrossLanguage: row == "cbor" || row == "json"})
	}
	b.Checks = []results.Check{
		{Row: "cbor", Probe: "stable-bytes", Outcome: "changed", Parts: []results.CheckPart{{Kind: "map", Outcome: "changed"}, {Outcome: "kept"}}},
		{Row: "json", Probe: "stable-bytes", Outcome: "kept"},
	}
	for w, kind := range []string{"map", "time"} {
		b.workload(kind)
		b.Workloads[w].Kinds = []string{kind}
		for i, row := range rows {
			b.trip(row, results.OK, "", float64(100*(i+1)), float64(50+10*i))
		}
	}
	for i, c := range b.Cells {
		if c.Row == "cbor" && c.Workload == "time" {
			b.Cells[i].Remarks = []results.Remark{{Kind: results.Setting, Text: "ok only through an option"}, {Kind: results.GoOnly, Text: "a Go extension"}}
		}
	}
	return &b.File
}

// interrupted has one batch, no base row, and a workload that it never came to.
func interrupted() *results.File {
	b := newBuilder()
	b.Interrupted, b.Settings.Batches = true, 1
	b.row("json+reuse")
	b.row("mus+reuse")
	b.workload("first")
	b.trip("json+reuse", results.OK, "", 400, 150)
	b.trip("mus+reuse", results.OK, "", 30, 0)
	b.workload("second")
	return &b.File
}

func checksAlone() *results.File {
	f := crowd()
	f.Workloads, f.Cells = nil, nil
	return f
}

const markup = `</script><img src=x onerror=alert(1)><!-- "a" 'b' &amp; #c=%zz ` + "\u2028\u202e"

// awkward has markup in every string, and names that a script or a URL could trip over.
func awkward() *results.File {
	b := newBuilder()
	b.Serbench, b.Machine.CPU = markup, markup
	rows := []string{markup, "__proto__+" + markup, strings.Repeat("long", 40), "failing"}
	for _, row := range rows {
		b.row(row, markup)
		b.Rows[len(b.Rows)-1].Settings = []string{markup}
		b.Checks = append(b.Checks, results.Check{Row: row, Probe: markup, Outcome: results.Outcome(markup), Detail: markup})
	}
	b.Serializers = []results.Serializer{{Name: markup, Module: markup, Version: markup, Format: markup, Licence: markup, Notes: markup}}
	for _, name := range []string{"overall", markup, strings.Repeat("注文", 70)} {
		b.Workloads = append(b.Workloads, results.Workload{
			Name: name, Description: markup, Type: markup, Hash: markup, Peek: markup, Warnings: []string{markup},
		})
		b.trip(rows[0], results.Lossy, markup, 10, 10)
		b.cell(rows[0], results.Peek, results.OK, "", 1, 10)
		b.trip(rows[1], results.OK, markup, 20, 10)
		b.trip(rows[2], results.OK, "", 9e9, 9e9)
		b.trip(rows[3], results.Failed, markup, 0, 0)
	}
	return &b.File
}
