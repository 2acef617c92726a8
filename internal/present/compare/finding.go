package compare

import "github.com/serbench/serbench/internal/results"

// A Finding is one way in which a cell changed, or could not be compared.
type Finding struct {
	name   string
	effect Effect
	ofRow  bool   // it holds for a row's ops alike
	metric string // set if it is a change of that metric's value alone
}

func (f Finding) String() string { return f.name }

// MarshalText writes the finding's name.
func (f Finding) MarshalText() ([]byte, error) { return []byte(f.name), nil }

// The findings on the basic metrics and on statuses.
var (
	Slower     = Finding{name: "slower", effect: Regression}
	Larger     = Finding{"larger", Regression, true, results.Size}
	Unverified = Finding{name: "no longer verified", effect: Regression, ofRow: true}

	Faster        = Finding{name: "faster", effect: Improvement}
	Smaller       = Finding{"smaller", Improvement, true, results.Size}
	Verified      = Finding{name: "now verified", effect: Improvement, ofRow: true}
	Exact         = Finding{name: "no longer lossy", effect: Improvement, ofRow: true}
	AllocatesLess = Finding{name: "allocates less", effect: Improvement}

	Unclear       = Finding{name: "unclear", effect: Notice} // slower past the threshold, but not beyond the noise
	Lossy         = Finding{name: "now lossy", effect: Notice, ofRow: true}
	AllocatesMore = Finding{name: "allocates more", effect: Notice}
	OtherFailure  = Finding{name: "fails differently", effect: Notice, ofRow: true}

	TooFewSamples = Finding{name: "too few samples", effect: NotCompared, ofRow: true}
	Skipped       = Finding{name: "skipped", effect: NotCompared, ofRow: true}
	OnlyOld       = Finding{name: "only in old", effect: NotCompared, ofRow: true}
	OnlyNew       = Finding{name: "only in new", effect: NotCompared, ofRow: true}
)

// changeIn returns the finding on any further metric. Only an exact one can fail the gate.
func changeIn(m results.Metric, worse bool) Finding {
	f := Finding{m.Title + " worse", Notice, m.Exact && !m.Adds, m.Name}
	if !worse {
		f.name, f.effect = m.Title+" better", Improvement
	} else if m.Exact {
		f.effect = Regression
	}
	return f
}

// An Effect is what a finding means for the gate.
type Effect string

// The effects. Only the first fails the gate.
const (
	Regression  Effect = "regression"
	Notice      Effect = "notice"
	Improvement Effect = "improvement"
	NotCompared Effect = "not compared"
	Unchanged   Effect = "unchanged"
)
