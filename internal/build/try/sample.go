package try

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"time"

	"github.com/serbench/serbench/internal/source/infer"
	"github.com/serbench/serbench/internal/source/jsonfile"
)

const (
	sampleModule = "serbench.invalid/" + infer.Package
	sampleFile   = infer.Package + ".go"
)

// A Sample is a JSON file with the type that was inferred from it.
type Sample struct {
	*infer.Result
	File string
}

// adoptSample puts an inferred type in a module of its own, which from then on is the user's.
// Its folder is named by its content, so the same type finds its workspace again.
func (b *build) adoptSample(context.Context) error {
	s := b.Sample
	if s == nil {
		return nil
	}
	if b.Emit != "" {
		b.Emit = absolute(b.Dir, b.Emit)
	}
	samples := filepath.Join(b.Cache, "samples")
	b.Dir, b.Target = filepath.Join(samples, digest(string(s.Source))), s.Name
	b.Data = &Data{Name: s.File, Read: func(bool) (*jsonfile.Sample, error) {
		return &jsonfile.Sample{Records: s.Records, Warnings: s.Warnings}, nil
	}}
	defer prune(samples)
	return cmp.Or(
		fileSet{"go.mod": []byte("module " + sampleModule + "\n\ngo 1.26.0\n"), sampleFile: s.Source}.write(b.Dir),
		os.Chtimes(b.Dir, time.Now(), time.Now()),
	)
}
