package guest

import (
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
)

// dropped warns if the values hold less than the messages did. The baseline writes
// each value again, as every row will get it: without the fields that are left out.
func (r reader) dropped(model *schema.Type, records []Record, values []any) (warnings []results.Phrase) {
	values, err := model.Clone(values)
	if err != nil {
		return nil // the snapshot will fail too, and say why
	}
	var shorter []results.Phrase
	for i, record := range records {
		r.announce(record.Name.Full)
		again, err := r.encode(values[i])
		if err != nil {
			return []results.Phrase{results.Phrasef("%s cannot write again what it read from %s, so nothing tells whether it read all of it", r.row, record.Name)}
		}
		if len(again) < len(record.Data) {
			shorter = append(shorter, results.Phrasef("%s has %d bytes, and what was read from it takes %d", record.Name, len(record.Data), len(again)))
		}
	}
	if len(shorter) > 0 {
		warnings = append(warnings, results.Phrasef("%s may drop part of %d of the %d messages: %s; look for fields that the type lacks", r.row, len(shorter), len(records), shorter[0]))
	}
	return warnings
}
