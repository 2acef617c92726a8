package compare

// A Finding is one way in which a cell changed, or could not be compared.
type Finding string

// The findings.
const (
	Slower     Finding = "slower"
	Larger     Finding = "larger"
	Unverified Finding = "no longer verified"

	Faster        Finding = "faster"
	Smaller       Finding = "smaller"
	Verified      Finding = "now verified"
	Exact         Finding = "no longer lossy"
	AllocatesLess Finding = "allocates less"

	Unclear       Finding = "unclear" // slower past the threshold, but not beyond the noise
	Lossy         Finding = "now lossy"
	AllocatesMore Finding = "allocates more"
	OtherFailure  Finding = "fails differently"

	TooFewSamples Finding = "too few samples"
	Skipped       Finding = "skipped"
	OnlyOld       Finding = "only in old"
	OnlyNew       Finding = "only in new"
)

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

// effect returns what f means for the gate.
func (f Finding) effect() Effect {
	switch f {
	case Slower, Larger, Unverified:
		return Regression
	case Faster, Smaller, Verified, Exact, AllocatesLess:
		return Improvement
	case TooFewSamples, Skipped, OnlyOld, OnlyNew:
		return NotCompared
	}
	return Notice
}

// ofRow reports whether f holds for a row's ops alike.
func (f Finding) ofRow() bool {
	switch f {
	case Slower, Faster, Unclear, AllocatesMore, AllocatesLess:
		return false
	}
	return true
}
