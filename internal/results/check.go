package results

import "slices"

// A Check is what one probe found out about one row.
type Check struct {
	Row     string  `json:"row"`
	Probe   string  `json:"probe"` // such as "nan" or "add-field/old-reader"
	Outcome Outcome `json:"outcome"`
	Detail  string  `json:"detail,omitempty"`

	// Parts is set for a probe that tries several kinds of field. Outcome is then the worst of theirs.
	Parts []CheckPart `json:"parts,omitempty"`
}

// An Outcome is what a probe came to.
type Outcome string

// The outcomes.
const (
	OutcomeKept        Outcome = "kept"
	OutcomeChanged     Outcome = "changed"
	OutcomeError       Outcome = "error"
	OutcomeAccepted    Outcome = "accepted"
	OutcomePanic       Outcome = "panic"
	OutcomeCrashed     Outcome = "crashed"
	OutcomeTimeout     Outcome = "timeout"
	OutcomeUnsupported Outcome = "unsupported"
)

// ChecksByRow indexes the file's checks by row and probe.
func (f *File) ChecksByRow() map[[2]string]Check {
	held := map[[2]string]Check{}
	for _, c := range f.Checks {
		held[[2]string{c.Row, c.Probe}] = c
	}
	return held
}

// Unchecked returns those of the rows that lack any of the probes, and the probes that they lack.
func (f *File) Unchecked(rows, probes []string) ([]Row, []string) {
	held := f.ChecksByRow()
	lacks := func(r Row, probe string) bool {
		_, ok := held[[2]string{r.Name, probe}]
		return !ok
	}
	lacking := keep(f.Rows, func(r Row) bool {
		return slices.Contains(rows, r.Name) && slices.ContainsFunc(probes, func(probe string) bool { return lacks(r, probe) })
	})
	return lacking, keep(probes, func(probe string) bool {
		return slices.ContainsFunc(lacking, func(r Row) bool { return lacks(r, probe) })
	})
}

// AddChecks adds those that the file lacks, and describes their probes.
func (f *File) AddChecks(checks []Check) {
	held := f.ChecksByRow()
	for _, c := range checks {
		if _, ok := held[[2]string{c.Row, c.Probe}]; !ok {
			f.Checks = append(f.Checks, c)
		}
	}
	f.Probes = f.AllProbes()
}
