package main

import (
	"testing"

	"github.com/serbench/serbench/bench"
	"github.com/serbench/serbench/codec"
)

func TestConforms(t *testing.T) {
	// JSON replaces invalid UTF-8, and loses a field that is renamed.
	bench.Suite{Serializers: []codec.Serializer{mine}}.Test(t, "invalid-utf8", "rename")
}

func BenchmarkSerializers(b *testing.B) { suite.Benchmark(b) }
