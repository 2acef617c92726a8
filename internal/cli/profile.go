package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

type profileFlags struct{ cpu, memory, op string }

var profiledOps = []string{string(results.Encode), string(results.Decode), string(results.Peek)}

func (f *profileFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().Var(fileName{&f.cpu}, "cpuprofile", "write a CPU profile of one row on one workload there")
	cmd.Flags().Var(fileName{&f.memory}, "memprofile", "write a profile of its allocations there")
	cmd.Flags().StringVar(&f.op, "profile-op", "", "profile this `OP` alone: "+strings.Join(profiledOps, ", "))
	complete(cmd, "profile-op", profiledOps)
}

// A profile is one that was asked for, with where it goes.
type profile struct {
	task worker.Task
	op   results.Op // empty for every op
	to   *destination
}

func (m *measurement) openProfiles(f profileFlags) error {
	op := strings.ToLower(f.op)
	switch {
	case op != "" && !slices.Contains(profiledOps, op):
		return fmt.Errorf("--profile-op takes one of %s, which %q is not", strings.Join(profiledOps, ", "), f.op)
	case f.cpu == "" && f.memory == "" && op != "":
		return errors.New("--profile-op needs --cpuprofile or --memprofile")
	case f.cpu == "" && f.memory == "":
		return nil
	case len(m.plan.Rows) > 1:
		return fmt.Errorf("a profile is of one row, but %d are selected; name one, as in -s %s", len(m.plan.Rows), catalog.Names(m.plan.Rows)[0])
	case m.plan.Links != nil:
		return errors.New("a profile is of work in memory; leave out --throughput")
	}
	for task, name := range map[worker.Task]string{worker.CPUProfileTask: f.cpu, worker.MemProfileTask: f.memory} {
		if name == "" {
			continue
		}
		to, err := m.open(name)
		if err != nil {
			return err
		}
		taken := m.destinations()
		m.profiles = append(m.profiles, profile{task, results.Op(op), to})
		if slices.ContainsFunc(taken, to.collides) {
			return fmt.Errorf("a profile and another output would both go to %s; give each a file of its own", name)
		}
	}
	return nil
}

// checkProfiled waits for the workloads, which each command adds to the plan in its own way.
func (m *measurement) checkProfiled() error {
	if names := m.plan.Workloads; m.profiles != nil && len(names) != 1 {
		return fmt.Errorf("a profile is of one workload, but %d are selected; name one with -w", len(names))
	}
	return nil
}

func (m *measurement) writeProfiles(ctx context.Context, f *results.File) error {
	for _, p := range m.profiles {
		data, err := runner.Profile(ctx, m.plan, f, p.task, p.op)
		if ctx.Err() != nil {
			return exitError{exitInterrupted, errors.New("interrupted while profiling; the results are whole")}
		} else if err != nil {
			return exitError{exitFailed, err}
		}
		if err := p.to.write(data); err != nil {
			return err
		}
		m.say("wrote %s; `go tool pprof` reads it", p.to.name)
	}
	return nil
}
