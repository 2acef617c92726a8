package results

import (
	"fmt"
	"math"
)

// Conditions are what a cell was measured under. The zero value is in memory.
// Cells are ranked and compared only under equal conditions.
type Conditions struct {
	Link Link `json:"link,omitzero"`
	Load Load `json:"load,omitzero"`
}

// A Load is that of a busy service. Cells under it are timed by the CPU that their whole process uses.
type Load struct {
	Goroutines int   `json:"goroutines"`
	LiveHeap   int64 `json:"live_heap_bytes,omitempty"`
}

// String returns words such as "8 goroutines and 64 MiB of live heap".
func (l Load) String() string {
	text := fmt.Sprintf("%d goroutines", l.Goroutines)
	if l.Goroutines == 1 {
		text = "1 goroutine"
	}
	if l.LiveHeap > 0 {
		text += fmt.Sprintf(" and %.6g MiB of live heap", l.mebibytes())
	}
	return text
}

func (l Load) mebibytes() float64 { return math.Round(10*float64(l.LiveHeap)/(1<<20)) / 10 }

// UnderLoad reports whether each cell had a process of its own, with goroutines and a live heap.
func (c Conditions) UnderLoad() bool { return c.Load != Load{} }

// A Link is a simulated connection or disk. Cells on it are timed by the wall clock.
type Link struct {
	Name string  `json:"name"`             // "max", or the rate in MiB/s
	Rate float64 `json:"bytes_per_second"` // 0 for no limit
}

// OnLink reports whether the calls went through a writer and a reader.
func (c Conditions) OnLink() bool { return c.Link != Link{} }

// Waits reports whether the times include waiting for a link.
func (c Conditions) Waits() bool { return c.Link.Rate > 0 }

func (c Conditions) label(workload string) string {
	switch {
	case c.OnLink():
		return workload + "@" + c.Link.Name
	case c.Load.LiveHeap > 0:
		return fmt.Sprintf("%s@%dg-%.6gMiB", workload, c.Load.Goroutines, c.Load.mebibytes())
	case c.UnderLoad():
		return fmt.Sprintf("%s@%dg", workload, c.Load.Goroutines)
	}
	return workload
}

// Label names the workload and its conditions for people, as in "scores@100" on a link, or "data@8g-64MiB" under load.
func (w Workload) Label() string { return w.label(w.Name) }

// Label is that of the cell's workload.
func (c Cell) Label() string { return c.label(c.Workload) }

// Holds reports whether a cell is of this workload, under its conditions.
func (w Workload) Holds(c Cell) bool { return c.Workload == w.Name && c.Conditions == w.Conditions }
