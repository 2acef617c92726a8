package results

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// A Metric is one thing that can be measured of a cell.
type Metric struct {
	Name    string // its key in [Cell.Values], its CSV column, and its goal for --optimize
	Title   string // for people
	Meaning string // what the title leaves unsaid
	Unit    Unit

	HigherIsBetter bool

	// Exact is set if the machine's load has no part in it. Any difference then
	// ranks two rows, and a change for the worse fails a comparison.
	Exact bool

	// Between two runs, or two rows if it is not Exact, a change counts only if it is
	// at least Least, and at least this share of the smaller value: 0.1 is 10%.
	Tolerance, Least float64

	// Adds is set if a round trip costs the sum of its encode and its decode. Else it costs the larger.
	Adds bool

	// Rate is set if it counts calls in a time, so that its inverse is what adds up.
	Rate bool

	// Diagnostic is set if it tells of the harness, and is no ground to prefer a row.
	Diagnostic bool
}

// A Unit is what a metric counts.
type Unit string

// The units.
const (
	Nanoseconds Unit = "ns"
	Bytes       Unit = "B"
	Count       Unit = "count"
	Number      Unit = "number" // three digits, with its unit in the title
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

	RetainedBytes = "retained_bytes"
	GCShare       = "gc_share"
	P99           = "p99_ns"
	OpsPerSecond  = "ops_per_s"

	FirstCall   = "first_call_ns"
	BinaryBytes = "binary_bytes"
	Modules     = "modules"
)

// Metrics is the one table of metrics. To add one, list it here and have the worker
// set a value under its name: every report, comparison and goal follows from this.
var Metrics = []Metric{
	{Name: Time, Title: "time", Unit: Nanoseconds, Adds: true},
	{Name: Size, Title: "size", Unit: Bytes, Exact: true},
	{Name: AllocBytes, Title: "alloc", Unit: Bytes, Exact: true, Tolerance: 0.05, Least: 8, Adds: true},
	{Name: Allocs, Title: "allocs", Unit: Count, Exact: true, Tolerance: 0.05, Least: 0.5, Adds: true},
	{Name: FirstSize, Title: "first message", Meaning: "the length of a stream's first message", Unit: Bytes, Exact: true},
	{Name: PeakBytes, Title: "peak memory", Meaning: "how far one call raises the resident set", Unit: Bytes, Tolerance: 0.25, Least: 1 << 20},
	{Name: RawTime, Title: "raw time", Meaning: "by the clock, before any correction", Unit: Nanoseconds, Adds: true, Diagnostic: true},
	{Name: GCShare, Title: "collector's share", Meaning: "of the CPU under load", Unit: Fraction, Tolerance: 0.25, Least: 0.05},
	{Name: P99, Title: "p99", Meaning: "the slowest call in 100, under load", Unit: Nanoseconds, Tolerance: 0.5},
	{Name: OpsPerSecond, Title: "calls a second", Meaning: "by all goroutines, under load", Unit: Count, HigherIsBetter: true, Tolerance: 0.15, Adds: true, Rate: true},
	{Name: RetainedBytes, Title: "retained", Meaning: "the heap that one decoded value keeps alive", Unit: Bytes, Tolerance: 0.1, Least: 32},
	{Name: FirstCall, Title: "first call", Meaning: "in a new process, with the library's start-up", Unit: Nanoseconds, Tolerance: 0.5, Least: 50e3},
	{Name: BinaryBytes, Title: "binary", Meaning: "what the row adds to an empty program", Unit: Bytes, Exact: true, Tolerance: 0.05, Least: 16 << 10},
	{Name: Modules, Title: "modules", Meaning: "those that the row adds to an empty program", Unit: Count, Exact: true},
}

// LoadMetrics are those that only a cell under load has.
var LoadMetrics = []string{OpsPerSecond, GCShare, P99}

// MetricNamed returns one of the [Metrics], which must be there.
func MetricNamed(name string) Metric {
	return Metrics[slices.IndexFunc(Metrics, func(m Metric) bool { return m.Name == name })]
}

// CompressedSize is the mean length of a cell's messages, each compressed alone.
// The order of a map's keys can move it, although the plain size stays.
func CompressedSize(compressor string) Metric {
	name := "size_" + strings.ReplaceAll(compressor, "-", "_")
	return Metric{Name: name, Title: compressor + " size", Unit: Bytes, Exact: true, Tolerance: 0.05}
}

// CompressionTime is that of compressing on an encode cell, and of decompressing on a decode cell.
func CompressionTime(compressor string) Metric {
	name := "ns_" + strings.ReplaceAll(compressor, "-", "_")
	return Metric{Name: name, Title: compressor + " time", Unit: Nanoseconds, Tolerance: 0.25, Adds: true}
}

// Basic reports whether every timed cell has the metric, so that the main tables show it.
func (m Metric) Basic() bool {
	return slices.Contains([]string{Time, Size, AllocBytes, Allocs}, m.Name)
}

// Compare is negative if a is the better value, and positive if b is.
func (m Metric) Compare(a, b float64) int {
	if m.HigherIsBetter {
		return cmp.Compare(b, a)
	}
	return cmp.Compare(a, b)
}

// Differ reports whether two values are further apart than the metric's tolerance.
func (m Metric) Differ(a, b float64) bool {
	return a != b && math.Abs(a-b) >= max(m.Least, m.Tolerance*min(a, b))
}

// Metrics returns those that the file's cells may have.
func (f *File) Metrics() []Metric { return MetricsWith(f.Settings.Compress) }

// MetricsWith returns the table, and then the two metrics of each compressor.
func MetricsWith(compressors []string) []Metric {
	all := slices.Clone(Metrics)
	for _, compressor := range compressors {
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
	bytes, allocs := c.Memory.PerOp()
	switch m.Name {
	case Time:
		return Value{Samples: c.Samples}, len(c.Samples) > 0
	case Size:
		return Value{Amount: c.Size}, c.Size > 0 || len(c.Samples) > 0
	case AllocBytes:
		return Value{Amount: bytes}, c.Memory.Ops > 0
	case Allocs:
		return Value{Amount: allocs}, c.Memory.Ops > 0
	case RawTime:
		var raw []Sample
		for _, s := range c.Samples {
			raw = append(raw, Sample{Batch: s.Batch, Ops: s.Ops, Time: s.Raw})
		}
		return Value{Samples: raw}, raw != nil
	}
	v, ok := c.Values[m.Name]
	return v, ok
}
