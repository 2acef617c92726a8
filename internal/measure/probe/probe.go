// Package probe finds out what a serializer loses and what it survives.
//
// A probe is one trial or several. [Trials] makes them, in a worker, against
// the codecs of a [Subject]. A trial may kill that worker, so their findings
// are gathered outside it, where [Judge] makes one outcome of them.
package probe

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/measure/probe/onekind"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
	"github.com/serbench/serbench/workload"
)

// The probes that need processes of their own.
const (
	StableBytes = "stable-bytes"
	Truncated   = "truncated"
	DamagedByte = "damaged-byte"
)

// OwnsMemory is the probe that a row with the mode unsafe is meant to fail.
const OwnsMemory = "owns-memory"

// HasKinds reports whether the named probe has trials for each kind of field. Any other has one trial.
func HasKinds(name string) bool { return name == StableBytes || name == OwnsMemory || IsDamage(name) }

// A Group is the probes that ask one kind of question.
type Group struct {
	Name   string
	Probes []string
}

// Groups returns every probe, in the order of a report.
func Groups() []Group {
	var values, changes []string
	for _, p := range valueProbes() {
		values = append(values, p.name)
	}
	for _, p := range changeProbes() {
		changes = append(changes, p.name)
	}
	return []Group{
		{"values", values},
		{"schema", append(changes, UnknownFields)},
		{"bytes", []string{StableBytes, OwnsMemory}},
		{"damage", []string{Truncated, DamagedByte}},
	}
}

// Names returns the name of every probe.
func Names() []string {
	var names []string
	for _, g := range Groups() {
		names = append(names, g.Probes...)
	}
	return names
}

// Family returns a schema change's name without its reader, and any other name as it is.
func Family(name string) string {
	family, _, _ := strings.Cut(name, "/")
	return family
}

// Workloads returns an entry, without values, for each type that needs generated code.
func Workloads() []workload.Workload {
	types := []reflect.Type{
		reflect.TypeFor[onekind.WithSlice](), reflect.TypeFor[onekind.WithMap](), reflect.TypeFor[onekind.WithFloat](), reflect.TypeFor[onekind.WithInt](),
		reflect.TypeFor[onekind.WithUint64](), reflect.TypeFor[onekind.WithString](), reflect.TypeFor[onekind.WithBytes](), reflect.TypeFor[onekind.WithTime](),
		reflect.TypeFor[onekind.WithPointer](), reflect.TypeFor[onekind.Chain](), originalOrder,
	}
	for _, c := range schemaChanges {
		types = append(types, c.changed)
	}
	types = append(types, reflect.TypeFor[onekind.WithAny]())
	workloads := make([]workload.Workload, len(types))
	for i, t := range types {
		workloads[i] = workload.Workload{Name: t.String(), Type: t}
	}
	return workloads
}

// A Subject makes a new codec of one row for a type T.
type Subject func(reflect.Type) (Codec, error)

// A Codec is a row's way from a *T to bytes and back. The caller owns what either returns.
type Codec struct {
	Encode   func(v any) ([]byte, error)
	Decode   func(data []byte) (v any, err error)
	ReadOnly bool // Encode is not the library's own

	// Rewrite, if set, decodes a message into the library's own type and encodes that, with no T between.
	Rewrite func(data []byte) ([]byte, error)
}

// A Finding is what a trial, or a whole probe, came to.
type Finding struct {
	Outcome results.Outcome
	Detail  string
}

// A Trial is one step of a probe. Run recovers from the codec's panics.
type Trial struct {
	Kind       schema.Kind // of the field that it tries, in a probe that has several
	Input      string      // what it decodes, in a probe that has many inputs
	NewProcess bool        // no earlier trial may have run in its process
	Run        func() Finding
}

// Trials returns the trials of the named probe. A damage probe calls the codec to make them.
func Trials(name string, s Subject, seed uint64) ([]Trial, error) {
	switch name {
	case UnknownFields:
		return []Trial{trial("", "", s.keepsUnknownFields)}, nil
	case StableBytes:
		return s.stabilityTrials(), nil
	case OwnsMemory:
		return eachSample(s.ownsMemory), nil
	case Truncated:
		return s.damage(prefixes), nil
	case DamagedByte:
		return s.damage(damagedBytes(seed)), nil
	}
	probes := append(valueProbes(), changeProbes()...)
	i := slices.IndexFunc(probes, func(p roundTrips) bool { return p.name == name })
	if i < 0 {
		return nil, fmt.Errorf("no probe is named %s", name)
	}
	return []Trial{trial("", "", func() Finding { return probes[i].run(s) })}, nil
}

func trial(kind schema.Kind, input string, run func() Finding) Trial {
	return Trial{Kind: kind, Input: input, Run: func() (f Finding) {
		defer func() {
			if cause := recover(); cause != nil {
				f = Finding{results.OutcomePanic, fmt.Sprint(cause)}
			}
		}()
		return run()
	}}
}

var kept = Finding{Outcome: results.OutcomeKept}

func changed(detail string) Finding { return Finding{results.OutcomeChanged, detail} }

func failed(err error) Finding {
	if unsupported, ok := errors.AsType[*codec.UnsupportedError](err); ok {
		return Finding{results.OutcomeUnsupported, unsupported.Reason}
	}
	return Finding{results.OutcomeError, err.Error()}
}

func (s Subject) encode(v any) ([]byte, error) {
	c, err := s(reflect.TypeOf(v).Elem())
	if err != nil {
		return nil, err
	}
	message, err := c.Encode(v)
	if err != nil {
		return nil, fmt.Errorf("encode: %w", err)
	}
	return message, nil
}

func (s Subject) decode(t reflect.Type, message []byte) (any, error) {
	c, err := s(t)
	if err != nil {
		return nil, err
	}
	v, err := c.Decode(message)
	if err != nil {
		return nil, fmt.Errorf("decode: %w", err)
	}
	return v, nil
}
