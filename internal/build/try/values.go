package try

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/build/try/guest"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source"
	"github.com/serbench/serbench/internal/source/schema"
)

// A baseline is the row that reads the user's captured messages.
type baseline struct {
	row          string
	json, binary bool // what it may read; the user's own functions may read either
}

func (b Builder) baseline(settings results.Settings) baseline {
	row := cmp.Or(settings.Baseline, results.DefaultBaseline)
	isJSON := slices.ContainsFunc(b.Serializers, func(s codec.Serializer) bool {
		return s.Name == results.SerializerOf(row) && s.Format == "JSON"
	})
	return baseline{row: row, json: isJSON || row == results.Yours, binary: !isJSON}
}

// loadValues has the values saved. It returns the request that gave them, and the loader's answer.
func (b Builder) loadValues(ctx context.Context, l loader, r Request) (guest.Request, answer, error) {
	request := guest.Request{Seed: l.settings.Seed, Func: l.source.Target.Func}
	if l.source.Data != nil {
		return b.loadRecords(ctx, l, request, r)
	}
	request.MemoryLimit = l.settings.MemoryLimit
	request.Description = "made-up values; --data or --func gives real ones"
	if request.Func != "" {
		request.Description = "the values that " + request.Func + " returns"
	}
	a, err := l.ask(ctx, request)
	return request, a, err
}

func (b Builder) loadRecords(ctx context.Context, l loader, request guest.Request, r Request) (_ guest.Request, a answer, err error) {
	described, err := l.ask(ctx, guest.Request{ModelOnly: true})
	if err != nil {
		return request, a, err
	}
	data, base := l.source.Data, b.baseline(l.settings)
	records, warnings, err := data.Read(source.Expectation{List: isList(described.model), Binary: base.binary})
	if err != nil {
		return request, a, err
	}
	request.Lenient, request.Description = data.Lenient, "the records of "+data.Name
	for _, record := range records {
		request.Records = append(request.Records, guest.Record(record))
	}

	// The loader by itself is enough for all but what only the baseline can read.
	a, err = l.ask(ctx, request)
	if a.WantsBaseline && (records[0].Binary || base.json && results.Variant(base.row) != results.DefaultBaseline) {
		path, buildErr := b.linkReader(ctx, l, described.model, base.row, r)
		if buildErr != nil && records[0].Binary {
			return request, a, fmt.Errorf("%s is to read the messages, but %w", base.row, buildErr)
		}
		if buildErr == nil {
			l.path, request.Reader, request.MemoryLimit = path, results.Variant(base.row), l.settings.MemoryLimit
			r.Progress("loading", "the values with "+base.row, 0.15)
			a, err = l.ask(ctx, request)
		}
	}
	if records[0].Binary && request.Reader != "" {
		request.Description = fmt.Sprintf("the messages of %s, as %s reads them", data.Name, request.Reader)
	}
	if records[0].Binary && request.Reader != "" && results.ParseRow(base.row).Version != "" {
		warnings = append(warnings, fmt.Sprintf("the values were read by %s at the version of the row without an @, and not by %s", request.Reader, base.row))
	}
	a.Warnings = append(warnings, a.Warnings...)
	return request, a, err
}

func isList(t *schema.Type) bool {
	return (t.Kind == schema.Slice || t.Kind == schema.Array) && !slices.Contains(t.Forms, schema.Text)
}

// linkReader returns a loader that also links a row. Any code for it is generated
// from the type alone, since the values that complete the model are yet to be read.
func (b Builder) linkReader(ctx context.Context, l loader, model *schema.Type, row string, r Request) (string, error) {
	if row == results.Yours {
		return l.path, nil
	}
	r.Progress("compiling", row+", to read the data", 0.15)
	r.Progress = func(string, string, float64) {}
	variants := []string{results.Variant(row)}
	s := &subject{site: l.site, root: gen.Root{Type: model, Peek: defaultPeek(model)}, loader: l.path}
	if _, err := s.useEmittedNumbers(row); err != nil { // the messages may come from emitted code
		return "", err
	}
	generated, err := s.generate(ctx, b.backendsFor(variants), r)
	if err != nil {
		return "", err
	}
	parts, build, err := b.assemble(ctx, s.workshop(r), slices.Concat(b.reflecting(variants), generated))
	if err != nil {
		return "", err
	}
	if len(parts) == 0 {
		return "", errors.New("it cannot run: " + build.Blocked[variants[0]].Note)
	}
	return s.program(ctx, "reader", s.readerMain(parts[0]))
}

func (s site) readerMain(p part) *gen.File {
	f := gen.NewFile("main")
	f.Line("func main() {\nsource := %s", s.guestSource(f))
	if p.generated() {
		f.Line("source.Generated = %s", f.Qualify(p.importPath, "Codecs"))
	} else {
		f.Line("source.Serializers = append(source.Serializers, %s)", f.Qualify(p.importPath, "Serializer"))
	}
	f.Line("%s(source)\n}", f.Qualify(bridgeModule, "Load"))
	return f
}
