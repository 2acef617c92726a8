package probe

import (
	"fmt"
	"math"
	"reflect"
	"time"

	"github.com/serbench/serbench/internal/measure/probe/onekind"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
)

const (
	end        = 7       // the value of every End
	longSlice  = 200_000 // past a length of 16 bits, and past the usual default limits
	chainDepth = 1000
)

// roundTrips is a probe that writes values and reads each back, perhaps as another type.
type roundTrips struct {
	name string

	// values is called once for what is written and again for what is
	// expected, so that a codec which changes its input cannot hide that.
	values func() []any

	expected func() []any               // nil for the values themselves
	differ   func(want, got any) string // "" if got is as good as want
}

func (p roundTrips) run(s Subject) Finding {
	expected := p.values()
	if p.expected != nil {
		expected = p.expected()
	}
	for i, v := range p.values() {
		if f := s.carry(v, expected[i], p.differ); f.Outcome != results.OutcomeKept {
			return f
		}
	}
	return kept
}

func (s Subject) carry(v, want any, differ func(want, got any) string) Finding {
	message, err := s.encode(v)
	if err != nil {
		return failed(err)
	}
	got, err := s.decode(reflect.TypeOf(want).Elem(), message)
	if err != nil {
		return failed(err)
	}
	if difference := differ(want, got); difference != "" {
		return changed(difference)
	}
	return kept
}

func valueProbes() []roundTrips {
	probe := func(name string, differ func(want, got any) string, values func() []any) roundTrips {
		return roundTrips{name: name, values: values, differ: differ}
	}
	one := func(name string, value func() any) roundTrips {
		return probe(name, anyChange, func() []any { return []any{value()} })
	}
	noon := func(nanos int, zone *time.Location) any {
		return &onekind.WithTime{Value: time.Date(2024, time.February, 29, 12, 34, 56, nanos, zone), End: end}
	}
	const india, newfoundland = (5*60 + 30) * 60, -(3*60 + 30) * 60
	return []roundTrips{
		one("empty-slice", func() any { return &onekind.WithSlice{Value: []int32{}, End: end} }),
		one("nil-map", func() any { return &onekind.WithMap{Value: nil, End: end} }),
		one("nan", func() any { return &onekind.WithFloat{Value: math.NaN(), End: end} }),
		probe("inf", anyChange, func() []any {
			return []any{&onekind.WithFloat{Value: math.Inf(1), End: end}, &onekind.WithFloat{Value: math.Inf(-1), End: end}}
		}),
		one("negative-zero", func() any { return &onekind.WithFloat{Value: math.Copysign(0, -1), End: end} }),
		one("max-int", func() any { return &onekind.WithInt{Value: math.MaxInt, End: end} }),
		one("max-uint64", func() any { return &onekind.WithUint64{Value: math.MaxUint64, End: end} }),
		one("invalid-utf8", func() any { return &onekind.WithString{Value: "a\xffb", End: end} }),
		one("nul", func() any { return &onekind.WithString{Value: "a\x00b", End: end} }),
		one("binary-bytes", func() any { return &onekind.WithBytes{Value: count[byte](256), End: end} }),
		probe("time-nanos", otherInstant, func() []any { return []any{noon(123456789, time.UTC)} }),
		probe("time-zone", otherOffset, func() []any {
			return []any{noon(0, time.FixedZone("", india)), noon(0, time.FixedZone("", newfoundland))}
		}),
		probe("zero-time", otherInstant, func() []any { return []any{&onekind.WithTime{End: end}} }),
		one("pointer-to-zero", func() any { return &onekind.WithPointer{Value: new(int32), End: end} }),
		one("long-slice", func() any { return &onekind.WithSlice{Value: count[int32](longSlice), End: end} }),
		probe("deep-list", otherChain, func() []any { return []any{chain()} }),
	}
}

func count[T byte | int32](n int) []T {
	numbers := make([]T, n)
	for i := range numbers {
		numbers[i] = T(i)
	}
	return numbers
}

func chain() (head *onekind.Chain) {
	for i := range int32(chainDepth) {
		head = &onekind.Chain{Next: head, End: i + 1}
	}
	return head
}

// anyChange counts a change of representation too.
func anyChange(want, got any) string {
	model, err := schema.Of(reflect.TypeOf(want).Elem())
	if err != nil {
		return err.Error()
	}
	change := model.Compare(want, got)
	if change.Wrong == "" && len(change.Losses) > 0 {
		return string(change.Losses[0].Kind)
	}
	return change.Wrong
}

// otherInstant overlooks the zone, which has a probe of its own.
func otherInstant(want, got any) string {
	w, g := want.(*onekind.WithTime), got.(*onekind.WithTime)
	if !w.Value.Equal(g.Value) {
		return became(w.Value.UTC(), g.Value.UTC())
	}
	return anyChange(&onekind.WithTime{End: w.End}, &onekind.WithTime{End: g.End})
}

func otherOffset(want, got any) string {
	w, g := want.(*onekind.WithTime).Value, got.(*onekind.WithTime).Value
	if w.Format(time.RFC3339) != g.Format(time.RFC3339) {
		if g.Location() == time.Local && w.Equal(g) {
			return w.Format(time.RFC3339) + " became the same instant in the reader's local zone"
		}
		return became(w, g)
	}
	return otherInstant(want, got)
}

func became(want, got time.Time) string {
	return want.Format(time.RFC3339Nano) + " became " + got.Format(time.RFC3339Nano)
}

// otherChain gives a depth, where the comparer would give a path of a thousand steps.
func otherChain(want, got any) string {
	w, g := want.(*onekind.Chain), got.(*onekind.Chain)
	depth := 0
	for ; w != nil && g != nil && w.End == g.End; w, g = w.Next, g.Next {
		depth++
	}
	switch {
	case w == nil && g == nil:
		return ""
	case w == nil:
		return fmt.Sprintf("the list of %d links grew longer", chainDepth)
	}
	return fmt.Sprintf("only the first %d of %d links came back", depth, chainDepth)
}
