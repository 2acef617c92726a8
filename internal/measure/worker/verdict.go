package worker

import (
	"cmp"
	"slices"
	"strings"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
)

// A Verdict is what verifying one row on one workload found.
type Verdict struct {
	Status  results.Status
	Remarks []Remark
	Note    string // the remarks as one text, with the user's values: for a terminal, never for a file

	// These are for an [Inquiry].
	Open   bool         // there is more to check
	Quotes bool         // the fault is a library's error, whose text is not in the shared remark
	Losses []codec.Loss `json:",omitempty"`

	// The rest is set for a status that is timed.
	Size       float64
	Values     map[results.Op]map[string]float64 // by the name of a results.Metric
	Compressed map[string]Compression
	First      []byte                        `json:",omitempty"` // the first value's bytes
	Memory     map[results.Op]results.Memory // has each op that the row does
	Aliases    bool                          // a decoded value pointed into its input
	Reuses     bool                          // an encode used the memory of the one before
}

// A Remark is a [results.Remark] whose Full text crosses the pipe too.
type Remark struct {
	Kind results.RemarkKind
	Text string
	Full string `json:",omitempty"`
}

func (r Remark) phrase() results.Phrase { return results.Private(cmp.Or(r.Full, r.Text), r.Text) }

// Fault returns the verdict on a row that is not timed.
func Fault(status results.Status, why results.Phrase) Verdict {
	v := Verdict{Status: status}
	v.add(results.Fault, why)
	return v
}

// Warn adds a warning.
func (v *Verdict) Warn(words results.Phrase) { v.add(results.Warning, words) }

func (v *Verdict) add(kind results.RemarkKind, words results.Phrase) {
	v.Remarks = append(v.Remarks, Remark(words.Remark(kind)))
	v.Note = strings.TrimPrefix(v.Note+"; "+words.Full, "; ")
}

func (v *Verdict) lose(loss schema.Loss, words results.Phrase) {
	v.Status, v.Losses = results.Lossy, append(v.Losses, loss.Kind)
	v.add(results.Loss, words)
}

// set gives the row's cells of these ops a value for a metric.
func (v *Verdict) set(metric string, amount float64, ops ...results.Op) {
	if v.Values == nil {
		v.Values = map[results.Op]map[string]float64{}
	}
	for _, op := range ops {
		if v.Values[op] == nil {
			v.Values[op] = map[string]float64{}
		}
		v.Values[op][metric] = amount
	}
}

// Verify round-trips every value of a workload through a row, in this process.
// It leaves out what an [Inquiry] checks, since nothing here contains a crash.
func Verify(suite Suite, workloadName, row string, seed uint64) Verdict {
	s, err := suite.subject(workloadName, results.Settings{Seed: seed})
	if err != nil {
		return verdictOn(err)
	}
	return s.verify(row, func() {})
}

// verify calls alive between calls into the serializer.
func (s *subject) verify(row string, alive func()) Verdict {
	var verdict Verdict
	err := contain(func() error {
		b, err := s.bind(row)
		if err != nil {
			return err
		}
		v := &verifier{binding: b, subject: s, row: row, alive: alive}
		verdict, err = v.run()
		return err
	})
	if err != nil {
		fault := faultOf(err)
		verdict = Fault(fault.status, s.suite.declaration(row).explainFault(fault))
		verdict.Quotes = fault.quotes && !s.suite.Public
	}
	verdict.Open = s.needsExamining(row, verdict)
	return verdict
}

// Public returns v with its values in the shared text too, for a workload whose [Description] allows that.
func (v Verdict) Public() Verdict {
	v.Remarks = slices.Clone(v.Remarks)
	for i, r := range v.Remarks {
		v.Remarks[i] = Remark(r.phrase().Public().Remark(r.Kind))
	}
	return v
}

func verdictOn(err error) Verdict {
	fault := faultOf(err)
	return Fault(fault.status, fault.words)
}
