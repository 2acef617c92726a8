//go:build slow

package protobufmus

import (
	"testing"
)

func TestSlowEveryVariant(t *testing.T) {
	sameAsOfficial(t, map[string]string{
		"protobuf-mus+unsafe": "protobuf", "protobuf-mus+tuned": "protobuf",
		"protobuf-mus+raw": "protobuf+raw", "protobuf-mus+varint": "protobuf+varint",
	})
}
