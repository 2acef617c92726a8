package serializer_test

import (
	"math/big"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/workload"
)

// Each kind of concrete type has its own, since some registries serve the whole process.
type (
	// Shape is an interface with methods.
	Shape interface{ shape() }
	// Group is a Shape by its pointer, and holds others.
	Group struct {
		Name  string
		Parts []Shape
	}
	// Square is a Shape by its value.
	Square struct{ Side int32 }
	// Radius is a Shape that is no struct.
	Radius int32
	// Area is a Shape that marshals itself.
	Area struct{ Amount }
	// Note goes into an empty interface.
	Note struct{ Text string }
)

func (*Group) shape() {}
func (Square) shape() {}
func (Radius) shape() {}
func (*Area) shape()  {}

func declaring(w workload.Workload, values ...any) workload.Workload {
	for _, v := range values {
		w.Concrete = append(w.Concrete, reflect.TypeOf(v))
	}
	return w
}

func TestDeclaredTypesComeBack(t *testing.T) {
	const all = "cbor gob gotiny hashicorp-msgpack jsoniter jsonv2 msgpack ugorji-binc ugorji-cbor ugorji-msgpack "
	nested := &Group{"outer", []Shape{&Group{Name: "a"}, &Group{"b", []Shape{&Group{Name: "c"}}}}}
	for _, test := range []struct {
		workload.Workload
		timed string
	}{
		{declaring(boxed[Shape]("pointers", nested), nested), all + "hprose mongo-bson"},
		{declaring(boxed("values", []Shape{Square{2}, nil}), Square{}), all + "hprose mongo-bson msgpack-v2"},
		{declaring(boxed[Shape]("number", Radius(3)), Radius(0)), all + "mongo-bson msgpack-v2"},
		{declaring(boxed[Shape]("hidden state", &Area{Amount{big.NewInt(12)}}), &Area{}), all + "sereal"},
		{
			declaring(boxed("any", []any{Note{"a"}, "text", []string{"b"}, map[string]any{"key": Note{"c"}}}), Note{}),
			all + "hprose mongo-bson msgpack-v2",
		},
	} {
		t.Run(test.Name, func(t *testing.T) {
			for _, v := range variants() {
				if v.isDefaults() || v.isStd() {
					continue
				}
				got := v.try(test.Workload)
				if want := listed(test.timed, v.of.Name); got.status.Timed() != want || got.status == results.Failed {
					t.Errorf("%s: %s (%s), want it timed: %t", v.name, got.status, got.note, want)
				}
			}
		})
	}
}

func TestUgorjiHoardsNoBuffersForExtensions(t *testing.T) {
	value := Box[Shape]{Field: &Group{Name: strings.Repeat("a", 50_000)}}
	for _, s := range reflecting() {
		if s.Name != "ugorji-msgpack" && s.Name != "ugorji-binc" {
			continue
		}
		c, err := s.Variants[0].NewRegistered(reflect.TypeOf(value), []reflect.Type{reflect.TypeFor[*Group]()})
		before := liveHeap()
		for i := 0; i < 200 && err == nil; i++ {
			_, err = c.Encode(nil, &value)
		}
		if grown := liveHeap() - before; grown > 2<<20 || err != nil {
			t.Errorf("%s holds %d more bytes after 200 messages: %v", s.Name, grown, err)
		}
		runtime.KeepAlive(c)
	}
}

func liveHeap() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}
