package infer

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/serbench/serbench/internal/source/infer/typed"
	"github.com/serbench/serbench/internal/source/jsonfile"
)

// JSONText stands in for the inferred type of that name, which reflect cannot declare.
type JSONText string

// timeImporter spares the tests the loading of the real package.
type timeImporter struct{}

func (timeImporter) Import(path string) (*types.Package, error) {
	pkg := types.NewPackage(path, path)
	name := types.NewTypeName(token.NoPos, pkg, "Time", nil)
	types.NewNamed(name, types.NewStruct(nil, nil), nil)
	pkg.Scope().Insert(name)
	pkg.MarkComplete()
	return pkg, nil
}

// compile type-checks the source and returns the root type.
func compile(t *testing.T, r *Result) types.Type {
	t.Helper()
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "", r.Source, 0)
	if err != nil {
		t.Fatalf("%v in\n%s", err, r.Source)
	}
	pkg, err := (&types.Config{Importer: timeImporter{}}).Check(Package, files, []*ast.File{file}, nil)
	if err != nil {
		t.Fatalf("%v in\n%s", err, r.Source)
	}
	return pkg.Scope().Lookup(r.Name).Type()
}

var leaves = map[string]any{
	"bool": false, "int64": int64(0), "uint64": uint64(0), "float64": 0.0, "string": "",
	"time.Time": time.Time{}, "sample.JSONText": JSONText(""),
}

// mirror builds t with reflect, which has no recursion, so t is unrolled as far as the values go.
func mirror(t types.Type, values []any) reflect.Type {
	if leaf, ok := leaves[t.String()]; ok {
		return reflect.TypeOf(leaf)
	}
	switch t := t.Underlying().(type) {
	case *types.Pointer:
		return reflect.PointerTo(mirror(t.Elem(), values))
	case *types.Slice:
		return reflect.SliceOf(mirror(t.Elem(), children(values, nil)))
	case *types.Map:
		return reflect.MapOf(reflect.TypeFor[string](), mirror(t.Elem(), children(values, nil)))
	case *types.Struct:
		if !slices.ContainsFunc(values, func(v any) bool { return v != nil }) && t.NumFields() > 0 && !strings.Contains(t.Tag(0), "whole:") {
			return reflect.TypeFor[struct{}]()
		}
		var fields []reflect.StructField
		for i := range t.NumFields() {
			tag, inner := reflect.StructTag(t.Tag(i)), values
			key, ok := tag.Lookup(typed.KeyTag)
			if !ok {
				key, _, _ = strings.Cut(tag.Get("json"), ",")
			}
			if tag.Get(typed.WholeTag) == "" {
				inner = children(values, &key)
			}
			fields = append(fields, reflect.StructField{Name: t.Field(i).Name(), Type: mirror(t.Field(i).Type(), inner), Tag: tag})
		}
		return reflect.StructOf(fields)
	default:
		return mirror(t, values)
	}
}

// children returns what the lists and objects hold, under one key or under any.
func children(values []any, only *string) (inner []any) {
	for _, v := range values {
		list, _ := v.([]any)
		inner = append(inner, list...)
		object, _ := v.(map[string]any)
		for key, child := range object {
			if only == nil || key == *only {
				inner = append(inner, child)
			}
		}
	}
	return inner
}

func tree(t *testing.T, text []byte, exact bool) (v any) {
	t.Helper()
	decoder := json.NewDecoder(bytes.NewReader(text))
	if exact {
		decoder.UseNumber()
	}
	if err := decoder.Decode(&v); err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return v
}

// checkKeepsAll loads every record. Unless a warning says otherwise, encoding/json must also write it back.
func checkKeepsAll(t *testing.T, r *Result) {
	t.Helper()
	var values []any
	for _, record := range r.Records {
		values = append(values, tree(t, record.JSON, true))
	}
	root := mirror(compile(t, r), values)
	departs := slices.ContainsFunc(r.Warnings, func(w string) bool { return !strings.Contains(w, "sometimes null") })
	for _, record := range r.Records {
		v, err := typed.Load(root, record.JSON)
		if err != nil {
			t.Fatalf("%s: %v, with\n%s", record.JSON, err, r.Source)
		}
		back, err := json.Marshal(v)
		if err != nil || !departs && !reflect.DeepEqual(tree(t, back, false), tree(t, record.JSON, false)) {
			t.Fatalf("%s came back as %s (%v), with\n%s", record.JSON, back, err, r.Source)
		}
	}
}

var (
	keyPools = [][]string{
		{"a", "b", "next"},
		{"id", "ID", "Id", "i_d", "name", "type", "children", "labels", "properties", "é", "名", "a b"},
		{"", "-", "a,b", "a,omitempty", `"`, "`", `\`, "\n", "\x00", "\ufeff", "*/", "%s", "Field", "field2", "JSONText", "doc", "😀"},
		{"1", "2", "300", "a/b", "a"},
	}
	scalarPools = [][]string{
		{"0", "1", "-1", "9223372036854775807", "-9223372036854775808"},
		{"0", "7", "18446744073709551615"},
		{"0.0", "-0", "1.5", "2", "1E3", "5e-324", "0.10000000000000001"},
		{"1e999", "1e-999", "18446744073709551616", "0.1234567890123456789012", "-1", "0e5"},
		{`""`, `"x"`, `"null"`, `"\u0000\"\ud83d\ude00"`},
		{`"2024-01-02T03:04:05Z"`, `"0001-01-01T00:00:00Z"`, `"2024-01-02T03:04:05.678-07:00"`},
		{"true", "false"},
	}
)

// A writer makes random documents. A key mostly keeps to one kind of value, or all would be text.
type writer struct {
	*rand.Rand
	keys  []string
	kinds map[string]int
	noise int // in a hundred values, how many take any kind
}

func (w *writer) value(key string, depth int) string {
	kind, ok := w.kinds[key]
	if !ok || w.IntN(100) < w.noise {
		kind = w.IntN(2 * len(scalarPools))
	}
	if !ok {
		w.kinds[key] = kind
	}
	switch {
	case depth == 0 || w.IntN(12) == 0:
		return "null"
	case kind < len(scalarPools):
		return scalarPools[kind][w.IntN(len(scalarPools[kind]))]
	case kind >= len(scalarPools)+2:
		return w.object(depth)
	}
	var elements []string
	for range w.IntN(3) {
		elements = append(elements, w.value(key+"[]", depth-1))
	}
	return "[" + strings.Join(elements, ",") + "]"
}

func (w *writer) object(depth int) string {
	var members []string
	for _, i := range w.Perm(len(w.keys))[w.IntN(len(w.keys)+1)/2:] {
		if depth > 1 || w.IntN(2) == 0 {
			quoted, _ := json.Marshal(w.keys[i])
			members = append(members, string(quoted)+":"+w.value(w.keys[i], depth-1))
		}
	}
	return "{" + strings.Join(members, ",") + "}"
}

func TestRandomDocumentsKeepAllTheirData(t *testing.T) {
	const documents = 600
	refused := 0
	for seed := range uint64(documents) {
		w := writer{Rand: rand.New(rand.NewPCG(seed, 0)), kinds: map[string]int{}, noise: int(seed % 3 * 5)}
		pool := keyPools[w.IntN(len(keyPools))]
		for _, i := range w.Perm(len(pool))[:1+w.IntN(min(len(pool), 7))] {
			w.keys = append(w.keys, pool[i])
		}
		if seed%5 > 0 {
			w.kinds["root"] = 2*len(scalarPools) - 1
		}
		var o observer
		var records []jsonfile.Record
		for range 1 + w.IntN(5) {
			record := []byte(w.value("root", 2+w.IntN(4)))
			if err := o.observe(record); err != nil {
				t.Fatal(err)
			}
			records = append(records, jsonfile.Record{JSON: record})
			if w.IntN(4) == 0 {
				settle(&o.root) // as happens part of the way through a large file
			}
		}
		m, err := o.model("Doc", o.size)
		if err != nil {
			refused++
			continue
		}
		source, err := m.source()
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		checkKeepsAll(t, &Result{m.name, source, records, m.warnings})
	}
	if refused > documents/50 {
		t.Errorf("refused %d of %d documents", refused, documents)
	}
}
