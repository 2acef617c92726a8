package compat

import (
	"bytes"
	"slices"

	"github.com/serbench/serbench/internal/results"
)

// accepts has a remark for each kind of awkward input that the row treats otherwise than the baseline.
func (j *judge) accepts() (remarks []results.Remark) {
	var told []string
	compared, lost := false, false
	for i, in := range j.inputs {
		// On an ordinary input, a row that differs would only repeat its reasons.
		if in.Origin != fromAwkward || in.awkward.Ordinary && j.deciding != nil || slices.Contains(told, in.awkward.Label) {
			continue
		}
		found, ok := j.ownDoing(i)
		compared, lost = compared || ok, lost || !ok
		if len(found) > 0 {
			told, remarks = append(told, in.awkward.Label), append(remarks, j.remarkOn(in, found[0]))
		}
	}
	switch {
	case lost && compared:
		remarks = append(remarks, results.Remark{Kind: results.Accepts, Text: "some awkward inputs were not compared"})
	case lost:
		remarks = append(remarks, results.Remark{Kind: results.Accepts, Text: "no awkward input was compared, since the two do not both read a sound one"})
	}
	return remarks
}

// ownDoing returns the differences on an awkward input that its plain message does not have.
func (j *judge) ownDoing(i int) (found findings, ok bool) {
	in := j.inputs[i]
	switch {
	case j.Read[i].Untried || j.row.Read[i].Untried:
		return nil, false
	case in.plain < 0:
		return j.treatment(i), true
	case refused(j.Read[in.plain]) || refused(j.row.Read[in.plain]):
		return nil, false
	}
	plain := j.treatment(in.plain)
	// A row that misreads the plain message, and reads this one just the same, may have passed over the field.
	if plain != nil && len(in.awkward.Path) > 0 && bytes.Equal(j.rowsValue(i), j.rowsValue(in.plain)) {
		return nil, false
	}
	return j.treatment(i).without(plain), true
}

func (j *judge) rowsValue(i int) []byte {
	if j.row.Read[i].Expected {
		return j.Read[i].Value
	}
	return j.row.Read[i].Value
}

func (r *Reference) remarkOn(in input, f finding) results.Remark {
	kind, lead := results.Accepts, in.name
	switch {
	case in.awkward.Noted && f.check == rewriting:
		kind = results.Rewrite
	case in.awkward.Noted:
		kind = results.Edge
	}
	if f.refusal && len(in.awkward.Path) > 0 {
		lead = results.Phrasef("%s at %s", lead, r.Names.Show(in.awkward.Path))
	}
	words := results.Phrasef("%s: %s", lead, f.words)
	if in.Public {
		words = words.Public()
	}
	return words.Remark(kind)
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
