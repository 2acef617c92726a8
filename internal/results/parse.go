package results

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
)

var (
	errNotOurs  = errors.New("not a serbench results file; make one with `serbench run --save FILE`")
	errCutShort = errors.New("the results file is cut short; copy it again, or measure again")
)

// Parse reads a results file from UTF-8 text, and checks that it is consistent.
func Parse(data []byte) (*File, error) {
	// The mark and the version come first: the rest of a newer file may have any shape.
	var head struct {
		Format  string `json:"format"`
		Version int    `json:"version"`
	}
	err := json.NewDecoder(bytes.NewReader(data)).Decode(&head)
	marked := bytes.Contains(data, []byte(`"`+Format+`"`))
	switch {
	case errors.Is(err, io.EOF):
		return nil, errors.New("the file is empty; make a new one with `serbench run --save FILE`")
	case errors.Is(err, io.ErrUnexpectedEOF) && (marked || startsLikeOurs(data)):
		return nil, errCutShort
	case err != nil && marked:
		return nil, damaged(locate(data, err))
	case err != nil || head.Format != Format:
		return nil, errNotOurs
	case head.Version > Version:
		return nil, fmt.Errorf("the results file has version %d, and this serbench reads up to version %d; use a newer serbench",
			head.Version, Version)
	case head.Version < 1:
		return nil, damaged(errors.New("it has no version"))
	}

	var f File
	if err := json.Unmarshal(data, &f); err != nil {
		return nil, damaged(locate(data, err))
	}
	if head.Version == 1 {
		if err := f.migrate(data); err != nil {
			return nil, damaged(locate(data, err))
		}
	}
	if err := cmp.Or(checkNulls(data), f.check()); err != nil {
		return nil, damaged(err)
	}
	return &f, nil
}

// startsLikeOurs reports whether data could be a results file that ends before its mark does.
func startsLikeOurs(data []byte) bool {
	return bytes.HasPrefix([]byte(`{"format":"`+Format), bytes.Join(bytes.Fields(data), nil))
}

func damaged(cause error) error {
	return fmt.Errorf("the results file is damaged: %w; restore it, or measure again", cause)
}

// locate adds the line to a JSON error.
func locate(data []byte, err error) error {
	if e, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: %w", lineAt(data, int(e.Offset)), err)
	}
	if e, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("line %d: %s cannot be a JSON %s", lineAt(data, int(e.Offset)), e.Field, e.Value)
	}
	return err
}

func lineAt(data []byte, offset int) int {
	return 1 + bytes.Count(data[:min(offset, len(data))], []byte("\n"))
}

// figures are the keys of the numbers that reports work from.
var figures = []string{"amount", "size", "first_size", "ops", "bytes", "allocs", "peak_bytes", "batch", "ns", "bytes_per_second"}

// checkNulls refuses a figure that is null, which encoding/json would read as 0. No release
// writes one, but other tools do for what they cannot represent. An empty list may be null.
func checkNulls(data []byte) error {
	offset := 0
	for piece := range bytes.SplitSeq(data, []byte("null")) {
		key := bytes.TrimRight(piece, ": \t\r\n")
		for _, name := range figures {
			if bytes.HasSuffix(key, []byte(`"`+name+`"`)) {
				return fmt.Errorf("line %d: %s cannot be null", lineAt(data, offset+len(piece)), name)
			}
		}
		offset += len(piece) + len("null")
	}
	return nil
}

func (f *File) check() error {
	if len(f.Rows) == 0 || len(f.Workloads)+len(f.Checks) == 0 && f.Shard == nil {
		return errors.New("it has no rows, or neither workloads nor checks")
	}
	if s := f.Shard; s != nil && (s.Index < 1 || s.Index > s.Count || s.Count > MaxShards) {
		return fmt.Errorf("there can be no shard %s", s)
	}
	rows := map[string]bool{}
	for _, r := range f.Rows {
		if r.Name == "" || r.Name != (RowID{r.Serializer, r.Modes, ParseRow(r.Name).Version}).String() {
			return fmt.Errorf("row %q is not named for its serializer and modes", r.Name)
		}
		if rows[r.Name] {
			return fmt.Errorf("row %q is there twice", r.Name)
		}
		rows[r.Name] = true
	}
	workloads := map[string]bool{}
	for _, w := range f.Workloads {
		if workloads[w.Label()] {
			return fmt.Errorf("workload %q is there twice", w.Label())
		}
		workloads[w.Label()] = true
		if err := checkSamples(w.Reference); err != nil {
			return fmt.Errorf("the reference of workload %q %w", w.Label(), err)
		}
	}
	return checkCells(f.Cells, rows, workloads)
}

func checkCells(cells []Cell, rows, workloads map[string]bool) error {
	seen := map[[3]string]bool{}
	for _, c := range cells {
		key := [3]string{c.Label(), c.Row, string(c.Op)}
		err := c.check()
		switch {
		case !workloads[c.Label()]:
			err = errors.New("has a workload that is not listed")
		case !rows[c.Row]:
			err = errors.New("has a row that is not listed")
		case seen[key]:
			err = errors.New("is there twice")
		}
		if err != nil {
			return fmt.Errorf("cell %q %w", c.Label()+"/"+c.Row+"/"+string(c.Op), err)
		}
		seen[key] = true
	}
	return nil
}

func (c Cell) check() error {
	untimed := []Status{Wrong, Unsupported, Failed, Crashed, Timeout, Skipped}
	switch {
	case c.Op != Encode && c.Op != Decode && c.Op != Peek:
		return errors.New("has an unknown op")
	case !c.Status.Timed() && !slices.Contains(untimed, c.Status):
		return fmt.Errorf("has the unknown status %q", c.Status)
	case c.Status.Timed() && IsFloor(c.Row) != (c.Status == Floor):
		return fmt.Errorf("cannot have the status %q", c.Status)
	case !c.Status.Timed() && len(c.Samples) > 0:
		return fmt.Errorf("has times although its status is %q", c.Status)
	case c.Size < 0 || c.Memory.Ops < 0:
		return errors.New("has a negative size or count")
	}
	for name, v := range c.Values {
		if v.Amount < 0 {
			return fmt.Errorf("has a negative %q", name)
		}
		if err := checkSamples(v.Samples); err != nil {
			return err
		}
	}
	return checkSamples(c.Samples)
}

func checkSamples(samples []Sample) error {
	seen := map[int]bool{}
	for _, s := range samples {
		if s.Ops <= 0 || s.Time < 0 {
			return fmt.Errorf("has no ops or a negative time in batch %d", s.Batch)
		}
		if seen[s.Batch] {
			return fmt.Errorf("has batch %d twice", s.Batch)
		}
		seen[s.Batch] = true
	}
	return nil
}
