package workload

import (
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/debug"
	"strings"
	"unicode"
)

// A licenseSource is a licence file at the top of a module.
type licenseSource struct {
	module, version, name string
	text                  []byte
}

// linkedLicenses returns the licence files of the modules in this program.
// One without any, as a test may be, has only the licence of Go.
func linkedLicenses() ([]licenseSource, error) {
	if modules := downloadedModules(); len(modules) > 0 {
		cache, err := goEnv("GOMODCACHE")
		if err != nil {
			return nil, err
		}
		if sources, err := cachedLicenses(cache, modules); err != nil || len(sources) > 0 {
			return sources, err
		}
	}
	root, err := goEnv("GOROOT")
	if err != nil {
		return nil, err
	}
	sources, err := licensesIn(root, "std", runtime.Version())
	if err != nil || len(sources) == 0 {
		return nil, &MissingError{What: "the licence file in " + root, Remedy: "install Go from an official archive"}
	}
	return sources, nil
}

// downloadedModules leaves out those built from a local folder, which have no sum.
func downloadedModules() (modules []*debug.Module) {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return nil
	}
	for _, module := range info.Deps {
		if module.Replace != nil {
			module = module.Replace
		}
		if module.Sum != "" {
			modules = append(modules, module)
		}
	}
	return modules
}

// cachedLicenses wants every module, so that one build always has the same data.
func cachedLicenses(cache string, modules []*debug.Module) ([]licenseSource, error) {
	var all []licenseSource
	for _, module := range modules {
		id := module.Path + "@" + module.Version
		sources, err := licensesIn(filepath.Join(cache, cacheName(id)), module.Path, module.Version)
		if os.IsNotExist(err) {
			return nil, &MissingError{What: id + " in the module cache " + cache, Remedy: "run go mod download in serbench's source folder"}
		}
		if err != nil {
			return nil, err
		}
		all = append(all, sources...)
	}
	return all, nil
}

// cacheName spells a capital as the module cache does, for file systems that ignore case.
func cacheName(id string) string {
	var name strings.Builder
	for _, letter := range id {
		if unicode.IsUpper(letter) {
			name.WriteByte('!')
		}
		name.WriteRune(unicode.ToLower(letter))
	}
	return name.String()
}

func licensesIn(dir, module, version string) ([]licenseSource, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	isLicense := regexp.MustCompile(`(?i)^(licen[cs]e|copying)`).MatchString
	var sources []licenseSource
	for _, entry := range entries {
		if entry.IsDir() || !isLicense(entry.Name()) || filepath.Ext(entry.Name()) == ".go" {
			continue
		}
		text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			return nil, err
		}
		sources = append(sources, licenseSource{module, version, entry.Name(), text})
	}
	return sources, nil
}
