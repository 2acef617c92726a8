package compat

import (
	"slices"

	"github.com/serbench/serbench/internal/results"
)

// accepts has a remark for each kind of awkward input that the row treats otherwise than the baseline.
func (j *judge) accepts() (remarks []results.Remark) {
	var told []string
	compared, lost := false, false
	for i, in := range j.inputs {
		if in.Origin != fromAwkward || slices.Contains(told, in.awkward.Label) {
			continue
		}
		if j.Read[i].Untried || j.row.Read[i].Untried {
			lost = true
			continue
		}
		// The plain message says whether a difference is this input's doing.
		var plain findings
		if in.plain >= 0 {
			if refused(j.Read[in.plain]) || refused(j.row.Read[in.plain]) {
				lost = true
				continue
			}
			plain = j.treatment(in.plain)
		}
		compared = true
		found := j.treatment(i).without(plain)
		if len(found) == 0 {
			continue
		}
		kind, lead := results.Accepts, in.name
		if in.awkward.Noted {
			kind = results.Edge
		}
		if found[0].refusal && len(in.awkward.Path) > 0 {
			lead = results.Phrasef("%s at %s", lead, j.Names.Show(in.awkward.Path))
		}
		words := results.Phrasef("%s: %s", lead, found[0].words)
		if in.Public {
			words = words.Public()
		}
		told, remarks = append(told, in.awkward.Label), append(remarks, words.Remark(kind))
	}
	if lost {
		which := map[bool]string{true: "some awkward inputs were not", false: "no awkward input was"}[compared]
		words := results.Phrasef("%s compared, since the two do not both get through the messages before them", which)
		remarks = append(remarks, words.Remark(results.Accepts))
	}
	return remarks
}

// treatment is [judge.compareRead] in the words for an awkward input. A panic is worth telling even where both refuse.
func (j *judge) treatment(i int) findings {
	in, own, got := j.inputs[i], j.Read[i], j.row.Read[i]
	verb := map[bool]string{true: "refuses", false: "accepts"}
	switch {
	case refused(got) && got.Fatal && !own.Fatal:
		return findings{refusal(reading, "%s %s it, the row fails: %s", j.Row, verb[refused(own)], got.Failure)}
	case refused(own) != refused(got):
		return findings{refusal(reading, "%s %s it, the row %s it", j.Row, verb[refused(own)], verb[refused(got)])}
	case refused(own):
		return nil
	case !got.Expected:
		return j.differences(reading, own.Value.Node(), got.Value.Node(), in.Public, func(a, b results.Phrase) results.Phrase {
			return results.Phrasef("%s reads %s, the row reads %s", j.Row, a, b)
		})
	case in.Rewrite:
		return j.compareRewritten(i, "")
	}
	return nil
}
