package compat

import (
	"slices"

	"github.com/serbench/serbench/internal/results"
)

// besideAuthority tells where a row and the baseline both depart from the format's own library,
// which comparing the two cannot show. It has no part in the verdict.
func (r *Reference) besideAuthority(c Conduct) (remarks []results.Remark) {
	if r.Format.Authority == "" || c.ReadOnly {
		return nil
	}
	var told []string
	for i, in := range r.inputs {
		if !in.awkward.Noted || in.plain < 0 || slices.Contains(told, in.awkward.Label) {
			continue
		}
		found := r.departures(c, i)
		if found == nil {
			continue
		}
		rowsAlone := found.without(r.departures(r.Conduct, i))
		if shared := found.without(rowsAlone); len(shared) > 0 {
			remark := r.remarkOn(in, shared[0])
			remark.Kind = results.Edge // never a results.Rewrite, since a switch would not change it
			told, remarks = append(told, in.awkward.Label), append(remarks, remark)
		}
	}
	return remarks
}

// departures leaves out what the row also does to the plain message that the input was made from.
func (r *Reference) departures(c Conduct, i int) findings {
	plain := r.inputs[i].plain
	if c.Read[i].Untried || refused(c.Read[plain]) {
		return nil
	}
	found := r.unlikeAuthority(c, i)
	if found == nil {
		return nil
	}
	return found.without(r.unlikeAuthority(c, plain))
}

func (r *Reference) unlikeAuthority(c Conduct, i int) findings {
	in, got, authority := r.inputs[i], c.Read[i], r.Format.Authority
	_, err := r.Format.Read(in.Bytes)
	switch {
	case err != nil && !refused(got):
		return findings{refusal(reading, "%s refuses it, the row accepts it", authority)}
	case err == nil && refused(got):
		return findings{refusal(reading, "%s accepts it, the row refuses it", authority)}
	case err != nil || !in.Rewrite:
		return nil
	case got.Failed():
		return findings{refusal(rewriting, "%s writes it again, which the row cannot", authority)}
	}
	return r.compareDocuments(rewriting, in.Bytes, got.Bytes, in.Public, sayRewritten("", authority)).differences
}
