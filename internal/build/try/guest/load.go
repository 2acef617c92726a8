package guest

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"time"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/source/schema"
)

// A Source is the user's type, and the user's function if the values come from one.
type Source struct {
	Dir  string // where the request is
	Type reflect.Type
	Func any

	Yours *Functions // nil unless the user has a codec

	// The row that is to read the records is among these, unless it is theirs.
	Serializers []codec.Serializer
	Generated   []codec.Generated

	// LoadRecord is set for a type that was inferred from the records.
	LoadRecord func(reflect.Type, []byte) (any, error)
}

// Load answers the request in the source's folder, and ends the process.
func Load(s Source) { answerWith(s.Dir, s.answer) }

// answerWith replies to the request in dir, and ends the process.
func answerWith(dir string, answer func(Request) (Reply, error)) {
	go func() { // the user's code may hang, and must not outlive the command
		_, _ = io.Copy(io.Discard, os.Stdin)
		os.Exit(1)
	}()
	var reply Reply
	request, err := read[Request](dir, requestFile)
	if request.MemoryLimit > 0 {
		worker.LimitMemory(request.MemoryLimit)
	}
	if err == nil {
		reply, err = answer(request)
	}
	if err != nil {
		reply.Error = err.Error()
	}
	if err := write(dir, replyFile, reply); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(0)
}

func (s Source) answer(request Request) (reply Reply, err error) {
	model, err := schema.Of(s.Type)
	if err := cmp.Or(err, s.Yours.check(request.Codec, s.Type)); err != nil {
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
	loaded, err := s.values(model, request)
	reply.WantsBaseline = loaded.misread
	if err != nil {
		return reply, err
	}
	values, took := loaded.values, time.Since(start)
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
	reply.Private = map[string]string{}
	for _, warning := range loaded.warnings {
		reply.Warnings, reply.Private[warning.Text] = append(reply.Warnings, warning.Text), warning.Full
	}
	for i := range values {
		if change := model.Compare(values[i], restored[i]); change.Wrong != "" {
			reply.Warnings = append(reply.Warnings, "a type's own marshaling methods change its value, and every row gets the changed one: "+change.Summary)
			break
		}
	}
	return reply, os.WriteFile(filepath.Join(s.Dir, snapshotFile), snapshot.Bytes(), 0o600)
}
