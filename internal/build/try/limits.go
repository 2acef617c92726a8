package try

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/serbench/serbench/internal/source/schema"
)

// Generators write the code for a list, a map or a small struct into that of whatever holds
// it. The code then grows faster than the type, and the compiler's time faster than the code:
// for 100 structs, one within the next, msgp writes 84,000 lines.
const (
	mostLevels  = 32
	mostInlined = 1000 // fields and elements in the code for one type
	smallStruct = 3    // fields
)

// whyTooLarge returns the reason why no generator is run on root, or "".
func whyTooLarge(root *schema.Type) string {
	const remedy = ", and generated code for that takes too long to compile; measure a part of it"
	if levels := levelsOf(root); levels > mostLevels {
		return fmt.Sprintf("the type nests %d levels deep, more than %d%s", levels, mostLevels, remedy)
	}
	counted := map[*schema.Type]int{}
	for path, t := range root.All() {
		if inlined(t, counted) > mostInlined {
			return fmt.Sprintf("%s has more than %d fields, with those of its lists and small structs%s", cmp.Or(path, "the type"), mostInlined, remedy)
		}
	}
	return ""
}

// within returns the types that t holds directly, past any pointers.
func within(t *schema.Type) []*schema.Type {
	types := slices.Clone(t.Cases)
	if t.Elem != nil {
		types = append(types, t.Elem)
	}
	for _, f := range t.Fields {
		types = append(types, f.Type)
	}
	for i := range types {
		types[i] = pointee(types[i])
	}
	return types
}

// levelsOf counts the steps to the farthest type by the shortest way, so recursion adds none.
func levelsOf(root *schema.Type) (deepest int) {
	level := map[*schema.Type]int{root: 0}
	for queue := []*schema.Type{root}; len(queue) > 0; queue = queue[1:] {
		for _, inner := range within(queue[0]) {
			if _, seen := level[inner]; !seen {
				deepest = level[queue[0]] + 1
				level[inner], queue = deepest, append(queue, inner)
			}
		}
	}
	return deepest
}

// inlined counts what the code for t handles in place. It stops counting past the limit.
func inlined(t *schema.Type, counted map[*schema.Type]int) int {
	count, seen := counted[t]
	if seen {
		return count
	}
	counted[t] = 0 // within itself, a type is a call
	for _, inner := range within(t) {
		count++
		if len(inner.Fields) <= smallStruct && inner.Kind != schema.Interface {
			count += inlined(inner, counted)
		}
	}
	counted[t] = min(count, mostInlined+1)
	return counted[t]
}
