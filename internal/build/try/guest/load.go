package guest

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/source/fill"
	"github.com/serbench/serbench/internal/source/schema"
)

// A Source is the user's type, and the user's function if the values come from one.
type Source struct {
	Dir  string // where the request is
	Type reflect.Type
	Func any

	// LoadRecord is set for a type that was inferred from the records.
	LoadRecord func(reflect.Type, []byte) (any, error)
}

// Load answers the request in the source's folder, and ends the process.
func Load(s Source) {
	go func() { // the user's code may hang, and must not outlive the command
		_, _ = io.Copy(io.Discard, os.Stdin)
		os.Exit(1)
	}()
	var reply Reply
	request, err := read[Request](s.Dir, requestFile)
	if request.MemoryLimit > 0 {
		worker.LimitMemory(request.MemoryLimit)
	}
	if err == nil {
		reply, err = s.answer(request)
	}
	if err != nil {
		reply.Error = err.Error()
	}
	if err := write(s.Dir, replyFile, reply); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(0)
}

func (s Source) answer(request Request) (reply Reply, err error) {
	model, err := schema.Of(s.Type)
	if err != nil {
		return reply, err
	}
	if !request.ModelOnly {
		return s.snapshot(model, request)
	}
	reply.Model, err = model.Encode()
	return reply, err
}

// jsonLike are the types that generated code takes in an interface without being told of them.
var jsonLike = []reflect.Type{
	reflect.TypeFor[bool](), reflect.TypeFor[float64](), reflect.TypeFor[string](),
	reflect.TypeFor[[]any](), reflect.TypeFor[map[string]any](),
}

// snapshot saves the values, and replies with a model that fits what their interfaces hold.
func (s Source) snapshot(model *schema.Type, request Request) (reply Reply, err error) {
	start := time.Now()
	values, warnings, err := s.values(model, request)
	if err != nil {
		return reply, err
	}
	took := time.Since(start)
	// This comes before any other walk, since it alone survives a cycle.
	var snapshot bytes.Buffer
	if err := model.Snapshot(&snapshot, values); err != nil {
		return reply, err
	}
	concrete := model.Concrete(values)
	restored, err := schema.Restore(s.Type, snapshot.Bytes(), nil)
	reply.Concrete = err != nil
	if reply.Concrete {
		if restored, err = schema.Restore(s.Type, snapshot.Bytes(), concrete); err != nil {
			return reply, err
		}
	}
	if err := write(s.Dir, originFile, s.originOf(model, request, values, took)); err != nil {
		return reply, err
	}
	if err := write(s.Dir, recordsFile, request.Records); err != nil {
		return reply, err
	}
	if slices.ContainsFunc(concrete, func(rt reflect.Type) bool { return !slices.Contains(jsonLike, rt) }) {
		if model, err = schema.Of(s.Type, concrete...); err != nil {
			return reply, err
		}
	}
	model.OmitNilInterfaces(values)
	if reply.Model, err = model.Encode(); err != nil {
		return reply, err
	}
	reply.Warnings = warnings
	for i := range values {
		if change := model.Compare(values[i], restored[i]); change.Wrong != "" {
			reply.Warnings = append(reply.Warnings, "a type's own marshaling methods change its value, and every row gets the changed one: "+change.Summary)
			break
		}
	}
	return reply, os.WriteFile(filepath.Join(s.Dir, snapshotFile), snapshot.Bytes(), 0o600)
}

func (s Source) values(model *schema.Type, request Request) (values []any, warnings []string, err error) {
	switch {
	case s.Func != nil:
		values, err = call(request.Func, s.Func, s.Type)
		return values, nil, err
	case s.LoadRecord != nil:
		for _, record := range request.Records {
			v, err := s.LoadRecord(s.Type, record.Data)
			if err != nil {
				return nil, nil, fmt.Errorf("%s: %w", record.Name.Full, err)
			}
			values = append(values, v)
		}
		return values, nil, nil
	case request.Records != nil:
		return decodeRecords(s.Type, request)
	}
	values, unfilled := fill.Values(model, s.Type, request.Seed)
	if slices.Contains(unfilled, "") {
		return nil, nil, fmt.Errorf("no value of %s could be made up; give some with --data or --func", model.Display)
	}
	if len(unfilled) > 0 {
		warnings = []string{"could not fill " + strings.Join(unfilled, ", ") + "; a zero hides losses, so give real values with --data or --func"}
	}
	return values, warnings, nil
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
