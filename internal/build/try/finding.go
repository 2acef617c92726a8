package try

import (
	"fmt"
	"go/token"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
)

// An attempt is what came of generating code for the declared type, and of running it.
type attempt struct {
	fault   string // empty if the values came back
	code    []byte
	verdict worker.Verdict // zero unless the code compiled
}

func (a attempt) wrong() bool { return a.verdict.Status == results.Wrong }

// A finding is what a row is to say of the declared type. It is zero if that does as the twin does.
//
// Only a silent change of meaning takes the row's status. A generator or a compiler
// that complains misleads nobody, and nor does a remark that names the directive to add.
type finding struct {
	words string
	wrong bool
}

const onDeclared = "on the declared type"

func (t inPlaceTrial) conclude(twin worker.Verdict, a attempt) finding {
	if a.fault != "" {
		return finding{onDeclared + ", " + t.advised(a), a.wrong()}
	}
	if does := t.differences(twin, a); does != "" {
		return finding{words: onDeclared + " it " + does}
	}
	return finding{}
}

func (t inPlaceTrial) concludeRemedied(twin worker.Verdict, plain, remedied attempt, remedies []string) finding {
	with := "with " + strings.Join(remedies, " and ")
	switch {
	case remedied.fault != "" && plain.wrong():
		return t.conclude(twin, plain)
	case remedied.fault != "":
		return finding{onDeclared + ", even " + with + ", " + t.advised(remedied), remedied.wrong()}
	}
	words := onDeclared + ", " + plain.fault + "; " + with + ", the values come back"
	if does := t.differences(twin, remedied); does != "" {
		words += ", and it " + does
	}
	// A +defaults row stands for the user who adds nothing until a tool complains.
	return finding{words, plain.wrong() && results.HasMode(t.variant, results.ModeDefaults)}
}

func (t inPlaceTrial) advised(a attempt) string {
	if a.verdict.Status != "" {
		return a.fault
	}
	return fmt.Sprintf(`%s, so no value was tried there; the tag %s:"-" makes it skip a field`, a.fault, t.backend.InPlace.Tag)
}

// differences says what the code for the declared type does, and the twin's does not.
func (t inPlaceTrial) differences(twin worker.Verdict, a attempt) string {
	var does, written []string
	if math.Abs(a.verdict.Size-twin.Size) >= 0.5 {
		does = append(does, fmt.Sprintf("takes %.0f bytes where the timed twin takes %.0f", a.verdict.Size, twin.Size))
	}
	// The left-out fields are zero here and may take no bytes, so it is the code that tells.
	carried := map[string]bool{}
	for _, inner := range t.root.Type.All() {
		for _, f := range inner.Fields {
			carried[f.Name] = true
		}
	}
	for path, f := range t.root.Type.LeftOut() {
		visible := token.IsExported(f.Name) && reflect.StructTag(f.Tag).Get(t.backend.InPlace.Tag) != "-"
		used := regexp.MustCompile(`\.` + f.Name + `[^\w(]`).Match(a.code)
		if visible && used && (!carried[f.Name] || a.verdict.Size > twin.Size) {
			written = append(written, path)
		}
	}
	if len(written) > 0 {
		does = append(does, "also writes "+worker.Listed(written))
	}
	losses := slices.DeleteFunc(slices.Clone(a.verdict.Remarks), func(r worker.Remark) bool { return r.Kind != results.Loss })
	for i, loss := range a.verdict.Losses {
		if !slices.Contains(twin.Losses, loss) {
			does = append(does, "has a loss that the twin has not: "+losses[i].Text)
		}
	}
	return strings.Join(does, ", and ")
}

// twinDiffers reports whether the generator would meet anything in the declared type that it does not in the twin.
func (t inPlaceTrial) twinDiffers() bool {
	root, place := t.root.Type, t.backend.InPlace
	if t.request.Declared[t.variant].Twin != "" || len(root.Forms) > 0 {
		return true
	}
	for _, p := range t.packages {
		if p.has(place.Method) || place.Remedies != nil && len(place.Remedies(p.UserPackage)) > 0 {
			return true
		}
	}
	for _, inner := range root.All() {
		if keep := t.backend.Dialect.Keep; inner.Kind == schema.Time && inner.PkgPath == "time" || keep != nil && keep(inner) {
			continue
		}
		oddKey := inner.Key != nil && (inner.Key.Kind != schema.String || inner.Key.Name != "")
		flattened := slices.ContainsFunc(inner.Fields, func(f *schema.Field) bool { return len(f.Index) > 1 })
		if t.isForeign(inner) || len(inner.Forms) > 0 || oddKey || flattened || strings.Contains(inner.Name, "[") || inner.Kind == schema.Uintptr {
			return true
		}
	}
	return false
}
