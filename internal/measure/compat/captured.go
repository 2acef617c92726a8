package compat

import (
	"github.com/serbench/serbench/internal/results"
)

// onCaptured tells where a row's messages are unlike the binary ones that the user captured.
// Another program wrote those, so that has no part in the verdict.
func (r *Reference) onCaptured(c Conduct) (remarks []results.Remark) {
	if len(r.Records) == 0 || !r.Records[0].Binary || c.ReadOnly {
		return nil
	}
	if words, differs := r.sizeBeside(c); differs {
		remarks = append(remarks, words.Remark(results.Warning))
	}
	if !r.Format.Rewrites {
		return remarks
	}
	var lost findings
	for i, record := range r.Records {
		if c.Read[i].Failed() || len(lost) >= enough {
			continue
		}
		lost.add(r.compareDocuments(rewriting, record.Data, c.Read[i].Bytes, false, func(a, b results.Phrase) results.Phrase {
			return results.Phrasef("%s has %s, and %s once it is read and written again", r.inputs[i].name, a, b)
		}).differences...)
	}
	return append(remarks, lost.remarks(results.Warning, 1)...)
}

func (r *Reference) sizeBeside(c Conduct) (words results.Phrase, differs bool) {
	var captured, written [][]byte
	var capturedSize, writtenSize float64
	unlike := -1
	for i, record := range r.Records {
		if i >= len(c.Written) || c.Written[i].Failed() {
			continue
		}
		message := c.Written[i].Bytes
		captured, written = append(captured, record.Data), append(written, message)
		capturedSize, writtenSize = capturedSize+float64(len(record.Data)), writtenSize+float64(len(message))
		if unlike < 0 && len(message) != len(record.Data) {
			unlike = len(written) - 1
		}
	}
	if unlike < 0 {
		return words, false
	}
	count := float64(len(written))
	words = results.Phrasef("it writes %.1f bytes a message where the captured ones have %.1f", writtenSize/count, capturedSize/count)
	if r.Format.WhySize != nil {
		if why := r.Format.WhySize(captured, written); why != "" {
			return results.Phrasef("%s: %s", words, why), true
		}
	}
	pair := r.compareDocuments(writing, captured[unlike], written[unlike], false, func(a, b results.Phrase) results.Phrase {
		return results.Phrasef("they have %s, it writes %s", a, b)
	})
	switch {
	case pair.differences != nil:
		words = results.Phrasef("%s: %s", words, pair.differences[0].words)
	case pair.spellings != nil:
		words = results.Phrasef("%s: the documents are the same but for %s", words, pair.spellings[len(pair.spellings)-1].what)
	}
	return words, true
}
