package worker

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/source/schema"
)

// These lengths overflow a prefix of one byte and of two.
const (
	pastOneByte  = 300
	pastTwoBytes = 66_000
)

// addLongSpots varies a base by a long value in each of some fields, which shows a new limit or a narrower length prefix.
func (sv *surveyor) addLongSpots(base any, fields []*schema.Field, size int, public bool) {
	for _, length := range []int{pastOneByte, pastTwoBytes} {
		for _, field := range fields {
			t, cost := field.Type, size+length
			switch {
			case field.Reason != "" || len(t.Forms) > 0: // its methods may take only some values
				continue
			case t.Kind == schema.Slice:
				cost = size * length
			case t.Kind != schema.String && t.Kind != schema.Bytes:
				continue
			}
			if sv.longRoom < cost || t.Kind == schema.Slice && length > pastOneByte {
				continue
			}
			value, done := sv.carried(base), false
			if value == nil {
				return
			}
			editFields(sv.whole, reflect.ValueOf(value).Elem(), func(_ *schema.Type, f *schema.Field, v reflect.Value) bool {
				if f == field && !done && v.Len() > 0 {
					v.Set(lengthened(t, v, length))
					done = true
				}
				return !done
			})
			if done {
				sv.longRoom -= cost
				sv.add(FromSpot, fmt.Sprintf("a length of %d in %s", length, field.Name), public, value)
			}
		}
	}
}

// lengthened returns a string, some bytes or a slice of v's type.
func lengthened(t *schema.Type, v reflect.Value, length int) reflect.Value {
	if t.Kind != schema.Slice {
		return reflect.ValueOf(strings.Repeat("x", length)).Convert(v.Type())
	}
	return reflect.Append(reflect.Zero(v.Type()), slices.Repeat([]reflect.Value{v.Index(0)}, length)...)
}
