// Package author checks the suite that a serializer's author puts together.
package author

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/workload"
)

// Suite returns a worker's suite, and the names of the workloads to run. With
// no workloads, it has the built-in ones, and runs those that builtIn selects.
func Suite(serializers []codec.Serializer, generated []codec.Generated, workloads []workload.Workload, builtIn ...string) (worker.Suite, []string, error) {
	patterns := []string{catalog.All}
	public := len(workloads) == 0
	if public {
		workloads, patterns = workload.All(), builtIn
	}
	names, err := catalog.SelectWorkloads(workloads, patterns)
	suite := worker.Suite{Serializers: serializers, Generated: generated, Workloads: workloads, Public: public}
	return suite, names, errors.Join(err, checkSerializers(serializers), checkWorkloads(workloads))
}

func checkSerializers(serializers []codec.Serializer) error {
	if len(serializers) == 0 {
		return errors.New("the suite has no serializer")
	}
	rows := catalog.Names(catalog.Floors())
	for _, s := range serializers {
		if err := checkName("serializer", s.Name); err != nil {
			return err
		}
		if len(s.Variants) == 0 || len(s.Variants[0].Modes) > 0 {
			return fmt.Errorf("the variants of %s must start with one that has no modes", s.Name)
		}
		for _, v := range s.Variants {
			for _, mode := range v.Modes {
				if err := checkName("mode", mode); err != nil {
					return err
				}
			}
			row := results.RowName(s.Name, v.Modes...)
			if results.Variant(row) != row {
				return fmt.Errorf("%s: reuse, native and stream are not among a variant's Modes; set its field of that name", row)
			}
			if slices.Contains(rows, row) {
				return fmt.Errorf("two rows are named %s; rename one", row)
			}
			rows = append(rows, row)
		}
	}
	return nil
}

func checkWorkloads(workloads []workload.Workload) error {
	taken := []string{catalog.All}
	for _, w := range workloads {
		if err := checkName("workload", w.Name); err != nil {
			return err
		}
		if slices.Contains(taken, w.Name) {
			return fmt.Errorf("the workload name %s is taken; choose another", w.Name)
		}
		if taken = append(taken, w.Name); w.Type == nil || w.Values == nil {
			return fmt.Errorf("the workload %s has no type or no values; make it with bench.Values or workload.Of", w.Name)
		}
	}
	return nil
}

// plainName leaves out what has a meaning in rows, globs, lists, links and benchmark names.
var plainName = regexp.MustCompile(`^[\pL\pN][\pL\pN._-]*$`)

func checkName(kind, name string) error {
	if !plainName.MatchString(name) {
		return fmt.Errorf("%q cannot name a %s; use letters and digits, with . _ or - between them", name, kind)
	}
	return nil
}
