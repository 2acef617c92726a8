package flatbuffers

import (
	"strings"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
)

// writeObjectAPI writes what the native rows need. On the way, each field
// learns the Go name that flatc gave it, which its accessors have too.
func writeObjectAPI(job *gen.Job) error {
	if err := writeConverters(*job); err != nil {
		return err
	}
	f := job.NewFile()
	for _, root := range job.Roots {
		f.Line("// Unpack%s fills dst from a message.\nfunc Unpack%[1]s(dst *wire.%[1]sT, data []byte) {", root.Name)
		if holdsBytes(root.Record, map[*gen.Record]bool{}) {
			f.Line("data = bytes.Clone(data) // UnPackTo does not copy vectors of bytes")
		}
		f.Line("UnsafeUnpack%s(dst, data)\n}\n", root.Name)
		f.Line("// UnsafeUnpack%s fills dst, whose slices of bytes then point into data.", root.Name)
		f.Line("func UnsafeUnpack%s(dst *wire.%[1]sT, data []byte) {\nwire.GetRootAs%[1]s(data, 0).UnPackTo(dst)\n}\n", root.Name)
	}
	return job.Save("unpack.go", f)
}

// writeConverters converts to the object API's structs, whose names end in T.
// It takes a copy of the job, so that the adapters go on working on the Go types.
func writeConverters(job gen.Job) error {
	for _, r := range job.Records {
		r.Name += "T"
	}
	err := job.WriteConverters()
	for _, r := range job.Records {
		r.Name = strings.TrimSuffix(r.Name, "T")
	}
	return err
}

func holdsBytes(r *gen.Record, seen map[*gen.Record]bool) bool {
	seen[r] = true
	for _, f := range r.Fields {
		for w := f.Wire; w != nil; w = w.Elem {
			if w.Kind == schema.Bytes || w.Kind == schema.Slice && w.Elem.Kind == schema.Uint8 ||
				w.Record != nil && !seen[w.Record] && holdsBytes(w.Record, seen) {
				return true
			}
		}
	}
	return false
}
