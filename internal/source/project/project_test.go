package project

import (
	"path/filepath"
	"testing"
)

func TestMayImport(t *testing.T) {
	for importPath, want := range map[string]bool{
		"a/b": true, "a/internal": true, "a/internal/x": true, "a/b/internal/x": true, "z/internally": true,
		"a/bc/internal/x": false, "a/internal/x/internal/y": false, "internal/poll": false,
	} {
		if MayImport("a/b/serbenchtry", importPath) != want {
			t.Errorf("%s: want %v", importPath, want)
		}
	}
}

func TestOwnFileWithAndWithoutTrimpath(t *testing.T) {
	dir, err := filepath.Abs("../../..")
	p := &Project{}
	if err != nil || p.Use(dir) != nil {
		t.Fatal("cannot read this module")
	}
	own := filepath.Join(dir, "main.go:3")
	for name, want := range map[string]string{filepath.ToSlash(own): own, "github.com/serbench/serbench/main.go:3": own, "runtime/panic.go:3": ""} {
		if got := p.OwnFile(name); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}
