package results

import "slices"

// A CheckPart is what a probe found for one kind of field.
type CheckPart struct {
	Kind    string  `json:"kind,omitempty"` // as in [Workload.Kinds]; empty for a plain struct, which counts for every type
	Outcome Outcome `json:"outcome"`
	Detail  string  `json:"detail,omitempty"`
}

// For returns the check as it stands for a type with these kinds of field.
// Where the kinds are not known, as in a file of version 1, every part counts.
func (c Check) For(kinds []string) Check {
	if kinds == nil {
		return c
	}
	// The worst part comes first.
	i := slices.IndexFunc(c.Parts, func(p CheckPart) bool { return p.Kind == "" || slices.Contains(kinds, p.Kind) })
	if i >= 0 {
		c.Outcome, c.Detail = c.Parts[i].Outcome, c.Parts[i].Detail
	}
	return c
}
