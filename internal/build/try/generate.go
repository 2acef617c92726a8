package try

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/serbench/serbench/internal/build/fileset"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/build/subprocess"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/results"
)

const (
	generatedFolder = trialFolder + "/generated"

	// generatorTimeout allows for downloading and building the generator on a slow machine.
	generatorTimeout = 10 * time.Minute
)

// generate returns a part for each back end. One that fails costs only its own rows.
func (s *subject) generate(ctx context.Context, backends []gen.Backend, r Request) ([]part, error) {
	inputs, err := s.inputsKey()
	if err := cmp.Or(err, s.Expose(s.Packages, s.Hidden(s.root.Type))); err != nil {
		return nil, err
	}
	return s.workshop(r).generate(ctx, backends, order{[]gen.Root{s.root}, inputs, whyTooLarge(s.root.Type)})
}

// An order says what to generate code for.
type order struct {
	roots   []gen.Root
	inputs  string // a key of all that a generator reads, or ""
	refusal string // why no generator is to run, or ""
}

func (w workshop) generatedPath() string { return w.importer + "/generated" }

func (w workshop) generate(ctx context.Context, backends []gen.Backend, o order) ([]part, error) {
	parts := make([]part, len(backends))
	var started atomic.Int32
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU() + 1) // each spends a while waiting for files
	for i, backend := range backends {
		p := &parts[i]
		*p = part{importPath: w.generatedPath() + "/" + backend.Name, variants: backend.Variants(), stamp: stampOf(backend, o.inputs)}
		if o.refusal != "" {
			p.block = skipped(o.refusal)
			continue
		}
		group.Go(func() error {
			p.block = w.blockFor(w.runBackend(ctx, backend, o.roots, p.stamp, func() {
				w.progress("generating", backend.Name, 0.2+0.35*float64(started.Add(1)-1)/float64(len(backends)))
			}))
			return ctx.Err()
		})
	}
	return parts, group.Wait()
}

func skipped(note string) runner.Block { return runner.Block{Status: results.Skipped, Note: note} }

// blockFor words the failure of a back end. It is zero for nil.
func (w workshop) blockFor(err error) runner.Block {
	if err == nil {
		return runner.Block{}
	}
	if _, missing := errors.AsType[*gen.MissingProgramError](err); missing {
		return skipped(err.Error())
	}
	if w.unnameable != "" {
		return skipped(w.unnameable)
	}
	return runner.Block{Status: results.Failed, Note: generatorFault + subprocess.Brief(w.Shorten(err.Error()))}
}

// unnameable returns the reason why generated code may be unable to spell the type, or "".
func (s *subject) unnameable() string {
	for path, t := range s.root.Type.All() {
		if reason := s.WhyUnnameable(t); reason != "" {
			return fmt.Sprintf("%s: generated code cannot name the type, since %s; give the field a type that it can", cmp.Or(path, t.Display), reason)
		}
	}
	return ""
}

// inputsKey covers all that a generator reads, but for its native compiler. It is empty if that cannot be told.
func (s *subject) inputsKey() (string, error) {
	tools := s.ToolsKey()
	model, err := s.root.Type.Encode()
	if err != nil || tools == "" {
		return "", err
	}
	// The loader's build ID follows the user's source, its dependencies, the toolchain and the flags.
	loader, err := os.ReadFile(s.loader)
	return fileset.Digest(tools, string(model), peekPath(s.root), string(loader)), err
}

// A stamp is a file of the workspace that says from which inputs a back end wrote code that compiles.
type stamp struct{ file, inputs string }

func stampOf(backend gen.Backend, inputs string) stamp {
	for _, program := range backend.Programs {
		path, _ := exec.LookPath(program.Name) // the back end reports one that is missing
		if info, err := os.Stat(path); err == nil && inputs != "" {
			inputs += fmt.Sprintln(path, info.Size(), info.ModTime().UnixNano())
		}
	}
	return stamp{"stamps/" + backend.Name, inputs}
}

// runBackend does nothing if the back end's code is current.
func (w workshop) runBackend(ctx context.Context, backend gen.Backend, roots []gen.Root, stamp stamp, starting func()) error {
	if old, _ := os.ReadFile(w.Path(stamp.file)); stamp.inputs != "" && string(old) == stamp.inputs {
		return nil
	}
	if err := cmp.Or(ctx.Err(), os.RemoveAll(w.Path(stamp.file))); err != nil {
		return err
	}
	starting()
	target := gen.Target{Dir: w.Path(generatedFolder), ImportPath: w.generatedPath(), Env: w.Env}
	return runGenerator(ctx, func(ctx context.Context) error { return backend.Run(ctx, target, roots) })
}

// runGenerator makes an error of a hang or a panic.
func runGenerator(ctx context.Context, generate func(context.Context) error) (err error) {
	ctx, cancel := runner.WithTimeout(ctx, generatorTimeout, fmt.Errorf("it did not end within %v", generatorTimeout))
	defer cancel()
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	if err := generate(ctx); err != nil {
		return cmp.Or(context.Cause(ctx), err)
	}
	return nil
}
