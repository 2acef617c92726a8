// Package firstcall is the main function of a program that times one row's first call.
//
// The program is started once to prepare a value and its message, and then once for each
// timed call. Nothing touches the library before that call, and the result is checked after it.
package firstcall

import (
	"bytes"
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"time"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/source/schema"
)

// A Program is a row's calls, and the type of the values that they are for.
type Program struct {
	Type     reflect.Type
	Concrete []reflect.Type // what its interfaces hold

	New    func() any // points to what the calls take
	Encode func(m any) ([]byte, error)
	Decode func(data []byte, m any) error

	// Native, if set, returns the conversions between Type and what the calls take.
	Native func() codec.Native
}

// The program's arguments are a task, a folder of its own, and the file with the snapshot of the values.
const (
	Prepare = "prepare"
	Encode  = "encode"
	Decode  = "decode"
)

// AnswerFile gets the nanoseconds that a call took, or what went wrong in words that quote no value.
const AnswerFile = "answer"

const (
	valueFile   = "value"
	imageFile   = "image"
	messageFile = "message"
)

var (
	errEncode = errors.New("encoding returned an error")
	errDecode = errors.New("decoding returned an error")
	errWrong  = errors.New("the value came back wrong")
	errValues = errors.New("the values could not be restored")
)

// Main carries out the task that the arguments name.
func Main(p Program) {
	task, dir, values := os.Args[1], os.Args[2], os.Args[3]
	took, err := run{p, dir}.do(task, values)
	answer := strconv.FormatInt(int64(took), 10)
	if err != nil {
		answer = err.Error()
	}
	if os.WriteFile(filepath.Join(dir, AnswerFile), []byte(answer), 0o600) != nil {
		os.Exit(1)
	}
}

type run struct {
	Program
	dir string
}

func (r run) do(task, values string) (time.Duration, error) {
	switch task {
	case Encode:
		return r.encode()
	case Decode:
		return r.decode()
	}
	return 0, r.prepare(values)
}

func (r run) path(name string) string { return filepath.Join(r.dir, name) }

// first returns the first value of a snapshot.
func (r run) first(path string) (any, error) {
	snapshot, err := os.ReadFile(path)
	if err != nil {
		return nil, errValues
	}
	values, err := schema.Restore(r.Type, snapshot, r.Concrete)
	if err != nil || len(values) == 0 {
		return nil, errValues
	}
	return values[0], nil
}

func (r run) prepare(values string) error {
	v, err := r.first(values)
	if err != nil {
		return err
	}
	var snapshot bytes.Buffer
	if schema.Dynamic(r.Type).Snapshot(&snapshot, []any{v}) != nil {
		return errValues
	}
	m, image := v, []byte(nil)
	if r.Native != nil {
		m = r.New()
		if r.Native().From(m, v) != nil {
			return errValues
		}
		image = imageOf(m)
	}
	message, err := r.Encode(m)
	if err != nil {
		return errEncode
	}
	for name, data := range map[string][]byte{valueFile: snapshot.Bytes(), imageFile: image, messageFile: message} {
		if os.WriteFile(r.path(name), data, 0o600) != nil {
			return errors.New("the cache folder could not be written")
		}
	}
	return nil
}

// input returns what Encode takes. Converting to a library's own type would warm the library, so that comes from an image.
func (r run) input() (any, error) {
	if r.Native == nil {
		return r.first(r.path(valueFile))
	}
	image, err := os.ReadFile(r.path(imageFile))
	if err != nil {
		return nil, errValues
	}
	m := r.New()
	fillFrom(image, m)
	return m, nil
}

func (r run) encode() (time.Duration, error) {
	m, err := r.input()
	if err != nil {
		return 0, err
	}
	var message []byte
	took := timed(func() { message, err = r.Encode(m) })
	if err != nil {
		return 0, errEncode
	}
	back := r.New()
	return took, r.check(back, r.Decode(message, back))
}

func (r run) decode() (time.Duration, error) {
	message, err := os.ReadFile(r.path(messageFile))
	if err != nil {
		return 0, errValues
	}
	m := r.New()
	took := timed(func() { err = r.Decode(message, m) })
	return took, r.check(m, err)
}

func timed(call func()) time.Duration {
	_ = time.Since(time.Now()) // the clock's own first call is not the library's
	start := time.Now()
	call()
	return time.Since(start)
}

// check takes what a decode filled and returned. A change that only makes a row lossy passes.
func (r run) check(decoded any, decodeErr error) error {
	if decodeErr != nil {
		return errDecode
	}
	if r.Native != nil {
		v := reflect.New(r.Type).Interface()
		if r.Native().To(decoded, v) != nil {
			return errWrong
		}
		decoded = v
	}
	want, err := r.first(r.path(valueFile))
	if err != nil || schema.Dynamic(r.Type).Compare(want, decoded).Wrong != "" {
		return cmp.Or(err, errWrong)
	}
	return nil
}
