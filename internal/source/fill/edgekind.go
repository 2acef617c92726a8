package fill

import (
	"math"
	"reflect"
	"time"

	"github.com/serbench/serbench/internal/source/schema"
)

// An edgeKind is one way for a field to be at an edge. NaN and invalid UTF-8
// are not ordinary, and are left to the probes.
type edgeKind struct {
	name  string
	suits func(site) bool
	set   func(reflect.Value)
	nests bool // it takes away what lies within the field
}

// The kinds that combinations are made of.
const (
	zero     = "a zero"
	zeroTime = "the zero time"
	isNil    = "nil"
	empty    = "an empty value that is not nil"
	toZero   = "a pointer to zero"
)

var edgeKinds = []edgeKind{
	{name: zeroTime, suits: func(s site) bool { return isTime(s) && mayBeZero(s) }, set: setTime(time.Time{})},
	{name: "a zone offset", suits: isTime, set: setTime(time.Date(2025, 6, 15, 12, 30, 45, 0, time.FixedZone("", 5*3600+1800)))},
	{name: "a time with nanoseconds", suits: isTime, set: setTime(time.Date(2025, 6, 15, 12, 30, 45, 123456789, time.UTC))},
	{name: "a time before 1970", suits: isTime, set: setTime(time.Date(1955, 11, 5, 6, 15, 0, 0, time.UTC))},
	{name: "a time in the year 9999", suits: isTime, set: setTime(time.Date(9999, 12, 31, 23, 59, 59, 0, time.UTC))},
	{
		name:  "an unsigned integer with its top bit set",
		suits: func(s site) bool { return s.t.Kind.IsUnsigned() },
		set:   func(v reflect.Value) { v.SetUint(math.MaxUint64 >> (64 - v.Type().Bits())) },
	},
	{
		name:  "the largest integer",
		suits: isSigned,
		set:   func(v reflect.Value) { v.SetInt(math.MaxInt64 >> (64 - v.Type().Bits())) },
	},
	{
		name:  "the most negative integer",
		suits: isSigned,
		set:   func(v reflect.Value) { v.SetInt(math.MinInt64 >> (64 - v.Type().Bits())) },
	},
	{name: zero, suits: func(s site) bool { return !isTime(s) && mayBeZero(s) }, set: reflect.Value.SetZero},
	{name: isNil, suits: mayBeNil, set: reflect.Value.SetZero, nests: true},
	{name: empty, suits: isCollection, set: setEmpty, nests: true},
	{
		name:  toZero,
		suits: func(s site) bool { return s.t.Kind == schema.Pointer && s.t.Elem.Kind != schema.Pointer },
		set:   func(v reflect.Value) { v.Set(reflect.New(v.Type().Elem())) },
		nests: true,
	},
}

func isTime(s site) bool   { return s.t.Kind == schema.Time }
func isSigned(s site) bool { return s.t.Kind.IsSigned() }

func isCollection(s site) bool {
	return s.t.Kind == schema.Slice || s.t.Kind == schema.Bytes || s.t.Kind == schema.Map
}

// mayBeZero leaves out a pointer's target, since the pointer has that edge.
func mayBeZero(s site) bool {
	return s.role != asTarget && (s.t.Kind.IsScalar() || isTime(s) || s.t.Kind == schema.Opaque || s.t.IsByteArray())
}

// mayBeNil keeps to the nils of real data, which are not pointers in a list, nor held in an interface.
func mayBeNil(s site) bool {
	return s.t.Kind == schema.Pointer && s.role == asField || isCollection(s) && s.role != asHeld && s.role != asTarget
}

func setTime(t time.Time) func(reflect.Value) {
	return func(v reflect.Value) { v.Set(reflect.ValueOf(t).Convert(v.Type())) }
}

func setEmpty(v reflect.Value) {
	if v.Kind() == reflect.Map {
		v.Set(reflect.MakeMap(v.Type()))
	} else {
		v.Set(reflect.MakeSlice(v.Type(), 0, 0))
	}
}
