//go:build slow

package try

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/serbench/serbench/internal/build/workspace"
	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/source"
	"github.com/serbench/serbench/serializer"
)

// BenchmarkSlowMessageStart reports how long the default rows take from the request to the first timing, once a
// first try has warmed the caches. For .proto files it also tries a changed schema. Run it with -benchtime 1x.
func BenchmarkSlowMessageStart(b *testing.B) {
	for _, c := range messageCases {
		if !slices.Contains([]string{"proto3", "otlp", "prometheus"}, c.name) {
			continue
		}
		b.Run(c.name, func(b *testing.B) {
			r := c.source(b)
			b.ReportMetric(secondsToStart(b, r), "s/first")
			b.ReportMetric(secondsToStart(b, r), "s/again")
			if c.requires != "" {
				return
			}
			// No cache has code for this field, and the other file imports it.
			path := filepath.Join(r.Dir, "money", "money.proto")
			text, err := os.ReadFile(path)
			if err == nil {
				err = os.WriteFile(path, []byte(strings.Replace(string(text), "units", fmt.Sprint("units", time.Now().UnixNano()), 1)), 0o600)
			}
			if err != nil {
				b.Fatal(err)
			}
			b.ReportMetric(secondsToStart(b, r), "s/changed")
		})
	}
}

func secondsToStart(b *testing.B, r source.Request) (seconds float64) {
	start := time.Now()
	s, err := source.Open(r)
	if err != nil {
		b.Fatal(err)
	}
	builder := Builder{serializer.All(), serializer.Backends(), serializer.Recipes(), workspace.Cache{Dir: filepath.Join(scratch, "cache"), Sources: os.DirFS("../../..")}}
	rows, _ := catalog.Filter{}.Select(catalog.Rows(builder.Serializers)) // an empty filter names nothing that could be unknown
	trial, err := builder.Prepare(b.Context(), Request{
		Source: s, Plan: runner.Plan{Rows: rows, Settings: runner.DefaultSettings()}, DefaultRows: true, Progress: func(string, string, float64) {},
	})
	if err != nil {
		b.Fatal(err)
	}
	defer trial.Close()
	ctx, stop := context.WithCancel(b.Context())
	defer stop()
	_, err = runner.Run(ctx, trial.Plan, func(p runner.Progress) {
		if p.Phase == "timing" && seconds == 0 {
			seconds = time.Since(start).Seconds()
			stop()
		}
	})
	if seconds == 0 {
		b.Fatalf("nothing was timed: %v", err)
	}
	return seconds
}
