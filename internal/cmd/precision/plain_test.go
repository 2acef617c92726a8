package main

import (
	"flag"
	"os"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/workload"
)

var withBallast = flag.Bool("ballast", false, "collect as seldom as a worker does")

// TestMain lets one binary serve both methods, so that the libraries' code lies alike in both.
func TestMain(m *testing.M) {
	if worker.Requested() {
		os.Exit(worker.Serve(withTwins()))
	}
	m.Run()
}

// BenchmarkPlain is the benchmark that anyone would write. It shares no loop
// with the harness, so that it can show a fault in one.
func BenchmarkPlain(b *testing.B) {
	settings := runner.DefaultSettings()
	if *withBallast {
		var held runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&held)
		defer runtime.KeepAlive(make([]byte, settings.Ballast-int64(held.HeapAlloc)))
	}
	benchmarkOn[workload.ColorGroup](b, settings.Seed)
	benchmarkOn[workload.SignedBlock](b, settings.Seed)
}

func benchmarkOn[T any](b *testing.B, seed uint64) {
	all := workload.All()
	w := all[slices.IndexFunc(all, func(w workload.Workload) bool { return w.Type == reflect.TypeFor[T]() })]
	values, err := w.Values(seed)
	if err != nil {
		b.Fatal(err)
	}
	for _, row := range rows {
		c := baseCodec(b, row, w.Type)
		messages := roundTrip[T](b, c, values)
		b.Run(row+"/"+w.Name+"/encode", func(b *testing.B) { encode(b, c, values) })
		b.Run(row+"/"+w.Name+"/decode", func(b *testing.B) { decode[T](b, c, messages) })
	}
}

// roundTrip also keeps off the clock what a library sets up on its first call.
func roundTrip[T any](b *testing.B, c codec.Codec, values []any) (messages [][]byte) {
	for _, v := range values {
		message, err := c.Encode(nil, v)
		if err == nil {
			err = c.Decode(message, new(T))
		}
		if err != nil {
			b.Fatal(err)
		}
		messages = append(messages, message)
	}
	return messages
}

func baseCodec(b *testing.B, row string, t reflect.Type) codec.Codec {
	suite := builtIn()
	for _, g := range suite.Generated {
		if g.Variant == row && g.Type == t {
			return g.New()
		}
	}
	s := suite.Serializers[slices.IndexFunc(suite.Serializers, func(s codec.Serializer) bool { return s.Name == row })]
	c, err := s.Variants[0].New(t)
	if err != nil {
		b.Fatal(err)
	}
	return c
}

func encode(b *testing.B, c codec.Codec, values []any) {
	for i := 0; b.Loop(); i++ {
		if i == len(values) {
			i = 0
		}
		if _, err := c.Encode(nil, values[i]); err != nil {
			b.Fatal(err)
		}
	}
}

func decode[T any](b *testing.B, c codec.Codec, messages [][]byte) {
	var target, zero T
	for i := 0; b.Loop(); i++ {
		if i == len(messages) {
			i = 0
		}
		target = zero
		if err := c.Decode(messages[i], &target); err != nil {
			b.Fatal(err)
		}
	}
}
