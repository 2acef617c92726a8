package runner

import (
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/serbench/serbench/internal/results"
)

func mustRun(t *testing.T, plan Plan) *results.File {
	t.Helper()
	file, err := Run(t.Context(), plan, nil)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestAStreamHasAFirstAndASteadySize(t *testing.T) {
	cells := measure(t, planOf(t, "gob+stream", "sound+stream"))
	if cell := cells["gob+stream decode"]; cell.Status != results.OK || cell.Size == 0 || cell.Values[results.FirstSize].Amount < 2*cell.Size {
		t.Errorf("%+v", cell)
	}
	if cell := cells["sound+stream encode"]; cell.Status != results.Failed {
		t.Errorf("a codec with no stream part: %+v", cell)
	}
}

func TestEachLinkIsAConditionOfItsOwn(t *testing.T) {
	plan := planOf(t, "sound", "sound+reuse", "gob", "gob+stream")
	plan.Links = []results.Link{{Name: "max"}, {Name: "100", Rate: 100 << 20}}
	file := mustRun(t, plan)
	if w := file.Workloads[1]; len(file.Workloads) != 2 || w.Name != "notes" || w.Link.Name != "100" {
		t.Fatalf("%+v", file.Workloads)
	}
	sizes := map[string]float64{}
	for _, cell := range file.Cells {
		if sizes[cell.Row] = cell.Size; len(cell.Samples) != plan.Settings.Batches {
			t.Errorf("%+v", cell)
		}
	}
	if sizes["gob"] < 2*sizes["gob+stream"] || sizes["gob"] == sizes["sound"] {
		t.Errorf("on a link, gob should use its own encoder, and a new one for each value: %v", sizes)
	}
}

func TestCompression(t *testing.T) {
	plan := planOf(t, "sound")
	plan.Workloads, plan.Settings.Compress = []string{"diary", "notes"}, []string{"zstd", "zstd-dict", "s2", "gzip"}
	file := mustRun(t, plan)
	for _, cell := range file.Cells[:2] {
		for _, name := range plan.Settings.Compress {
			if got := cell.Values[results.CompressionTime(name).Name]; cell.Values[results.CompressedSize(name).Name].Amount == 0 || len(got.Samples) != plan.Settings.Batches {
				t.Errorf("%s %s: %+v (%s)", cell.Op, name, got, cell.Note)
			}
		}
		if with, without := cell.Values["size_zstd_dict"].Amount, cell.Values["size_zstd"].Amount; with > 0.75*without {
			t.Errorf("a dictionary took %v bytes to %v", without, with)
		}
	}
	if _, trained := file.Cells[2].Values["size_zstd_dict"]; trained || len(file.Workloads[1].Warnings) != 1 {
		t.Errorf("two values are too few to train on: %+v", file.Workloads[1])
	}
}

func TestAMissingSourceSkipsItsWorkloadAlone(t *testing.T) {
	plan := planOf(t, "sound", "gob")
	plan.Workloads, plan.Only = []string{"absent", "notes"}, map[string][]results.Row{"notes": plan.Rows[:1]}
	cells := mustRun(t, plan).Cells
	if len(cells) != 6 || cells[0].Status != results.Skipped || !strings.Contains(cells[0].Note, "fetch it") || cells[5].Status != results.OK {
		t.Errorf("%+v", cells)
	}
}

func TestALargeValuePaysForItsCollections(t *testing.T) {
	plan := planOf(t, "sound")
	plan.Workloads = []string{"book"}
	collections := 0 // which of the two cells one falls on is luck
	for _, cell := range mustRun(t, plan).Cells {
		for _, sample := range cell.Samples {
			collections += sample.GCs
			if allocated := sample.Ops * int64(cell.Memory.Bytes) / cell.Memory.Ops; allocated < plan.Settings.Ballast*9/10 {
				t.Errorf("%s allocated %d bytes in a batch, well short of the interval", cell.Op, allocated)
			}
		}
		if runtime.GOOS == "linux" && cell.Values[results.PeakBytes].Amount < 200_000 {
			t.Errorf("%s: a peak of %.0f bytes", cell.Op, cell.Values[results.PeakBytes].Amount)
		}
	}
	if collections < plan.Settings.Batches {
		t.Errorf("%d collections in %d batches", collections, plan.Settings.Batches)
	}
}

func TestResumeTimesOnlyWhatIsLacking(t *testing.T) {
	plan := planOf(t, "sound")
	earlier := mustRun(t, plan)
	earlier.Workloads[0].Reference = earlier.Workloads[0].Reference[:2]
	plan.Resume, earlier.Elapsed = earlier, time.Hour
	resumed := mustRun(t, plan)
	if resumed.Elapsed < earlier.Elapsed {
		t.Errorf("the resumed run took %v in all, without its first part", resumed.Elapsed)
	}
	for i, cell := range resumed.Cells {
		before := earlier.Cells[i].Samples
		if len(cell.Samples) != len(before) || !slices.Equal(cell.Samples[:2], before[:2]) || reflect.DeepEqual(cell.Samples[2:], before[2:]) {
			t.Errorf("before: %v\nafter:  %v", before, cell.Samples)
		}
	}

	plan.Settings.Seed++
	if _, err := Run(t.Context(), plan, nil); err == nil || !strings.Contains(err.Error(), "not those of the run to resume") {
		t.Errorf("resuming on other values: %v", err)
	}
}
