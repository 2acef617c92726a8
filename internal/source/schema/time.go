package schema

import (
	"reflect"
	"time"

	"github.com/serbench/serbench/codec"
)

func asTime(v reflect.Value) time.Time { return v.Convert(timeType).Interface().(time.Time) }

func (c *comparer) compareTime(wantValue, gotValue reflect.Value) {
	want, got := asTime(wantValue), asTime(gotValue)
	if !want.Equal(got) {
		if !isRounding(want, got) {
			c.require(false, wantValue, gotValue)
			if isFar(want) {
				c.Summary, c.Cause = c.at(false, "a time far from today changed"), codec.TimeRange
			}
			return
		}
		c.lossy(codec.TimePrecision)
	}
	if !sameZone(want, got) {
		c.lossy(codec.TimeZone)
	}
}

// isFar reports whether t lies beyond the narrowest range in use: 31 bits of seconds from 1970.
func isFar(t time.Time) bool { return t.Unix()>>31 != 0 }

// isRounding reports whether got is want in a coarser unit, a second at most,
// or as near as seconds in a float64 come.
func isRounding(want, got time.Time) bool {
	distance := got.Sub(want).Abs()
	for unit := time.Microsecond; unit <= time.Second; unit *= 10 {
		if distance < unit && (unit == time.Microsecond || got.Nanosecond()%int(unit) == 0) {
			return true
		}
	}
	return false
}

// sameZone counts a move into the local zone as a change even where the offsets
// agree, so that the verdict does not depend on the machine.
func sameZone(want, got time.Time) bool {
	_, wantOffset := want.Zone()
	_, gotOffset := got.Zone()
	name := want.Location().String()
	switch {
	case wantOffset != gotOffset:
		return false
	case want.Location() == time.Local:
		return true
	case got.Location() == time.Local:
		return false
	}
	return name == "" || name == "UTC" || name == got.Location().String()
}
