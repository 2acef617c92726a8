package guest

import (
	"encoding"
	"encoding/json"
	"fmt"
	"math/big"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/serbench/serbench/internal/results"
)

// An auditor walks a record beside its type, to find what decoding it lost.
type auditor struct {
	where     results.Phrase // the current record
	rewritten func() *node   // what its value is written as

	warnings []results.Phrase
	warned   map[string]bool
	dropped  []unknownKey
	seen     map[string]bool // the patterns of dropped
	fields   map[reflect.Type][]jsonField
	probed   map[probe]bool // whether the key was ignored
}

func newAuditor() *auditor {
	return &auditor{warned: map[string]bool{}, seen: map[string]bool{}, fields: map[reflect.Type][]jsonField{}, probed: map[probe]bool{}}
}

// warn tells of the first change of each kind.
func (a *auditor) warn(kind, format string, args ...any) {
	if !a.warned[kind] {
		a.warned[kind] = true
		a.warnings = append(a.warnings, results.Phrasef("%s: %s", a.where, fmt.Sprintf(format, args...)))
	}
}

func (a *auditor) audit(rt reflect.Type, n *node, path place) error {
	pointer := reflect.PointerTo(rt)
	switch kind := rt.Kind(); {
	case n.token == nil:
		if !slices.Contains([]reflect.Kind{reflect.Pointer, reflect.Slice, reflect.Map, reflect.Interface}, kind) &&
			!pointer.Implements(reflect.TypeFor[json.Unmarshaler]()) {
			a.warn("null", "%s is null, which loads as a zero %s, as does every such null; a pointer would tell them apart", describe(path.shared), rt)
		}
	case kind == reflect.Pointer:
		return a.audit(rt.Elem(), n, path)
	case pointer.Implements(reflect.TypeFor[json.Unmarshaler]()):
		prober{a, rt, json.Unmarshal, n}.visit(n, path, "")
	case pointer.Implements(reflect.TypeFor[encoding.TextUnmarshaler]()):
	case n.token == json.Delim('['):
		return a.list(rt, n, path)
	case n.token == json.Delim('{') && kind == reflect.Struct:
		return a.record(rt, n, path)
	case n.token == json.Delim('{'):
		return a.entries(rt, n, path)
	default:
		return a.scalar(rt, n, path)
	}
	return nil
}

// elemOf also serves an interface, whose lists and maps hold interfaces.
func elemOf(rt reflect.Type) reflect.Type {
	if rt.Kind() == reflect.Interface {
		return rt
	}
	return rt.Elem()
}

func (a *auditor) list(rt reflect.Type, n *node, path place) error {
	if rt.Kind() == reflect.Array && len(n.children) > rt.Len() {
		return fmt.Errorf("%s has %d elements, and %s would drop all but %d; use a slice, or shorten the data", describe(path.full), len(n.children), rt, rt.Len())
	}
	for i, child := range n.children {
		if err := a.audit(elemOf(rt), child, path.index(i)); err != nil {
			return err
		}
	}
	return nil
}

func (a *auditor) record(rt reflect.Type, n *node, path place) error {
	if _, known := a.fields[rt]; !known {
		a.fields[rt] = jsonFields(rt)
	}
	takenBy := map[string]string{}
	for _, child := range n.children {
		field, found := fieldFor(a.fields[rt], child.key)
		if !found {
			a.unknown(rt, child, path)
			continue
		}
		if other, taken := takenBy[field.name]; taken {
			return fmt.Errorf("the keys %q and %q of %s both go to one field of %s, which would drop the first; give each a field", other, child.key, describe(path.full), rt)
		}
		takenBy[field.name] = child.key
		value := child
		if text, isString := child.token.(string); isString && field.quoted && json.Valid([]byte(text)) {
			value = parse([]byte(text))
		}
		if err := a.audit(field.typ, value, path.field(child.key)); err != nil {
			return err
		}
	}
	return nil
}

func (a *auditor) entries(rt reflect.Type, n *node, path place) error {
	// Keys such as "1" and "01" are one key of a map[int]T.
	if rt.Kind() == reflect.Map && rt.Key() != reflect.TypeFor[string]() {
		keys := reflect.New(reflect.MapOf(rt.Key(), reflect.TypeFor[json.RawMessage]()))
		if json.Unmarshal(n.text(), keys.Interface()) == nil && keys.Elem().Len() < len(n.children) {
			return fmt.Errorf("two keys of %s are the same %s, so one would be dropped; correct the data, or use string keys", describe(path.full), rt.Key())
		}
	}
	for _, child := range n.children {
		if err := a.audit(elemOf(rt), child, path.key(child.key)); err != nil {
			return err
		}
	}
	return nil
}

func (a *auditor) scalar(rt reflect.Type, n *node, path place) error {
	number, isNumber := n.token.(json.Number)
	switch kind := rt.Kind(); {
	case isNumber && (kind == reflect.Float32 || kind == reflect.Float64):
		return a.float(number.String(), rt.Bits(), path)
	case isNumber && kind == reflect.Interface:
		return a.float(number.String(), 64, path)
	}
	return nil
}

// float refuses to change a whole number, which may be an id, and warns of rounding any other.
func (a *auditor) float(text string, bits int, path place) error {
	x, _ := strconv.ParseFloat(text, bits) // the record has been decoded, so it is in range
	loaded := strconv.FormatFloat(x, 'g', -1, bits)
	mantissa, _, _ := strings.Cut(strings.ToLower(text), "e")
	digits := len(strings.Trim(strings.ReplaceAll(mantissa, ".", ""), "-0"))
	if sameNumber(text, loaded) || sameNumber(text, strconv.FormatFloat(x, 'e', max(digits-1, 0), 64)) {
		return nil
	}
	if !strings.ContainsAny(text, ".eE") {
		return fmt.Errorf("%s is %s, which a float%d would change to %.0f; give it an integer type", describe(path.full), text, bits, x)
	}
	a.warn("rounded", "%s has more digits than a float%d holds, and is rounded; other numbers may be too", describe(path.shared), bits)
	return nil
}

func sameNumber(a, b string) bool {
	x, okX := new(big.Rat).SetString(a)
	y, okY := new(big.Rat).SetString(b)
	return okX && okY && x.Cmp(y) == 0
}
