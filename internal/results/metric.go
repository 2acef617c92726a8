package results

import (
	"slices"
	"strings"
)

// A Metric is one thing that can be measured of a cell.
type Metric struct {
	Name  string `json:"name"`  // its key in [Cell.Values], its CSV column, and its goal for --optimize
	Title string `json:"title"` // for people
	Unit  Unit   `json:"unit"`

	HigherIsBetter bool `json:"higher_is_better"`

	// Exact is set if the same code and data always give the same value. Of the others, one
	// with samples has an interval, and the rest count as changed only beyond Tolerance.
	Exact     bool    `json:"exact"`
	Tolerance float64 `json:"tolerance"` // as a share: 0.1 is 10%

	// Adds is set if a round trip costs the sum of its encode and its decode. Else it costs the larger.
	Adds bool `json:"adds"`

	// Diagnostic is set if it tells of the harness, and is no ground to prefer a row.
	Diagnostic bool `json:"diagnostic"`

	// read is for the few that a cell holds outside its Values.
	read func(Cell) (Value, bool)
}

// A Unit is what a metric counts.
type Unit string

// The units.
const (
	Nanoseconds Unit = "ns"
	Bytes       Unit = "B"
	Count       Unit = "count"
	Ratio       Unit = "ratio"
	Fraction    Unit = "fraction" // 1 is the whole
)

// The names of the metrics.
const (
	Time       = "ns"
	Size       = "size"
	AllocBytes = "alloc_bytes"
	Allocs     = "allocs"
	FirstSize  = "first_size" // of a stream's first message; Size is then that of the later ones
	PeakBytes  = "peak_bytes" // how far one call raises resident memory; for large values, on Linux
	RawTime    = "raw_ns"     // before the corrections of docs/method.md
)

// Metrics is the one table of metrics. To add one, list it here and have the worker
// set a value under its name: every report, comparison and goal follows from this.
var Metrics = []Metric{
	{Name: Time, Title: "time", Unit: Nanoseconds, Adds: true, read: timeOf},
	{Name: Size, Title: "size", Unit: Bytes, Exact: true, read: sizeOf},
	{Name: AllocBytes, Title: "alloc", Unit: Bytes, Tolerance: 0.05, Adds: true, read: allocBytesOf},
	{Name: Allocs, Title: "allocs", Unit: Count, Tolerance: 0.05, Adds: true, read: allocsOf},
	{Name: FirstSize, Title: "first message", Unit: Bytes, Exact: true},
	{Name: PeakBytes, Title: "peak memory", Unit: Bytes, Tolerance: 0.25},
	{Name: RawTime, Title: "raw time", Unit: Nanoseconds, Adds: true, Diagnostic: true, read: rawTimeOf},
}

// CompressedSize is the mean length of a cell's messages, each compressed alone.
func CompressedSize(compressor string) Metric {
	return Metric{Name: "size_" + strings.ReplaceAll(compressor, "-", "_"), Title: compressor + " size", Unit: Bytes, Exact: true}
}

// CompressionTime is that of compressing on an encode cell, and of decompressing on a decode cell.
func CompressionTime(compressor string) Metric {
	return Metric{Name: "ns_" + strings.ReplaceAll(compressor, "-", "_"), Title: compressor + " time", Unit: Nanoseconds, Adds: true}
}

// Metrics returns the table, and then the two metrics of each of the run's compressors.
func (f *File) Metrics() []Metric {
	all := slices.Clone(Metrics)
	for _, compressor := range f.Settings.Compress {
		all = append(all, CompressedSize(compressor), CompressionTime(compressor))
	}
	return all
}

// A Value is a cell's figure for one metric: an amount, or the samples of a time.
type Value struct {
	Amount  float64  `json:"amount,omitempty"`
	Samples []Sample `json:"samples,omitempty"`
}

// Of returns a cell's value, and whether it was measured.
func (m Metric) Of(c Cell) (Value, bool) {
	if m.read != nil {
		return m.read(c)
	}
	v, ok := c.Values[m.Name]
	return v, ok
}

func timeOf(c Cell) (Value, bool) { return Value{Samples: c.Samples}, len(c.Samples) > 0 }

func sizeOf(c Cell) (Value, bool) { return Value{Amount: c.Size}, c.Size > 0 || len(c.Samples) > 0 }

func allocBytesOf(c Cell) (Value, bool) {
	bytes, _ := c.Memory.PerOp()
	return Value{Amount: bytes}, c.Memory.Ops > 0
}

func allocsOf(c Cell) (Value, bool) {
	_, allocs := c.Memory.PerOp()
	return Value{Amount: allocs}, c.Memory.Ops > 0
}

func rawTimeOf(c Cell) (Value, bool) {
	var raw []Sample
	for _, s := range c.Samples {
		if s.Raw > 0 {
			raw = append(raw, Sample{Batch: s.Batch, Ops: s.Ops, Time: s.Raw})
		}
	}
	return Value{Samples: raw}, raw != nil
}
