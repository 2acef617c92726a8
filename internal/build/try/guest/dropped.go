package guest

import (
	"slices"
	"strings"
	"time"

	"github.com/serbench/serbench/internal/measure/format"
	"github.com/serbench/serbench/internal/measure/tree"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
)

// dropped warns if the values hold less than the messages did. To tell, the baseline writes
// each value again, as every row will get it: without the fields that are left out.
//
// In a format that describes itself, the two documents are compared. In any other, only their sizes can be.
func (r reader) dropped(model *schema.Type, records []Record, values []any) (warnings []results.Phrase) {
	values, err := model.Clone(values)
	if err != nil {
		return nil // the snapshot will fail too, and say why
	}
	rewritten := make([][]byte, len(records))
	for i, record := range records {
		r.announce(record.Name.Full)
		if rewritten[i], err = r.encode(values[i]); err != nil {
			return []results.Phrase{results.Phrasef("%s cannot write again what it read from %s, so nothing shows whether it read all of that", r.row, record.Name)}
		}
	}
	read := format.Of(format.Detect(rewritten, model), model, nil).Read
	var lossy, shorter []results.Phrase
	var places []string
	for i, record := range records {
		lost, compared := lostPlaces(read, record.Data, rewritten[i])
		switch {
		case len(lost) > 0:
			lossy, places = append(lossy, record.Name), append(places, lost...)
		case !compared && len(rewritten[i]) < len(record.Data):
			shorter = append(shorter, results.Phrasef("%s has %d bytes, and what was read from it takes %d", record.Name, len(record.Data), len(rewritten[i])))
		}
	}
	if len(lossy) > 0 {
		warnings = append(warnings, results.Phrasef("%s drops part of %d of the %d messages, first in %s: %s; the values are measured without that",
			r.row, len(lossy), len(records), lossy[0], results.Private(listPlaces(places), "keys or digits that the type does not hold")))
	}
	if len(shorter) > 0 {
		warnings = append(warnings, results.Phrasef("%s may drop part of %d of the %d messages: %s; look for fields that the type lacks, or for a second message in the file",
			r.row, len(shorter), len(records), shorter[0]))
	}
	return warnings
}

func listPlaces(places []string) string {
	slices.Sort(places)
	places = slices.Compact(places)
	if len(places) > mostUnknown {
		places = append(places[:mostUnknown], "and others")
	}
	return strings.Join(places, ", ")
}

// lostPlaces returns where a message holds something that its rewriting does not.
func lostPlaces(read func([]byte) (tree.Node, error), message, rewritten []byte) (places []string, compared bool) {
	if read == nil {
		return nil, false
	}
	before, errBefore := read(message)
	after, errAfter := read(rewritten)
	if errBefore != nil || errAfter != nil {
		return nil, false
	}
	for d := range tree.Diff(before, withKeysOf(before, after)) {
		if isLoss(d.A, d.B) {
			places = append(places, describe(d.Path.Format(stepPattern)))
		}
	}
	return places, true
}

// withKeysOf spells the keys of n as those of model, since many libraries read a key in any case.
func withKeysOf(model, n tree.Node) tree.Node {
	for pair := range tree.Pairs(model, n) {
		exact, folded := map[string]bool{}, map[string]tree.Node{}
		for _, key := range pair.A.Keys {
			exact[key.Text], folded[strings.ToLower(key.Text)] = true, key
		}
		for i, key := range pair.B.Keys {
			if spelled, found := folded[strings.ToLower(key.Text)]; found && !exact[key.Text] {
				pair.B.Keys[i] = spelled
			}
		}
	}
	return n
}

func isLoss(before, after tree.Node) bool {
	switch {
	case isBlank(before):
		return false
	case before.Kind != after.Kind:
		return isBlank(after) // anything else may be the same value in another form
	case before.Kind == tree.List:
		return len(after.Items) < len(before.Items)
	}
	return isBlank(after) || before.Kind == tree.Integer || before.Kind == tree.Float
}

var blankTexts = map[tree.Kind]string{
	tree.Bool: "false", tree.Number: "0", tree.Integer: "0", tree.Float: "0", tree.Time: time.Time{}.Format(time.RFC3339Nano),
}

// isBlank reports whether n is what a field that was never set is written as, if it is written.
func isBlank(n tree.Node) bool {
	if n.Kind == tree.List || n.Kind == tree.Map {
		return len(n.Items) == 0
	}
	return n.Text == blankTexts[n.Kind]
}

func stepPattern(s tree.Step) string {
	if s.In == tree.List {
		return "[]"
	}
	return "." + s.Key.Text
}
