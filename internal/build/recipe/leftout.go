package recipe

import (
	"fmt"
	"go/token"
	"reflect"
	"strings"

	"github.com/serbench/serbench/internal/source/schema"
)

// leaks says which of the fields that every row leaves out the library would write, and
// what to do about it. A row sees a copy of the type without them; a user's code does not.
func (d dish) leaks() string {
	keys := strings.Fields(d.Block("skips"))
	var paths []string
	for _, root := range d.roots {
		for path, f := range root.LeftOut() {
			if d.writes(f, keys) {
				paths = append(paths, fmt.Sprintf("%s.%s (%s)", root.Display, path, f.Reason))
			}
		}
	}
	if paths == nil {
		return ""
	}
	remedy := "it has no tag that skips a field, so take that out of the type or choose another row"
	if len(keys) > 0 {
		remedy = fmt.Sprintf(`add the tag %s:"-" there`, keys[0])
	}
	return fmt.Sprintf("%s would write what its row left out: %s; %s", d.row.Serializer, strings.Join(paths, ", "), remedy)
}

func (d dish) writes(f *schema.Field, skipKeys []string) bool {
	for _, key := range skipKeys {
		if value := reflect.StructTag(f.Tag).Get(key); value == "-" {
			return false
		} else if value != "" {
			break
		}
	}
	// Most libraries promote the fields of an embedded struct, whatever its name.
	return token.IsExported(f.Name) || f.Embedded || d.Block("unexported") != ""
}
