package main

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/present/document"
)

// Date is the day on which a run began.
func (r *run) Date() string { return r.Started.UTC().Format(time.DateOnly) }

// Commands says how to measure both files again. It is read from them, so that it stays true.
func (s *site) Commands() string {
	workloads, rates := s.Links.linked()
	return fmt.Sprintf("    serbench --full %s\n    serbench -w %s --throughput %s \\\n        -s %s \\\n        %s",
		s.Full.flags(), strings.Join(workloads, ","), strings.Join(rates, ","), strings.Join(catalog.Names(s.Links.Rows), ","), s.Links.flags())
}

func (r *run) flags() string {
	flags := fmt.Sprintf("--batches %d", r.Settings.Batches)
	if !r.Settings.Focus.On() {
		flags = fmt.Sprintf("--time %v %s", r.Settings.Time, flags)
	}
	if r.Settings.Scale > 0 {
		flags += fmt.Sprintf(" --scale %v", r.Settings.Scale)
	}
	return flags + " --save " + r.path
}

// Conditions sets the machines and the settings of the two runs side by side.
func (s *site) Conditions() string {
	t := document.NewTable("file", s.Full.path, s.Links.path)
	full, links := s.Full.conditions(s.Full.Machine.Clock), s.Links.conditions("wall")
	for i, title := range []string{"date", "CPU", "cores", "system", "serbench", "clock", "seed", "GOMAXPROCS", "collector", "ballast"} {
		t.Add(document.Texts(title, full[i], links[i])...)
	}
	return plain(t)
}

func (r *run) conditions(clock string) []string {
	m, collector := r.Machine, "off"
	if r.Settings.GC {
		collector = "on"
	}
	return []string{
		r.Date(), m.CPU, strconv.Itoa(m.Cores), m.Go + " " + m.OS + "/" + m.Arch, r.Serbench,
		clock, fmt.Sprint(r.Settings.Seed), strconv.Itoa(r.Settings.Procs), collector, humanize.IBytes(uint64(r.Settings.Ballast)),
	}
}

// Features lists each feature, and counts the rows that have it.
func (r *run) Features() string {
	t := document.NewTable("feature", "a row that has it", ">rows")
	for _, f := range catalog.Features() {
		rows := 0
		for _, row := range r.Rows {
			if slices.Contains(row.Features, f.Name) {
				rows++
			}
		}
		t.Add(text(f.Name), text(f.Description), count(rows))
	}
	return plain(t)
}

// Libraries lists each serializer, with its version and the features of its base row.
func (s *site) Libraries() string {
	features, onLinks := map[string][]string{}, map[string]string{}
	for _, row := range s.Full.Rows {
		features[row.Name] = row.Features
	}
	for _, lib := range s.Links.Serializers {
		onLinks[lib.Name] = lib.Version
	}
	t := document.NewTable("serializer", "format", "module", "version", "features of the base row")
	for _, lib := range s.Full.Serializers {
		version := cmp.Or(lib.Version, "not recorded")
		if other := onLinks[lib.Name]; other != "" && other != lib.Version {
			version += "; on links " + other
		}
		t.Add(document.Texts(lib.Name, lib.Format, lib.Module, version, strings.Join(features[lib.Name], " "))...)
	}
	return plain(t)
}
