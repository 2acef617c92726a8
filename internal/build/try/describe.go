package try

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/source/schema"
)

// checkCarried refuses a type with nothing to serialize, on which every row would win.
func checkCarried(t *schema.Type) error {
	switch {
	case t.Kind == schema.Other:
		return fmt.Errorf("%s is not data; name a struct, a list or a map", t.Display)
	case t.Kind == schema.Struct && len(t.Fields) == 0:
		return fmt.Errorf("%s has no field that a serializer would carry; export some, or name another type", t.Display)
	}
	return nil
}

func (b *build) choosePeek() (err error) {
	if b.Peek == "" {
		b.root.Peek = defaultPeek(b.root.Type)
	} else if b.root.Peek, err = b.root.Type.Lookup(b.Peek); err != nil {
		return fmt.Errorf("--peek %s: %w", b.Peek, err)
	}
	return nil
}

// defaultPeek picks what a router or an index would read: an id, or else the first scalar.
func defaultPeek(t *schema.Type) []*schema.Field {
	scalars := slices.DeleteFunc(slices.Clone(t.Fields), func(f *schema.Field) bool {
		return !f.Type.Kind.IsScalar() || len(f.Type.Forms) > 0
	})
	if len(scalars) == 0 {
		return nil
	}
	id := slices.IndexFunc(scalars, func(f *schema.Field) bool { return strings.EqualFold(f.Name, "id") })
	return []*schema.Field{scalars[max(id, 0)]}
}

// importFolders matches what comes before a package's name among type arguments.
var importFolders = regexp.MustCompile(`[\w.~%+/-]+/`)

// describe leaves the request that every worker reads.
func (b *build) describe(concrete bool) error {
	r := b.request
	r.Name = importFolders.ReplaceAllString(b.root.Type.Display, "")
	switch {
	case b.Data != nil:
		r.Description = "the records of " + b.Data.Name
	case b.Func != "":
		r.Description = "the values that " + b.Func + " returns"
	default:
		r.Description = "made-up values; --data or --func gives real ones"
	}
	var path []string
	for _, field := range b.root.Peek {
		path = append(path, field.Name)
	}
	if r.Peek, r.Concrete = strings.Join(path, "."), concrete; !concrete {
		r.Records = nil
	}
	r.Declared = declareVariants(b.root.Type, b.Serializers, b.Backends)
	b.request, b.trial.Workload = r, r.Name
	return r.Send(b.path(runFolder))
}
