package results

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxInflated is over twenty times the size of a full run. Without it, a small file could fill the memory.
const maxInflated = 256 << 20

// Unpack reads a results file as it was stored: gzipped or not, and in any encoding that a byte order mark names.
func Unpack(data []byte) (*File, error) {
	var err error
	if bytes.HasPrefix(data, []byte("\x1f\x8b")) {
		if data, err = inflate(data, maxInflated); err != nil {
			return nil, err
		}
	}
	if data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data); err != nil {
		return nil, damaged(err)
	}
	return Parse(data)
}

func inflate(data []byte, limit int) ([]byte, error) {
	zip, err := gzip.NewReader(bytes.NewReader(data))
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(zip, int64(limit)+1))
	}
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errCutShort
	case err != nil:
		return nil, damaged(err)
	case len(data) > limit:
		return nil, fmt.Errorf("it inflates to more than %d MiB; if it is a results file, unpack it first with gunzip", limit>>20)
	}
	return data, nil
}

// Gzip compresses a file for storing. The same data always gives the same bytes.
func Gzip(data []byte) []byte {
	var out bytes.Buffer
	zip := gzip.NewWriter(&out)
	_, _ = zip.Write(data) // into memory
	_ = zip.Close()
	return out.Bytes()
}
