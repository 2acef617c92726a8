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
	Version = 2
)

// A File is one run.
type File struct {
	Format      string        `json:"format"`
	Version     int           `json:"version"`
	Serbench    string        `json:"serbench"` // the release that wrote it
	Started     time.Time     `json:"started"`
	Elapsed     time.Duration `json:"elapsed_ns"`
	Comparing   time.Duration `json:"comparing_ns,omitempty"` // the part of Elapsed that the checks against the baseline took
	Interrupted bool          `json:"interrupted,omitempty"`
	Machine     Machine       `json:"machine"`
	Settings    Settings      `json:"settings"`
	Serializers []Serializer  `json:"serializers"`
	Rows        []Row         `json:"rows"`
	Workloads   []Workload    `json:"workloads"`
	Cells       []Cell        `json:"cells"`
	Checks      []Check       `json:"checks,omitempty"`
	Probes      []Probe       `json:"probes,omitempty"` // describes the Checks; see [File.AllProbes]
	Shard       *Shard        `json:"shard,omitempty"`  // set if this is one part of a run

	// Journal is set while the run goes on. It names the batches kept since this file was written.
	Journal string `json:"journal,omitempty"`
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

// Workload describes a data set. A file lists it once for each of the conditions that it was measured under.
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

	Conditions `json:"conditions,omitzero"`

	// Footprints go by row. EmptyModules are those that the type's own package links, which no row is charged for.
	Footprints   map[string]Footprint `json:"footprints,omitempty"`
	EmptyModules []string             `json:"empty_modules,omitempty"`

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

// A Cell is one workload, row and op, under some conditions.
type Cell struct {
	Workload string `json:"workload"`
	Row      string `json:"row"`
	Op       Op     `json:"op"`
	Status   Status `json:"status"`
	Note     string `json:"note,omitempty"` // the Remarks as one text; a file of version 1 has this alone

	Remarks    []Remark `json:"remarks,omitempty"`
	Conditions `json:"conditions,omitzero"`

	// Compat is the same for each op of a row, but only a decode has the remarks on what it [Accepts].
	Compat Compatibility `json:"compat,omitzero"`

	// A cell has the rest if, and only if, its status is a timed one.
	Size    float64  `json:"size,omitempty"` // mean encoded length
	Memory  Memory   `json:"memory,omitzero"`
	Samples []Sample `json:"samples,omitempty"`

	// Values holds every other [Metric], by its name.
	Values map[string]Value `json:"values,omitempty"`
}

// AllRemarks returns the Remarks. For a cell that has only a Note, it goes by the status.
func (c Cell) AllRemarks() []Remark {
	switch {
	case len(c.Remarks) > 0:
		return c.Remarks
	case c.Status == Lossy:
		return []Remark{{Kind: Loss, Text: c.Note}}
	case c.Status != "" && !c.Status.Timed():
		return []Remark{{Kind: Fault, Text: c.Note}}
	case c.Note != "":
		return []Remark{{Kind: Warning, Text: c.Note}}
	}
	return nil
}

// Set gives the cell a value for the named metric.
func (c *Cell) Set(metric string, v Value) {
	if c.Values == nil {
		c.Values = map[string]Value{}
	}
	c.Values[metric] = v
}

// Memory is what Ops calls allocated in all.
type Memory struct {
	Ops    int64  `json:"ops"`
	Bytes  uint64 `json:"bytes"`
	Allocs uint64 `json:"allocs"`
}

// PerOp returns what one call allocated, or zeros if no call was counted.
func (m Memory) PerOp() (bytes, allocs float64) {
	if m.Ops <= 0 {
		return 0, 0
	}
	return float64(m.Bytes) / float64(m.Ops), float64(m.Allocs) / float64(m.Ops)
}
