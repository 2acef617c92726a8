// Package declared prepares the concrete types of interfaces for the libraries' registries.
package declared

import (
	"fmt"
	"math"
	"math/big"
	"reflect"
	"slices"
	"sync"
	"time"

	"github.com/serbench/serbench/codec"
)

// FirstCBORTag starts a stretch of tags in the range that RFC 8949 leaves open to all.
const FirstCBORTag = 33000

// Base returns the type that t points to, or else t.
func Base(t reflect.Type) reflect.Type {
	if t.Kind() == reflect.Pointer {
		return t.Elem()
	}
	return t
}

// PointerTo returns v if it is a pointer, and otherwise a pointer to v or to a copy.
func PointerTo(v reflect.Value) reflect.Value {
	switch {
	case v.Kind() == reflect.Pointer:
		return v
	case v.CanAddr():
		return v.Addr()
	}
	pointer := reflect.New(v.Type())
	pointer.Elem().Set(v)
	return pointer
}

// Named leaves out the types that formats carry unregistered: those without a
// name of their own, times and big integers. Of T and *T, it keeps the first.
func Named(concrete []reflect.Type) []reflect.Type {
	var named []reflect.Type
	seen := map[reflect.Type]bool{reflect.TypeFor[time.Time](): true, reflect.TypeFor[big.Int](): true}
	for _, t := range concrete {
		if base := Base(t); base.PkgPath() != "" && !seen[base] {
			named, seen[base] = append(named, t), true
		}
	}
	return named
}

// ErrTooMany refuses more types than MessagePack has extension numbers.
var ErrTooMany = &codec.UnsupportedError{Reason: fmt.Sprintf("the format has numbers for only %d declared types", math.MaxInt8)}

// Extensions stands before a MessagePack library's registry, which serves the whole process.
type Extensions struct {
	mutex sync.Mutex
	types []reflect.Type
}

// Add calls register once in the process for each of the [Named] types, with a number from 1.
func (e *Extensions) Add(concrete []reflect.Type, register func(id int8, t reflect.Type)) error {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	for _, t := range Named(concrete) {
		if slices.Contains(e.types, t) {
			continue
		}
		if len(e.types) == math.MaxInt8 {
			return ErrTooMany
		}
		e.types = append(e.types, t)
		register(int8(len(e.types)), t)
	}
	return nil
}

// Numbers tell the types in an interface apart, for a library that has hooks
// for interfaces but no way of its own to mark a type.
type Numbers struct {
	types   []reflect.Type
	numbers map[reflect.Type]int
}

// Undeclared is the number of every other type. Its values go without the hooks.
const Undeclared = 0

// Number numbers the concrete types, and the untyped containers that may hold them.
func Number(concrete []reflect.Type) Numbers {
	builtin := []reflect.Type{Undeclared: reflect.TypeFor[any](), reflect.TypeFor[[]any](), reflect.TypeFor[map[string]any]()}
	n := Numbers{slices.Concat(builtin, concrete), map[reflect.Type]int{}}
	for number, t := range n.types {
		n.numbers[t] = number
	}
	return n
}

// Of returns the number of t.
func (n Numbers) Of(t reflect.Type) int { return n.numbers[t] }

// New returns a settable zero value of the type with that number, if it fits into iface.
func (n Numbers) New(number int64, iface reflect.Type) (reflect.Value, error) {
	if number < 0 || number >= int64(len(n.types)) || !n.types[number].Implements(iface) {
		return reflect.Value{}, fmt.Errorf("no declared type with the number %d implements %s", number, iface)
	}
	return reflect.New(n.types[number]).Elem(), nil
}
