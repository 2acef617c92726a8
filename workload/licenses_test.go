package workload

import (
	"crypto/sha256"
	"errors"
	"math"
	"os"
	"reflect"
	"runtime/debug"
	"strings"
	"testing"
	"testing/fstest"
)

var testModules = []*debug.Module{
	{Path: "example.com/Someone/first-module", Version: "v1.2.3"},
	{Path: "example.com/other/second", Version: "v0.0.0-20200102030405-0123456789ab"},
}

func testCache(t *testing.T) string {
	t.Helper()
	const first, second = "example.com/!someone/first-module@v1.2.3/", "example.com/other/second@v0.0.0-20200102030405-0123456789ab/"
	cache := t.TempDir()
	err := os.CopyFS(cache, fstest.MapFS{
		first + "LICENSE.md":    {Data: []byte(strings.Repeat("short ", 200))},
		first + "license.go":    {Data: []byte("package first")},
		first + "licenses/more": {},
		second + "COPYING":      {Data: []byte(strings.Repeat("long ", 2200))},
	})
	if err != nil {
		t.Fatal(err)
	}
	return cache
}

func TestLicensesKeepTheirProportions(t *testing.T) {
	sources, err := cachedLicenses(testCache(t), testModules)
	if err != nil || len(sources) != 2 {
		t.Fatalf("%d licence files, %v", len(sources), err)
	}
	data := newLicenseData(seeded(1), sources, 0.05, math.MaxInt)
	if len(data.Files) != 70_000 || len(data.Contents) != 1000 {
		t.Fatalf("%d files and %d texts", len(data.Files), len(data.Contents))
	}
	var names, texts float64
	for _, f := range data.Files {
		names += float64(len(f.Module) + len(f.Version) + len(f.FilePath))
	}
	for _, c := range data.Contents {
		texts += float64(len(c.Contents))
		if c.ContentsHash != sha256.Sum256(c.Contents) {
			t.Fatal("a hash is not that of its text")
		}
		c.Contents = c.Contents[:256]
	}
	near(t, "the mean length of a file's strings", names/70_000, 110, 1)
	near(t, "the mean length of a text", texts/1000, 4300, 20)
	near(t, "the share of full coverage", share(data.Contents, func(c *LicenseContents) bool { return c.OldCoverage.Percent == 100 }), 0.5, 0.05)
	if !reflect.DeepEqual(data, newLicenseData(seeded(1), sources, 0.05, 256)) {
		t.Error("the small variant differs in more than the length of its texts")
	}
}

func TestOneMissingModuleIsAMissingSource(t *testing.T) {
	_, err := cachedLicenses(testCache(t), append(testModules, &debug.Module{Path: "example.com/absent", Version: "v1.0.0"}))
	if _, ok := errors.AsType[*MissingError](err); !ok || !strings.Contains(err.Error(), "example.com/absent@v1.0.0") || !strings.Contains(err.Error(), "go mod download") {
		t.Errorf("got %v", err)
	}
}
