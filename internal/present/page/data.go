package page

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"maps"
	"slices"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/present/report"
	"github.com/serbench/serbench/internal/present/requirement"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

// data is what the script reads. script/types.d.ts has the same shapes.
type data struct {
	Title        string                    `json:"title"`
	Machine      results.Machine           `json:"machine"`
	Serializers  []results.Serializer      `json:"serializers"`
	Jobs         []job                     `json:"jobs"`
	Rows         []row                     `json:"rows"`
	Workloads    []workload                `json:"workloads"`
	Checks       document.Document         `json:"checks"`
	Requirements []requirement.Requirement `json:"requirements"` // those that some row meets
	Legend       []document.Note           `json:"legend"`
	Noise        float64                   `json:"noise"`
	Quantiles    []float64                 `json:"quantiles"` // of a 95% t interval, for two batches and up
}

type job struct {
	Name     string `json:"name"`
	Meaning  string `json:"meaning"`
	Baseline string `json:"baseline"`
}

type row struct {
	results.Row
	Job   string   `json:"job"`
	Floor bool     `json:"floor"`
	Ours  bool     `json:"ours"`
	Meets []string `json:"meets"` // the requirements and probes, on any workload
}

type workload struct {
	results.Workload
	Name     string            `json:"name"` // with its conditions
	Subtitle string            `json:"subtitle"`
	Sheets   document.Document `json:"sheets"` // the tables that rank nothing, so that any line can be left out
	Notes    []document.Note   `json:"notes"`
	Measures []measure         `json:"measures"`
}

// A measure is one row on one workload.
type measure struct {
	Row     string                      `json:"row"`
	Size    float64                     `json:"size"`
	Lossy   bool                        `json:"lossy"`
	Status  results.Status              `json:"status,omitempty"` // if it is not timed
	Compat  string                      `json:"compat,omitempty"`
	Batches map[results.Op][][2]float64 `json:"batches"` // each one's number and time
	Memory  map[string][2]float64       `json:"memory"`  // bytes and allocations, of a "trip" and a "peek"
	Meets   []string                    `json:"meets"`

	Values   map[string]float64 `json:"values,omitempty"`   // of a round trip, for the further metrics that the ranking shows
	Modules  []string           `json:"modules,omitempty"`  // that it adds to a program
	Cautions []string           `json:"cautions,omitempty"` // on that program
}

func dataOf(x *ranking.Index, r report.Report) data {
	d := data{Title: r.Header.Title, Machine: x.Machine, Serializers: x.Serializers, Checks: r.Checks, Legend: r.Legend, Noise: ranking.Noise}
	for _, name := range x.Jobs() {
		d.Jobs = append(d.Jobs, job{name, report.JobMeaning(name), x.BaselineIn(name)})
	}
	for i, c := range r.Chapters {
		w := workload{Workload: x.Workloads[i], Name: c.Name, Subtitle: c.Subtitle, Notes: c.Notes}
		w.Reference, w.Sheets = nil, slices.DeleteFunc(c.Tables, func(s document.Section) bool { return s.Table.Bars != nil })
		w.Footprints, w.Sheets = nil, append(w.Sheets, report.Scaling(x, x.Workloads[i].Name)...)
		d.Workloads = append(d.Workloads, w)
	}
	judge := requirement.NewJudge(x.File)
	for _, r := range x.Rows {
		own := row{r, results.Job(r.Name), results.IsFloor(r.Name), results.IsOurs(r.Name), nil}
		for i, t := range x.Tables {
			if t.Cell(r.Name, results.Encode).Status != "" || t.Cell(r.Name, results.Decode).Status != "" {
				m := measureOf(t, r.Name)
				m.Meets = judge.Meets(r, t)
				d.Workloads[i].Measures, own.Meets = append(d.Workloads[i].Measures, m), append(own.Meets, m.Meets...)
			}
		}
		if own.Meets == nil {
			own.Meets = judge.Meets(r, ranking.Table{})
		}
		own.Meets = document.Distinct(own.Meets)
		d.Rows = append(d.Rows, own)
	}
	d.Requirements = slices.DeleteFunc(slices.Clone(requirement.Named), func(need requirement.Requirement) bool {
		return !slices.ContainsFunc(d.Rows, func(r row) bool { return slices.Contains(r.Meets, need.Name) })
	})
	for _, c := range x.Cells {
		for len(d.Quantiles)+1 < len(c.Samples) {
			d.Quantiles = append(d.Quantiles, ranking.Quantile(len(d.Quantiles)+1))
		}
	}
	return d
}

func measureOf(t ranking.Table, row string) measure {
	cost := func(work ranking.Work, metric string) ranking.Figure {
		return t.Cost(row, work, results.MetricNamed(metric))
	}
	m := measure{Row: row, Size: cost(ranking.Trip, results.Size).Mean, Lossy: t.Lossy(row), Compat: report.Standing(t.Compat(row))}
	m.Batches, m.Memory = map[results.Op][][2]float64{}, map[string][2]float64{}
	for _, op := range ranking.Ops {
		c := t.Cell(row, op)
		times := ranking.Of(c).ByBatch()
		for _, batch := range slices.Sorted(maps.Keys(times)) {
			m.Batches[op] = append(m.Batches[op], [2]float64{float64(batch), times[batch]})
		}
		if op != results.Peek && !c.Status.Timed() && m.Status != results.Wrong {
			m.Status = cmp.Or(c.Status, m.Status)
		}
	}
	for name, work := range map[string]ranking.Work{"trip": ranking.Trip, "peek": ranking.Once(results.Peek)} {
		if bytes := cost(work, results.AllocBytes); bytes.Measured() {
			m.Memory[name] = [2]float64{bytes.Mean, cost(work, results.Allocs).Mean}
		}
	}
	m.Values, m.Modules, m.Cautions = map[string]float64{}, t.Footprints[row].Modules, report.Cautions(t.Footprints[row])
	for _, metric := range []string{results.GCShare, results.P99, results.BinaryBytes} {
		if figure := cost(ranking.Trip, metric); figure.Measured() {
			m.Values[metric] = figure.Mean
		}
	}
	return m
}

// packed returns JSON under gzip and base64, which also leaves nothing in it that HTML could act on.
func packed(d data) (string, error) {
	text, err := json.Marshal(d)
	return base64.RawURLEncoding.EncodeToString(results.Gzip(text)), err
}
