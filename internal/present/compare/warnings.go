package compare

import (
	"fmt"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/results"
)

// warn says what, other than the code, differs between the runs.
func (c *Comparison) warn(before, after *results.File, tables []*table) {
	var machine, toolchain, release, settings results.Differences
	var data []string
	for _, t := range tables {
		if !t.inBoth() {
			continue
		}
		a, b := before.MachineOf(t.before.Workload), after.MachineOf(t.after.Workload)
		machine.Add("platform", a.OS+"/"+a.Arch, b.OS+"/"+b.Arch)
		machine.Add("CPU", a.CPU, b.CPU)
		machine.Add("cores", a.Cores, b.Cores)
		machine.Add("clock", a.Clock, b.Clock)
		if t.before.Hash != t.after.Hash {
			data = append(data, t.after.Name)
		}
	}
	toolchain.Add("version", before.Machine.Go, after.Machine.Go)
	release.Add("version", before.Serbench, after.Serbench)
	settings.AddSettings(before.Settings, after.Settings)

	c.warnOf(machine, "The machines differ: %s. Another machine favours other code, which no correction undoes; measure both on one.")
	c.warnOf(toolchain, "Go differs: %s. It also compiles the reference loop, so a change in every row is less sure.")
	c.warnOf(release, "serbench differs: %s. It may call a library in another way, or make up other values; measure both with one.")
	if rows := c.setUpDifferently(before, after); rows != nil {
		c.warnOf([]string{some(rows)}, "The libraries' options differ for %s. A change there need not be your code's; each file lists its rows' settings.")
	}
	c.warnOf(settings, "The settings differ: %s. That alone can change the results.")
	c.warnOf(c.halfFootprints(), "Only one run has the whole footprint of %s, so that was not compared; measure both with --footprint.")
	c.warnOf(data, "The data differ on %s. Unless the type was meant to change, use the same seed and values.")
	if before.Machine.Go == after.Machine.Go && (data == nil || c.Named != nil) { // else the gate is for Go, or for a changed type
		c.warnOf(c.sameVersions(before, after), "Both runs measured the same versions: %s. If this is to judge an upgrade, it was not measured: "+
			"try takes the version that your go.mod requires directly, and run takes serbench's own.")
	}
	for _, run := range []struct {
		name string
		*results.File
	}{{"old", before}, {"new", after}} {
		if run.Interrupted {
			c.Warnings = append(c.Warnings, "The "+run.name+" run was interrupted, so less can be told from the noise; --resume finishes it.")
		}
	}
}

func (c *Comparison) warnOf(items []string, format string) {
	if len(items) > 0 {
		c.Warnings = append(c.Warnings, fmt.Sprintf(format, strings.Join(document.Distinct(items), ", ")))
	}
}

// setUpDifferently returns the judged rows whose settings are not the same in both runs.
func (c *Comparison) setUpDifferently(before, after *results.File) (rows []string) {
	for _, now := range after.Rows {
		differs := func(then results.Row) bool {
			return then.Name == now.Name && !slices.Equal(then.Settings, now.Settings)
		}
		if c.coversRow(now.Name) && slices.ContainsFunc(before.Rows, differs) {
			rows = append(rows, now.Name)
		}
	}
	return rows
}
