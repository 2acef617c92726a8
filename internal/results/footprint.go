package results

// A Footprint is what a program that links only one row showed of it, besides the [FootprintMetrics] in the row's cells.
type Footprint struct {
	// Missing says why some of the metrics, or all, were not measured.
	Missing string `json:"missing,omitempty"`

	// Built is set if there was a program. Without one, nothing below is known.
	Built bool `json:"built,omitempty"`

	Modules []string `json:"modules,omitempty"` // the paths of those that it adds

	// These hold module paths, or [GeneratedCode]. The standard library does not count.
	Unsafe []string `json:"unsafe,omitempty"`
	Cgo    []string `json:"cgo,omitempty"`

	NeedsCgo bool `json:"needs_cgo,omitempty"` // it does not compile with CGO_ENABLED=0

	// These hold some of the [Architectures].
	Assembly []string `json:"assembly,omitempty"` // for which it has assembly; on the others it runs portable Go
	Excludes []string `json:"excludes,omitempty"` // for which it does not compile
}

// GeneratedCode stands, among modules, for the code that a row puts into its user's own.
const GeneratedCode = "generated code"

// Architectures are the values of GOARCH that a footprint tells of.
var Architectures = []string{"amd64", "arm64", "386", "riscv64"}

// FootprintMetrics are those that only a run with --footprint has.
var FootprintMetrics = []string{FirstCall, BinaryBytes, Modules}
