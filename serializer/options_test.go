package serializer_test

import (
	"bytes"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/workload"
)

// Version hides its state and has only a text form.
type Version struct{ major, minor int }

func (v Version) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "%d.%d", v.major, v.minor), nil
}

func (v *Version) UnmarshalText(text []byte) error {
	_, err := fmt.Sscanf(string(text), "%d.%d", &v.major, &v.minor)
	return err
}

func deepTree(depth int) Tree {
	tree := Tree{Value: 1}
	for range depth {
		tree = Tree{Kids: []Tree{tree}}
	}
	return tree
}

func TestAVerdictRestsOnTheOptionThatIsLeftOut(t *testing.T) {
	instant := boxed("time", time.Date(2020, 1, 2, 3, 4, 5, 123456789, time.FixedZone("", 3600)))
	object := boxed[any]("object", map[string]any{"a": 1.5})
	list := workloadOf("root list", []string{"a", "b"})
	deep := workloadOf("deep", deepTree(1100))
	for _, test := range []struct {
		serializer string
		workload.Workload
		option string // how the only one that matters starts
	}{
		{"cbor", boxed("version", Version{1, 22}), "EncOptions.TextMarshaler"},
		{"cbor", instant, "EncOptions.Time ="},
		{"cbor", object, "DecOptions.DefaultMapType"},
		{"cbor", deep, "DecOptions.MaxNestedLevels"},
		{"cbor", boxed("long", make([]bool, 131073)), "DecOptions.MaxArrayElements"},
		{"jsonv2", boxed("duration", time.Second), "FormatDurationAsNano"},
		{"jsonv2", boxed("nil slice", []string(nil)), "FormatNilSliceAsNull"},
		{"jsonv2", boxed("nil map", map[string]string(nil)), "FormatNilMapAsNull"},
		{"mongo-bson", object, "Decoder.DefaultDocumentMap"},
		{"mongo-bson", boxed[any]("bytes", []byte("a")), "Decoder.BinaryAsSlice"},
		{"mongo-bson", boxed[any]("list", []any{"a"}), "Registry.RegisterTypeMapEntry"},
		{"mongo-bson", list, "a document"},
		{"mgo-bson", workloadOf("root number", int32(5)), "a document"},
		{"xml", list, "a <root>"},
		{"msgpack-v2", object, "a DecodeMapFunc"},
		{"ugorji-json", object, "MapKeyAsString"},
		{"ugorji-cbor", object, "MapType"},
		{"ugorji-binc", object, "MapType"},
		{"ugorji-binc", deep, "MaxDepth"},
		{"ugorji-msgpack", object, "MapType"},
		{"ugorji-msgpack", boxed[any]("text", "a"), "WriteExt"},
		{"hashicorp-msgpack", object, "MapType"},
		{"hashicorp-msgpack", boxed[any]("text", "a"), "WriteExt"},
		{"hashicorp-msgpack", deep, "MaxDepth"},
	} {
		t.Run(test.serializer+" "+test.Name, func(t *testing.T) {
			base := variantNamed(test.serializer)
			if got := base.try(test.Workload); got.status != results.OK {
				t.Errorf("the base row is %s (%s)", got.status, got.note)
			}
			if got := variantNamed(test.serializer + "+defaults").try(test.Workload); got.status == results.OK || got.status == results.Unsupported {
				t.Errorf("the plain call is %s (%s)", got.status, got.note)
			}
			var needed []string
			for _, option := range base.Options {
				if option.Without != nil && roundTrip(test.Workload, option.Without).status != results.OK {
					needed = append(needed, option.Name)
				}
			}
			if len(needed) != 1 || !strings.HasPrefix(needed[0], test.option) {
				t.Errorf("it needs %q, want %s", needed, test.option)
			}
		})
	}
}

// Stranger is declared in one test alone, since some registries serve the whole process.
type Stranger struct{ Name string }

func TestDefaultsRegisterNothing(t *testing.T) {
	w := declaring(boxed[any]("stranger", Stranger{"a"}), Stranger{})
	for _, name := range strings.Fields("cbor gob hashicorp-msgpack jsoniter jsonv2 mongo-bson msgpack msgpack-v2 ugorji-cbor") {
		if plain := variantNamed(name + "+defaults").try(w); plain.status != results.Wrong && plain.status != results.Failed {
			t.Errorf("%s+defaults is %s (%s)", name, plain.status, plain.note)
		}
		if base := variantNamed(name).try(w); base.status != results.OK {
			t.Errorf("%s is %s (%s)", name, base.status, base.note)
		}
	}
}

func TestARowWithOptionsHasDefaults(t *testing.T) {
	all := variants()
	for _, v := range all {
		hasDefaults := slices.ContainsFunc(all, func(other variant) bool { return other.of.Name == v.of.Name && other.isDefaults() })
		if len(v.Modes) == 0 && len(v.Options) > 0 && !hasDefaults {
			t.Errorf("%s has options, but no +defaults row", v.name)
		}
		alone := v.isDefaults() || v.sorts()
		if alone && (len(v.Modes) > 1 || v.Reuse || v.Stream || v.Native) {
			t.Errorf("%s combines with another mode", v.name)
		}
	}
}

func TestSortedRowsAreStableWhereTheirBaseRowsAreNot(t *testing.T) {
	const sortedAlready = "goccy json segmentio yaml"
	entries := map[string]string{}
	for i := range 50 {
		entries[fmt.Sprint(i)] = "a"
	}
	w := boxed("map", entries)
	for _, v := range variants() {
		first := v.try(w)
		if !first.status.Timed() {
			continue
		}
		stable := true
		for range 10 {
			stable = stable && bytes.Equal(v.try(w).message, first.message)
		}
		if want := v.sorts() || listed(sortedAlready, v.of.Name); stable != want {
			t.Errorf("%s gives equal bytes each time: %t", v.name, stable)
		}
	}
}

func TestSerealWritesARepeatedKeyOnce(t *testing.T) {
	got := variantNamed("sereal").try(workloadOf("items", []Item{{1, "a"}, {2, "b"}, {3, "c"}}))
	if n := bytes.Count(got.message, []byte("Count")); n != 1 {
		t.Errorf("the key is there %d times: %s (%s)", n, got.status, got.note)
	}
}

func TestMsgpackNarrowsNoIntegerInAnInterface(t *testing.T) {
	if got := variantNamed("msgpack").try(boxed[any]("int64", int64(5))); got.status != results.OK {
		t.Errorf("%s (%s)", got.status, got.note)
	}
}

func TestEveryUgorjiRowNamesThePin(t *testing.T) {
	goMod, err := os.ReadFile("../go.mod")
	if err != nil {
		t.Fatal(err)
	}
	for _, v := range variants() {
		if !strings.HasPrefix(v.name, "ugorji") {
			continue
		}
		_, rest, _ := strings.Cut(string(goMod), v.of.Module+" ")
		version := strings.Fields(rest)[0]
		if c, err := v.New(reflect.TypeFor[Item]()); err != nil || !strings.Contains(c.Warning, version) || !strings.Contains(v.of.Notes, version) {
			t.Errorf("%s does not name %s: %q, %v", v.name, version, c.Warning, err)
		}
	}
}
