package results

// Conditions are what a cell was measured under. The zero value is in memory.
// Cells are ranked and compared only under equal conditions.
type Conditions struct {
	Link Link `json:"link,omitzero"`
}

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
	if c.OnLink() {
		return workload + "@" + c.Link.Name
	}
	return workload
}

// Label names the workload and its conditions for people, as in "scores@100".
func (w Workload) Label() string { return w.label(w.Name) }

// Label is that of the cell's workload.
func (c Cell) Label() string { return c.label(c.Workload) }

// Holds reports whether a cell is of this workload, under its conditions.
func (w Workload) Holds(c Cell) bool { return c.Workload == w.Name && c.Conditions == w.Conditions }
