package gen

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/serbench/serbench/internal/source/schema"
)

// InPlace runs a generator that adds methods as its user would: on their own package, not on a twin.
type InPlace struct {
	Method string // one that it adds; a type that has it already is left alone
	Tag    string // the key of the struct tags that it reads

	// Generate returns the file that the generator adds to a package, or nil.
	// It works in the job's folder, and the job has no Layout.
	Generate func(*Job, UserPackage) ([]byte, error)

	// Remedies, if set, returns the documented directives and flags that the package's types call for.
	Remedies func(UserPackage) []string
}

// A UserPackage declares some of the types within Root.
type UserPackage struct {
	ImportPath, Name string
	Files            map[string][]byte
	Root             *schema.Type

	Wanted, Others []string                // its types that need the methods, and the rest
	Foreign        func(*schema.Type) bool // the user cannot add methods to it
	Remedies       []string                // those to apply
}

// ErrRefused marks a generator's own verdict on a type.
var ErrRefused = errors.New("the generator refuses it")

// Refusal marks the error of a generator that ran, and ended by itself.
func Refusal(err error) error {
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.Exited() {
		_, complaint, _ := strings.Cut(err.Error(), exit.Error()+": ")
		return fmt.Errorf("%w: %s", ErrRefused, complaint)
	}
	return err
}

// Launch runs a program of ours that starts a generator, and returns what it prints.
func (j *Job) Launch(main *File) ([]byte, error) {
	const executable = "launcher.exe" // Windows wants the extension, and no other system minds it
	if err := j.Save(WirePackage+"/main.go", main); err != nil {
		return nil, err
	}
	if _, err := j.Exec(nil, "go", "build", "-ldflags=-s -w", "-o", executable); err != nil {
		return nil, err
	}
	output, err := j.Exec(nil, filepath.Join(j.Dir, WirePackage, executable))
	return output, Refusal(err)
}

// RunInPlace returns the file that the generator adds to p. It uses target.Dir meanwhile.
func (b Backend) RunInPlace(ctx context.Context, target Target, p UserPackage) ([]byte, error) {
	defer os.RemoveAll(target.Dir)
	return b.InPlace.Generate(&Job{Name: b.Name, Dir: target.Dir, ImportPath: target.ImportPath, ctx: ctx, env: target.Env}, p)
}

const inPlaceCodecs = `var Codecs = []codec.Generated{{Variant: %q, Type: reflect.TypeFor[%s](), New: newCodec}}

func newCodec() codec.Codec {
	%s
	return codec.Codec{
		Encode: func(buf []byte, v any) ([]byte, error) {
			m := v.(*%[2]s)
			%[4]s
		},
		Decode: func(data []byte, v any) error {
			m := v.(*%[2]s)
			%[5]s
			return err
		},
	}
}`

// InPlaceCodecs returns a package that makes the first adapter's calls on root itself.
func (b Backend) InPlaceCodecs(root *schema.Type) *File {
	f, a := NewFile("inplace"), b.Adapters[0]
	f.Import("github.com/serbench/serbench/codec")
	f.Import(b.Imports...)
	f.Line(inPlaceCodecs, a.Variant, f.Type(root), a.Setup, a.Encode, a.Decode)
	return f
}
