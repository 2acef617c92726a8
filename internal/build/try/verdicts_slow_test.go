//go:build slow

package try

import (
	"testing"

	"github.com/serbench/serbench/internal/results"
)

// The worker links none of a generated row's description, so its causes must reach it by the request.
func TestSlowAGeneratedRowSaysWhoseLossATimeIs(t *testing.T) {
	dir := writeArchive(t, t.TempDir(), `
-- go.mod --
module example.com/users

go 1.24
-- user.go --
package users

import "time"

type User struct{ DeletedAt time.Time }
`)
	measure(t, request(t, dir, "User", "mus")).expect(t, "mus", results.Wrong, "got 1754", "not for the zero time or a time in the year 9999 in DeletedAt", "lost by our schema")
}
