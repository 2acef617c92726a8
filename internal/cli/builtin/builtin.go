// Package builtin is what serbench's own command has and a user's does not:
// every serializer, and the means to try them on another type.
package builtin

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/serbench/serbench/generated"
	"github.com/serbench/serbench/internal/build/trial"
	"github.com/serbench/serbench/internal/build/try"
	"github.com/serbench/serbench/internal/measure/compress"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/source/infer"
	"github.com/serbench/serbench/internal/source/jsonfile"
	"github.com/serbench/serbench/serializer"
	"github.com/serbench/serbench/workload"
)

// Suite returns every workload and serializer.
func Suite() worker.Suite {
	return worker.Suite{Workloads: workload.All(), Serializers: serializer.All(), Generated: generated.All(), Compressors: compress.All(), Public: true}
}

// Try returns what opens a request of `serbench try`, given this module's sources.
func Try(sources fs.FS) func(trial.Request) (*trial.Subject, error) {
	return func(r trial.Request) (*trial.Subject, error) {
		opts, err := options(r, sources)
		if err != nil {
			return nil, err
		}
		subject := &trial.Subject{Build: func(ctx context.Context, progress func(trial.Step)) (*trial.Worker, func(), error) {
			opts.Progress = progress
			t, err := try.Build(ctx, opts)
			if err != nil {
				return nil, nil, err
			}
			return &t.Worker, t.Close, nil
		}}
		if r.IsSample {
			inferred, err := infer.File(r.Target, jsonfile.Options{Whole: r.Whole, Seed: opts.Seed})
			if err != nil {
				return nil, err
			}
			opts.Sample = &try.Sample{Result: inferred, File: displayName(r.Target)}
			subject.Source, subject.Warnings = inferred.Source, inferred.Warnings
		}
		return subject, nil
	}
}

func options(r trial.Request, sources fs.FS) (opts try.Options, err error) {
	const startUp = 10 * time.Second // as a worker has, beyond the timeout
	settings := r.Plan.Settings
	opts = try.Options{
		Target: r.Target, Peek: r.Peek, Emit: r.Emit, Func: r.Func,
		Seed: settings.Seed, Timeout: settings.Timeout + startUp,
		Rows: r.Plan.Rows, Serializers: serializer.All(), Backends: serializer.Backends(),
		Compress: len(settings.Compress) > 0, Sources: sources,
	}
	if r.Data != "" {
		opts.Data = &try.Data{Name: displayName(r.Data), Read: func(isList bool) (*jsonfile.Sample, error) {
			return jsonfile.Read(r.Data, jsonfile.Options{Whole: r.Whole || isList, Seed: settings.Seed})
		}}
	}
	if opts.Dir, err = os.Getwd(); err != nil {
		return opts, fmt.Errorf("cannot find the current folder: %w", err)
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return opts, fmt.Errorf("try builds in your cache folder, but %w; set one", err)
	}
	opts.Cache = filepath.Join(cache, "serbench")
	return opts, nil
}

func displayName(file string) string {
	if file == "-" {
		return "standard input"
	}
	return file
}
