package guest

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/fill"
	"github.com/serbench/serbench/internal/source/schema"
)

// A loading is the values, and what there is to say of them.
type loading struct {
	values   []any
	warnings []results.Phrase
	misread  bool // the baseline might read the records better; it is set with an error too
}

func (l *loading) warn(warnings ...results.Phrase) { l.warnings = append(l.warnings, warnings...) }

func (s Source) values(model *schema.Type, request Request) (l loading, err error) {
	switch {
	case s.Func != nil:
		l.values, err = call(request.Func, s.Func, s.Type)
		return l, err
	case request.Records == nil:
		return s.makeUp(model, request.Seed)
	case s.LoadRecord != nil:
		for _, record := range request.Records {
			v, err := s.LoadRecord(s.Type, record.Data)
			if err != nil {
				return l, fmt.Errorf("%s: %w", record.Name.Full, err)
			}
			l.values = append(l.values, v)
		}
		return l, nil
	case !request.Records[0].Binary:
		return s.readJSON(request)
	case request.Reader == "":
		return loading{misread: true}, errors.New("only the baseline can read binary messages")
	}
	return s.readMessages(model, request)
}

func (s Source) makeUp(model *schema.Type, seed uint64) (l loading, err error) {
	values, unfilled := fill.Values(model, s.Type, seed)
	if slices.Contains(unfilled, "") {
		return l, fmt.Errorf("no value of %s could be made up; give some with --data or --func", model.Display)
	}
	if len(unfilled) > 0 {
		l.warn(results.Phrasef("could not fill %s; a zero hides losses, so give real values with --data or --func", strings.Join(unfilled, ", ")))
	}
	l.values = values
	return l, nil
}

// call returns pointers to the values that the user's function returns.
func call(name string, function any, rt reflect.Type) ([]any, error) {
	f := reflect.ValueOf(function)
	if !returnsValues(f.Type(), rt) {
		return nil, fmt.Errorf("%s is a %s; --func needs a func() []%s, which may also return an error, or pointers", name, f.Type(), rt)
	}
	results := f.Call(nil)
	if len(results) == 2 && !results[1].IsNil() {
		return nil, fmt.Errorf("%s failed: %w", name, results[1].Interface().(error))
	}
	list := results[0]
	if list.Len() == 0 {
		return nil, fmt.Errorf("%s returned no values; it must return at least one", name)
	}
	values := make([]any, list.Len())
	for i := range values {
		v := list.Index(i)
		if v.Type() == rt {
			v = v.Addr()
		} else if v.IsNil() {
			return nil, fmt.Errorf("%s returned a nil pointer at index %d; leave it out", name, i)
		}
		values[i] = v.Interface()
	}
	return values, nil
}

func returnsValues(f, rt reflect.Type) bool {
	if f.Kind() != reflect.Func || f.NumIn() > 0 || f.NumOut() != 1 && (f.NumOut() != 2 || f.Out(1) != reflect.TypeFor[error]()) {
		return false
	}
	list := f.Out(0)
	return list.Kind() == reflect.Slice && (list.Elem() == rt || list.Elem() == reflect.PointerTo(rt))
}
