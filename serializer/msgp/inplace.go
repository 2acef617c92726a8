package msgp

import (
	"fmt"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
)

// generateInPlace runs msgp on a copy of the package's files, with the row's directives.
func (o options) generateInPlace(job *gen.Job, p gen.UserPackage) ([]byte, error) {
	for name, text := range p.Files {
		if err := job.WriteFile(gen.WirePackage+"/"+name, text); err != nil {
			return nil, err
		}
	}
	settings := slices.Concat(o.settings(), p.Remedies, []string{"//msgp:ignore " + strings.Join(p.Others, " ")})
	if o.tuples {
		settings = append(settings, "//msgp:vartuple "+strings.Join(p.Wanted, " "))
	}
	output := filepath.Join(job.Dir, "methods.go")
	args := []string{"-file", ".", "-o", output, "-io=false", "-tests=false"}
	for _, setting := range settings {
		if directive, ok := strings.CutPrefix(setting, "//"); ok {
			setting = "-d=" + directive
		}
		args = append(args, setting)
	}
	tool, err := job.ToolPath("msgp")
	if err != nil {
		return nil, err
	}
	if _, err := job.Exec(nil, tool, args...); err != nil {
		return nil, gen.Refusal(err)
	}
	return os.ReadFile(output)
}

// builtIn are the types of other packages that msgp knows.
var builtIn = []string{"time.Time", "time.Duration", "json.Number"}

func remedies(p gen.UserPackage) (remedies []string) {
	for _, t := range p.Root.All() {
		name := t.Display
		if t.PkgPath == p.ImportPath {
			name = t.Name
		}
		switch {
		case t.Name == "" || slices.Contains(builtIn, t.Display):
		case !token.IsExported(t.Name) && t.PkgPath == p.ImportPath:
			remedies = append(remedies, "-unexported")
		case marshaler(t) != "" && (p.Foreign(t) || t.PkgPath == p.ImportPath):
			remedies = append(remedies, "//msgp:"+marshaler(t)+" "+name)
		case p.Foreign(t) && underlying(t) != "":
			remedies = append(remedies, "//msgp:replace "+name+" with:"+underlying(t))
		}
	}
	return remedies
}

// underlying spells what t is defined as, if that takes no declaration.
func underlying(t *schema.Type) string {
	switch {
	case t.Kind.IsScalar(), t.Kind == schema.Bytes:
		return string(t.Kind)
	case t.IsByteArray():
		return fmt.Sprintf("[%d]byte", t.Len)
	case t.Kind == schema.Interface && !t.HasMethods:
		return "any"
	}
	return ""
}
