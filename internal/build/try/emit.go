package try

import (
	"bytes"
	"context"
	"fmt"
	"go/format"
	"go/parser"
	"go/token"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/infer"
)

const (
	readmeFile  = "README.md"
	codecFolder = "codec"
)

// checkEmit refuses, before any time is spent, a folder where the user's files are in the way.
func (b *build) checkEmit(context.Context) error {
	if b.Emit == "" {
		return nil
	}
	entries := b.fixedEntries()
	for _, backend := range b.neededBackends() {
		entries = append(entries, backend.Name)
	}
	_, err := replaceable(absolute(b.Dir, b.Emit), entries)
	return b.emitError(err)
}

// fixedEntries are what an emit writes beside the back ends' folders.
func (b *build) fixedEntries() []string {
	if b.Sample != nil {
		return []string{readmeFile, codecFolder, infer.Package}
	}
	return []string{readmeFile, codecFolder}
}

func (b *build) emitError(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("--emit %s: %w; name a new folder that you may write to", b.Emit, err)
}

// emit copies the generated code that compiled, with import paths for where it lands.
func (b *build) emit(context.Context) error {
	if b.Emit == "" {
		return nil
	}
	dir := absolute(b.Dir, b.Emit)
	files, err := readTree(b.Sources, codecFolder)
	if err != nil {
		return err
	}
	for _, backend := range b.generated {
		selected := func(row results.Row) bool { return slices.Contains(backend.Variants(), results.Variant(row.Name)) }
		if !slices.ContainsFunc(b.Rows, selected) {
			continue
		}
		own, err := b.readGenerated(backend)
		if err != nil {
			return err
		}
		// Where the library cannot express the type, there is only the file that says so.
		if _, blocked := b.trial.Blocked[backend.Variants()[0]]; !blocked && len(own) > 1 {
			maps.Copy(files, own)
			b.trial.Emitted = append(b.trial.Emitted, backend.Name)
		}
	}
	if b.Sample != nil {
		files[infer.Package+"/"+sampleFile] = b.Sample.Source
	} else if b.trial.Emitted == nil {
		return nil
	}
	importPath, inModule := importPathOf(dir)
	for name, text := range files {
		files[name] = b.relocate(name, text, importPath)
	}
	files[readmeFile] = b.readme(files, importPath, inModule)
	return b.emitError(replace(dir, files, append(b.fixedEntries(), b.trial.Emitted...)))
}

// importPathOf returns that of a folder, which need not exist. Outside a module, it is a stand-in.
func importPathOf(dir string) (importPath string, inModule bool) {
	for root, below := dir, ""; ; root, below = filepath.Dir(root), path.Join(filepath.Base(root), below) {
		if goMod, err := os.ReadFile(filepath.Join(root, "go.mod")); err == nil {
			return path.Join(modfile.ModulePath(goMod), below), true
		} else if root == filepath.Dir(root) {
			return "example.com/generated", false
		}
	}
}

// relocate changes only whole import paths in Go files: a descriptor there holds the path after its length.
func (b *build) relocate(name string, text []byte, importPath string) []byte {
	if !strings.HasSuffix(name, ".go") {
		return []byte(strings.ReplaceAll(string(text), b.generatedPath(), importPath))
	}
	file, err := parser.ParseFile(token.NewFileSet(), name, text, parser.ImportsOnly)
	if err != nil {
		return text // it is not part of what compiled
	}
	moves := strings.NewReplacer(`"`+b.generatedPath(), `"`+importPath, `"`+ourModule+"/"+codecFolder, `"`+importPath+"/"+codecFolder,
		`"`+sampleModule+`"`, `"`+importPath+"/"+infer.Package+`"`)
	for _, spec := range slices.Backward(file.Imports) {
		start, end := spec.Path.Pos()-file.FileStart, spec.Path.End()-file.FileStart
		text = slices.Concat(text[:start], []byte(moves.Replace(spec.Path.Value)), text[end:])
	}
	if bytes.Contains(text, []byte(`"`+ourModule+"/serializer/")) {
		text = append([]byte("//go:build ignore\n\n// This file imports serbench, so it is only to be read.\n\n"), text...)
	}
	if formatted, err := format.Source(text); err == nil {
		return formatted
	}
	return text
}

const readmeText = `# Generated serializers for %s

serbench wrote one folder for each library: %s. Keep the one that you adopt.

| In a folder | What it holds |
|---|---|
| wire/ | The schema, and what the library's own generator made of it. |
| codecs.go | The very calls that were measured. Copy them, or use Codecs[0].New(), whose type is in codec/. |
| The other files | Converters between your type and the library's. |

Run "go mod tidy" to add the libraries. After changing the type, run "serbench try --emit" again: it replaces
only files that it wrote and that you have not edited. Field numbers follow the order of declaration, so fix
them with serbench:"N" tags before you store any data.
`

func (b *build) readme(files fileSet, importPath string, inModule bool) []byte {
	text := fmt.Appendf(nil, readmeText, "`"+b.trial.Workload+"`", strings.Join(b.trial.Emitted, ", "))
	home := b.packages[b.subject.target.pkg]
	if !inModule {
		text = fmt.Appendf(text, "\nThis folder is in no module. When you move it into yours, replace %s with its import path.\n", importPath)
	} else if !mayImport(importPath, home.ImportPath) {
		text = fmt.Appendf(text, "\nThe type's package is internal, so move this folder below %s.\n", internalRoot(home.ImportPath))
	}
	if b.Sample != nil {
		text = fmt.Appendf(text, "\nThe type that was inferred from the sample is in %s/.\n", infer.Package)
	}
	if home.Name == "main" {
		text = append(text, "\nThe type is in package main, which cannot be imported. Move it to a package of its own, and emit again.\n"...)
	}
	prefix := strings.TrimSuffix(gen.Alias("x"), "x")
	if slices.ContainsFunc(slices.Collect(maps.Values(files)), func(file []byte) bool { return bytes.Contains(file, []byte(prefix)) }) {
		text = fmt.Appendf(text, "\nNames that start with %s stand for unexported types of yours. Export those, and emit again.\n", prefix)
	}
	return text
}
