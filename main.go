// Serbench measures Go serializers fairly, and says what each one loses.
package main

import (
	"os"

	"github.com/serbench/serbench/internal/builtin"
	"github.com/serbench/serbench/internal/catalog"
	"github.com/serbench/serbench/internal/cli"
)

func main() {
	os.Exit(cli.Program{Suite: builtin.Suite(), Defaults: catalog.DefaultWorkloads(), Try: builtin.Try(sources)}.Main())
}
