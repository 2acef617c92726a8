package try

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
)

const (
	generatedFolder = trialFolder + "/generated"

	// generatorTimeout allows for downloading and building the generator on a slow machine.
	generatorTimeout = 10 * time.Minute
)

func (w *workspace) generatedPath() string { return w.trialModule + "/generated" }

// neededBackends returns those that provide a variant of the rows.
func (b *build) neededBackends() []gen.Backend {
	variants := b.variants()
	return slices.DeleteFunc(slices.Clone(b.Backends), func(backend gen.Backend) bool {
		return !slices.ContainsFunc(backend.Variants(), func(v string) bool { return variants[v] })
	})
}

// generate runs the back ends. One that fails costs only its own rows.
func (b *build) generate(ctx context.Context) error {
	if err := b.exposeModel(); err != nil {
		return err
	}
	inputs, err := b.inputsKey()
	if err != nil {
		return err
	}
	backends := b.neededBackends()
	faults := make([]error, len(backends))
	err = unlessCancelled(ctx, func() error { // a generator's children may outlive it for a moment
		var group errgroup.Group
		var mutex sync.Mutex
		group.SetLimit(runtime.NumCPU() + 1) // each spends a while waiting for files
		started := 0.0
		for i, backend := range backends {
			group.Go(func() error {
				faults[i] = b.runBackend(ctx, backend, inputs, func() {
					mutex.Lock()
					defer mutex.Unlock()
					b.step("generating", backend.Name, 0.2+0.35*started/float64(len(backends)))
					started++
				})
				return nil
			})
		}
		return group.Wait()
	})
	if err != nil {
		return err
	}
	for i, backend := range backends {
		b.settle(backend, faults[i])
	}
	return nil
}

func (b *build) settle(backend gen.Backend, fault error) {
	_, missing := errors.AsType[*gen.MissingProgramError](fault)
	switch {
	case fault == nil:
		b.generated = append(b.generated, backend)
	case missing:
		b.block(backend.Variants(), results.Skipped, fault.Error())
	case b.unnameable != "":
		b.block(backend.Variants(), results.Skipped, b.unnameable)
	default:
		b.block(backend.Variants(), results.Failed, "the generator failed: "+brief(b.shorten(fault.Error())))
	}
}

// exposeModel lets generated code name the types within the model, as far as it can.
func (b *build) exposeModel() error {
	var refs []ref
	for path, t := range b.root.Type.All() {
		refs = append(refs, refsOf(t)...)
		if reason := b.whyUnnameable(t); reason != "" && b.unnameable == "" {
			b.unnameable = fmt.Sprintf("%s: generated code cannot name the type, since %s; give the field a type that it can", cmp.Or(path, t.Display), reason)
		}
		refs = append(refs, omittedRefs(t)...)
	}
	return b.expose(refs)
}

// omittedRefs returns the names that an anonymous struct spells in fields that are not carried.
func omittedRefs(t *schema.Type) (refs []ref) {
	for _, f := range t.Omitted {
		if f.Type != nil {
			for _, inner := range f.Type.All() {
				refs = append(refs, refsOf(inner)...)
			}
		}
	}
	return refs
}

// runBackend does nothing if the back end's last run had the same inputs and its output is intact.
func (b *build) runBackend(ctx context.Context, backend gen.Backend, inputs string, starting func()) error {
	stampFile := "stamps/" + backend.Name
	stamp := func() string {
		output, err := b.readGenerated(backend)
		return digest(inputs, programsKey(backend), output.hash(), fmt.Sprint(err))
	}
	if old, err := os.ReadFile(b.path(stampFile)); err == nil && inputs != "" && string(old) == stamp() {
		return nil
	}
	if err := cmp.Or(ctx.Err(), os.RemoveAll(b.path(stampFile))); err != nil {
		return err
	}
	starting()
	target := gen.Target{Dir: b.path(generatedFolder), ImportPath: b.generatedPath(), Env: b.env}
	ctx, cancel := context.WithTimeoutCause(ctx, generatorTimeout, fmt.Errorf("it did not end within %v", generatorTimeout))
	defer cancel()
	if err := contain(func() error { return backend.Run(ctx, target, []gen.Root{b.root}) }); err != nil {
		return cmp.Or(context.Cause(ctx), err)
	}
	return fileSet{stampFile: []byte(stamp())}.write(b.dir)
}

func (w *workspace) readGenerated(backend gen.Backend) (fileSet, error) {
	return readTree(os.DirFS(w.path(generatedFolder)), backend.Name)
}

// contain turns a panic into an error: some generators are libraries that run in this process.
func contain(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	return work()
}
