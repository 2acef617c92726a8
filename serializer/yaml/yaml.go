// Package yaml adapts go.yaml.in/yaml/v3.
package yaml

import (
	"github.com/serbench/serbench/codec"
)

// Serializer describes the library and its variants.
var Serializer = codec.Serializer{
	Name:   "yaml",
	Module: "go.yaml.in/yaml/v3",
	Format: "YAML",
}
