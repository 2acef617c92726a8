package worker

import (
	"slices"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
)

// A Declaration is what verifying needs to know of a variant. It is plain data,
// since a worker for a user's type links no more of a generator than its output.
type Declaration struct {
	Causes   []codec.Cause `json:",omitempty"`
	Options  []string      `json:",omitempty"` // its own or, if it lists none, its base's
	Defaults string        `json:",omitempty"` // the row of the plain call, if that is another
	Twin     string        `json:",omitempty"` // how the type that it times differs from the declared one

	// Native is set where the user's code works on the library's own type, and so pays for no conversion.
	Native bool `json:",omitempty"`
}

// Declare returns the declarations of the serializers' variants, by name.
func Declare(serializers []codec.Serializer) map[string]Declaration {
	declared := map[string]Declaration{}
	isDefaults := func(v codec.Variant) bool { return slices.Contains(v.Modes, results.ModeDefaults) }
	for _, s := range serializers {
		for _, v := range s.Variants {
			d := Declaration{Causes: slices.Concat(v.Causes, s.Causes)}
			if !isDefaults(v) && slices.ContainsFunc(s.Variants, isDefaults) {
				d.Defaults = results.RowName(s.Name, results.ModeDefaults)
			}
			for _, option := range optionsOf(v, s.Variants[0]) {
				d.Options = append(d.Options, option.Name)
			}
			declared[results.RowName(s.Name, v.Modes...)] = d
		}
	}
	return declared
}

func optionsOf(v, base codec.Variant) []codec.Option {
	if len(v.Options) == 0 {
		return base.Options
	}
	return v.Options
}

func (s Suite) declaration(row string) Declaration {
	if s.Declared != nil {
		return s.Declared[results.Variant(row)]
	}
	return Declare(s.Serializers)[results.Variant(row)]
}

var ownerNames = map[codec.Owner]string{codec.ByFormat: "the format", codec.ByLibrary: "the library", codec.BySchema: "our schema"}

// blame adds to words whose doing a loss is, and why.
func (d Declaration) blame(words results.Phrase, loss codec.Loss) results.Phrase {
	cause := codec.Cause{Owner: codec.ByLibrary}
	if i := slices.IndexFunc(d.Causes, func(c codec.Cause) bool { return c.Of == loss }); i >= 0 {
		cause = d.Causes[i]
	}
	if cause.Why == "" {
		return results.Phrasef("%s (lost by %s)", words, ownerNames[cause.Owner])
	}
	return results.Phrasef("%s (lost by %s: %s)", words, ownerNames[cause.Owner], cause.Why)
}

func (d Declaration) explainLoss(loss schema.Loss) results.Phrase {
	return d.blame(lossWords(loss), loss.Kind)
}

func (d Declaration) explainFault(fault *faultError) results.Phrase {
	if fault.loss == "" {
		return fault.words
	}
	return d.blame(fault.words, fault.loss)
}

func lossWords(loss schema.Loss) results.Phrase {
	return results.Private(loss.String(), loss.Summary())
}
