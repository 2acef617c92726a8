package worker

import (
	"errors"
	"strings"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/results"
)

// A Verdict is what verifying one row on one workload found.
type Verdict struct {
	Status  results.Status
	Note    string // ignored if there are Remarks
	Remarks []Remark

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
		return verdictOn(err)
	}
	return verdict
}

// A wrongError is a wrong result, as against a failure to give one.
type wrongError string

func (e wrongError) Error() string { return string(e) }

// A skippedError is no fault of the library's.
type skippedError string

func (e skippedError) Error() string { return string(e) }

func verdictOn(err error) Verdict {
	status := results.Failed
	if unsupported, ok := errors.AsType[*codec.UnsupportedError](err); ok {
		status, err = results.Unsupported, unsupported
	} else if _, ok := errors.AsType[wrongError](err); ok {
		status = results.Wrong
	} else if _, ok := errors.AsType[skippedError](err); ok {
		status = results.Skipped
	}
	return Verdict{Status: status, Note: Brief(err.Error())}
}

// Brief fits a library's message, which may quote a whole input, into a note.
func Brief(message string) string {
	const limit = 300
	runes := []rune(strings.Join(strings.Fields(message), " "))
	if len(runes) > limit {
		return string(runes[:limit]) + "..."
	}
	return string(runes)
}
