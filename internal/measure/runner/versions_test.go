package runner

import (
	"testing"

	"github.com/serbench/serbench/internal/results"
)

func TestARowsVersionPicksItsBuild(t *testing.T) {
	plan := planOf(t, "gob")
	for _, name := range []string{"gob@old", "gob@lost"} {
		plan.Rows = append(plan.Rows, results.Row{Name: name, Serializer: "gob"})
	}
	plan.Builds = []Build{{}, {Rows: []string{"gob@old"}}, {Rows: []string{"gob@lost"}}}
	plan.Builds[2].blockAll("it cannot be had")
	plan.Settings.Batches = 1
	cells := measure(t, plan)
	if cells["gob encode"].Status != results.OK || cells["gob@old decode"].Status != results.OK || cells["gob@lost encode"].Note != "it cannot be had" {
		t.Errorf("%+v", cells)
	}
}
