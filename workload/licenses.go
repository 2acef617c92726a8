package workload

import (
	"crypto/sha256"
	"math/rand/v2"
	"path"
	"slices"
	"strings"
)

// LicenseData is the type of the workloads "licenses" and "licenses-small".
type LicenseData struct {
	Files    []*LicenseFile
	Contents []*LicenseContents
}

// LicenseFile says where a text of a [LicenseData] was found.
type LicenseFile struct {
	Module, Version, FilePath string
	Contents                  int // an index into LicenseData.Contents
}

// LicenseContents is a text of a [LicenseData], with the licences detected in it.
type LicenseContents struct {
	Contents     []byte
	ContentsHash [32]byte
	OldTypes     []string
	OldCoverage  Coverage
	NewTypes     []string
	NewCoverage  Coverage
}

// Coverage is part of a [LicenseContents].
type Coverage struct {
	Percent float64
	Match   []Match
}

// Match is part of a [Coverage].
type Match struct {
	Name       string
	Type       int
	Percent    float64
	Start, End int
	IsURL      bool
}

// The proportions of the data set that this one stands in for.
const (
	fullLicenseFiles, fullLicenseTexts = 1_400_000, 20_000
	meanFileStrings, meanText          = 110, 4300 // bytes
)

var licenseNames = []string{"AGPL-3.0", "Apache-2.0", "BSD-3-Clause", "CC0-1.0", "GPL-2.0", "ISC", "LGPL-3.0", "MIT", "Unlicense", "Zlib"}

func licensesCutTo(textLimit int) func(*rand.Rand, float64) (LicenseData, error) {
	return func(r *rand.Rand, scale float64) (LicenseData, error) {
		sources, err := linkedLicenses()
		if err != nil {
			return LicenseData{}, err
		}
		return newLicenseData(r, sources, scale, textLimit), nil
	}
}

func newLicenseData(r *rand.Rand, sources []licenseSource, scale float64, textLimit int) LicenseData {
	contents := newLicenseContents(r, sources, scaled(fullLicenseTexts, scale), textLimit)
	return LicenseData{Files: newLicenseFiles(r, sources, scaled(fullLicenseFiles, scale), len(contents)), Contents: contents}
}

// newLicenseFiles keeps the strings at their mean length by filing some
// licences as those of bundled modules, whose paths are long.
func newLicenseFiles(r *rand.Rand, sources []licenseSource, count, texts int) []*LicenseFile {
	files := make([]*LicenseFile, count)
	total := 0
	for i := range files {
		owner := pick(r, sources)
		file := &LicenseFile{strings.Clone(owner.module), strings.Clone(owner.version), strings.Clone(owner.name), r.IntN(texts)}
		if total < i*meanFileStrings {
			bundled := pick(r, sources)
			file.FilePath = path.Join("internal/third_party", bundled.module+"@"+bundled.version, bundled.name)
		}
		total += len(file.Module) + len(file.Version) + len(file.FilePath)
		files[i] = file
	}
	return files
}

// newLicenseContents keeps the texts near their mean length by drawing a long or a short one as needed.
func newLicenseContents(r *rand.Rand, sources []licenseSource, count, textLimit int) []*LicenseContents {
	byIsLong := map[bool][]licenseSource{}
	for _, source := range sources {
		isLong := len(source.text) > meanText
		byIsLong[isLong] = append(byIsLong[isLong], source)
	}
	contents := make([]*LicenseContents, count)
	total := 0
	for i := range contents {
		choices := byIsLong[total < i*meanText]
		if len(choices) == 0 {
			choices = sources
		}
		text := pick(r, choices).text
		total += len(text)
		c := &LicenseContents{Contents: slices.Clone(text[:min(len(text), textLimit)]), ContentsHash: sha256.Sum256(text)}
		c.OldTypes, c.OldCoverage = newDetection(r, len(text))
		contents[i] = c
	}
	return contents
}

func newDetection(r *rand.Rand, length int) (names []string, coverage Coverage) {
	coverage.Percent = newPercent(r)
	matches := 1 + r.IntN(2)
	for i := range matches {
		family := r.IntN(len(licenseNames))
		match := Match{Name: licenseNames[family], Type: family, Percent: newPercent(r), Start: i * length / matches, End: (i + 1) * length / matches}
		match.IsURL = match.Percent == 100 && r.IntN(10) == 0
		names, coverage.Match = append(names, match.Name), append(coverage.Match, match)
	}
	return names, coverage
}

func newPercent(r *rand.Rand) float64 {
	if coin(r) {
		return 100
	}
	return uniform(r, 75, 100)
}
