package guest

import (
	"encoding/json"
	"fmt"
	"reflect"
	"sync"

	"github.com/serbench/serbench/internal/results"
)

// An attempt is what one decoder made of JSON records. It stops at the first error.
type attempt struct {
	*auditor
	values []any
	err    error
	unread bool // the error is the decoder's own, and not a loss that it passed over
}

// readJSON loads the records with encoding/json, and lets it drop nothing. Where that cannot take
// them whole, a baseline that can has its own names or forms, and its reading gives the values.
func (s Source) readJSON(request Request) (l loading, err error) {
	best := readStandard(s.Type, request.Records)
	l.misread = best.unread || best.err == nil && len(best.dropped) > 0
	if l.misread && request.Reader != "" {
		if own := s.readAsBaseline(request); own.beats(best) {
			best = own
			l.warn(results.Phrasef("encoding/json cannot load all that the records hold, so the values are what %s reads", request.Reader))
		}
	}
	switch {
	case best.err != nil:
		return l, best.err
	case len(best.dropped) > 0 && !request.Lenient:
		return l, refusal(best.dropped)
	case len(best.dropped) > 0:
		l.warn(tolerated(best.dropped))
	}
	l.values = best.values
	l.warn(best.warnings...)
	return l, nil
}

// beats reports whether r read more records than other, or as many with fewer keys dropped.
func (r attempt) beats(other attempt) bool {
	if len(r.values) != len(other.values) {
		return len(r.values) > len(other.values)
	}
	return r.err == nil && len(r.dropped) < len(other.dropped)
}

func readStandard(rt reflect.Type, records []Record) attempt {
	r := attempt{auditor: newAuditor()}
	for _, record := range records {
		v, root := reflect.New(rt).Interface(), parse(record.Data)
		if err := json.Unmarshal(record.Data, v); err != nil {
			r.err, r.unread = fmt.Errorf("%s: %w; correct the data, or the type", record.Name.Full, misfit(rt, root, "", err)), true
			break
		}
		r.where, r.rewritten = record.Name, rewriting(json.Marshal, v)
		if err := r.audit(rt, root, place{}); err != nil {
			r.err = fmt.Errorf("%s: %w", record.Name.Full, err)
			break
		}
		r.values = append(r.values, v)
	}
	return r
}

// readAsBaseline reads nothing if the baseline does not write JSON.
func (s Source) readAsBaseline(request Request) attempt {
	r := attempt{auditor: newAuditor()}
	baseline, err := s.reader(request)
	if r.err = err; err != nil {
		return r
	}
	defer baseline.announce("")
	for i, record := range request.Records {
		baseline.announce(record.Name.Full)
		v, root := reflect.New(s.Type).Interface(), parse(record.Data)
		err := baseline.decode(record.Data, v)
		r.where, r.rewritten = record.Name, rewriting(baseline.encode, v)
		if err != nil || i == 0 && r.rewritten() == nil {
			r.err = fmt.Errorf("%s cannot read %s: %w; correct the data, or the type", baseline.row, record.Name.Full, err)
			break
		}
		prober{r.auditor, s.Type, baseline.decode, root}.visit(root, place{}, "")
		r.values = append(r.values, v)
	}
	return r
}

// rewriting returns a function for the JSON that v is written as, which is nil if there is none.
func rewriting(marshal func(any) ([]byte, error), v any) func() *node {
	return sync.OnceValue(func() *node {
		defer func() { _ = recover() }() // verifying will tell of it
		text, err := marshal(v)
		if err != nil || !json.Valid(text) {
			return nil
		}
		return parse(text)
	})
}
