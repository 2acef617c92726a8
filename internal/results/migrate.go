package results

import "encoding/json"

// oldPlaces is what a file of version 1 holds in other places than a [File] does.
type oldPlaces struct {
	Workloads []struct {
		// A link posed as a workload of its own, named as in "scores@100".
		Link *struct {
			Link
			Workload string `json:"workload"`
		} `json:"link"`
	} `json:"workloads"`
	Cells []struct {
		FirstSize float64 `json:"first_size"`
		Memory    struct {
			Peak float64 `json:"peak_bytes"`
		} `json:"memory"`
		Compressed map[string]struct {
			Size    float64  `json:"size"`
			Samples []Sample `json:"samples"`
		} `json:"compressed"`
	} `json:"cells"`
}

// migrate completes f, which was read from data of version 1.
func (f *File) migrate(data []byte) error {
	var old oldPlaces
	if err := json.Unmarshal(data, &old); err != nil {
		return err
	}
	linked := map[string]*Workload{}
	for i, was := range old.Workloads {
		if w := &f.Workloads[i]; was.Link != nil {
			linked[w.Name] = w
			w.Name, w.Link = was.Link.Workload, was.Link.Link
		}
	}
	for i, was := range old.Cells {
		c := &f.Cells[i]
		if w := linked[c.Workload]; w != nil {
			c.Workload, c.Conditions = w.Name, w.Conditions
		}
		if was.FirstSize != 0 {
			c.Set(FirstSize, Value{Amount: was.FirstSize})
		}
		if was.Memory.Peak != 0 {
			c.Set(PeakBytes, Value{Amount: was.Memory.Peak})
		}
		for compressor, compressed := range was.Compressed {
			c.Set(CompressedSize(compressor).Name, Value{Amount: compressed.Size})
			if len(compressed.Samples) > 0 {
				c.Set(CompressionTime(compressor).Name, Value{Samples: compressed.Samples})
			}
		}
	}
	f.Version = Version
	return nil
}
