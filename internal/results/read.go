package results

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
)

// maxInflated is over twenty times the size of a full run. Without it, a small file could fill the memory.
const maxInflated = 256 << 20

// Inflate undoes gzip, and returns any other data as it is.
func Inflate(data []byte) ([]byte, error) {
	if !bytes.HasPrefix(data, []byte("\x1f\x8b")) {
		return data, nil
	}
	return inflate(data, maxInflated)
}

// Unpack reads a results file as it was stored, gzipped or not.
func Unpack(data []byte) (*File, error) {
	data, err := Inflate(data)
	if err != nil {
		return nil, err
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
