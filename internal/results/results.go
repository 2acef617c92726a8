// Package results is the results file: everything that a run measured.
// Every report is a pure function of it.
//
// A file that any release wrote must open in every later one. Add fields
// freely; any other change needs a new Version and a migration in [Parse].
package results

import "time"

// The mark and the version of the files that this release writes.
const (
	Format  = "serbench-results"
	Version = 1
)

// A File is one run.
type File struct {
	Format      string        `json:"format"`
	Version     int           `json:"version"`
	Serbench    string        `json:"serbench"` // the release that wrote it
	Started     time.Time     `json:"started"`
	Elapsed     time.Duration `json:"elapsed_ns"`
	Interrupted bool          `json:"interrupted,omitempty"`
	Machine     Machine       `json:"machine"`
	Settings    Settings      `json:"settings"`
	Serializers []Serializer  `json:"serializers"`
	Rows        []Row         `json:"rows"`
	Workloads   []Workload    `json:"workloads"`
	Cells       []Cell        `json:"cells"`
	Checks      []Check       `json:"checks,omitempty"`
	Shard       *Shard        `json:"shard,omitempty"` // set if this is one part of a run
}

// MachineOf returns where one of the file's workloads ran.
func (f *File) MachineOf(w Workload) Machine {
	if w.Machine != nil {
		return *w.Machine
	}
	return f.Machine
}

// Machine is where the workers ran.
type Machine struct {
	OS    string `json:"os"`
	Arch  string `json:"arch"`
	CPU   string `json:"cpu"`
	Cores int    `json:"cores"`
	Go    string `json:"go"`
	Clock string `json:"clock"` // "cpu", or "wall" where the CPU clock is too coarse
}

// Serializer describes a library.
type Serializer struct {
	Name          string `json:"name"`
	Module        string `json:"module"`
	Version       string `json:"version"` // as linked into the worker, or that of its generator
	Format        string `json:"format"`
	Licence       string `json:"licence"`
	CrossLanguage bool   `json:"cross_language"`
	Notes         string `json:"notes"`
}

// Workload describes a data set.
type Workload struct {
	Name        string   `json:"name"`
	Description string   `json:"description"`
	Type        string   `json:"type"`
	Values      int      `json:"values"`
	Hash        string   `json:"hash"`
	Peek        string   `json:"peek,omitempty"`
	Warnings    []string `json:"warnings,omitempty"`

	// Kinds are the kinds of field that its type has, by which [Check.For] judges a probe.
	Kinds []string `json:"kinds,omitempty"`

	// Link is set if its cells were timed through a writer and a reader.
	// Name is then Link.Workload, "@" and Link.Name: each link has its own entry.
	Link *Link `json:"link,omitempty"`

	// Machine is set if the file was merged from shards on unlike machines.
	// The file's own Machine then names all of their CPUs.
	Machine *Machine `json:"machine,omitempty"`

	// Reference times a fixed loop among this workload's slices, to show how
	// fast the machine was then.
	Reference []Sample `json:"reference,omitempty"`

	// ReferenceOffset is where that loop's code starts within a 64-byte line, if
	// that is known. The linker decides it, and it can change the loop's time by 28%.
	ReferenceOffset *int `json:"reference_offset,omitempty"`
}

// Base returns the workload's name without any link.
func (w Workload) Base() string {
	if w.Link != nil {
		return w.Link.Workload
	}
	return w.Name
}

// A Link is a simulated connection or disk. Cells on it are timed by the wall clock.
type Link struct {
	Workload string  `json:"workload"`
	Name     string  `json:"name"`             // "max", or the rate in MiB/s
	Rate     float64 `json:"bytes_per_second"` // 0 for no limit
}

// An Op is what a cell does.
type Op string

// The ops.
const (
	Encode Op = "encode"
	Decode Op = "decode"
	Peek   Op = "peek"
)

// A Status is what verifying and timing a cell came to.
type Status string

// The statuses.
const (
	OK          Status = "ok"
	Lossy       Status = "lossy"
	Wrong       Status = "wrong"
	Unsupported Status = "unsupported"
	Failed      Status = "failed"
	Crashed     Status = "crashed"
	Timeout     Status = "timeout"
	Skipped     Status = "skipped"
	Floor       Status = "floor"
)

// Timed reports whether cells of this status are timed.
func (s Status) Timed() bool { return s == OK || s == Lossy || s == Floor }

// A Cell is one workload, row and op.
type Cell struct {
	Workload string `json:"workload"`
	Row      string `json:"row"`
	Op       Op     `json:"op"`
	Status   Status `json:"status"`
	Note     string `json:"note,omitempty"` // the Remarks as one text; a file of version 1 has this alone

	Remarks []Remark `json:"remarks,omitempty"`

	// A cell has the rest if, and only if, its status is a timed one.
	Size    float64  `json:"size,omitempty"` // mean encoded length
	Memory  Memory   `json:"memory,omitzero"`
	Samples []Sample `json:"samples,omitempty"`

	// FirstSize is the length of a stream's first message. Size is then that of the later ones.
	FirstSize float64 `json:"first_size,omitempty"`

	// Compressed is by compressor. Its samples time compressing on an encode
	// cell, and decompressing on a decode cell.
	Compressed map[string]Compressed `json:"compressed,omitempty"`
}

// Compressed is a cell's messages, each compressed alone.
type Compressed struct {
	Size    float64  `json:"size"` // mean length
	Samples []Sample `json:"samples,omitempty"`
}

// Memory is what Ops calls allocated in all.
type Memory struct {
	Ops    int64  `json:"ops"`
	Bytes  uint64 `json:"bytes"`
	Allocs uint64 `json:"allocs"`

	// Peak is how far one call raised the process's resident memory, in bytes.
	// It is measured for large values only, and on Linux only.
	Peak int64 `json:"peak_bytes,omitempty"`
}

// PerOp returns what one call allocated, or zeros if no call was counted.
func (m Memory) PerOp() (bytes, allocs float64) {
	if m.Ops <= 0 {
		return 0, 0
	}
	return float64(m.Bytes) / float64(m.Ops), float64(m.Allocs) / float64(m.Ops)
}
