package cli

import (
	"slices"
	"testing"

	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/runner"
)

func TestTheDefaultRowsGainABaselineWithAMode(t *testing.T) {
	inScratch(t)
	for _, baseline := range []string{"cbor+defaults", "sonic+std", "cbor"} {
		flags := measureFlags{hasTarget: true, settings: runner.DefaultSettings(), output: outputFlags{formatText, "-", reportFormats}}
		flags.settings.Baseline = baseline
		m, err := (&app{suite: program().Suite, stdout: t.Output(), stderr: t.Output()}).prepare(flags)
		if err != nil {
			t.Fatal(err)
		}
		m.close()
		times := len(slices.DeleteFunc(catalog.Names(m.plan.Rows), func(row string) bool { return row != baseline }))
		if times != 1 || slices.Contains(m.plan.Standby, baseline) || !slices.Contains(m.plan.Standby, "jsonv2+std") {
			t.Errorf("%s is planned %d times, and %v stand by", baseline, times, m.plan.Standby)
		}
	}
}

func TestTheRowsOfATargetGainTheBaseline(t *testing.T) {
	inScratch(t)
	flags := measureFlags{hasTarget: true, settings: runner.DefaultSettings(), output: outputFlags{formatText, "-", reportFormats}}
	flags.rows.Serializers, flags.settings.Baseline = []string{"json"}, "cbor+defaults"
	m, err := (&app{suite: program().Suite, stdout: t.Output(), stderr: t.Output()}).prepare(flags)
	if err != nil {
		t.Fatal(err)
	}
	m.close()
	if rows := catalog.Names(m.plan.Rows); !slices.Equal(rows, []string{"json", "cbor+defaults"}) {
		t.Errorf("the rows are %v", rows)
	}
}
