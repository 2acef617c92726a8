// Package compress has the compressors that messages can be measured with,
// each at its library's default level.
package compress

import (
	"bytes"

	"github.com/klauspost/compress/dict"
	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/s2"
	"github.com/klauspost/compress/zstd"

	"github.com/serbench/serbench/internal/measure/worker"
)

// All returns every compressor.
func All() []worker.Compressor {
	return []worker.Compressor{
		{Name: "zstd", New: newZstd},
		{Name: "zstd-dict", New: newZstd, Train: trainZstd},
		{Name: "s2", New: newS2},
		{Name: "gzip", New: newGzip},
	}
}

func newZstd(dictionary []byte) (compress, decompress worker.Transform, err error) {
	encoding := []zstd.EOption{zstd.WithEncoderConcurrency(1)}
	decoding := []zstd.DOption{zstd.WithDecoderConcurrency(1)}
	if dictionary != nil {
		encoding, decoding = append(encoding, zstd.WithEncoderDict(dictionary)), append(decoding, zstd.WithDecoderDicts(dictionary))
	}
	encoder, err := zstd.NewWriter(nil, encoding...)
	if err != nil {
		return nil, nil, err
	}
	decoder, err := zstd.NewReader(nil, decoding...)
	return func(dst, src []byte) ([]byte, error) { return encoder.EncodeAll(src, dst), nil },
		func(dst, src []byte) ([]byte, error) { return decoder.DecodeAll(src, dst) }, err
}

func trainZstd(samples [][]byte) ([]byte, error) {
	const dictionaryBytes, trainingBytes = 16 << 10, 256 << 10
	for total, i := 0, 0; i < len(samples); i++ {
		if total += len(samples[i]); total > trainingBytes {
			samples = samples[:i+1]
		}
	}
	return dict.BuildZstdDict(samples, dict.Options{MaxDictSize: dictionaryBytes, HashBytes: 6, ZstdDictID: 1, ZstdLevel: zstd.SpeedDefault})
}

func newS2([]byte) (compress, decompress worker.Transform, err error) {
	return func(dst, src []byte) ([]byte, error) { return s2.Encode(dst[:cap(dst)], src), nil },
		func(dst, src []byte) ([]byte, error) { return s2.Decode(dst[:cap(dst)], src) }, nil
}

func newGzip([]byte) (compress, decompress worker.Transform, err error) {
	var output bytes.Buffer
	var input bytes.Reader
	writer, reader := gzip.NewWriter(&output), new(gzip.Reader)
	compress = func(dst, src []byte) ([]byte, error) {
		output = *bytes.NewBuffer(dst)
		writer.Reset(&output)
		if _, err := writer.Write(src); err != nil {
			return nil, err
		}
		err := writer.Close()
		return output.Bytes(), err
	}
	decompress = func(dst, src []byte) ([]byte, error) {
		output = *bytes.NewBuffer(dst)
		input.Reset(src)
		if err := reader.Reset(&input); err != nil {
			return nil, err
		}
		_, err := reader.WriteTo(&output)
		return output.Bytes(), err
	}
	return compress, decompress, nil
}
