package try

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/serbench/serbench/internal/build/trial"
	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/jsonfile"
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
	files := fileSet{}
	for _, file := range txtar.Parse([]byte(text)).Files {
		files[file.Name] = file.Data
	}
	must(t, files.write(dir))
	return dir
}

func treeHash(t *testing.T, dir string) string {
	t.Helper()
	files, err := readTree(os.DirFS(dir), ".")
	must(t, err)
	return files.hash()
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

// options are for the base rows of some serializers.
func options(t *testing.T, dir, target string, serializers ...string) Options {
	t.Helper()
	if testing.Short() {
		t.Skip("runs the compiler")
	}
	rows, err := catalog.Filter{Serializers: serializers}.Select(catalog.Rows(serializer.All()))
	must(t, err)
	return Options{
		Dir: dir, Target: target, Seed: 1, Timeout: time.Minute,
		Rows: rows, Serializers: serializer.All(), Backends: serializer.Backends(),
		Sources: os.DirFS("../../.."), Cache: filepath.Join(scratch, "cache"), Progress: func(trial.Step) {},
	}
}

func dataFile(dir, name string) *Data {
	return &Data{name, func(whole bool) (*jsonfile.Sample, error) {
		return jsonfile.Read(filepath.Join(dir, name), jsonfile.Options{Whole: whole})
	}}
}

// An outcome is a trial that has been measured and closed.
type outcome struct {
	*Trial
	file *results.File
}

func measure(t *testing.T, opts Options) outcome {
	t.Helper()
	trial, err := Build(t.Context(), opts)
	must(t, err)
	defer trial.Close()
	settings := runner.DefaultSettings()
	settings.Time, settings.Batches, settings.Ballast, settings.Timeout = time.Microsecond, 1, 0, time.Minute
	file, err := runner.Run(t.Context(), runner.Plan{
		Worker: trial.Path, Workloads: []string{trial.Workload}, Blocked: trial.Blocked,
		Rows: opts.Rows, Serializers: catalog.Serializers(opts.Serializers, opts.Rows), Settings: settings,
	}, nil)
	must(t, err)
	return outcome{trial, file}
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

func refusal(t *testing.T, opts Options) string {
	t.Helper()
	trial, err := Build(t.Context(), opts)
	if err == nil {
		trial.Close()
		t.Fatalf("%s was not refused", opts.Target)
	}
	return err.Error()
}

func records(texts ...string) func(bool) (*jsonfile.Sample, error) {
	sample := &jsonfile.Sample{}
	for i, text := range texts {
		sample.Records = append(sample.Records, jsonfile.Record{JSON: []byte(text), Line: i + 1, Number: i + 1})
	}
	return func(bool) (*jsonfile.Sample, error) { return sample, nil }
}
