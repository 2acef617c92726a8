package try

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/serbench/serbench/internal/build/fileset"
	"github.com/serbench/serbench/internal/build/workspace"
	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source"
	"github.com/serbench/serbench/internal/source/capture"
	"github.com/serbench/serbench/internal/source/gotype"
	"github.com/serbench/serbench/serializer"
)

// scratch holds one cache and one module for all tests, so that each package compiles once.
var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "serbench try's test"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	// Modules in here build with the checkout, which go test has just compiled, and not with a new copy of it.
	checkout, err := filepath.Abs("../../..")
	if err == nil {
		err = os.WriteFile(filepath.Join(scratch, "go.work"), fmt.Appendf(nil, "go 1.26.0\nuse %q\n", checkout), 0o600)
	}
	if err != nil {
		panic(err)
	}
	m.Run()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func contains(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("want %q in:\n%s", want, text)
		}
	}
}

func writeArchive(t *testing.T, dir, text string) string {
	t.Helper()
	files := fileset.Set{}
	for _, file := range txtar.Parse([]byte(text)).Files {
		files[file.Name] = file.Data
	}
	must(t, files.Write(dir))
	return dir
}

func treeHash(t *testing.T, dir string) string {
	t.Helper()
	files, err := fileset.Read(os.DirFS(dir), ".")
	must(t, err)
	return files.Hash()
}

// untouched fails the test if it changes anything in dir.
func untouched(t *testing.T, dir string) string {
	t.Helper()
	before := treeHash(t, dir)
	t.Cleanup(func() {
		if treeHash(t, dir) != before {
			t.Errorf("%s has changed", dir)
		}
	})
	return dir
}

func writeShop(t *testing.T, dir string) string {
	t.Helper()
	text, err := os.ReadFile("testdata/shop.txtar")
	must(t, err)
	return writeArchive(t, dir, string(text))
}

func shop(t *testing.T) string {
	t.Helper()
	return untouched(t, writeShop(t, filepath.Join(scratch, "shop")))
}

// A setUp is a request with its builder.
type setUp struct {
	Builder
	Request
	codec string // as --codec takes it
}

// request is for the base rows of some serializers.
func request(t *testing.T, dir, target string, serializers ...string) setUp {
	t.Helper()
	if testing.Short() {
		t.Skip("runs the compiler")
	}
	rows, err := catalog.Filter{Serializers: serializers}.Select(catalog.Rows(serializer.All()))
	must(t, err)
	settings := runner.DefaultSettings()
	settings.Time, settings.Batches, settings.Ballast, settings.Timeout = time.Microsecond, 1, 0, time.Minute
	s := setUp{
		Builder{serializer.All(), serializer.Backends(), serializer.Recipes(), workspace.Cache{Dir: filepath.Join(scratch, "cache"), Sources: os.DirFS("../../..")}},
		Request{Source: &source.Source{Dir: dir}, Plan: runner.Plan{Rows: rows, Settings: settings}, Progress: func(string, string, float64) {}},
		"",
	}
	s.Source.Target.Text = target
	return s
}

func (s setUp) prepare(t *testing.T) (trial Trial, err error) {
	if s.Source.Target, err = gotype.Parse(s.Source.Target.Text, s.Source.Target.Func); err != nil {
		return trial, err
	}
	if s.Source.Target, err = s.Source.Target.WithCodec(s.codec); err != nil {
		return trial, err
	}
	s.Plan.Serializers = catalog.Serializers(s.Serializers, s.Plan.Rows)
	return s.Prepare(t.Context(), s.Request)
}

func dataFile(dir, name string) *source.Data {
	data, err := source.Request{}.OpenData(filepath.Join(dir, name))
	if err != nil {
		panic(err)
	}
	if len(data.Files) == 1 {
		data.Name, data.Files[0].Name = name, results.Phrasef("%s", name)
	}
	return data
}

func record(text string) *source.Data {
	return &source.Data{Name: "a record", Read: func(source.Expectation) ([]capture.Record, []string, error) {
		return []capture.Record{{Name: results.Phrasef("a record, line 1"), Data: []byte(text)}}, nil, nil
	}}
}

// An outcome is a trial that has been measured and closed.
type outcome struct {
	Trial
	file *results.File
}

func measure(t *testing.T, s setUp) outcome {
	t.Helper()
	trial, err := s.prepare(t)
	must(t, err)
	defer trial.Close()
	file, err := runner.Run(t.Context(), trial.Plan, nil)
	must(t, err)
	return outcome{trial, file.WithValues()}
}

// path returns that of a file in the workspace.
func (o outcome) path(name string) string {
	return filepath.Join(o.Plan.Builds[0].Path, "..", "..", name)
}

// expect returns the row's first cell, which must have the status and those words in its note.
func (o outcome) expect(t *testing.T, row string, status results.Status, words ...string) results.Cell {
	t.Helper()
	for _, cell := range o.file.Cells {
		if cell.Row == row {
			if cell.Status != status {
				t.Errorf("%s is %s (%s), want %s", row, cell.Status, cell.Note, status)
			}
			contains(t, cell.Note, words...)
			return cell
		}
	}
	t.Fatalf("there is no row %s", row)
	return results.Cell{}
}

func refusal(t *testing.T, s setUp) string {
	t.Helper()
	trial, err := s.prepare(t)
	if err == nil {
		trial.Close()
		t.Fatalf("%s was not refused", s.Source.Target.Text)
	}
	return err.Error()
}
