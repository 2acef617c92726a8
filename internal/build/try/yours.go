package try

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source"
)

// withYours gives a plan the row of the source's own functions, which is the baseline unless the plan has one.
func withYours(plan runner.Plan, s *source.Source) (runner.Plan, error) {
	named := slices.ContainsFunc(plan.Rows, func(r results.Row) bool { return r.Name == results.Yours })
	switch {
	case !s.HasCodec() && named:
		return plan, errors.New("the row yours is that of your own functions; name them with --codec Encode,Decode")
	case !s.HasCodec():
		return plan, nil
	case !named:
		plan.Rows = append(slices.Clip(plan.Rows), results.Row{Name: results.Yours, Serializer: results.Yours})
	}
	yours := results.Serializer{Name: results.Yours, Notes: "The marshaling that your type already has."}
	if names := s.Target.Codec; names[0] != "" {
		yours.Notes = fmt.Sprintf("Your own functions, %s and %s.", names[0], names[1])
	}
	plan.Serializers = slices.DeleteFunc(slices.Clone(plan.Serializers), func(s results.Serializer) bool { return s.Name == results.Yours })
	plan.Serializers = append(plan.Serializers, yours)
	plan.Settings.Baseline = cmp.Or(plan.Settings.Baseline, results.Yours)
	return plan, nil
}

// yours returns the expression for a guest.Source's field of that name.
func (s site) yours(f *gen.File, goType string) string {
	if s.source.Target.Codec[0] == "" {
		return "nil"
	}
	encode, decode := s.SpellCodec(f.Qualify)
	return fmt.Sprintf("%s[%s](%s, %s)", f.Qualify(bridgeModule, "Yours"), goType, encode, decode)
}
