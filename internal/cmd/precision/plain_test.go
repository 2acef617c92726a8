package main

import (
	"bytes"
	"flag"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/builtin"
	"github.com/serbench/serbench/internal/runner"
)

var withBallast = flag.Bool("ballast", false, "collect as seldom as a worker does")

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
	for _, w := range builtin.Suite().Workloads {
		if !slices.Contains(workloads, w.Name) {
			continue
		}
		values, err := w.Values(settings.Seed)
		if err != nil {
			b.Fatal(err)
		}
		for _, row := range rows {
			c := baseCodec(b, row, w.Type)
			b.Run(row+"/"+w.Name+"/encode", func(b *testing.B) { encode(b, c, values) })
			b.Run(row+"/"+w.Name+"/decode", func(b *testing.B) { decode(b, c, values) })
		}
	}
}

func baseCodec(b *testing.B, row string, t reflect.Type) codec.Codec {
	suite := builtin.Suite()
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

func decode(b *testing.B, c codec.Codec, values []any) {
	var messages [][]byte
	for _, v := range values {
		message, err := c.Encode(nil, v)
		if err != nil {
			b.Fatal(err)
		}
		messages = append(messages, bytes.Clone(message))
	}
	target := reflect.New(reflect.TypeOf(values[0]).Elem())
	pointer, value := target.Interface(), target.Elem()
	for i := 0; b.Loop(); i++ {
		if i == len(messages) {
			i = 0
		}
		value.SetZero()
		if err := c.Decode(messages[i], pointer); err != nil {
			b.Fatal(err)
		}
	}
}
