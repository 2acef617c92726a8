package main

import (
	"slices"
	"strings"
	"testing"
)

func TestPagesAgreeWithTheResultsFiles(t *testing.T) {
	const root = "../../.."
	pages, err := render(root)
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range pages {
		got, err := readText(root, path)
		if err != nil {
			t.Fatal(err)
		}
		if got == want {
			continue
		}
		t.Errorf("%s disagrees with the files in results/; run `go generate .` in the module's root", path)
		have := strings.Split(got, "\n")
		for line := range strings.SplitSeq(want, "\n") {
			if !slices.Contains(have, line) {
				t.Logf("the first line that it lacks: %s", line)
				break
			}
		}
	}
}
