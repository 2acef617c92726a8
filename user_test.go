package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

// asCommand, if set, makes the test binary act as serbench itself.
const asCommand = "SERBENCH_TEST_AS_COMMAND"

// home holds serbench's cache for all the tests, so that its copy of our sources compiles once.
var home string

func TestMain(m *testing.M) {
	if os.Getenv(asCommand) != "" {
		main()
	}
	var err error
	if home, err = os.MkdirTemp("", "serbench-home"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(home)
	m.Run()
}

// quick are the flags under which a run takes next to no time.
var quick = []string{"--time", "1ms", "--batches", "6"}

// usersFiles are those that the README's examples name.
const usersFiles = `-- go.mod --
module example.com/shop

go 1.26.0
-- internal/order/order.go --
package order

type Order struct {
	ID    int64    ` + "`json:\"id\"`" + `
	Items []string ` + "`json:\"items\"`" + `
}
-- orders.jsonl --
{"id": 1, "items": ["tea", "cups"]}
{"id": 2, "items": ["kettle"]}
-- api/order.proto --
syntax = "proto3";
package shop;
message Order {
  int64 id = 1;
  repeated string items = 2;
}
-- response.json --
{"id": 7, "name": "kettle", "price": 19.5, "tags": ["steel", "1.7 l"]}
`

// A user has a module outside the checkout, and a home that holds serbench's cache.
type user struct {
	dir, bin string
	env      []string
}

// newUser shares this process's Go caches and settings, so that little is compiled again.
func newUser(t *testing.T) *user {
	t.Helper()
	if testing.Short() {
		t.Skip("runs the go command")
	}
	u := &user{dir: t.TempDir(), bin: t.TempDir(), env: os.Environ()}
	for _, name := range []string{"GOCACHE", "GOMODCACHE", "GOPATH", "GOENV"} {
		u.env = append(u.env, name+"="+u.goEnv(t, name))
	}
	u.env = append(u.env, "GOFLAGS="+u.goEnv(t, "GOFLAGS")+" -ldflags=-w") // debugging information is half of a link's time
	u.env = append(u.env, "HOME="+home, "XDG_CACHE_HOME="+home, "LocalAppData="+home, "GOBIN="+u.bin, "GOWORK=off")
	// Otherwise the go command leaves a process that writes to the new home while it is removed.
	u.env = append(u.env, "XDG_CONFIG_HOME="+home, "AppData="+home)
	u.run(t, ".", "go", "telemetry", "off")
	for _, file := range txtar.Parse([]byte(usersFiles)).Files {
		u.write(t, file.Name, string(file.Data))
	}
	return u
}

// run returns the standard output of a program, which must succeed.
func (u *user) run(t *testing.T, dir, program string, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	cmd.Env = slices.DeleteFunc(slices.Clone(u.env), func(v string) bool { return strings.HasPrefix(v, "PWD=") })
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s %q: %v\n%.2000s\n%s", filepath.Base(program), args, err, output, &stderr)
	}
	return string(output)
}

func (u *user) goEnv(t *testing.T, name string) string {
	t.Helper()
	return strings.TrimSpace(u.run(t, ".", "go", "env", name))
}

// serbench runs the installed command in the user's module.
func (u *user) serbench(t *testing.T, args ...string) string {
	t.Helper()
	return u.run(t, u.dir, filepath.Join(u.bin, "serbench"), args...)
}

// commit makes the user's module a repository whose branch main has all its files.
func (u *user) commit(t *testing.T) {
	t.Helper()
	if _, err := exec.LookPath("git"); err != nil && os.Getenv("SERBENCH_NO_SKIP") == "" {
		t.Skip("needs git")
	}
	u.run(t, u.dir, "git", "init", "--initial-branch=main")
	u.run(t, u.dir, "git", "add", ".")
	u.run(t, u.dir, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "--message=Start")
}

func (u *user) read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(u.dir, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func (u *user) write(t *testing.T, name, text string) {
	t.Helper()
	path := filepath.Join(u.dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}
