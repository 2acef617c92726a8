package fill

import (
	"encoding/json"
	"math"
	"reflect"
	"time"

	"github.com/serbench/serbench/internal/source/schema"
)

func (f *filler) leaf(p place, v reflect.Value) bool {
	h := f.hint(p)
	switch kind := p.t.Kind; {
	case kind == schema.Bool:
		v.SetBool(f.plain || p.name == "Valid" || f.IntN(2) == 0) // as in sql.NullString
	case v.Type() == reflect.TypeFor[time.Duration]():
		v.SetInt(int64(duration(f.Rand)))
	case kind.IsSigned():
		v.SetInt(f.integer(p.t, h, 8*p.t.Size-1))
	case kind.IsUnsigned():
		v.SetUint(uint64(f.integer(p.t, h, min(8*p.t.Size, 63))))
	case kind.IsFloat():
		v.SetFloat(f.float(h))
	case v.Type() == reflect.TypeFor[json.Number]():
		v.SetString(decimal(f.Rand))
	case kind == schema.String:
		v.SetString(h.text(f.Rand))
	case kind == schema.Bytes:
		v.SetBytes(f.bytes(16 + f.IntN(49)))
	case kind == schema.Time && f.plain:
		setTime(instant(f.Rand).Truncate(time.Second))(v)
	case kind == schema.Time:
		setTime(instant(f.Rand))(v)
	case kind == schema.Interface && !p.t.HasMethods && !f.plain:
		v.Set(reflect.ValueOf(pick[any](f.Rand, h.text(f.Rand), f.float(h), true)))
	case v.CanComplex():
		v.SetComplex(complex(f.float(h), f.float(h)))
	default:
		return false
	}
	return true
}

// integer returns a number that is not negative and fits in bits.
func (f *filler) integer(t *schema.Type, h hint, bits int) int64 {
	limit := int64(math.MaxInt64 >> (63 - bits))
	switch {
	case h.most > 0 && h.least < limit:
		return h.least + f.Int64N(min(h.most, limit)-h.least+1)
	case t.Name != "":
		return 1 + f.Int64N(4) // most likely an enumeration
	}
	// Each magnitude is as likely as the next, which is what varints meet.
	return f.Int64N(1 << (1 + f.IntN(min(bits, 24))))
}

func (f *filler) float(h hint) float64 {
	least, most := float64(h.least), float64(h.most)
	if most == 0 {
		most = 1000
	}
	x := least + f.Float64()*(most-least)
	if h.money {
		return math.Round(x) / 100
	}
	return x
}
