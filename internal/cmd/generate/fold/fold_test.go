package fold

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// The two packages differ in the constant step alone.
const (
	wireSource = `package wire

import "fmt"

const step = STEP

const (
	zero = iota
	one
)

type Base struct{ N int }

func (b Base) String() string { return fmt.Sprint("base ", b.N+step) }

type Outer struct{ Base }

type Plain struct{ N int }

func (p Plain) Same() int    { return even(p.N) + one }
func (p Plain) Stepped() int { return p.N + step }
func (p Plain) Unused() int  { return 404 }

func even(n int) int {
	if n == 0 {
		return 1000
	}
	return odd(n - 1)
}

func odd(n int) int { return even(n - 1) }
`
	codecsSource = `package NAME

import (
	"fmt"

	"example.com/m/NAME/wire"
)

var Codecs = []string{fmt.Sprint(wire.Plain{N: 2}.Same(), wire.Plain{N: 2}.Stepped(), wire.Outer{Base: wire.Base{N: 5}}.Base)}
`
	mainSource = `package main

import (
	"fmt"

	"example.com/m/folded"
)

func main() { fmt.Printf("%q", folded.Codecs) }
`
)

func TestFoldingKeepsBehaviourAndDropsCopies(t *testing.T) {
	dir := t.TempDir()
	write := func(name, text string) {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	write("go.mod", "module example.com/m\ngo 1.26\n")
	write("main.go", mainSource)
	for name, step := range map[string]string{"a": "10", "b": "20"} {
		write(name+"/wire/wire.go", strings.ReplaceAll(wireSource, "STEP", step))
		write(name+"/codecs.go", strings.ReplaceAll(codecsSource, "NAME", name))
	}
	source, err := Packages(t.Context(), dir, "folded", []string{"example.com/m/a", "example.com/m/b"}, "Same|Stepped|Unused")
	if err != nil {
		t.Fatal(err)
	}
	write("folded/codecs.go", string(source))

	cmd := exec.CommandContext(t.Context(), "go", "run", ".")
	cmd.Dir = dir
	output, err := cmd.CombinedOutput()
	if want := `["1001 12 base 15" "1001 22 base 25"]`; err != nil || string(output) != want {
		t.Fatalf("got %s (%v), want %s, from\n%s", output, err, want, source)
	}
	for text, want := range map[string]int{"return 1000": 1, "type Plain": 1, "p.N + step": 2, "return 404": 0} {
		if got := strings.Count(string(source), text); got != want {
			t.Errorf("%q is there %d times, want %d", text, got, want)
		}
	}
}
