package try

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/serbench/serbench/internal/build/emit"
	"github.com/serbench/serbench/internal/build/emit/sampler"
	"github.com/serbench/serbench/internal/build/fileset"
	"github.com/serbench/serbench/internal/build/subprocess"
	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

const samplerBridge = bridgeModule + "/sampler"

// verify runs the emitted code itself on the i-th type: on the subject's values, and on the messages of earlier emits.
func (e *emission) verify(ctx context.Context, i int) error {
	s, packages := e.subjects[i], e.sound()
	if len(packages) == 0 {
		return nil
	}
	e.progress("linking", "the emitted code for "+s.name, 0.8)
	program, err := e.linkVerifier(ctx, i)
	if err != nil {
		return fmt.Errorf("cannot link the emitted code: %w", err)
	}
	e.progress("verifying", s.name, 0.9)
	rows := slices.DeleteFunc(catalog.Rows(e.Serializers), func(row results.Row) bool {
		return !slices.ContainsFunc(packages, func(p *emit.Package) bool { return slices.Contains(p.Rows, row.Name) })
	})
	verdicts, err := runner.Verify(ctx, runner.Plan{
		Workloads: []string{s.name}, Rows: rows, Serializers: catalog.Serializers(e.Serializers, rows),
		Settings: e.settings, Builds: []runner.Build{{Path: program}},
	})
	if err != nil {
		return err
	}
	for _, p := range packages {
		e.faults[p] = e.judge(ctx, p, i, program, verdicts[s.name])
	}
	return ctx.Err()
}

// saveAdapters returns a part with the codecs of the emitted packages for the i-th type.
func (e *emission) saveAdapters(i int) (part, error) {
	importPath, err := e.subjects[i].save("adapters", emit.Adapters(e.sound(), i))
	return part{importPath: importPath, stamp: stamp{file: "stamps/adapters"}}, err
}

// linkVerifier returns a program that is both a worker and a sampler, which saves linking two.
func (e *emission) linkVerifier(ctx context.Context, i int) (string, error) {
	s := e.subjects[i]
	bridge := fileset.Set{"sampler/sampler.go": lend("sampler", "build/emit/sampler", "var ServeIfAsked = sampler.ServeIfAsked")}
	if err := s.AddModule("bridge", bridgeModule, bridge); err != nil {
		return "", err
	}
	adapters, err := e.saveAdapters(i)
	if err != nil {
		return "", err
	}
	f := s.workerMain([]part{adapters}, "", false)
	f.Line("func init() { %s(%s, %s) }", f.Qualify(samplerBridge, "ServeIfAsked"), f.Qualify(adapters.importPath, "Codecs"), f.Qualify(adapters.importPath, "Types"))
	return s.program(ctx, "verifier", f)
}

// judge gives the package what each of its rows showed, unless one of them cannot be trusted with the type.
func (e *emission) judge(ctx context.Context, p *emit.Package, i int, program string, verdicts map[string]worker.Verdict) error {
	s := e.subjects[i]
	var outcomes []emit.Outcome
	for _, row := range p.Rows {
		verdict := verdicts[row]
		if !verdict.Status.Timed() {
			return emit.Refusalf("%s is %s on %s (%s): %s", row, verdict.Status, s.name, s.request.Description, verdict.Note)
		}
		made, err := e.sample(ctx, s, program, sampler.Request{Row: row})
		if err != nil {
			made.WhyNone = err.Error()
		}
		if len(made.Made) == 0 {
			return emit.Refusalf("%s gave no made-up message of %s that reads back, so later changes could not be checked: %s", row, s.name, made.WhyNone)
		}
		o := emit.Outcome{Row: row, Verdict: verdict, Declaration: made.Declaration, Made: made.Made}
		if earlier := p.Messages(i, row); len(earlier) > 0 {
			read, err := e.sample(ctx, s, program, sampler.Request{Row: row, Messages: earlier})
			if err != nil {
				read.Faults = slices.Repeat([]string{err.Error()}, len(earlier))
			}
			o.Faults = read.Faults
		}
		outcomes = append(outcomes, o)
	}
	p.Keep(i, outcomes)
	return nil
}

func (e *emission) sample(ctx context.Context, s *subject, program string, request sampler.Request) (reply sampler.Reply, err error) {
	request.MemoryLimit, request.ReplyFile = e.settings.MemoryLimit, filepath.Join(s.RunDir(), "samples.json")
	input, err := json.Marshal(request)
	if err != nil {
		return reply, err
	}
	limit := e.settings.Timeout + startUp
	ctx, cancel := runner.WithTimeout(ctx, limit, context.DeadlineExceeded)
	defer cancel()
	var output transcript
	cmd := subprocess.Command(ctx, s.source.Dir, nil, program, sampler.Argument)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = bytes.NewReader(input), &output, &output
	if err := cmd.Run(); ctx.Err() != nil {
		return reply, fmt.Errorf("the library did not return within %v", limit)
	} else if err != nil {
		return reply, fmt.Errorf("the library ended the program (%w): %s", err, subprocess.Brief(output.String()))
	}
	data, err := os.ReadFile(request.ReplyFile)
	if err != nil {
		return reply, err
	}
	err = json.Unmarshal(data, &reply)
	return reply, err
}
