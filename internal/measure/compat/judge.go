package compat

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

// enough is how many messages must differ before the rest are passed over. They could only name more fields.
const enough = 40

// A judge gathers how one row's conduct differs from the baseline's.
type judge struct {
	*Reference
	row Conduct

	deciding, onEdges findings
	spellings         spellings
	otherSpellings    spellings // on values that have no part in the verdict
	unchecked         string    // why the row cannot be called a drop-in, though nothing differs
	warnings          []results.Phrase
}

// Unchecked returns the standing of a row that could not be compared.
func Unchecked(baseline string, why results.Phrase) results.Compatibility {
	return results.Compatibility{Baseline: baseline, Remarks: []results.Remark{results.Phrasef("not checked against %s: %s", baseline, why).Remark(results.Warning)}}
}

// Own returns the baseline's standing to itself.
func (r *Reference) Own() results.Compatibility {
	return results.Compatibility{Baseline: r.Row, Verdict: results.Identical, Remarks: slices.Concat(r.onCaptured(r.Conduct), r.besideAuthority(r.Conduct))}
}

// Judge returns how a row stands to the baseline. Several goroutines may call it.
func (r *Reference) Judge(row Conduct) results.Compatibility {
	sameValue := func(a, b worker.Message) bool { return a.Label == b.Label }
	if !slices.EqualFunc(r.Written, row.Written, sameValue) {
		return Unchecked(r.Row, results.Phrasef("the two builds made other values"))
	}
	j := judge{Reference: r, row: row}
	j.compareWriting()
	j.compareReading()
	j.weighStandIns()
	accepts := j.accepts()

	c := results.Compatibility{Baseline: r.Row}
	switch {
	case j.deciding != nil:
		c.Verdict, c.Remarks = results.Differs, j.deciding.remarks(results.Differing, 2)
	case j.unchecked != "":
		c = Unchecked(r.Row, results.Phrasef("%s", j.unchecked))
	case j.spellings != nil || row.varies() || r.varies():
		c.Verdict, c.Remarks = results.Equivalent, []results.Remark{j.spelling().Remark(results.Spelling)}
	default:
		c.Verdict = results.Identical
	}
	if words, found := j.otherSpelling(); found && c.Verdict.DropIn() {
		c.Remarks = append(c.Remarks, words.Remark(results.Spelling))
	}
	for _, warning := range j.warnings {
		c.Remarks = append(c.Remarks, warning.Remark(results.Warning))
	}
	c.Remarks = slices.Concat(c.Remarks, r.onCaptured(row), j.onEdges.without(j.deciding).remarks(results.Edge, 1), accepts, r.besideAuthority(row))
	return c
}

// note files the findings on one message.
func (j *judge) note(m worker.Message, found ...finding) {
	for _, f := range found {
		if m.Origin == worker.FromEdges {
			f.words = results.Phrasef("on an edge value (%s), %s", m.Label, f.words)
		}
		if j.decides(m) {
			j.deciding.add(f)
		} else {
			j.onEdges.add(f)
		}
	}
}

// passOver notes that a check could not be made on one message.
func (j *judge) passOver(m worker.Message, why string) {
	if j.decides(m) {
		j.unchecked = cmp.Or(j.unchecked, why)
	} else if warning := results.Phrasef("not all edge values were compared: %s", why); !slices.Contains(j.warnings, warning) {
		j.warnings = append(j.warnings, warning)
	}
}

func refusal(c check, format string, args ...any) finding {
	return finding{check: c, refusal: true, words: results.Phrasef(format, args...)}
}

func (j *judge) compareWriting() {
	if j.row.ReadOnly {
		j.deciding.add(refusal(writing, "the library only reads, so it cannot write what %s does", j.Row))
		return
	}
	differing := 0
	for i, m := range j.row.Written {
		if differing >= enough && m.Origin == worker.FromValues {
			continue
		}
		if found := j.compareWritten(i, m); found != nil {
			differing++
			j.note(m, found...)
		}
	}
}

func (j *judge) compareWritten(i int, m worker.Message) findings {
	own := j.Written[i]
	switch {
	case m.Untried || own.Untried:
		j.passOver(m, cmp.Or(m.Failure.Text, own.Failure.Text))
		return nil
	case m.Failed() && own.Failed(), !m.Failed() && !own.Failed() && bytes.Equal(m.Bytes, own.Bytes):
		return nil
	case m.Failed():
		return findings{refusal(writing, "the row cannot write a value that %s can: %s", j.Row, m.Failure)}
	case own.Failed():
		return findings{refusal(writing, "the row writes a value that %s cannot: %s", j.Row, own.Failure)}
	}
	pair := j.writtenPair(i, m)
	found := slices.Clone(pair.differences)
	if found == nil || j.decides(m) { // on an edge, one difference says enough
		found = append(found, j.compareReadBack(i, m)...)
	}
	switch {
	case found != nil:
	case pair.unread == "" && j.decides(m):
		j.spellings.add(pair.spellings...)
	case pair.unread == "":
		j.otherSpellings.add(pair.spellings...)
	case (j.varies() || j.row.varies()) && rearranged(own.Bytes, m.Bytes):
		// Both are read to the same values, so only a map's entries have moved.
	default:
		j.passOver(m, "the bytes differ and each reads the other's, but "+pair.unread)
	}
	return found
}

func (j *judge) compareReadBack(i int, m worker.Message) findings {
	own, back := j.Read[j.ownInput[i]], j.row.ReadBack[i]
	switch {
	case own.Untried || back.Untried:
		j.passOver(m, cmp.Or(back.Failure.Text, own.Failure.Text))
	case refused(own):
		j.passOver(m, j.Row+" cannot read its own bytes")
	case refused(back):
		return findings{refusal(readingBack, "%s cannot read the row's bytes: %s", j.Row, back.Failure)}
	case !back.Expected:
		return j.differences(readingBack, own.Value.Node(), back.Value.Node(), m.Public, func(a, b results.Phrase) results.Phrase {
			return results.Phrasef("%s reads %s from its own bytes, and %s from the row's", j.Row, a, b)
		})
	}
	return nil
}

func (j *judge) compareReading() {
	differing, read := map[worker.Origin]int{}, false
	for i, in := range j.inputs {
		if in.Origin == fromPlain || in.Origin == fromAwkward || differing[in.Origin] >= enough {
			continue
		}
		if own, got := j.Read[i], j.row.Read[i]; own.Untried || got.Untried {
			j.passOver(in.Message, cmp.Or(got.Failure.Text, own.Failure.Text))
			continue
		}
		read = read || j.decides(in.Message) && !refused(j.Read[i])
		if found := j.compareRead(i); found != nil {
			differing[in.Origin]++
			j.note(in.Message, found...)
		}
	}
	if !read {
		j.unchecked = cmp.Or(j.unchecked, j.Row+" reads none of the messages")
	}
}

func (j *judge) compareRead(i int) findings {
	in, own, got := j.inputs[i], j.Read[i], j.row.Read[i]
	switch {
	case refused(own) && refused(got):
		return nil
	case refused(got):
		return findings{refusal(reading, "the row cannot read %s: %s", in.name, got.Failure)}
	case refused(own):
		return findings{refusal(reading, "the row reads %s, which %s cannot: %s", in.name, j.Row, own.Failure)}
	case !got.Expected:
		return j.differences(reading, own.Value.Node(), got.Value.Node(), in.Public, func(a, b results.Phrase) results.Phrase {
			return results.Phrasef("from %s, %s reads %s, the row reads %s", in.name, j.Row, a, b)
		})
	case in.Rewrite:
		return j.compareRewritten(i, "after reading "+in.name.Text+", ")
	}
	return nil
}

// compareRewritten compares what the two write after they have read the same value.
func (j *judge) compareRewritten(i int, lead string) findings {
	own, got := j.Read[i], j.row.Read[i]
	switch {
	case j.row.ReadOnly, own.Failed() && got.Failed():
		return nil
	case got.Failed():
		return findings{refusal(rewriting, "%sthe row cannot write it again: %s", lead, got.Failure)}
	case own.Failed():
		return findings{refusal(rewriting, "%sthe row writes it again, which %s cannot", lead, j.Row)}
	}
	pair := j.compareDocuments(rewriting, own.Bytes, got.Bytes, j.inputs[i].Public, sayRewritten(lead, j.Row))
	if j.inputs[i].awkward.Ordinary {
		j.otherSpellings.add(pair.spellings...)
	}
	return pair.differences
}

// weighStandIns withholds a verdict that may hold only for a twin of the type. One twin on both sides hides nothing between them.
func (j *judge) weighStandIns() {
	standIn := j.row.StandIn
	if standIn == "" && j.StandIn != "" {
		standIn = "for " + j.Row + ", " + j.StandIn
	}
	switch {
	case standIn == "":
	case j.deciding != nil || j.unchecked != "" || j.row.StandIn == j.StandIn:
		j.warnings = append(j.warnings, results.Phrasef("compared on a stand-in for the type; %s", standIn))
	default:
		j.unchecked = "nothing differs on a stand-in for the type, but " + standIn
	}
}
