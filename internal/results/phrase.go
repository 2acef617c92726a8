package results

import (
	"fmt"
	"slices"
)

// A Phrase is words that may concern a user's data, in both of their forms.
// Build every remark from phrases, so that no value reaches its Text:
//
//	Phrasef("decode: %s", Private(err.Error(), "an error")).Remark(Fault)
type Phrase struct {
	Text string // holds none of a user's values or map keys
	Full string
}

// Private returns words that may hold a user's values, with what to share instead.
func Private(full, instead string) Phrase { return Phrase{Text: instead, Full: full} }

// Phrasef formats both forms. An argument that is no Phrase goes into both, so it must be fit to share.
func Phrasef(format string, args ...any) Phrase {
	shared, full := slices.Clone(args), slices.Clone(args)
	for i, arg := range args {
		if p, ok := arg.(Phrase); ok {
			shared[i], full[i] = p.Text, p.Full
		}
	}
	return Phrase{Text: fmt.Sprintf(format, shared...), Full: fmt.Sprintf(format, full...)}
}

// String returns the form that is fit to share.
func (p Phrase) String() string { return p.Text }

// Public returns p for values that are nobody's secret, such as made-up ones.
func (p Phrase) Public() Phrase { return Phrase{Text: p.Full, Full: p.Full} }

// Remark returns p as a remark of that kind.
func (p Phrase) Remark(kind RemarkKind) Remark {
	if p.Full == p.Text {
		return Remark{Kind: kind, Text: p.Text}
	}
	return Remark{Kind: kind, Text: p.Text, Full: p.Full}
}
