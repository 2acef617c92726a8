package schema

import (
	"encoding/json"
	"fmt"
	"math/big"
	"reflect"

	"github.com/serbench/serbench/codec"
)

// compareDynamic compares what two interfaces hold. An equal value under
// another Go type, such as 1 as a float64, is a loss and not wrong.
func (c *comparer) compareDynamic(want, got reflect.Value) {
	want, got = unwrap(want), unwrap(got)
	switch {
	case !want.IsValid() || !got.IsValid():
		c.require(want.IsValid() == got.IsValid(), want, got)
	case want.Type() == got.Type():
		c.compare(Dynamic(want.Type()), want, got)
	default:
		c.compareAcrossTypes(want, got)
		if c.Wrong == "" {
			c.lossy(codec.DynamicType)
		}
	}
}

func unwrap(v reflect.Value) reflect.Value {
	if v.Kind() == reflect.Interface {
		return v.Elem()
	}
	return v
}

var anyModel = &Type{Kind: Interface}

func (c *comparer) compareAcrossTypes(want, got reflect.Value) {
	wantKind, gotKind := Dynamic(want.Type()).Kind, Dynamic(got.Type()).Kind
	both := func(a, b Kind) bool { return (wantKind == a || wantKind == b) && (gotKind == a || gotKind == b) }
	switch wantNumber, gotNumber := exactNumber(want), exactNumber(got); {
	case wantNumber != nil && gotNumber != nil:
		c.require(wantNumber.Cmp(gotNumber) == 0, want, got)
	case wantKind == Pointer || gotKind == Pointer:
		c.compareDynamic(reflect.Indirect(want), reflect.Indirect(got))
	case both(String, Bytes):
		stringType := reflect.TypeFor[string]()
		c.require(want.Convert(stringType).Equal(got.Convert(stringType)), want, got)
	case both(Bool, Bool):
		c.require(want.Bool() == got.Bool(), want, got)
	case both(Slice, Array):
		c.require(want.Len() == got.Len(), want, got)
		for i := 0; c.Wrong == "" && i < want.Len(); i++ {
			c.descend(step{index: i}, anyModel, want.Index(i), got.Index(i))
		}
	case both(Map, Map):
		c.compareMapsAcrossTypes(want, got)
	default:
		summary := fmt.Sprintf("%s became %s", want.Type(), got.Type())
		c.wrong(summary, fmt.Sprintf("%s (%s)", show(want), want.Type()), fmt.Sprintf("%s (%s)", show(got), got.Type()))
	}
}

func (c *comparer) compareMapsAcrossTypes(want, got reflect.Value) {
	c.require(want.Len() == got.Len(), want, got)
	for _, entry := range sortedEntries(want) {
		if c.Wrong != "" {
			return
		}
		if elem := c.findEquivalent(anyModel, entry.key, got); elem.IsValid() {
			c.descend(step{key: entry.key}, anyModel, entry.elem, elem)
		} else {
			c.missing(entry.key)
		}
	}
}

// exactNumber returns nil unless v is a finite number.
func exactNumber(v reflect.Value) *big.Rat {
	switch {
	case v.CanInt():
		return new(big.Rat).SetInt64(v.Int())
	case v.CanUint():
		return new(big.Rat).SetUint64(v.Uint())
	case v.CanFloat():
		return new(big.Rat).SetFloat64(v.Float())
	case v.Type() == reflect.TypeFor[json.Number]():
		number, _ := new(big.Rat).SetString(v.String())
		return number
	}
	return nil
}
