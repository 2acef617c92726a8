// Serbench measures Go serializers fairly, and says what each one loses.
package main

import (
	"os"

	"github.com/serbench/serbench/internal/cli"
	"github.com/serbench/serbench/internal/worker"
)

func main() {
	if worker.Requested() {
		os.Exit(worker.Serve(cli.Suite()))
	}
	cli.Sources = sources
	os.Exit(cli.Run(os.Args[1:], os.Stdout, os.Stderr))
}
