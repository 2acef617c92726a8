package results

import "strings"

// A Check is what one probe found out about one row.
type Check struct {
	Row     string  `json:"row"`
	Probe   string  `json:"probe"` // such as "nan" or "add-field/old-reader"
	Outcome Outcome `json:"outcome"`
	Detail  string  `json:"detail,omitempty"`

	// Parts is set for a probe that tries several kinds of field. Outcome is then the worst of theirs.
	Parts []CheckPart `json:"parts,omitempty"`
}

// A ProbeGroup is the probes that ask one kind of question.
type ProbeGroup string

// The groups.
const (
	ValueProbes  ProbeGroup = "values"
	SchemaProbes ProbeGroup = "schema"
	ByteProbes   ProbeGroup = "bytes"
	DamageProbes ProbeGroup = "damage"
)

// GroupOf goes by a probe's name, since a file holds nothing else of it.
func GroupOf(probe string) ProbeGroup {
	switch {
	case strings.HasSuffix(probe, "-reader"):
		return SchemaProbes
	case probe == "stable-bytes", probe == "owns-memory":
		return ByteProbes
	case probe == "truncated", probe == "damaged-byte":
		return DamageProbes
	}
	return ValueProbes
}

// Best returns the outcome that passes a probe of this group.
func (g ProbeGroup) Best() Outcome {
	if g == DamageProbes {
		return OutcomeError
	}
	return OutcomeKept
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
