// Serbench measures Go serializers fairly, and says what each one loses.
package main

import (
	"os"

	"github.com/serbench/serbench/internal/cli"
	"github.com/serbench/serbench/internal/cli/builtin"
	"github.com/serbench/serbench/internal/measure/catalog"
)

func main() {
	os.Exit(cli.Program{Suite: builtin.Suite(), Defaults: catalog.DefaultWorkloads(), Try: builtin.Try(sources)}.Main())
}
