package report

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/present/units"
	"github.com/serbench/serbench/internal/results"
)

// Bench renders Go's benchmark format, with one line for each batch of a cell.
// Statuses and notes go in comment lines, which benchstat skips.
func Bench(f *results.File) []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, "goos: %s\ngoarch: %s\ncpu: %s\n", document.Clean(f.Machine.OS), document.Clean(f.Machine.Arch), document.Clean(f.Machine.CPU))
	out.WriteString("Unit B/size assume=exact better=lower\n")
	if list := versions(f); list != "" { // as a setting, it would keep benchstat from comparing two versions
		fmt.Fprintf(&out, "# versions: %s\n", document.Clean(list))
	}
	cpu, cpus := f.Machine.CPU, map[string]string{}
	for _, w := range f.Workloads {
		cpus[w.Label()] = f.MachineOf(w).CPU
	}
	for _, c := range f.Cells {
		if cpus[c.Label()] != cpu {
			cpu = cpus[c.Label()]
			fmt.Fprintf(&out, "cpu: %s\n", document.Clean(cpu))
		}
		name := fmt.Sprintf("BenchmarkSerializers/%s/%s/%s", benchName(c.Row), benchName(c.Label()), c.Op)
		if c.Note != "" || !c.Status.Timed() {
			fmt.Fprintf(&out, "# %s: %s: %s\n", name, c.Status, document.Clean(c.Note))
		}
		for _, s := range c.Samples {
			fmt.Fprintf(&out, "%s\t%d\t%s ns/op\t%s B/size", name, s.Ops, units.Decimal(s.PerOp(), 4), units.Decimal(c.Size, 4))
			if bytes, allocs := c.Memory.PerOp(); c.Memory.Ops > 0 {
				fmt.Fprintf(&out, "\t%s B/op\t%s allocs/op", units.Decimal(bytes, 4), units.Decimal(allocs, 4))
			}
			out.WriteByte('\n')
		}
	}
	return out.Bytes()
}

// benchName makes s one part of a benchmark's name.
func benchName(s string) string {
	return strings.ReplaceAll(strings.Join(strings.Fields(document.Clean(s)), "_"), "/", "_")
}
