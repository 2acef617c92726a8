package project

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/mod/module"
)

func TestRequiredFollowsReplaceLines(t *testing.T) {
	dir := t.TempDir()
	goMod := `module example.com/app
go 1.24
toolchain go1.25.1
tool example.com/tool/cmd/gen
require (
	example.com/direct v1.0.0
	example.com/indirect v1.1.0 // indirect
	example.com/tool v1.2.0 // indirect
	example.com/forked v1.3.0 // indirect
	example.com/local v1.4.0
)
replace example.com/forked => example.com/any v9.0.0+incompatible
replace example.com/forked v1.3.0 => example.com/fork v1.3.1
replace example.com/direct v0.9.0 => ./unused
replace example.com/local => ./local
`
	if err := os.WriteFile(filepath.Join(dir, "go.mod"), []byte(goMod), 0o600); err != nil {
		t.Fatal(err)
	}
	p, err := Find(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	at := func(path, version string) module.Version { return module.Version{Path: path, Version: version} }
	want := map[string]Requirement{
		"example.com/direct":   {at("example.com/direct", "v1.0.0"), true},
		"example.com/indirect": {at("example.com/indirect", "v1.1.0"), false},
		"example.com/tool":     {at("example.com/tool", "v1.2.0"), true},
		"example.com/forked":   {at("example.com/fork", "v1.3.1"), true},
		"example.com/local":    {at(filepath.Join(filepath.Dir(p.GOMOD), "local"), ""), true},
	}
	if got := p.Required(""); !maps.Equal(got, want) {
		t.Errorf("got %v", got)
	}

	pinned := p.Clone()
	pinned.Pins["example.com/direct"] = want["example.com/direct"].Version
	const line = "replace example.com/direct  => example.com/direct v1.0.0\n"
	if work := string(pinned.WorkFile()); !strings.Contains(work, line) || !strings.Contains(work, "toolchain go1.25.1\n") || len(p.Pins) > 0 {
		t.Errorf("the original has the pins %v, and the clone this go.work:\n%s", p.Pins, work)
	}
}
