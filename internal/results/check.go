package results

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
