// Package page renders a results file as one HTML file that works offline.
//
// Filters rank again in the browser, so the page carries the samples, and
// script/ranking.js repeats package ranking; the module browsertest holds the two
// together. Whatever no filter changes comes ready-made from [report.Of], and
// which requirements a row meets from [requirement.Judge].
//
// The scripts are plain JavaScript, joined into one module. `npm run check`
// checks their JSDoc types; nothing else needs Node.
package page

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io/fs"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/serbench/serbench/internal/present/document"
	"github.com/serbench/serbench/internal/present/report"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/results/ranking"
)

//go:embed page.html style/*.css script/*.js
var assets embed.FS

// HTML renders the page. The same file always gives the same bytes.
func HTML(f *results.File) ([]byte, error) {
	layout, err := template.New("page.html").Funcs(template.FuncMap{"clean": document.Clean}).ParseFS(assets, "page.html")
	if err != nil {
		return nil, err
	}
	style, err := joined("style")
	if err != nil {
		return nil, err
	}
	script, err := joined("script")
	if err != nil {
		return nil, err
	}
	script += "start();\n"
	index := ranking.NewIndex(f)
	content := report.Of(index)
	data, err := packed(dataOf(index, content))
	if err != nil {
		return nil, err
	}

	var out bytes.Buffer
	err = layout.Execute(&out, map[string]any{
		"Headline": headline(f),
		"Report":   content,
		"Data":     data,
		"Style":    template.CSS(style),
		"Script":   template.JS(script),
		"Policy": fmt.Sprintf("default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; style-src %s; script-src %s",
			hashSource(style), hashSource(script)),
	})
	return out.Bytes(), err
}

// joined returns a folder's files as one text.
func joined(folder string) (string, error) {
	files, err := assets.ReadDir(folder)
	if err != nil {
		return "", err
	}
	var all strings.Builder
	for _, file := range files {
		text, err := fs.ReadFile(assets, folder+"/"+file.Name())
		if err != nil {
			return "", err
		}
		all.Write(text)
	}
	// A checkout may have CRLF, and a browser hashes the text with LF.
	return strings.ReplaceAll(all.String(), "\r\n", "\n"), nil
}

// hashSource lets one inline script or style through a content security policy.
func hashSource(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

func headline(f *results.File) string {
	serializers, workloads := map[string]bool{}, map[string]bool{}
	for _, r := range f.Rows {
		if !results.IsFloor(r.Name) {
			serializers[r.Serializer] = true
		}
	}
	for _, w := range f.Workloads {
		workloads[w.Name] = true
	}
	subject := english.Plural(len(serializers), "Go serializer", "")
	switch {
	case len(workloads) == 0 && len(f.Checks) > 0:
		return "Checks of " + subject
	case len(workloads) == 1:
		return subject + " on " + f.Workloads[0].Name
	}
	return fmt.Sprintf("%s on %d workloads", subject, len(workloads))
}
