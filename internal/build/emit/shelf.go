package emit

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/build/fileset"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source"
	"github.com/serbench/serbench/internal/source/infer"
	"github.com/serbench/serbench/internal/source/project"
)

const (
	readmeFile  = "README.md"
	codecFolder = "codec"
)

// A Shelf is the folder that "try --emit" writes for one type: a package for each back end, and what those share.
type Shelf struct {
	folder
	importPath, module string
	typeName           string
	inferred           []byte // the type's declaration, if it is not the user's
}

// CheckShelf refuses a folder, if one is named, for what can be told before anything is built.
func CheckShelf(dir string) error {
	if dir == "" {
		return nil
	}
	f, err := openFolder(dir)
	if err != nil {
		return err
	}
	if f.manifest[apiFile] != "" {
		return fmt.Errorf("%s is an emitted package; run go generate in it, or name another folder", dir)
	}
	readme, err := f.read(readmeFile)
	if readme != nil && f.manifest[readmeFile] == "" {
		return inTheWay(f.path(readmeFile))
	}
	return err
}

// OpenShelf reads the shelf at dir, which need not exist. It refuses that of another type.
func OpenShelf(dir, typeName string, inferred []byte) (*Shelf, error) {
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	s := &Shelf{typeName: typeName, inferred: inferred}
	s.importPath, s.module, _ = importPathOf(absolute)
	if s.folder, err = openFolder(absolute); err != nil {
		return nil, err
	}
	readme, err := s.read(readmeFile)
	title, _, _ := strings.Cut(string(readme), "\n")
	if earlier, ours := strings.CutPrefix(title, readmeTitle); ours && earlier != "`"+typeName+"`" {
		return nil, fmt.Errorf("%s has the code for %s; name another folder, or put both types in one package with serbench emit", dir, earlier)
	}
	return s, err
}

// Open returns the package of a back end.
func (s *Shelf) Open(backend gen.Backend) (*Package, error) {
	p, err := Open(s.path(backend.Name))
	if err != nil {
		return nil, err
	}
	p.ImportPath, p.Codecs, p.Backend = s.importPath+"/"+backend.Name, true, &backend
	if s.inferred != nil {
		p.inferred = s.importPath + "/" + infer.Package
	}
	// The first releases listed every package's files in the shelf's own manifest.
	for name, hash := range s.manifest {
		if within, ok := strings.CutPrefix(name, backend.Name+"/"); ok && p.manifest[within] == "" {
			p.manifest[within], p.unnumbered = hash, true
		}
	}
	return p, nil
}

// Plan adds the packages to a change, with what they share. Sources is this project's module, and home the type's package.
func (s *Shelf) Plan(c *Change, packages []*Package, sources fs.FS, home *project.Package) error {
	files, err := fileset.Read(sources, codecFolder)
	if err != nil {
		return err
	}
	if s.inferred != nil {
		files[infer.Package+"/"+source.InferredFile] = s.inferred
	}
	for _, p := range packages {
		if err := p.Plan(c); err != nil {
			return err
		}
	}
	// What the first releases wrote for other back ends stays, and stays listed.
	shared := folder{s.dir, map[string]string{}}
	for name, hash := range s.manifest {
		top, _, _ := strings.Cut(name, "/")
		if slices.Contains([]string{readmeFile, codecFolder, infer.Package}, top) {
			shared.manifest[name] = hash
		} else if !slices.ContainsFunc(packages, func(p *Package) bool { return p.Backend.Name == top }) {
			text, err := s.read(name)
			if err != nil {
				return err
			}
			if fileset.Digest(string(text)) == hash {
				files[name] = text
			}
		}
	}
	files[readmeFile] = s.readme(packages, home)
	return c.add(shared, nil, files)
}

const readmeTitle = "# Generated serializers for "

const readmeText = readmeTitle + `%s

serbench wrote one folder for each library. Keep the one that you adopt, and codec/.

| In a folder | What it holds |
|---|---|
| wire/ | The schema, and what the library's own generator made of it. |
| codecs.go | The very calls that were measured. Use Codecs[0].New(), whose type is in codec/. Any number of goroutines may share its result. |
| serbench.go | The go:generate line, and the rows that were verified. |
| serbench-numbers.json | The field numbers, which never move. Commit it. |
| The tests, and testdata/ | A round trip, and made-up messages from each emit, which must still read. |
| internal/current/ | What stops the build once the type has changed. |
| The other files | Converters between your type and the library's. |

Run "go mod tidy" to add the libraries. After changing the type, run "go generate" in the folder: it replaces only files that
serbench wrote and that you have not edited. For typed functions, in a package that needs no codec/, use "serbench emit".
`

func (s *Shelf) readme(packages []*Package, home *project.Package) []byte {
	text := fmt.Appendf(nil, readmeText, "`"+s.typeName+"`")
	if s.module == "" {
		text = fmt.Appendf(text, "\nThis folder is in no module. When you move it into yours, replace %s with its import path.\n", s.importPath)
	} else if !project.MayImport(s.importPath, home.ImportPath) {
		text = fmt.Appendf(text, "\nThe type's package is internal, so move this folder below %s.\n", project.InternalRoot(home.ImportPath))
	}
	if s.inferred != nil {
		text = fmt.Appendf(text, "\nThe type that was inferred from the sample is in %s/.\n", infer.Package)
	}
	if home.Name == "main" {
		text = append(text, "\nThe type is in package main, which cannot be imported. Move it to a package of its own, and emit again.\n"...)
	}
	prefix := strings.TrimSuffix(gen.Alias("x"), "x")
	hasAlias := func(file []byte) bool { return bytes.Contains(file, []byte(prefix)) }
	if slices.ContainsFunc(packages, func(p *Package) bool {
		return slices.ContainsFunc(slices.Collect(maps.Values(p.generated.files)), hasAlias)
	}) {
		text = fmt.Appendf(text, "\nNames that start with %s stand for unexported types of yours. Export those, and emit again.\n", prefix)
	}
	return text
}
