package worker

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/serbench/serbench/internal/results"
)

// A Compressor compresses each message alone, as a cache or a queue would store it.
type Compressor struct {
	Name  string
	Train func(samples [][]byte) (dictionary []byte, err error) // nil if it takes no dictionary
	New   func(dictionary []byte) (compress, decompress Transform, err error)
}

// A Transform returns what src becomes, in the empty dst if that has room.
type Transform func(dst, src []byte) ([]byte, error)

// Dictionaries are trained on the values at odd and at even positions. Each
// serves the other half, so no value is measured with one that has seen it.
type Dictionaries [2][]byte

// leastToTrain is the fewest values that two dictionaries are trained on.
const leastToTrain = 16

// A Compression is what it takes to time a compressor on a row's messages.
type Compression struct {
	Dictionaries Dictionaries
}

// compressedSet is messages with their compressed forms, and the functions between them.
type compressedSet struct {
	plain, compressed    [][]byte
	halves               []int // which dictionary each message takes
	compress, decompress [2]Transform
}

func (s Suite) compressor(name string) (Compressor, error) {
	i := slices.IndexFunc(s.Compressors, func(c Compressor) bool { return c.Name == name })
	if i < 0 {
		return Compressor{}, fmt.Errorf("no compressor is named %s", name)
	}
	return s.Compressors[i], nil
}

func (c Compressor) train(messages [][]byte) (dictionaries Dictionaries, err error) {
	var halves [2][][]byte
	for i, message := range messages {
		halves[i%2] = append(halves[i%2], message)
	}
	for half := 0; half < 2 && err == nil; half++ {
		dictionaries[half], err = c.Train(halves[1-half])
	}
	return dictionaries, err
}

// apply compresses the messages of data's values, and proves that they come back.
func (c Compressor) apply(data *dataSet, messages [][]byte, dictionaries Dictionaries) (*compressedSet, error) {
	var compress, decompress [2]Transform
	for half, dictionary := range dictionaries {
		var err error
		if half > 0 && dictionary == nil {
			compress[half], decompress[half] = compress[0], decompress[0]
		} else if compress[half], decompress[half], err = c.New(dictionary); err != nil {
			return nil, err
		}
	}
	p := &compressedSet{plain: messages, compress: compress, decompress: decompress}
	for i, message := range messages {
		half := data.position(i) % 2
		compressed, err := compress[half](nil, message)
		if err != nil {
			return nil, err
		}
		if again, err := decompress[half](nil, compressed); err != nil || !bytes.Equal(again, message) {
			return nil, fmt.Errorf("a message did not come back (%v)", err) //nolint:errorlint // It may be nil.
		}
		p.compressed = append(p.compressed, compressed)
		p.halves = append(p.halves, half)
	}
	return p, nil
}

func (p *compressedSet) loop(op results.Op) loop {
	transforms, messages := p.compress, p.plain
	if op == results.Decode {
		transforms, messages = p.decompress, p.compressed
	}
	type input struct {
		span
		half int
	}
	all, spans := pack(messages)
	inputs := make([]input, len(spans))
	for i := range inputs {
		inputs[i] = input{spans[i], p.halves[i]}
	}
	var buf []byte
	return cycle(inputs, func(inputs []input) (err error) {
		for _, in := range inputs {
			if buf, err = transforms[in.half](buf[:0], all.at(in.span)); err != nil {
				return err
			}
		}
		return nil
	})
}

// compress leaves out, with a warning, a compressor that cannot work here: that is no fault of the row's.
func (v *verifier) compress() error {
	v.verdict.Compressed = map[string]Compression{}
	for _, name := range v.subject.settings.Compress {
		c, err := v.subject.suite.compressor(name)
		if err != nil {
			return err
		}
		if c.Train != nil && len(v.messages) < leastToTrain {
			continue // the workload's description says so
		}
		v.alive()
		if err := contain(func() error { return v.compressWith(c) }); err != nil {
			v.warnings = append(v.warnings, Brief(fmt.Sprintf("no figure for %s: %v", name, err)))
		}
	}
	return nil
}

func (v *verifier) compressWith(c Compressor) (err error) {
	var dictionaries Dictionaries
	if c.Train != nil {
		if dictionaries, err = c.train(v.messages); err != nil {
			return err
		}
	}
	p, err := c.apply(v.data, v.messages, dictionaries)
	if err == nil {
		v.verdict.Compressed[c.Name] = Compression{dictionaries}
		v.verdict.set(results.CompressedSize(c.Name).Name, meanLength(p.compressed), results.Encode, results.Decode)
	}
	return err
}

// compressionWarnings says which compressors this workload is too small for.
func (s *subject) compressionWarnings() (warnings []string) {
	for _, name := range s.settings.Compress {
		if c, _ := s.suite.compressor(name); c.Train != nil && len(s.data.values) < leastToTrain {
			warnings = append(warnings, fmt.Sprintf("%s needs %d values or more, to train on others than those that it is measured on", name, leastToTrain))
		}
	}
	return warnings
}
