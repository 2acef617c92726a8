package page

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"errors"
	"slices"

	"github.com/serbench/serbench/internal/present/report"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// data is what the script reads. script/types.d.ts has the same shapes.
type data struct {
	report.Digest
	Machine     results.Machine      `json:"machine"`
	Serializers []results.Serializer `json:"serializers"`
	Rows        []row                `json:"rows"`
	Workloads   []workload           `json:"workloads"`
	Checks      []results.Check      `json:"checks"`
	Noise       float64              `json:"noise"`
	Quantiles   []float64            `json:"quantiles"` // of a 95% t interval, for two batches and up
}

type row struct {
	results.Row
	Job   string `json:"job"`
	Floor bool   `json:"floor"`
}

type workload struct {
	results.Workload
	Link *results.Link `json:"link"`
	Cells []cell `json:"cells"`
}

// A cell keeps its samples as whole numbers, so that the script divides just as Go does.
type cell struct {
	Row     string         `json:"row"`
	Op      results.Op     `json:"op"`
	Status  results.Status `json:"status"`
	Size    float64        `json:"size"`
	Memory  results.Memory `json:"memory"`
	Batches []int          `json:"batches"`
	Ops     []int64        `json:"ops"`
	Nanos   []int64        `json:"nanos"`
}

func dataOf(f *results.File, digest report.Digest) data {
	d := data{Digest: digest, Machine: f.Machine, Serializers: f.Serializers, Checks: f.Checks, Noise: ranking.Noise}
	for _, r := range f.Rows {
		d.Rows = append(d.Rows, row{r, results.Job(r.Name), results.IsFloor(r.Name)})
	}
	cells, batches := map[string][]cell{}, 0
	for _, c := range f.Cells {
		cells[c.Label()] = append(cells[c.Label()], cellOf(c))
		batches = max(batches, len(c.Samples))
	}
	for _, w := range f.Workloads {
		w.Reference = nil
		shown := workload{Workload: w, Cells: cells[w.Label()]}
		shown.Name = w.Label()
		if w.OnLink() {
			shown.Link = &w.Link
		}
		d.Workloads = append(d.Workloads, shown)
	}
	for freedom := 1; freedom < batches; freedom++ {
		d.Quantiles = append(d.Quantiles, ranking.Quantile(freedom))
	}
	return d
}

func cellOf(c results.Cell) cell {
	own := cell{Row: c.Row, Op: c.Op, Status: c.Status, Size: c.Size, Memory: c.Memory}
	for _, s := range slices.SortedFunc(slices.Values(c.Samples), func(a, b results.Sample) int { return a.Batch - b.Batch }) {
		if c.Status.Timed() && s.Ops > 0 && s.Time > 0 {
			own.Batches, own.Ops, own.Nanos = append(own.Batches, s.Batch), append(own.Ops, s.Ops), append(own.Nanos, int64(s.Time))
		}
	}
	return own
}

// packed returns JSON under gzip and base64, which also leaves nothing in it that HTML could act on.
func packed(d data) (string, error) {
	var out bytes.Buffer
	zip := gzip.NewWriter(&out)
	err := errors.Join(json.NewEncoder(zip).Encode(d), zip.Close())
	return base64.RawURLEncoding.EncodeToString(out.Bytes()), err
}
