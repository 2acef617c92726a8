package report

import (
	"strings"
	"testing"
	"time"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/results"
)

// onALink has a fast row of 2 MB, and one of 1 MB that takes 10 ms longer each way.
func onALink() *results.File {
	samples := func(each time.Duration) (all []results.Sample) {
		for batch := range 6 {
			all = append(all, results.Sample{Batch: batch, Ops: 1, Time: each, Raw: each - time.Millisecond})
		}
		return all
	}
	free := results.Conditions{Link: results.Link{Name: "max"}}
	f := &results.File{
		Settings:  results.Settings{Baseline: "fast", Compress: []string{"zstd-dict"}},
		Workloads: []results.Workload{{Name: "big", Conditions: free}},
	}
	for _, row := range []struct {
		name string
		size float64
		time time.Duration
	}{{"fast", 2e6, 2 * time.Millisecond}, {"small", 1e6, 12 * time.Millisecond}, {"small+stream", 9e5, 11 * time.Millisecond}} {
		f.Rows = append(f.Rows, results.Row{Name: row.name, Version: "v2.0.0"})
		for _, op := range bothOps {
			cell := results.Cell{Workload: "big", Conditions: free, Row: row.name, Op: op, Status: results.OK, Size: row.size, Samples: samples(row.time)}
			cell.Set(results.PeakBytes, results.Value{Amount: 5e6})
			if results.Job(row.name) == "" {
				cell.Set("size_zstd_dict", results.Value{Amount: row.size / 4})
				cell.Set("ns_zstd_dict", results.Value{Samples: samples(3 * time.Millisecond)})
			} else {
				cell.Set(results.FirstSize, results.Value{Amount: 1e6})
			}
			f.Cells = append(f.Cells, cell)
		}
	}
	return f
}

func TestRatesAndSizes(t *testing.T) {
	says(t, onALink(),
		"fast 1000 1000 1.00x 1.00x - -",
		"small 83.3 83.3 6.00x 6.00x < 95.4 < 95.4", // 1 MB saved in 10 ms
		"encode: fast is first on a fast link, small below 95.4 MiB/s",
		"small+stream 1.00MB 900kB 1.00MB",
		"small 1.00MB 250kB 3.00ms ±0% 3.00ms ±0% 30.0ms",
		"fast 5.00MB 5.00MB",
	)
}

func TestCSVNamesTheLinkApart(t *testing.T) {
	lines := strings.Split(string(CSV(onALink())), "\n")
	if !strings.Contains(lines[0], ",throughput,mb_per_s,baseline,baseline_ratio,first_size,peak_bytes,size_zstd_dict,ns_zstd_dict,raw_ns,version,compat,compat_note") ||
		!strings.HasPrefix(lines[3], "big,small,encode,") || !strings.Contains(lines[3], ",max,83.3333,fast,6,,5000000,250000,3000000,11000000,v2.0.0,,") {
		t.Errorf("%s\n%s", lines[0], lines[3])
	}
}

func TestABreakEvenInsideTheNoiseIsMarked(t *testing.T) {
	f := onALink()
	for _, c := range f.Cells[2:4] {
		for i := range c.Samples {
			c.Samples[i].Time = 2010 * time.Microsecond
		}
	}
	says(t, f, "small below 95367 MiB/s (uncertain: their times tie)")
	if text := string(Text(onALink(), document.Style{})); strings.Contains(text, "uncertain") {
		t.Errorf("a clear break-even is marked:\n%s", text)
	}
}

func TestAFloorDoesNotHideCompression(t *testing.T) {
	b := newBuilder()
	b.Settings.Compress = []string{"zstd"}
	b.workload("w")
	b.row("json+reuse", results.OK, "", 100, 80)
	b.Cells[1].Set("size_zstd", results.Value{Amount: 40})
	b.row(results.FloorCopy, results.Floor, "", 1, 80)
	says(t, &b.File, "json+reuse 80B 40B")
}
