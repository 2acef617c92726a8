package gen

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"text/template"

	"github.com/serbench/serbench/internal/build/subprocess"
)

// WirePackage is the name, and the folder within a job's, of the package
// that the library's own generator writes.
const WirePackage = "wire"

// A Job is one run of a back end. File names are relative to Dir.
type Job struct {
	*Layout
	Name       string
	Dir        string
	ImportPath string

	Namespace, Variant string // see [Target]

	ctx      context.Context
	env      []string
	compiler string // the native programs and their versions
	converts bool   // the adapters work on wire types
}

// WirePath returns the import path of the wire package.
func (j *Job) WirePath() string { return j.ImportPath + "/" + WirePackage }

// WriteFile writes a file, and makes its folder.
func (j *Job) WriteFile(name string, data []byte) error {
	path := filepath.Join(j.Dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o666)
}

// WriteTemplate writes a schema from a template whose dot is the job.
// Beside funcs, it may call "snake" and "lowerCamel".
func (j *Job) WriteTemplate(name, text string, funcs template.FuncMap) error {
	data, err := execute(text, j, funcs)
	if err != nil {
		return err
	}
	return j.WriteFile(name, []byte(data))
}

func execute(text string, dot any, funcs template.FuncMap) (string, error) {
	t, err := template.New("").Funcs(template.FuncMap{"snake": Snake, "lowerCamel": LowerCamel}).Funcs(funcs).Parse(text)
	if err != nil {
		return "", err
	}
	var out strings.Builder
	err = t.Execute(&out, dot)
	return out.String(), err
}

// Tool runs one of the module's Go tools in the wire folder.
func (j *Job) Tool(name string, args ...string) error {
	path, err := j.ToolPath(name)
	if err == nil {
		_, err = j.Exec(nil, path, args...)
	}
	return err
}

// ToolPath builds one of the module's Go tools and returns its executable.
func (j *Job) ToolPath(name string) (string, error) {
	path, err := j.Exec(nil, "go", "tool", "-n", name)
	return strings.TrimSpace(string(path)), err
}

// ModuleDir returns the folder of a module that has been downloaded, as [Job.ToolPath] does for its tool's.
func (j *Job) ModuleDir(module string) (string, error) {
	dir, err := j.Exec(nil, "go", "list", "-m", "-f", "{{.Dir}}", module)
	return strings.TrimSpace(string(dir)), err
}

// Exec runs a program in the wire folder and returns its standard output.
func (j *Job) Exec(stdin []byte, program string, args ...string) ([]byte, error) {
	var stdout, stderr bytes.Buffer
	cmd := subprocess.Command(j.ctx, filepath.Join(j.Dir, WirePackage), j.env, program, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = bytes.NewReader(stdin), &stdout, &stderr
	if err := cmd.Run(); err != nil && !errors.Is(err, exec.ErrWaitDelay) {
		if stderr.Len() == 0 {
			stderr = stdout
		}
		return nil, fmt.Errorf("%s: %w: %s", filepath.Base(program), err, bytes.TrimSpace(stderr.Bytes()))
	}
	return stdout.Bytes(), nil
}
