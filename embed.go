package main

import "embed"

// sources let an installed binary compile a worker for the user's own type.
//
//go:embed go.mod go.sum codec internal serializer workload
var sources embed.FS
