package report

import "github.com/serbench/serbench/internal/present/document"

// Style has moved to package document.
type Style = document.Style

// These have moved to package document.
var (
	Clean = document.Clean
	JSON  = document.JSON
)
