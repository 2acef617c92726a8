package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"

	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

// describe learns what the builds and the workloads are, and refuses a run
// to resume as soon as they show that it cannot be.
func (r *run) describe(ctx context.Context) error {
	if err := r.describeBuilds(ctx); err != nil {
		return err
	}
	if err := r.resumesBuilds(); err != nil {
		return err
	}
	for _, name := range r.Workloads {
		description, err := r.describeWorkload(ctx, name)
		if err != nil {
			return fmt.Errorf("loading the values of %s: %w", name, err)
		}
		if err := r.resumesWorkload(description.Workload); err != nil {
			return err
		}
		if err := CheckLoads(r.Settings, description.Heap); err != nil {
			return fmt.Errorf("with the values of %s: %w", name, err)
		}
		description.Workload.Warnings = append(description.Workload.Warnings, r.Warnings...)
		r.tables = append(r.tables, r.newTables(description)...)
	}
	return nil
}

func (r *run) describeBuilds(ctx context.Context) error {
	answers, err := r.askBuilds(ctx, worker.Request{Task: worker.BuildTask, Settings: r.Settings})
	if err != nil {
		return fmt.Errorf("starting a worker: %w", err)
	}
	for i, build := range r.Builds {
		if answer := answers[i].Build; answer != nil && build.Generators != nil {
			answer.Generators = build.Generators
		}
	}
	r.machine.Go, r.machine.Clock = answers[0].Build.Go, answers[0].Build.Clock
	for i := range r.Serializers {
		r.giveVersions(&r.Serializers[i], answers)
	}
	return nil
}

// giveVersions gives a serializer the version in the build of its first row that has one,
// and a row its own where that is another, or where its name asks for one.
func (r *run) giveVersions(s *results.Serializer, answers map[int]worker.Event) {
	s.Version = ""
	for i, row := range r.Rows {
		build := answers[r.buildIndex(row.Name)].Build
		if build == nil || row.Serializer != s.Name {
			continue
		}
		s.Version = cmp.Or(s.Version, build.Of(s.Module))
		if version := build.VersionOf(s.Module, row.Name); version != s.Version || row.Name != results.Unversioned(row.Name) {
			r.Rows[i].Version = version
		}
	}
}

func (r *run) describeWorkload(ctx context.Context, name string) (*worker.Description, error) {
	answers, err := r.askBuilds(ctx, worker.Request{Task: worker.DescribeTask, Workload: name, Settings: r.Settings})
	if err != nil {
		return nil, err
	}
	description := answers[0].Description
	for i, answer := range answers {
		if hash := answer.Description.Workload.Hash; hash != description.Workload.Hash {
			return nil, fmt.Errorf("the build for %s has other values than the default build (hash %s, not %s), so their rows cannot be compared; measure it alone",
				r.Builds[i].Rows[0], hash, description.Workload.Hash)
		}
	}
	return description, nil
}

// askBuilds returns the one event that each build answers with, by the build's
// position. A build other than the default whose worker dies costs only its rows.
func (r *run) askBuilds(ctx context.Context, request worker.Request) (map[int]worker.Event, error) {
	answers := map[int]worker.Event{}
	for _, row := range append([]string{""}, r.otherBuilds()...) {
		i := r.buildIndex(row)
		request.Row = row
		err := r.call(ctx, request, func(event worker.Event) { answers[i] = event })
		if died, ok := errors.AsType[*deathError](err); ok && i > 0 {
			r.Builds[i].blockAll("its build does not run: " + died.cause.Text)
		} else if err != nil {
			return nil, err
		}
	}
	return answers, nil
}

func (b *Build) blockAll(note string) {
	blocked := map[string]Block{}
	for _, row := range b.Rows {
		blocked[results.Variant(row)] = Block{Status: results.Skipped, Note: note}
	}
	maps.Copy(blocked, b.Blocked)
	b.Blocked = blocked
}
