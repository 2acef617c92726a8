package main

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/serializer"
)

// Scripts name rows, so one that was released stays.
func TestReleasedRowsRemain(t *testing.T) {
	released, err := os.ReadFile("testdata/released-rows.txt")
	if err != nil {
		t.Fatal(err)
	}
	names := catalog.Names(catalog.Rows(serializer.All()))
	for _, row := range strings.Fields(string(released)) {
		if !slices.Contains(names, row) {
			t.Errorf("the row %s is gone", row)
		}
	}
}
