package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/cmd/generate/fold"
)

// families has the serializers, or single back ends, that the binary links as one folded
// package, which compiles in less time. For each it has the pattern of the
// methods that are only ever called directly; see [fold.Packages].
//
// A package that registers itself, as protobuf's do, cannot be folded unless it
// works without that: a program may import the original too.
var families = map[string]string{
	"avro":         ".*",
	"bebop":        ".*",
	"benc":         "",
	"capnp":        ".*",
	"codec1248":    ".*",
	"easyproto":    "",
	"flatbuffers":  ".*",
	"gencode":      ".*",
	"gogo":         "init|Get.*|Descriptor|Marshal|XXX_(Marshal|Merge|Size|DiscardUnknown|OneofWrappers)",
	"msgp":         ".*",
	"mus":          "",
	"protobuf-mus": "init|Get.*|Descriptor|String|Proto.*|Reset",
	"skyencoder":   "",
	"thrift":       ".*",
	"vtprotobuf":   "init|Get.*|Descriptor|String|Proto.*|Reset.*|ReturnToVTPool|MarshalVT|MarshalToVT|UnmarshalVT.*",
	"zebrapack":    ".*",

	// These two have no original that a program could import.
	"protobuf-opaque": opaqueAccessors,
	"protobuf-lazy":   opaqueAccessors,
}

const opaqueAccessors = "(Get|Set|Has|Clear|Which).*|Build|String|ProtoMessage"

// kin gives the family of the serializers that share one with others.
var kin = map[string]string{"goavro": "avro", "hamba-avro": "avro", "iskorotkov-avro": "avro", "twmb-avro": "avro"}

// familyOf returns the family of a back end, or "".
func familyOf(backend gen.Backend) string {
	serializer, _, _ := strings.Cut(backend.Variants()[0], "+")
	for _, family := range []string{backend.Name, cmp.Or(kin[serializer], serializer)} {
		if _, ok := families[family]; ok {
			return family
		}
	}
	return ""
}

// linkedFolder returns the folder, within generated/, of the package that gives the binary a back end's rows.
func linkedFolder(backend gen.Backend) string {
	if family := familyOf(backend); family != "" {
		return path.Join("internal", "folded", family)
	}
	return folderOf(backend.Name)
}

// foldFamily writes the folded package of back ends that have just run. It then
// removes their own packages, except those that other modules may import.
func foldFamily(ctx context.Context, dir string, members []gen.Backend) error {
	family := familyOf(members[0])
	var importPaths []string
	for _, member := range members {
		importPaths = append(importPaths, path.Join(importPath, folderOf(member.Name)))
	}
	source, err := fold.Packages(ctx, dir, gen.PackageName(family), importPaths, families[family])
	if err != nil {
		return fmt.Errorf("folding %s: %w", family, err)
	}
	for _, member := range members {
		if slices.Contains(exported, member.Name) {
			continue
		}
		if err := os.RemoveAll(filepath.Join(dir, folderOf(member.Name))); err != nil {
			return err
		}
	}
	folder := filepath.Join(dir, linkedFolder(members[0]))
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, "codecs.go"), source, 0o666)
}
