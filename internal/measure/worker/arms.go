package worker

import (
	"reflect"
	"slices"

	"github.com/serbench/serbench/internal/source/fill"
	"github.com/serbench/serbench/internal/source/schema"
)

// addArms adds a base for each arm of a protobuf oneof that no base has. Made-up values seldom have the later ones.
func (sv *surveyor) addArms() {
	tried := map[*schema.Field]bool{}
	for i := 0; i < len(sv.drafts); i++ { // a new base may hold further oneofs
		base := sv.drafts[i]
		if base.Origin != FromBase {
			continue
		}
		var arms []*schema.Field
		editFields(sv.whole, reflect.ValueOf(base.value).Elem(), func(_ *schema.Type, f *schema.Field, _ reflect.Value) bool {
			if oneofOf(f) != "" && !sv.reached[f] && !tried[f] {
				arms, tried[f] = append(arms, f), true
			}
			return true
		})
		for _, arm := range arms {
			if value := sv.carried(base.value); value != nil {
				sv.choose(value, arm)
				sv.addBase(value, base.Public)
			}
		}
	}
}

func oneofOf(f *schema.Field) string { return reflect.StructTag(f.Tag).Get("oneof") }

// choose sets an arm in the first struct within a value that has it, and clears its rivals there.
func (sv *surveyor) choose(value any, arm *schema.Field) {
	done := false
	editFields(sv.whole, reflect.ValueOf(value).Elem(), func(owner *schema.Type, f *schema.Field, v reflect.Value) bool {
		if done || oneofOf(f) != oneofOf(arm) || !slices.Contains(owner.Fields, arm) {
			return !done
		}
		v.SetZero() // one that comes after the arm is left to the mending, which keeps the first
		if done = f == arm; done {
			v.Set(reflect.ValueOf(fill.Plain(schema.Dynamic(v.Type()), v.Type(), sv.seed)).Elem())
		}
		return false
	})
	if message, ok := value.(interface{ SerbenchMend() }); ok {
		message.SerbenchMend()
	}
}
