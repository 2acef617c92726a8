package results

import "slices"

// Baseline returns the row that gains are stated against. The file need not have it.
func (f *File) Baseline() string { return f.Settings.BaselineRow() }

// Rebase makes another row the baseline. What was checked against the old one says nothing of the new one.
func (f *File) Rebase(baseline string) {
	if baseline != f.Baseline() {
		f.Cells = slices.Clone(f.Cells)
		for i, c := range f.Cells {
			if c.Compat.Baseline != "" {
				why := "checked against " + c.Compat.Baseline + " alone; measure again with --baseline " + baseline
				f.Cells[i].Compat = Compatibility{Baseline: baseline, Remarks: []Remark{{Kind: Warning, Text: why}}}
			}
		}
	}
	f.Settings.Baseline = baseline
}
