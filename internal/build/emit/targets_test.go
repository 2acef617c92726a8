package emit

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/serbench/serbench/internal/build/emit/numbers"
)

func withOrder(t *testing.T) *Package {
	module := t.TempDir()
	must(t, tree{"go.mod": "module example.com/shop\n"}.set().Write(module))
	t.Chdir(module)
	p, err := Open("wire")
	must(t, err)
	p.Earlier.Types = []numbers.Root{{Name: "Order", Target: "shop.Order", Func: "shop.Orders", ID: "shop.Order"}}
	return p
}

func TestAPackageKeepsItsTypesAndTheirValues(t *testing.T) {
	for want, s := range map[string]Selection{
		"Event=./a.Event,, Order=shop.Order,shop.Orders, ":                {Targets: []string{"./a.Event", "./a.Event"}},
		"Order=./a.Order,shop.Orders, ":                                   {Targets: []string{"./a.Order"}},
		"Order=Order,, ":                                                  {Targets: []string{"Order"}, MadeUp: true},
		"Order=Order,,../data/o.json ":                                    {Targets: []string{"Order"}, Data: filepath.Join("data", "o.json")},
		"Purchase=./a.Purchase,shop.Orders, ":                             {Targets: []string{"./a.Purchase"}, Was: "Order"},
		"PageItemString=example.com/a.Page[example.com/b.Item,string],, ": {Targets: []string{"example.com/a.Page[example.com/b.Item,string]"}, Drop: []string{"Order"}},
	} {
		roots, err := withOrder(t).Targets(s)
		must(t, err)
		got := ""
		for _, r := range roots {
			got += fmt.Sprintf("%s=%s,%s,%s ", r.Name, r.Target, r.Func, r.Data)
		}
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestMistakenTargets(t *testing.T) {
	for want, s := range map[string]Selection{
		"functions of one name":     {Targets: []string{"./a.Event", "./b.Event"}},
		"two folders":               {Targets: []string{"./a.ORDER"}},
		"it has Order":              {Targets: []string{"Event"}, Drop: []string{"Ordr"}},
		"both a target and dropped": {Targets: []string{"Order"}, Drop: []string{"Order"}},
		"are for one type":          {Targets: []string{"A", "B"}, Func: "F"},
		"standard input":            {Targets: []string{"A"}, Data: "-"},
	} {
		_, err := withOrder(t).Targets(s)
		wantError(t, err, want)
	}
}

func TestPackagesNeverShareANamespace(t *testing.T) {
	paths := map[string]string{}
	for _, path := range []string{"example.com/a/wire", "example.com/a/Wire", "example.com/a-b/wire", "example.com/a_b/wire", "example.com/a.b/wire", "example.com/a/b/wire", "example.com/ab/wire"} {
		if other, taken := paths[namespaceOf(path)]; taken {
			t.Errorf("%s and %s are both %s", other, path, namespaceOf(path))
		}
		paths[namespaceOf(path)] = path
	}
}

func TestUsersTextStaysInItsComment(t *testing.T) {
	if got, want := comment("a\n}\r\nfunc init() {\x00\xff"), "// a } func init() { ?"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAFileThatIsNeverBuiltDoesNotNameThePackage(t *testing.T) {
	module := t.TempDir()
	must(t, tree{"go.mod": "module example.com/shop\n", "wire/gen.go": "//go:build ignore\n\npackage main\n", "wire/own.go": "package codec\n"}.set().Write(module))
	p, err := Open(filepath.Join(module, "wire"))
	must(t, err)
	if p.name != "codec" {
		t.Errorf("the package is named %s, want codec", p.name)
	}
}
