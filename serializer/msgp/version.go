package msgp

import (
	"cmp"
	"debug/buildinfo"
	"fmt"

	"golang.org/x/mod/semver"

	"github.com/serbench/serbench/internal/build/gen"
)

// directivesSince is the first version that knows vartuple, maps and timezone.
const directivesSince = "v1.4.0"

// checkVersion refuses a generator that would pass over those directives in silence, and so write another row's code.
func checkVersion(job *gen.Job) error {
	tool, err := job.ToolPath("msgp")
	if err != nil {
		return err
	}
	info, err := buildinfo.ReadFile(tool)
	if err != nil {
		return err
	}
	version := cmp.Or(info.Main.Replace, &info.Main).Version
	if semver.IsValid(version) && semver.Compare(version, directivesSince) < 0 {
		return fmt.Errorf("this row's directives need msgp %s or later", directivesSince)
	}
	return nil
}
