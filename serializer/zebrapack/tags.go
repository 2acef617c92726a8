package zebrapack

import (
	"cmp"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/serbench/serbench/internal/build/gen"
)

// ownTag returns the value that the user's field has for a key.
func ownTag(f *gen.Field, key string) string {
	if f.Source == nil {
		return ""
	}
	return reflect.StructTag(f.Source.Tag).Get(key)
}

// hasZids reports whether the user has numbered a struct for this generator already.
func hasZids(r *gen.Record) bool {
	return slices.ContainsFunc(r.Fields, func(f *gen.Field) bool { return ownTag(f, "zid") != "" })
}

// orderFields declares fields in the order of their numbers, because the generator
// numbers them by position. A struct with zid tags stays as its user has it.
func orderFields(job *gen.Job) {
	for _, r := range job.Records {
		if !hasZids(r) {
			slices.SortFunc(r.Fields, func(a, b *gen.Field) int { return cmp.Compare(a.Number, b.Number) })
		}
	}
}

func skipped(f *gen.Field) bool {
	return f.Tag("msg").Name == "-" || strings.HasPrefix(ownTag(f, "zid"), "-")
}

// tag numbers the fields from 0 and with no gaps, as the generator demands.
func tag(r *gen.Record, f *gen.Field) string {
	if skipped(f) {
		return `msg:"-"`
	}
	tags := fmt.Sprintf(`zid:"%d" %s`, zidOf(r, f), f.Tag("msg").With("extension", false).As("msg"))
	if ownTag(f, "deprecated") == "true" {
		tags += ` deprecated:"true"`
	}
	return strings.TrimSpace(tags)
}

func zidOf(r *gen.Record, f *gen.Field) (zid int) {
	for _, other := range r.Fields {
		if !skipped(other) && compareNumbers(other, f) < 0 {
			zid++
		}
	}
	for _, retired := range r.Retired() {
		if retired.Number < f.Number && !hasZids(r) {
			zid++
		}
	}
	return zid
}

// tombstones keeps the zids of the removed fields just before f taken, in the way that the library documents.
func tombstones(r *gen.Record, f *gen.Field) (lines string) {
	if hasZids(r) || skipped(f) {
		return ""
	}
	slots, zid := r.Slots(), zidOf(r, f)
	for i := slices.IndexFunc(slots, func(s gen.Slot) bool { return s.Field == f }) - 1; i >= 0; i-- {
		if slots[i].Field == nil {
			zid--
			lines = fmt.Sprintf("ReservedSlot%d struct{} `zid:\"%d\" deprecated:\"true\"`\n", slots[i].Retired.Number, zid) + lines
		} else if !skipped(slots[i].Field) {
			break
		}
	}
	return lines
}

// compareNumbers goes by the user's zid tags, and puts fields that have none last.
func compareNumbers(a, b *gen.Field) int {
	zid := func(f *gen.Field) int {
		number, err := strconv.Atoi(ownTag(f, "zid"))
		if err != nil {
			return math.MaxInt
		}
		return number
	}
	return cmp.Or(cmp.Compare(zid(a), zid(b)), cmp.Compare(a.Number, b.Number))
}
