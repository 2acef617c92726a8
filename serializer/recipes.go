package serializer

import (
	"embed"

	"github.com/serbench/serbench/internal/build/recipe"
)

// recipeFiles are the recipes, and the files that they borrow declarations from.
//
//go:embed */recipe.tmpl internal/*/*.tmpl
//go:embed cbor/array.go cbor/cbor.go hprose/hprose.go msgpack/ext.go msgpack/msgpack.go
//go:embed hashicorp-msgpack/hashicorpmsgpack.go hashicorp-msgpack/interfaces.go
//go:embed jsoniter/interfaces.go jsonv2/interfaces.go mongo-bson/interfaces.go
//go:embed internal/declared/declared.go internal/limit/limit.go internal/twin/plain.go internal/twin/twin.go
var recipeFiles embed.FS

// Recipes returns the source that sets up each serializer that needs no generator.
func Recipes() recipe.Book { return recipe.Book{Serializers: All(), Files: recipeFiles} }
