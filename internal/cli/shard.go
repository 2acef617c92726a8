package cli

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/shard"
	"github.com/serbench/serbench/workload"
)

func shardValue(target **results.Shard) pflag.Value {
	return value[*results.Shard]{target, "I/N", func(text string) (*results.Shard, error) {
		first, second, _ := strings.Cut(text, "/")
		index, indexErr := strconv.Atoi(first)
		count, countErr := strconv.Atoi(second)
		if indexErr != nil || countErr != nil || index < 1 || index > count || count > results.MaxShards {
			return nil, fmt.Errorf("give I/N, such as 1/4, with I from 1 to N, and N up to %d", results.MaxShards)
		}
		return &results.Shard{Index: index, Count: count}, nil
	}, func(*results.Shard) string { return "" }}
}

// keepShard cuts the plan down to one shard's workloads. With a nil shard it stays whole.
func (m *measurement) keepShard(s *results.Shard) {
	if s == nil {
		return
	}
	var workloads []shard.Workload
	for _, name := range m.plan.Workloads {
		rows, limited := m.plan.Only[name]
		if !limited {
			rows = m.plan.Rows
		}
		large := slices.ContainsFunc(m.suite.Workloads, func(w workload.Workload) bool { return w.Name == name && w.Group == "large" })
		workloads = append(workloads, shard.Workload{Name: name, Rows: len(rows), Large: large})
	}
	probed := 0
	if m.plan.Settings.Check {
		probed = len(m.plan.Rows)
	}
	s.Shares = shard.Split(workloads, probed, s.Count)
	for _, link := range m.plan.Links {
		s.Links = append(s.Links, link.Name)
	}
	m.shard, m.plan.Workloads = s, s.Workloads()
}

// measure runs the plan. A shard with no workload still gets a file that
// describes its build, so that it can be merged like any other.
func (m *measurement) measure(ctx context.Context) (*results.File, error) {
	if len(m.plan.Workloads) > 0 {
		return runner.Run(ctx, m.plan, m.progress.show)
	}
	plan := m.plan
	plan.Resume = nil // it has no times to keep
	f, err := runner.Unmeasured(ctx, plan)
	if f != nil && ctx.Err() != nil {
		f.Interrupted, err = true, nil
	}
	return f, err
}
