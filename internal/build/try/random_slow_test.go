//go:build slow

package try

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/serializer"
)

var seeds = flag.Uint64("seeds", 4, "how many random types to try")

func TestSlowRandomTypesOnEveryBackEnd(t *testing.T) {
	for seed := range *seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			source := randomPackage(seed)
			dir := writeArchive(t, t.TempDir(), "-- go.mod --\nmodule example.com/random\ngo 1.26\n-- random.go --\n"+source)
			s := request(t, dir, "Root")
			s.Plan.Rows, s.Plan.Settings.Seed = generatedRows(), seed
			for _, cell := range measure(t, s).file.Cells {
				// Made-up values hold the zero time, which some rows declare that they lose.
				// A plain call does what it does, and skyencoder's base row writes no time.
				declared := cell.Status == results.Wrong && (strings.Contains(cell.Note, "(lost by") ||
					results.HasMode(cell.Row, results.ModeDefaults) || cell.Row == "skyencoder" && strings.Contains(cell.Note, "got 0001-01-01"))
				if cell.Op == results.Decode && !cell.Status.Timed() && cell.Status != results.Unsupported && !declared {
					t.Errorf("%s is %s: %s", cell.Row, cell.Status, cell.Note)
				}
			}
			if t.Failed() {
				t.Log(source)
			}
		})
	}
}

func generatedRows() []results.Row {
	var variants []string
	for _, backend := range serializer.Backends() {
		variants = append(variants, backend.Variants()...)
	}
	return slices.DeleteFunc(catalog.Rows(serializer.All()), func(row results.Row) bool {
		return !slices.Contains(variants, results.Variant(row.Name)) || results.HasMode(row.Name, results.ModeReuse)
	})
}

// A typeMaker writes random declarations. Each package draws on only some
// kinds, or nearly every library would refuse it for one of them.
type typeMaker struct {
	*rand.Rand
	leaves, wrappers []string
	source           strings.Builder
	declared         int
}

func randomPackage(seed uint64) string {
	m := &typeMaker{Rand: rand.New(rand.NewPCG(seed, 0))}
	m.leaves = append(m.some(8, "bool", "int", "int8", "int16", "int32", "int64", "uint", "uint8", "uint16", "uint32", "uint64",
		"float32", "float64", "[]byte", "[5]byte", "time.Time", "time.Duration", "netip.Addr", "big.Int"), "string")
	m.wrappers = append(m.some(2, "*", "[2]", "map[string]", "map[int32]"), "[]")
	root := m.structType(0)
	return "package random\n\nimport (\"math/big\"; \"net/netip\"; \"time\")\n\nvar (_ big.Int; _ netip.Addr; _ time.Time)\n\n" +
		"type Root " + root + "\n" + m.source.String()
}

func (m *typeMaker) some(n int, choices ...string) []string {
	m.Shuffle(len(choices), func(i, j int) { choices[i], choices[j] = choices[j], choices[i] })
	return choices[:n]
}

func (m *typeMaker) structType(depth int) string {
	var fields []string
	for _, name := range m.some(max(2, 8-3*depth), "ID", "Name", "Next", "Read", "Table", "Init", "Reset", "Size", "Type", "URL", "Value", "X_1", "Größe") {
		fields = append(fields, name+" "+m.anyType(depth+1))
	}
	if m.IntN(3) == 0 {
		fields = append(fields, "Omitted func() `json:\"-\"`")
	}
	return "struct {\n" + strings.Join(fields, "\n") + "\n}"
}

func (m *typeMaker) anyType(depth int) string {
	switch choice := m.IntN(10); {
	case depth > 3 || choice < 4:
		return m.leaves[m.IntN(len(m.leaves))]
	case choice < 7:
		return m.wrappers[m.IntN(len(m.wrappers))] + m.anyType(depth+1)
	case choice < 8:
		return m.structType(depth)
	case choice < 9:
		return m.declare(m.structType(depth))
	}
	return m.declare(m.some(1, "int32", "string", "[]string", "float64")[0])
}

func (m *typeMaker) declare(underlying string) string {
	m.declared++
	name := fmt.Sprint(m.some(1, "Part", "part")[0], m.declared)
	fmt.Fprintf(&m.source, "type %s %s\n", name, underlying)
	return name
}
