package try

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/build/gen"
)

const (
	ourModule = "github.com/serbench/serbench"

	// The trial module may import the user's internal packages, and the bridge module ours.
	bridgeModule = ourModule + "/serbenchtry"
	bridgeFolder = "bridge"
	trialFolder  = "trial"

	runFolder   = "run" // what lasts for one trial: the values, and temporary files
	overlayFile = "overlay.json"
)

// sourceRoots are the parts of this project that a workspace needs.
var sourceRoots = []string{"go.mod", "go.sum", "codec", "internal", "serializer", "workload"}

const bridgeSource = `// Package serbenchtry lends internal names to the programs of one workspace.
package serbenchtry

import "` + ourModule + `/internal/build/try/guest"

type (
	Source = guest.Source
	Suite  = guest.Suite
)

func Load(s Source) { guest.Load(s) }
func Serve(s Suite) { guest.Serve(s) }
`

// compressSource is a package apart, so that only a trial that compresses depends on those libraries.
const compressSource = `package compress

import "` + ourModule + `/internal/measure/compress"

var All = compress.All
`

// typedSource is a package apart, so that only a trial on a sample depends on its JSON parser.
const typedSource = `package typed

import "` + ourModule + `/internal/source/infer/typed"

var Load = typed.Load
`

// A workspace is a folder in which the user's code and ours build together.
type workspace struct {
	*lease
	project     *project // with this project's module among its own
	env         []string
	trialModule string
}

func (w *workspace) goCommand(ctx context.Context, args ...string) ([]byte, error) {
	return runGo(ctx, w.dir, w.env, args...)
}

// open finds the user's modules, and sets up a workspace that can list their packages.
func (b *build) open(ctx context.Context) (err error) {
	if b.subject, err = parseSubject(b.Target, b.Func); err != nil {
		return err
	}
	b.step("preparing", "a workspace for "+b.Target, 0)
	p, err := b.findProject(ctx)
	if err != nil {
		return err
	}
	sources, err := readTree(b.Sources, sourceRoots...)
	if err != nil {
		return err
	}
	l, err := acquire(ctx, b.Cache, digest(cmp.Or(p.GOMOD, p.GOWORK), b.Target), sources, func() {
		b.step("waiting", "for another try of "+b.Target, 0)
	})
	if err != nil {
		return fmt.Errorf("cannot use the cache: %w; make %s writable", err, b.Cache)
	}
	b.workspace, b.trial.lease = &workspace{lease: l, project: p}, l
	// Within this project's own checkout, the project has this module already.
	if err := p.use(l.sources); err != nil {
		return err
	}
	return errors.Join(b.setEnvironment(), b.writeOverlay(nil), fileSet{"go.work": p.workFile()}.write(l.dir))
}

// findProject looks from the target's folder, so that it need not be in the current module.
func (b *build) findProject(ctx context.Context) (*project, error) {
	if !isFolder(b.subject.target.pkg) {
		return findProject(ctx, b.Dir)
	}
	dir := absolute(b.Dir, b.subject.target.pkg)
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("there is no folder %s; write the package's folder, a dot and the type, as in ./internal/order.Order", b.subject.target.pkg)
	}
	p, err := findProject(ctx, dir)
	if err == nil && (p.GOMOD == "" || p.GOMOD == os.DevNull) {
		return nil, fmt.Errorf("%s is not in a Go module; run try inside yours, or make one with `go mod init`", dir)
	}
	return p, err
}

func (b *build) setEnvironment() error {
	flags, slowing, err := workspaceFlags(b.project.GOFLAGS)
	if err != nil {
		return err
	}
	if len(slowing) > 0 {
		b.warn("GOFLAGS has " + strings.Join(slowing, " ") + ", which changes the times; take it out to measure what you would ship")
	}
	temporary := b.path(runFolder + "/tmp") // a go command that is killed leaves its files behind
	b.env = slices.Concat(os.Environ(), []string{
		"GO111MODULE=on", "GOWORK=" + b.path("go.work"), "GOTMPDIR=" + temporary,
		"GOOS=" + b.project.GOHOSTOS, "GOARCH=" + b.project.GOHOSTARCH,
		"GOFLAGS=" + strings.Join(append(flags, "-buildvcs=false", quoteFlag("-overlay="+b.path(overlayFile))), " "),
	})
	return errors.Join(os.RemoveAll(b.path(runFolder)), os.MkdirAll(temporary, 0o700))
}

func quoteFlag(flag string) string {
	if strings.Contains(flag, "'") {
		return `"` + flag + `"`
	}
	return "'" + flag + "'"
}

// addModules completes the workspace, with the trial module below anchor.
func (w *workspace) addModules(anchor string) error {
	w.trialModule = anchor + "/serbenchtry"
	goMod := func(path string) []byte {
		return fmt.Appendf(nil, "module %q\n\ngo %s\n", path, w.project.goVersion())
	}
	return fileSet{
		"go.work":                              w.project.workFile("./"+bridgeFolder, "./"+trialFolder),
		bridgeFolder + "/go.mod":               goMod(bridgeModule),
		bridgeFolder + "/bridge.go":            []byte(bridgeSource),
		bridgeFolder + "/compress/compress.go": []byte(compressSource),
		bridgeFolder + "/typed/typed.go":       []byte(typedSource),
		trialFolder + "/go.mod":                goMod(w.trialModule),
	}.write(w.dir)
}

// save writes the one file of a package of the trial module, and returns its import path.
func (w *workspace) save(name string, f *gen.File) (string, error) {
	source, err := f.Source()
	if err != nil {
		return "", err
	}
	return w.trialModule + "/" + name, fileSet{name + "/" + name + ".go": source}.write(w.path(trialFolder))
}

// buildProgram returns the executable of a main package. It passes no flag that
// changes how packages compile, so the user's own build cache serves.
func (w *workspace) buildProgram(ctx context.Context, name string, f *gen.File) (string, error) {
	importPath, err := w.save(name, f)
	if err != nil {
		return "", err
	}
	executable := filepath.Join(w.dir, "bin", name)
	if w.project.GOHOSTOS == "windows" {
		executable += ".exe"
	}
	_, err = w.goCommand(ctx, "build", "-ldflags=-s -w", "-o", executable, importPath)
	return executable, err
}
