// Package numbers keeps the field numbers of an emitted package, so that they never move.
//
// The [File] lies beside the code, and describes the types as they were last emitted.
// [File.Apply] numbers the model of today's types by it. That gives the next file, and
// says what changed. A format that goes by position has its fields in the order of these
// numbers if its schema allows that, and one that goes by name ignores them.
package numbers

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"go/token"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
)

// FileName is that of the file in an emitted package.
const FileName = "serbench-numbers.json"

// A File describes the types of one emitted package. The zero File is that of a new package.
type File struct {
	Path string `json:"-"` // within the tree that it was read from

	Rows    []string          `json:"rows"`
	Types   []Root            `json:"types"`
	Structs map[string]Struct `json:"structs"` // by [ID]

	// Cases has the types that interfaces hold, by [ID]. Their order numbers them.
	Cases []string `json:"cases,omitempty"`
}

// A Root is a type that the package has functions for.
type Root struct {
	Name   string `json:"name"`           // as in MarshalOrder
	Target string `json:"target"`         // as a command line has it, with whole import paths
	Func   string `json:"func,omitempty"` // gives the values that it is verified on
	Data   string `json:"data,omitempty"` // likewise; relative to the package
	Peek   string `json:"peek,omitempty"` // the field that the codecs of "try --emit" peek at
	ID     string `json:"id"`
	Shape
}

// A Struct has its fields in the order of their numbers.
type Struct struct {
	Fields   []Field `json:"fields"`
	Reserved []Field `json:"reserved,omitempty"`
}

// A Field is one that a struct has, or had.
type Field struct {
	Number int    `json:"number"`
	Name   string `json:"name"`
	JSON   string `json:"json,omitempty"` // the name in its json tag, by which it is known after a rename
	Shape
}

// Read reads the file of the package at dir. It returns nil if there is none.
func Read(tree fs.FS, dir string) (*File, error) {
	f := &File{Path: path.Join(dir, FileName)}
	data, err := fs.ReadFile(tree, f.Path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	if err = json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), f); err == nil {
		err = f.validate()
	}
	if err != nil {
		return nil, fmt.Errorf("%s is damaged: %w; mend it, or restore it from version control", f.Path, err)
	}
	return f, nil
}

// validate finds what a merge of two branches can leave.
func (f *File) validate() error {
	if len(f.Rows) == 0 || len(f.Types) == 0 {
		return errors.New("it names no row or no type")
	}
	var held []string
	for _, root := range f.Types {
		if !token.IsIdentifier(root.Name) {
			return fmt.Errorf("%q is not the name of a type", root.Name)
		}
		held = append(held, root.Structs...)
	}
	for id, s := range f.Structs {
		owners := map[int]string{}
		for _, field := range slices.Concat(s.Fields, s.Reserved) {
			if field.Number < 1 {
				return fmt.Errorf("%s.%s has no number", id, field.Name)
			}
			if other, taken := owners[field.Number]; taken {
				return fmt.Errorf("in %s, both %s and %s have the number %d", id, other, field.Name, field.Number)
			}
			owners[field.Number] = field.Name
		}
		for _, field := range s.Fields {
			held = append(held, field.Structs...)
		}
	}
	for _, id := range held {
		if _, ok := f.Structs[id]; !ok {
			return fmt.Errorf("it lacks the struct %s", id)
		}
	}
	return nil
}

var (
	fieldObject = regexp.MustCompile(`(?s)\{\n\t+"number".*?\n\t{4}\}`)
	lineBreak   = regexp.MustCompile(`(,?)\n\t+`)
)

// Encode returns the file's text, with one line for each field.
func (f *File) Encode() ([]byte, error) {
	data, err := json.MarshalIndent(f, "", "\t")
	return append(fieldObject.ReplaceAllFunc(data, func(field []byte) []byte {
		return lineBreak.ReplaceAll(field, []byte("$1 "))
	}), '\n'), err
}

// Find returns the file, anywhere in a module's tree, of the package that was emitted for
// a type and a row, or else for another row of that serializer. It returns nil if there is none.
func Find(tree fs.FS, t *schema.Type, row string) (*File, error) {
	var files []*File
	err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && holdsNoPackage(entry.Name()):
			return fs.SkipDir
		case entry.Name() != FileName:
			return nil
		}
		f, err := Read(tree, path.Dir(name))
		if f != nil && slices.ContainsFunc(f.Types, func(r Root) bool { return r.ID == ID(t) }) {
			files = append(files, f)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	for _, part := range []func(string) string{results.Variant, results.SerializerOf} {
		found := slices.DeleteFunc(slices.Clone(files), func(f *File) bool {
			return !slices.ContainsFunc(f.Rows, func(own string) bool { return part(own) == part(row) })
		})
		if len(found) > 1 {
			return nil, fmt.Errorf("both %s and %s number %s for %s; remove the package that you do not use", found[0].Path, found[1].Path, t.Display, row)
		} else if len(found) == 1 {
			return found[0], nil
		}
	}
	return nil, nil
}

func holdsNoPackage(folder string) bool {
	return strings.HasPrefix(folder, ".") || strings.HasPrefix(folder, "_") || slices.Contains([]string{"testdata", "vendor", "node_modules"}, folder)
}
