package guest

import (
	"time"

	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/source/schema"
)

const (
	mostReloaded = 200             // records
	slowReload   = 2 * time.Second // a wait that each row would repeat
)

// An origin is what [Load] tells [Serve] about the values, beyond their snapshot.
type origin struct {
	MadeUp, Records bool

	// Reload is set if the values have omitted fields that are not zero, which a snapshot lacks.
	Reload *Request
	Slow   bool
}

func (s Source) originOf(model *schema.Type, request Request, values []any, took time.Duration) origin {
	o := origin{MadeUp: s.Func == nil && request.Records == nil, Records: request.Records != nil}
	if !o.MadeUp && len(model.SetOmitted(values)) > 0 {
		request.Records = request.Records[:min(len(request.Records), mostReloaded)]
		request.Again = true
		o.Reload, o.Slow = &request, s.Func != nil && took > slowReload
	}
	return o
}

// loaded returns a [worker.Suite]'s function of that name.
func (s Source) loaded(o origin) func() ([]any, error) {
	if o.Reload == nil {
		return nil
	}
	return func() ([]any, error) {
		if o.Slow {
			return nil, worker.ErrSlowToLoad
		}
		again, err := s.values(schema.Dynamic(s.Type), *o.Reload)
		return again.values, err
	}
}

// records returns a [worker.Suite]'s function of that name.
func (s Source) records(o origin) func() ([]Record, error) {
	if !o.Records {
		return nil
	}
	return func() ([]Record, error) { return read[[]Record](s.Dir, recordsFile) }
}
