package try

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/serbench/serbench/internal/build/gen"
)

// inputsKey covers all that a generator reads, but for its native compiler. It
// is empty if a library comes from a folder, whose changes only the go command sees.
func (b *build) inputsKey() (string, error) {
	model, err := b.root.Type.Encode()
	if err != nil {
		return "", err
	}
	// The loader's build ID follows the user's source, its dependencies, the toolchain and the flags.
	loader, err := os.ReadFile(b.loader)
	if err != nil {
		return "", err
	}
	parts := []string{string(model), b.request.Peek, string(loader), b.sources, b.trialModule, string(b.project.workFile())}
	local := b.project.localModules()
	for _, path := range slices.Sorted(maps.Keys(local)) {
		goMod, _ := os.ReadFile(filepath.Join(local[path], "go.mod")) // a replacement that goes unused need not exist
		parts = append(parts, string(goMod))
	}
	for _, m := range b.project.modules {
		for _, required := range m.Require {
			if m.path() == ourModule && local[required.Mod.Path] != "" {
				return "", nil
			}
		}
	}
	return digest(parts...), nil
}

func programsKey(backend gen.Backend) (key string) {
	for _, program := range backend.Programs {
		path, _ := exec.LookPath(program.Name)
		if info, err := os.Stat(path); err == nil {
			key += fmt.Sprintln(path, info.Size(), info.ModTime().UnixNano())
		}
	}
	return key
}
