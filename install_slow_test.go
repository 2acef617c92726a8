//go:build slow

package main

import (
	"fmt"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// TestSlowGoInstall installs the last commit, so it does not see changes that are not committed.
// It has a module cache of its own, which keeps its made-up version out of the real one.
func TestSlowGoInstall(t *testing.T) {
	const version = "v0.999.0"
	modulePath := strings.TrimSuffix(module, "/")
	u := newUser(t)
	clone, cache := t.TempDir(), t.TempDir()
	u.run(t, ".", "git", "clone", "--quiet", "--bare", "--no-tags", ".", clone)
	u.run(t, clone, "git", "tag", version)
	u.write(t, "gitconfig", fmt.Sprintf("[url %q]\n\tinsteadOf = https://%s\n", fileURL(clone), modulePath))
	downloaded := fileURL(filepath.Join(u.goEnv(t, "GOMODCACHE"), "cache", "download"))
	u.env = append(u.env,
		"GIT_CONFIG_GLOBAL="+filepath.Join(u.dir, "gitconfig"), "GIT_ALLOW_PROTOCOL=file",
		"GONOPROXY="+path.Dir(modulePath), "GOSUMDB=off", "GOPROXY="+downloaded+","+u.goEnv(t, "GOPROXY"),
		"GOMODCACHE="+cache, "GOFLAGS=-modcacherw "+u.goEnv(t, "GOFLAGS"))
	u.run(t, u.bin, "go", "install", modulePath+"@"+version)

	// A module's zip leaves out links, nested modules and vendor folders, and embedding would not miss them.
	unzipped := filepath.Join(cache, modulePath+"@"+version)
	for name := range strings.SplitSeq(u.run(t, clone, "git", "ls-tree", "-r", "-z", "--name-only", version), "\x00") {
		if _, err := os.Stat(filepath.Join(unzipped, name)); err != nil && path.Dir(name) != "browsertest" {
			t.Errorf("the module's zip lacks %s", name)
		}
	}
	if err := os.RemoveAll(unzipped); err != nil { // the command must need only what it embeds
		t.Fatal(err)
	}
	wantAll(t, "--version", u.serbench(t, "--version"), []string{version})
	u.useInstalled(t)
}

func TestSlowCopiedBinary(t *testing.T) {
	u := newUser(t)
	built := t.TempDir()
	u.run(t, ".", "go", "build", "-o", built, ".")
	if err := os.CopyFS(u.bin, os.DirFS(built)); err != nil {
		t.Fatal(err)
	}
	if err := os.RemoveAll(built); err != nil {
		t.Fatal(err)
	}
	u.useInstalled(t)
}

// useInstalled measures rows of each kind: by reflection, by generated methods, by a schema and by primitives.
func (u *user) useInstalled(t *testing.T) {
	t.Helper()
	rows := []string{"json", "cbor", "msgp", "protobuf", "mus"}
	for workload, command := range map[string]string{
		"colorgroup":      "run -w colorgroup",
		"order.Order":     "try ./internal/order.Order --data orders.jsonl",
		"sample.Response": "try response.json",
	} {
		var verified []string
		for _, row := range rows {
			verified = append(verified, workload+","+row+",encode,ok,", workload+","+row+",decode,ok,")
		}
		args := slices.Concat(strings.Fields(command), quick, []string{"-f", "csv", "-s", strings.Join(rows, ",")})
		wantAll(t, command, u.serbench(t, args...), verified)
		wantAll(t, "the report of "+command, u.serbench(t, "report", "-f", "html"), []string{" on " + workload, "</html>"})
	}
}

func fileURL(dir string) string {
	return (&url.URL{Scheme: "file", Path: path.Join("/", filepath.ToSlash(dir))}).String()
}
