package main

import (
	"testing"

	"github.com/serbench/serbench/bench"
	"github.com/serbench/serbench/codec"
)

func TestConforms(t *testing.T) {
	bench.Suite{Serializers: []codec.Serializer{mine}, Workloads: readings}.Test(t)
}

func BenchmarkSerializers(b *testing.B) { suite.Benchmark(b) }
