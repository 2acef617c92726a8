package try

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/build/subprocess"
	"github.com/serbench/serbench/internal/build/workspace"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/project"
)

// tryInPlace runs each generator whose twin is unlike the declared type on that type itself. What it finds
// goes into the workers' request, or blocks the row. The methods exist only in a worker of their own.
func (s *subject) tryInPlace(ctx context.Context, backends []gen.Backend, build runner.Build, r Request) error {
	backends = slices.DeleteFunc(backends, func(b gen.Backend) bool {
		return b.InPlace == nil || !build.Has(b.Variants()[0])
	})
	if root := s.root.Type; len(backends) == 0 || root.Name == "" || s.isForeign(root) {
		return nil // no user could add methods to such a type
	}
	packages, err := s.userPackages()
	if err != nil {
		return fmt.Errorf("reading the type's source: %w", err)
	}
	findings := make([]*finding, len(backends))
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU())
	for i, backend := range backends {
		t := inPlaceTrial{s, backend, backend.Variants()[0], packages, r.Plan}
		if !t.twinDiffers() {
			continue
		}
		group.Go(func() error {
			r.Progress("generating", backend.Name+" for the declared type", 0.9)
			found, err := t.run(ctx, build)
			if err != nil {
				found = finding{words: "not tried on the declared type, which is unlike the timed twin: " + subprocess.Brief(s.Shorten(err.Error()))}
			}
			findings[i] = &found
			return ctx.Err()
		})
	}
	if err := group.Wait(); err != nil || !slices.ContainsFunc(findings, func(f *finding) bool { return f != nil }) {
		return err
	}
	for i, found := range findings {
		if found == nil {
			continue
		}
		variant := backends[i].Variants()[0]
		declared := s.request.Declared[variant]
		declared.Twin = found.words
		s.request.Declared[variant] = declared
		if found.wrong {
			build.Blocked[variant] = runner.Block{Status: results.Wrong, Note: found.words}
		}
	}
	return s.request.Send(s.RunDir())
}

// An inPlaceTrial is one back end's generator on the user's packages.
type inPlaceTrial struct {
	*subject
	backend  gen.Backend
	variant  string
	packages []userPackage
	plan     runner.Plan
}

// run tries the type as it is declared and, if that fails, with the generator's remedies.
func (t inPlaceTrial) run(ctx context.Context, timed runner.Build) (finding, error) {
	ctx, cancel := runner.WithTimeout(ctx, generatorTimeout, fmt.Errorf("it did not end within %v", generatorTimeout))
	defer cancel()
	twin, err := t.verify(ctx, timed)
	if err != nil || !twin.Status.Timed() {
		return finding{}, cmp.Or(err, errors.New("the twin itself did not pass"))
	}
	var plain, remedied []gen.UserPackage
	var remedies []string
	for _, source := range t.packages {
		p := source.lacking(t.backend.InPlace.Method)
		if len(p.Wanted) == 0 {
			continue
		}
		plain = append(plain, p)
		if t.backend.InPlace.Remedies != nil {
			p.Remedies = t.backend.InPlace.Remedies(p)
		}
		remedied, remedies = append(remedied, p), append(remedies, p.Remedies...)
	}
	first, err := t.attempt(ctx, "plain", plain)
	if err != nil || first.fault == "" || len(remedies) == 0 {
		return t.conclude(twin, first), err
	}
	second, err := t.attempt(ctx, "remedied", remedied)
	slices.Sort(remedies)
	return t.concludeRemedied(twin, first, second, slices.Compact(remedies)), err
}

// addedCodeError matches the compiler's first complaint about what a generator wrote, or failed to write.
var addedCodeError = regexp.MustCompile(`(?:` + regexp.QuoteMeta(workspace.AddedFile) + `|-codecs\.go):\d+:\d+: ([^;\n]*)`)

// attempt returns an error only for what is no verdict on the generator.
func (t inPlaceTrial) attempt(ctx context.Context, name string, packages []gen.UserPackage) (a attempt, err error) {
	name = "inplace-" + t.backend.Name + "-" + name
	target := gen.Target{Dir: t.Path(trialFolder + "/" + name + "-job"), Env: t.Env}
	added := map[*project.Package][]byte{}
	for _, p := range packages {
		code, err := t.backend.RunInPlace(ctx, target, p)
		if errors.Is(err, gen.ErrRefused) {
			return attempt{fault: subprocess.Brief(t.Shorten(err.Error()))}, nil
		} else if err != nil {
			return a, err
		}
		if code != nil {
			added[t.Packages[p.ImportPath]], a.code = code, append(a.code, code...)
		}
	}
	codecs, err := t.save(name+"-codecs", t.backend.InPlaceCodecs(t.root.Type))
	if err != nil {
		return a, err
	}
	program, err := t.save(name, t.workerMain([]part{{importPath: codecs, stamp: stamp{file: name}}}, "", len(t.plan.Settings.Compress) > 0))
	if err != nil {
		return a, err
	}
	executable, err := t.LinkWith(ctx, program, added)
	if err != nil {
		if complaint := addedCodeError.FindStringSubmatch(err.Error()); complaint != nil {
			return attempt{fault: "the generated code does not compile: " + complaint[1]}, nil
		}
		return a, err
	}
	if a.verdict, err = t.verify(ctx, runner.Build{Path: executable}); err != nil || a.verdict.Status.Timed() {
		return a, err
	}
	if a.verdict.Status == results.Skipped {
		return a, errors.New(a.verdict.Remarks[0].Text)
	}
	a.fault = "the generated code fails (" + a.verdict.Remarks[0].Text + ")"
	if a.wrong() {
		a.fault = "the generated code changes a value and reports no error (" + a.verdict.Remarks[0].Text + ")"
	}
	return a, nil
}

func (t inPlaceTrial) verify(ctx context.Context, build runner.Build) (worker.Verdict, error) {
	row := results.Row{Name: t.variant, Serializer: results.SerializerOf(t.variant)}
	verdicts, err := runner.Verify(ctx, runner.Plan{
		Workloads: []string{t.name}, Rows: []results.Row{row}, Settings: t.plan.Settings, Builds: []runner.Build{build},
	})
	return verdicts[t.name][t.variant], err
}
