package results

import "slices"

// A Compat says what clients and stored bytes would notice if a row took the baseline's place.
type Compat string

// The verdicts, from best to worst.
const (
	Identical  Compat = "identical"  // it writes the baseline's bytes, and reads them to the same values
	Equivalent Compat = "equivalent" // the bytes differ in spelling alone, and each reads the other's to the same values
	Differs    Compat = "differs"
)

// DropIn reports whether a row can replace the baseline unnoticed.
func (c Compat) DropIn() bool { return c == Identical || c == Equivalent }

// The kinds of remark in a [Compatibility], beside [Edge] and [Warning].
const (
	Differing RemarkKind = "differs"  // a reason for that verdict: the field, and both sides
	Spelling  RemarkKind = "spelling" // how equivalent bytes differ
	Rewrite   RemarkKind = "rewrite"  // how the two differ in writing back a kind of message that the user's data may lack
	Accepts   RemarkKind = "accepts"  // an awkward input that the two treat differently; it has no part in the verdict
)

// A Compatibility is how a row stands to the baseline, on one workload.
type Compatibility struct {
	Baseline string `json:"baseline"`

	// Verdict is empty for a migration, and where the checks could not be made. A Warning then says why not.
	Verdict   Compat   `json:"verdict,omitempty"`
	Migration bool     `json:"migration,omitempty"` // the row's format is not the baseline's
	Remarks   []Remark `json:"remarks,omitempty"`
}

// Note joins the remarks that bear on the verdict.
func (c Compatibility) Note() string { return c.NoteWithout(Accepts) }

// NoteWithout is [Compatibility.Note] for a caller that shows one kind of remark by itself.
func (c Compatibility) NoteWithout(kind RemarkKind) string {
	return NoteOf(slices.DeleteFunc(slices.Clone(c.Remarks), func(r Remark) bool { return r.Kind == Accepts || r.Kind == kind }))
}
