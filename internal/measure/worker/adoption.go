package worker

import (
	"reflect"
	"slices"

	"github.com/serbench/serbench/internal/source/schema"
)

// An Adoption has a row work on the values that some messages hold, in the declared type, in place
// of the workload's. Two versions of a type that read the same messages then have equal values.
type Adoption struct {
	Messages [][]byte

	// Added holds the [FieldID] of each field that the messages lack. It gets the workload's values.
	Added []string
}

func (s *subject) adopt(row string, a Adoption) error {
	b, err := s.withoutValues(s.data).bind(row)
	if err != nil {
		return err
	}
	values, err := b.decodeAll(a.Messages)
	if err != nil {
		return err
	}
	if len(a.Added) > 0 {
		grafted, err := b.decodeAll(a.Messages)
		if err != nil {
			return err
		}
		s.data.graft(grafted, a.Added)
		for i, v := range grafted {
			// What the row loses of a new field is for the exchange to tell.
			if back := b.carried(v); back != nil {
				values[i] = back
			}
		}
	}
	// Where a decoder puts the parts of a value must not count towards the encoder's time.
	s.data.values, err = s.data.model.Clone(values)
	s.data.Peek, s.view, s.suite.Records = "", s.data, nil
	return err
}

func (b *binding) decodeAll(messages [][]byte) (values []any, err error) {
	for _, message := range messages {
		v, err := b.decodeOne(copyOf(message))
		if err != nil {
			return nil, err
		}
		values = append(values, v)
	}
	return values, nil
}

// graft sets some fields of values to what they are in the data set's own.
func (d *dataSet) graft(values []any, ids []string) {
	each := func(values []any, use func(id string, v reflect.Value)) {
		for _, value := range values {
			editFields(d.model, reflect.ValueOf(value).Elem(), func(owner *schema.Type, f *schema.Field, v reflect.Value) bool {
				id := FieldID(owner, f)
				if !slices.Contains(ids, id) {
					return true
				}
				use(id, v)
				return false
			})
		}
	}
	donors := map[string][]reflect.Value{}
	each(d.values, func(id string, v reflect.Value) { donors[id] = append(donors[id], v) })
	pools := map[string]*pool{}
	for id, values := range donors {
		pools[id] = &pool{values: values}
	}
	each(values, func(id string, v reflect.Value) {
		if pools[id] != nil {
			v.Set(pools[id].next())
		}
	})
}
