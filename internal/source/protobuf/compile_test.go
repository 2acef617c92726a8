package protobuf

import (
	"strings"
	"testing"

	"github.com/serbench/serbench/internal/build/fileset"
)

func order(t *testing.T) *Schema {
	t.Helper()
	s, err := Compile("testdata", "shop/v1/order.proto", nil, "Order")
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func mustContain(t *testing.T, text string, wanted ...string) {
	t.Helper()
	text = strings.Join(strings.Fields(text), " ")
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in: %s", want, text)
		}
	}
}

func TestTheSchemaHasOnlyWhatTheMessageReaches(t *testing.T) {
	set := string(order(t).Set)
	mustContain(t, set, "Region", "Rounding")
	for _, unreached := range []string{"Gift", "note"} {
		if strings.Contains(set, unreached) {
			t.Errorf("the schema has %s", unreached)
		}
	}
}

func TestDeclare(t *testing.T) {
	files, root, err := order(t).Declare()
	if err != nil || root != "Order" {
		t.Fatal(root, err)
	}
	mustContain(t, string(files[PlainFile]),
		"Id string `json:\"id,omitempty\" pb:\"1\" serbench:\"1\"`", "Priority *int32", "Signature *[]byte", "Lines []Line",
		"Discounts map[int32]Money", "Region *UnusedRegion", `pb:"40000"`+"`", `oneof:"payment"`, `enum:"DOWN=1,UP=2"`)

	event, err := Compile("testdata", "event.proto", nil, "")
	if err != nil {
		t.Fatal(err)
	}
	files, _, _ = event.Declare()
	mustContain(t, string(files[PlainFile]), "Id *int64", "Name string", "Cause *Event")
}

func TestNamesThatCollideInGo(t *testing.T) {
	dir := t.TempDir()
	text := `syntax = "proto2"; message Marshal { optional int32 a_b = 1; optional int32 aB = 2; optional int32 _1 = 3; optional marshal m = 4; } message marshal {}`
	if err := (fileset.Set{"a.proto": []byte(text)}).Write(dir); err != nil {
		t.Fatal(err)
	}
	s, err := Compile(dir, "a.proto", nil, "Marshal")
	if err != nil {
		t.Fatal(err)
	}
	files, _, _ := s.Declare()
	mustContain(t, string(files[PlainFile]), "type Marshal2 struct", "AB *int32", "AB2 *int32", "X1 *int32", "M *Marshal3")
}

func TestErrorsNameThePlaceAndTheRemedy(t *testing.T) {
	const start = "syntax = \"proto3\";\n"
	dir := t.TempDir()
	files := fileset.Set{
		"api/syntax.proto":  []byte(start + "message A {\n  string id = 1\n}"),
		"api/missing.proto": []byte(start + "import \"dep/b.proto\";\nmessage A { B b = 1; }"),
		"api/deep.proto":    []byte(start + "import \"api/syntax.proto\";\nmessage B {}"),
		"api/two.proto":     []byte(start + "package p; message A { message C {} } message B { message C {} }"),
		"api/next.proto":    []byte("edition = \"2024\";\nmessage A {}"),
		"api/wide.proto":    []byte("\xff\xfes\x00y\x00"),
		"api/none.proto":    nil,
		"lib/dep/b.proto":   []byte(start + "message B {}"),
	}
	if err := files.Write(dir); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ file, include, message, want string }{
		{"syntax", "", "", "syntax.proto:4:1: syntax error"},
		{"deep", "", "", "syntax.proto:4:1: syntax error"},
		{"missing", "", "", `missing.proto:2:8: cannot find the import "dep/b.proto"; add the folder that this path starts from with -I DIR`},
		{"missing", "nowhere", "", "-I nowhere is not a folder"},
		{"two", "", "", "choose one with --message: p.A, p.A.C, p.B, p.B.C"},
		{"two", "", "D", "has no message D"},
		{"two", "", "C", "may be any of p.A.C, p.B.C"},
		{"next", "", "", "edition 2023, so name the generated Go type"},
		{"none", "", "", "declares no message"},
		{"wide", "", "", "save it as UTF-8"},
		{"absent", "", "", "cannot read api/absent.proto"},
	} {
		_, err := Compile(dir, "api/"+c.file+".proto", strings.Fields(c.include), c.message)
		if err == nil {
			t.Fatalf("%+v compiles", c)
		}
		mustContain(t, err.Error(), c.want)
	}
	if _, err := Compile(dir, "api/missing.proto", []string{"lib"}, ""); err != nil {
		t.Error(err)
	}
}
