package main

import (
	"embed"
	"fmt"
	"strings"
	"text/template"

	"github.com/serbench/serbench/internal/present/report"
)

//go:embed *.tmpl
var templates embed.FS

// A site is what the templates are run on. They call its exported methods.
type site struct {
	Full, Links *run
	Latest      *site // of the shorter run that the README shows

	Records []string // the workloads on which --full runs every mode
	Large   []string
}

func loadSite(root string) (*site, error) {
	full, err := load(root, fullPath)
	if err != nil {
		return nil, err
	}
	links, err := load(root, linksPath)
	if err != nil {
		return nil, err
	}
	latest, err := load(root, latestPath)
	if err != nil {
		return nil, err
	}
	s, err := newSite(full, links)
	if err == nil {
		s.Latest, err = newSite(latest, links)
	}
	return s, err
}

func newSite(full, links *run) (*site, error) {
	s := &site{Full: full, Links: links}
	for _, w := range full.Workloads {
		switch {
		case w.OnLink():
			return nil, fmt.Errorf("%s was measured through links; measure it with --full alone", full.path)
		case w.Peek != "": // only records have a field to peek at
			s.Records = append(s.Records, w.Name)
		default:
			s.Large = append(s.Large, w.Name)
		}
	}
	if len(s.Records) == 0 || !full.entry(s.Baseline(), s.Records...).Measured() {
		return nil, fmt.Errorf("%s lacks times for %s on the record workloads; measure it with --full", full.path, s.Baseline())
	}
	for _, w := range links.Workloads {
		if !w.OnLink() || links.Find(onLink(w.Name, unlimited)).Name == "" {
			return nil, fmt.Errorf("%s lacks %s@%s; measure it with --throughput %[3]s and other rates", links.path, w.Name, unlimited)
		}
	}
	return s, nil
}

// Baseline is the row that speeds and sizes are set against.
func (s *site) Baseline() string { return s.Full.BaselineIn("") }

func (s *site) execute(name string) (string, error) {
	funcs := template.FuncMap{"list": func(names ...string) []string { return names }, "codes": codes, "pairs": pairs, "library": report.BaselineName}
	t, err := template.New("").Funcs(funcs).ParseFS(templates, "*.tmpl")
	if err != nil {
		return "", err
	}
	var out strings.Builder
	err = t.ExecuteTemplate(&out, name, s)
	return unixLines(out.String()), err
}
