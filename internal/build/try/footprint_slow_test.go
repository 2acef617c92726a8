//go:build slow

package try

import (
	"debug/buildinfo"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/serbench/serbench/internal/build/fileset"
	"github.com/serbench/serbench/internal/build/subprocess"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
	"github.com/serbench/serbench/internal/source"
)

func footprintSources(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("testdata/footprint.txtar")
	must(t, err)
	return writeArchive(t, filepath.Join(scratch, "footprint"), string(text))
}

func withFootprints(t *testing.T, trial Trial, f *results.File) ranking.Table {
	t.Helper()
	must(t, trial.Footprints(t.Context(), f, func(string, string, float64) {}))
	return ranking.NewIndex(f).Tables[0]
}

func footprintsOf(t *testing.T, trial Trial) ranking.Table {
	t.Helper()
	defer trial.Close()
	f, err := runner.Run(t.Context(), trial.Plan, nil)
	must(t, err)
	return withFootprints(t, trial, f)
}

func figure(table ranking.Table, row string, op results.Op, metric string) ranking.Figure {
	return ranking.Read(results.MetricNamed(metric), table.Cell(row, op))
}

// A plainProgram is one that was written by hand.
type plainProgram struct {
	path    string
	size    float64
	modules []string
}

func buildPlainPrograms(t *testing.T, rows ...string) map[string]plainProgram {
	t.Helper()
	dir := filepath.Join(footprintSources(t), "plain")
	files, err := fileset.Read(os.DirFS("../../.."), "go.mod", "go.sum")
	must(t, err)
	_, requirements, _ := strings.Cut(string(files["go.mod"]), "\n")
	files["go.mod"] = []byte("module plain\n" + requirements)
	main, err := os.ReadFile(filepath.Join(dir, "main.txt"))
	must(t, err)
	for _, row := range rows {
		files["cmd/"+row+"/main.go"] = []byte(strings.ReplaceAll(string(main), "ROW", row))
	}
	must(t, files.Write(dir))
	for _, args := range [][]string{{"generate", "./msgp", "./protobuf"}, {"build", "-ldflags=-s -w", "-o", "bin/", "./cmd/..."}} {
		_, err := subprocess.Go(t.Context(), dir, append(os.Environ(), "GOWORK=off"), args...)
		must(t, err)
	}
	programs := map[string]plainProgram{}
	for _, row := range rows {
		p := plainProgram{path: filepath.Join(dir, "bin", row)}
		data, err := os.ReadFile(p.path)
		must(t, err)
		info, err := buildinfo.ReadFile(p.path)
		must(t, err)
		for _, m := range info.Deps {
			p.modules = append(p.modules, m.Path)
		}
		p.size = float64(len(data))
		programs[row] = p
	}
	return programs
}

// times returns the medians of the program's first encode, and of its whole life.
func (p plainProgram) times(t *testing.T) (encode, whole time.Duration) {
	var encodes, wholes []time.Duration
	for range 31 {
		start := time.Now()
		printed, err := exec.CommandContext(t.Context(), p.path).CombinedOutput()
		wholes = append(wholes, time.Since(start))
		must(t, err)
		ns, err := strconv.Atoi(string(printed))
		must(t, err)
		encodes = append(encodes, time.Duration(ns))
	}
	slices.Sort(encodes)
	slices.Sort(wholes)
	return encodes[15], wholes[15]
}

// With -v, this also prints the first calls side by side.
func TestSlowFootprintsAreThoseOfPlainPrograms(t *testing.T) {
	if _, err := exec.LookPath("protoc"); err != nil && os.Getenv("SERBENCH_NO_SKIP") == "" {
		t.Skip("needs protoc")
	}
	rows := []string{"json", "sonic", "msgp", "protobuf"}
	plain := buildPlainPrograms(t, append(rows, "empty")...)

	s := request(t, "", "", rows...)
	s.Plan.Settings.Batches = 8
	trial, err := s.PrepareBuiltIn(t.Context(), s.Plan, s.Progress)
	must(t, err)
	defer trial.Close()
	f := &results.File{Settings: s.Plan.Settings, Rows: s.Plan.Rows, Workloads: []results.Workload{{Name: "data"}}}
	for _, row := range rows {
		for _, op := range []results.Op{results.Encode, results.Decode} {
			f.Cells = append(f.Cells, results.Cell{Workload: "data", Row: row, Op: op, Status: results.OK})
		}
	}
	table := withFootprints(t, trial, f)

	_, emptyLife := plain["empty"].times(t)
	for _, row := range rows {
		found, size, want := table.Footprints[row], figure(table, row, results.Encode, results.BinaryBytes).Mean, plain[row].size-plain["empty"].size
		if found.Missing != "" || size < 0.9*want || size > 1.1*want || !slices.Equal(found.Modules, plain[row].modules) {
			t.Errorf("%s adds %.0f bytes and has %+v; by hand it adds %.0f and %v", row, size, found, want, plain[row].modules)
		}
		if (found.Unsafe == nil) != (row == "json") || found.Cgo != nil || row != "sonic" && len(found.Assembly)+len(found.Excludes) > 0 {
			t.Errorf("%s has %+v", row, found)
		}
		encode, life := plain[row].times(t)
		first := func(op results.Op) time.Duration {
			return time.Duration(figure(table, row, op, results.FirstCall).Mean)
		}
		t.Logf("%s: %.0f bytes, first encode %v, first decode %v; by hand: %.0f bytes, first encode %v without start-up, and a process that does both lives %v longer",
			row, size, first(results.Encode), first(results.Decode), want, encode, life-emptyLife)
	}
	// Its README names the two, and it has a file that stops a 32-bit build.
	if sonic := table.Footprints["sonic"]; !slices.Equal(sonic.Assembly, []string{"amd64", "arm64"}) || !slices.Equal(sonic.Excludes, []string{"386"}) {
		t.Errorf("sonic has %+v", sonic)
	}
}

func TestSlowTheFootprintOfYourCodec(t *testing.T) {
	dir := untouched(t, filepath.Join(footprintSources(t), "own"))
	measured := func(codec string) (ranking.Table, results.Footprint) {
		s := request(t, dir, ".Note", "json")
		s.codec = codec
		trial, err := s.prepare(t)
		must(t, err)
		table := footprintsOf(t, trial)
		return table, table.Footprints[results.Yours]
	}

	// The codec's package sleeps at its start, and so can take no less.
	table, found := measured("./codec.Encode,./codec.Decode")
	if first := figure(table, results.Yours, results.Decode, results.FirstCall); found.Missing != "" || first.Mean < 19e6 || found.Modules != nil || found.NeedsCgo {
		t.Errorf("got %+v, and a first decode of %v ns", found, first.Mean)
	}

	table, found = measured("./codec.Encode,./codec.Cold")
	contains(t, found.Missing, "came back wrong")
	if figure(table, results.Yours, results.Encode, results.FirstCall).Measured() || !figure(table, "json", results.Encode, results.FirstCall).Measured() {
		t.Error("a wrong first call must cost its own row the figure, and no other")
	}

	if _, err := exec.LookPath("gcc"); err != nil {
		t.Skip("needs gcc")
	}
	if _, found = measured("./native.Encode,./codec.Decode"); !found.NeedsCgo || !slices.Equal(found.Cgo, []string{"example.com/own"}) {
		t.Errorf("got %+v", found)
	}
}

func TestSlowFootprintsOnAProtobufSchema(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("../../source/protobuf/testdata")))
	trial, _ := prepareMessage(t, source.Request{Dir: dir, Target: "shop/v1/order.proto", Message: "shop.v1.Order"}, "protobuf", "protobuf+opaque", "easyproto", "json")
	table := footprintsOf(t, trial)
	const official = "google.golang.org/protobuf"
	for row, want := range map[string][]string{"protobuf": {official}, "protobuf+opaque": {official}, "easyproto": {"github.com/VictoriaMetrics/easyproto"}, "json": nil} {
		if found := table.Footprints[row]; !figure(table, row, results.Encode, results.FirstCall).Measured() || !slices.Equal(found.Modules, want) {
			t.Errorf("%s has %+v, want the modules %v", row, found, want)
		}
	}
}
