// Package emit copies generated code into the user's tree, and never overwrites a file of theirs.
package emit

import (
	"bytes"
	"cmp"
	"fmt"
	"go/format"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/serbench/serbench/internal/build/fileset"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/build/workspace"
	"github.com/serbench/serbench/internal/source"
	"github.com/serbench/serbench/internal/source/infer"
	"github.com/serbench/serbench/internal/source/project"
)

const (
	readmeFile  = "README.md"
	codecFolder = "codec"
)

// Code is what was generated for one type.
type Code struct {
	Backends []gen.Backend // each has a folder of its name in Generated
	Inferred []byte        // the type's declaration, if it is not the user's

	TypeName   string
	Home       *project.Package // of the type
	Generated  fs.FS
	ImportPath string // of Generated
	Sources    fs.FS  // this project's module
}

func (c Code) folders() (names []string) {
	for _, backend := range c.Backends {
		names = append(names, backend.Name)
	}
	return names
}

// entries are the files and folders at the top of what is written.
func (c Code) entries() []string {
	if c.Inferred != nil {
		return append(c.folders(), readmeFile, codecFolder, infer.Package)
	}
	return append(c.folders(), readmeFile, codecFolder)
}

// Check refuses a folder, if one is named, where the user's files are in the way. It needs only Backends and Inferred.
func Check(dir string, c Code) (err error) {
	if dir != "" {
		_, _, err = replaceable(dir, c.entries())
	}
	return explain(dir, err)
}

func explain(dir string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("--emit %s: %w; name a new folder that you may write to", dir, err)
}

// Write copies the code to dir, with import paths for where it lands, and says what it wrote.
func Write(dir string, c Code) (note string, err error) {
	c.Backends = slices.DeleteFunc(slices.Clone(c.Backends), func(b gen.Backend) bool {
		files, _ := fs.ReadDir(c.Generated, b.Name)
		return len(files) <= 1 // where the library cannot express the type, there is only the file that says so
	})
	written := c.folders()
	files, errGenerated := fileset.Read(c.Generated, written...)
	codec, errCodec := fileset.Read(c.Sources, codecFolder)
	absolute, err := filepath.Abs(dir)
	if err := cmp.Or(errGenerated, errCodec, err); err != nil {
		return "", err
	}
	maps.Copy(files, codec)
	if c.Inferred != nil {
		files[infer.Package+"/"+source.InferredFile], written = c.Inferred, append(written, "the inferred type")
	}
	if written == nil {
		return "wrote to " + dir + ": nothing, since none of these rows has generated code", nil
	}
	importPath, inModule := importPathOf(absolute)
	for name, text := range files {
		files[name] = c.relocate(name, text, importPath)
	}
	files[readmeFile] = c.readme(files, importPath, inModule)
	return "wrote to " + dir + ": " + strings.Join(written, ", "), explain(dir, replace(dir, files, c.entries()))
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
func (c Code) relocate(name string, text []byte, importPath string) []byte {
	if !strings.HasSuffix(name, ".go") {
		return []byte(strings.ReplaceAll(string(text), c.ImportPath, importPath))
	}
	file, err := parser.ParseFile(token.NewFileSet(), name, text, parser.ImportsOnly)
	if err != nil {
		return text // it is not part of what compiled
	}
	moves := strings.NewReplacer(`"`+c.ImportPath, `"`+importPath, `"`+workspace.OurModule+"/"+codecFolder, `"`+importPath+"/"+codecFolder,
		`"`+source.InferredPath+`"`, `"`+importPath+"/"+infer.Package+`"`)
	for _, spec := range slices.Backward(file.Imports) {
		start, end := spec.Path.Pos()-file.FileStart, spec.Path.End()-file.FileStart
		text = slices.Concat(text[:start], []byte(moves.Replace(spec.Path.Value)), text[end:])
	}
	if bytes.Contains(text, []byte(`"`+workspace.OurModule+"/serializer/")) {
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

func (c Code) readme(files fileset.Set, importPath string, inModule bool) []byte {
	text := fmt.Appendf(nil, readmeText, "`"+c.TypeName+"`", strings.Join(c.folders(), ", "))
	if !inModule {
		text = fmt.Appendf(text, "\nThis folder is in no module. When you move it into yours, replace %s with its import path.\n", importPath)
	} else if !project.MayImport(importPath, c.Home.ImportPath) {
		text = fmt.Appendf(text, "\nThe type's package is internal, so move this folder below %s.\n", project.InternalRoot(c.Home.ImportPath))
	}
	if c.Inferred != nil {
		text = fmt.Appendf(text, "\nThe type that was inferred from the sample is in %s/.\n", infer.Package)
	}
	if c.Home.Name == "main" {
		text = append(text, "\nThe type is in package main, which cannot be imported. Move it to a package of its own, and emit again.\n"...)
	}
	prefix := strings.TrimSuffix(gen.Alias("x"), "x")
	if slices.ContainsFunc(slices.Collect(maps.Values(files)), func(file []byte) bool { return bytes.Contains(file, []byte(prefix)) }) {
		text = fmt.Appendf(text, "\nNames that start with %s stand for unexported types of yours. Export those, and emit again.\n", prefix)
	}
	return text
}
