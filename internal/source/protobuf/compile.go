package protobuf

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bufbuild/protocompile"
	"github.com/bufbuild/protocompile/reporter"
	"google.golang.org/protobuf/reflect/protodesc"
	"google.golang.org/protobuf/reflect/protoreflect"
)

// ErrNoMessage is in the error for a name that a file's schema lacks.
var ErrNoMessage = errors.New("has no message")

// Compile reads a .proto file and what it imports. The message may be named in full, by the end
// of its name, or not at all if the file has one.
//
// Imports are sought in importPaths, and then in the file's own folder and in each above it, up to dir.
// Relative paths start at dir, which is empty for the current folder.
func Compile(dir, file string, importPaths []string, message string) (*Schema, error) {
	sources, err := newSources(dir, file, importPaths)
	if err != nil {
		return nil, err
	}
	compiler := protocompile.Compiler{Resolver: protocompile.WithStandardImports(sources), MaxParallelism: 1}
	compiled, err := compiler.Compile(context.Background(), sources.main)
	if err != nil {
		return nil, sources.explain(err)
	}
	if message, err = choose(compiled[0], file, message); err != nil {
		return nil, err
	}
	var files []*fileProto
	for _, fd := range withImports(compiled[0], nil) {
		files = append(files, protodesc.ToFileDescriptorProto(fd))
	}
	return newSchema(files, message)
}

func withImports(file protoreflect.FileDescriptor, found []protoreflect.FileDescriptor) []protoreflect.FileDescriptor {
	if slices.ContainsFunc(found, func(other protoreflect.FileDescriptor) bool { return other.Path() == file.Path() }) {
		return found
	}
	found = append(found, file)
	for i := range file.Imports().Len() {
		found = withImports(file.Imports().Get(i).FileDescriptor, found)
	}
	return found
}

// sources finds .proto files by the names that imports give them.
type sources struct {
	dir   string
	roots []string
	main  string            // the name of the file that the user gave
	paths map[string]string // of the files that were found, by name
}

func newSources(dir, file string, importPaths []string) (s *sources, err error) {
	s = &sources{}
	if s.dir, err = filepath.Abs(dir); err != nil {
		return nil, err
	}
	path := s.absolute(file)
	if _, err := os.Stat(path); err != nil {
		return nil, fmt.Errorf("cannot read %s: %w; name a .proto file", file, errors.Unwrap(err))
	}
	for _, root := range importPaths {
		if info, err := os.Stat(s.absolute(root)); err != nil || !info.IsDir() {
			return nil, fmt.Errorf("-I %s is not a folder; name the folder that the paths of imports start from", root)
		}
		s.roots = append(s.roots, s.absolute(root))
	}
	folder := filepath.Dir(path)
	s.roots = append(s.roots, folder)
	for folder != s.dir && within(s.dir, folder) != "" {
		folder = filepath.Dir(folder)
		s.roots = append(s.roots, folder)
	}
	holder := slices.IndexFunc(s.roots, func(root string) bool { return within(root, path) != "" })
	s.main = filepath.ToSlash(within(s.roots[holder], path))
	s.paths = map[string]string{s.main: path}
	return s, nil
}

func (s *sources) absolute(path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(s.dir, path)
}

// within returns path from folder, or "" if it lies outside.
func within(folder, path string) string {
	if relative, err := filepath.Rel(folder, path); err == nil && filepath.IsLocal(relative) {
		return relative
	}
	return ""
}

type missingImportError string

func (e missingImportError) Error() string {
	return fmt.Sprintf("cannot find the import %q", string(e))
}

var errUTF16 = errors.New("the file is in UTF-16, which protoc does not read either; save it as UTF-8")

// FindFileByPath implements [protocompile.Resolver].
func (s *sources) FindFileByPath(name string) (protocompile.SearchResult, error) {
	candidates := []string{s.paths[name]}
	for _, root := range s.roots {
		candidates = append(candidates, filepath.Join(root, filepath.FromSlash(name)))
	}
	for _, path := range candidates {
		text, err := os.ReadFile(path)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		s.paths[name] = path
		if bytes.HasPrefix(text, []byte{0xff, 0xfe}) || bytes.HasPrefix(text, []byte{0xfe, 0xff}) {
			err = errUTF16
		}
		return protocompile.SearchResult{Source: bytes.NewReader(text)}, err
	}
	return protocompile.SearchResult{}, missingImportError(name)
}

// explain gives a compiler's error its file as the user would name it, and a remedy.
func (s *sources) explain(err error) error {
	at, ok := errors.AsType[reporter.ErrorWithPos](err)
	if !ok {
		return fmt.Errorf("cannot compile %s: %w", s.main, err)
	}
	remedy := "mend the schema there"
	if _, missing := errors.AsType[missingImportError](err); missing {
		remedy = "add the folder that this path starts from with -I DIR"
	} else if strings.Contains(err.Error(), "edition value") {
		remedy = "serbench reads proto2, proto3 and edition 2023, so name the generated Go type"
	}
	position := at.GetPosition()
	path := cmp.Or(s.paths[position.Filename], position.Filename)
	return fmt.Errorf("%s:%d:%d: %w; %s", cmp.Or(within(s.dir, path), path), position.Line, position.Col, at.Unwrap(), remedy)
}

// choose returns the full name of the message that the user means.
func choose(file protoreflect.FileDescriptor, path, wanted string) (string, error) {
	own := messageNames(file.Messages())
	if wanted == "" {
		switch file.Messages().Len() {
		case 0:
			return "", fmt.Errorf("%s declares no message; name the file that does, or an imported message with --message", path)
		case 1:
			return own[0], nil
		}
		return "", fmt.Errorf("%s has several messages; choose one with --message: %s", path, strings.Join(own, ", "))
	}
	var all []string
	for _, fd := range withImports(file, nil) {
		all = append(all, messageNames(fd.Messages())...)
	}
	wanted = strings.TrimPrefix(wanted, ".")
	for _, name := range []string{wanted, string(file.Package()) + "." + wanted} {
		if slices.Contains(all, name) {
			return name, nil
		}
	}
	all = slices.DeleteFunc(all, func(name string) bool { return !strings.HasSuffix(name, "."+wanted) })
	switch len(all) {
	case 0:
		return "", fmt.Errorf("%s %w %s; choose one with --message: %s", path, ErrNoMessage, wanted, cmp.Or(strings.Join(own, ", "), "it declares none"))
	case 1:
		return all[0], nil
	}
	return "", fmt.Errorf("--message %s may be any of %s; write the one you mean", wanted, strings.Join(all, ", "))
}

func messageNames(messages protoreflect.MessageDescriptors) (names []string) {
	for i := range messages.Len() {
		if md := messages.Get(i); !md.IsMapEntry() {
			names = append(append(names, string(md.FullName())), messageNames(md.Messages())...)
		}
	}
	return names
}
