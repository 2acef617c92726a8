// Publish renders the published results from the files in results/: the page
// docs/results.md, its chart, and a block of README.md. It measures nothing,
// and runs in the module's root.
//
// A row that the pages name and a file lacks is an error. One that is there
// but was not timed is reported as such, in place of its figure.
package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Paths from the module's root.
const (
	fullPath   = "results/full.json.gz"
	linksPath  = "results/links.json.gz"
	latestPath = "results/headline.json.gz"
	pagePath   = "docs/results.md"
	chartPath  = "docs/results.svg"
	readmePath = "README.md"
)

// The lines of the README between which the headline goes.
const (
	blockStart = "<!-- results: written by go generate -->\n"
	blockEnd   = "<!-- end of results -->\n"
)

func main() {
	if err := publish("."); err != nil {
		fmt.Fprintln(os.Stderr, "publish:", err)
		os.Exit(1)
	}
}

func publish(root string) error {
	pages, err := render(root)
	if err != nil {
		return err
	}
	for path, text := range pages {
		if err := os.WriteFile(filepath.Join(root, path), []byte(text), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// render returns what each page should hold, by its path.
func render(root string) (map[string]string, error) {
	s, err := loadSite(root)
	if err != nil {
		return nil, err
	}
	pages := map[string]string{}
	for path, name := range map[string]string{pagePath: "page.tmpl", chartPath: "chart.tmpl", readmePath: "headline.tmpl"} {
		if pages[path], err = s.execute(name); err != nil {
			return nil, err
		}
	}
	readme, err := readText(root, readmePath)
	if err != nil {
		return nil, err
	}
	pages[readmePath], err = withBlock(readme, pages[readmePath])
	return pages, err
}

func withBlock(readme, block string) (string, error) {
	before, rest, _ := strings.Cut(readme, blockStart)
	_, after, found := strings.Cut(rest, blockEnd)
	if !found {
		return "", fmt.Errorf("%s has no place for the results; add the line %q and then %q", readmePath, blockStart, blockEnd)
	}
	return before + blockStart + block + blockEnd + after, nil
}

func readText(root, path string) (string, error) {
	data, err := os.ReadFile(filepath.Join(root, path))
	return unixLines(string(data)), err
}

func unixLines(s string) string { return strings.ReplaceAll(s, "\r\n", "\n") }
