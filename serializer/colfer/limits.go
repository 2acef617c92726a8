package colfer

import (
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
)

const (
	sizeLimit = "1024 * 1024 * 1024"
	listLimit = "16 * 1024 * 1024"
)

// writeLimits gives the mode defaults the compiler's own limits for the length
// of a call, since they are variables of the package that all rows share.
// Code that a user keeps sets them at its start, or not at all.
func writeLimits(job *gen.Job) error {
	hasList := false // without one, the compiler declares no ColferListMax
	for w := range job.Wires() {
		hasList = hasList || w.Kind == schema.Slice
	}
	f := job.NewFile()
	setter := func(name, size, list string) {
		f.Line("func %s() {\nwire.ColferSizeMax = %s", name, size)
		if hasList {
			f.Line("wire.ColferListMax = %s", list)
		}
		f.Line("}\n")
	}
	const defaultSize, defaultList = "16 * 1024 * 1024", "64 * 1024"
	switch {
	case job.Namespace == "":
		setter("lowerLimits", defaultSize, defaultList)
		setter("raiseLimits", sizeLimit, listLimit)
	case job.Variant == "colfer+defaults":
		setter("init", defaultSize, defaultList)
	default:
		return nil
	}
	return job.Save("limits.go", f)
}
