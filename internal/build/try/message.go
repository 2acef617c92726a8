package try

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/build/try/guest"
	"github.com/serbench/serbench/internal/build/workspace"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source"
	"github.com/serbench/serbench/internal/source/capture"
	"github.com/serbench/serbench/internal/source/gotype"
	"github.com/serbench/serbench/internal/source/protobuf"
)

// addMessage declares the plain struct of a message in the workspace. It does nothing for nil.
func addMessage(w *workspace.Workspace, m *source.Message) error {
	if m == nil {
		return nil
	}
	return w.AddModule(protobuf.PlainPackage, protobuf.PlainPath, m.Files)
}

// Spell returns the expressions for the type that is measured, and for its function or "nil".
func (s site) Spell(qualify func(importPath, name string) string) (goType, function string) {
	if m := s.source.Message; m != nil {
		return qualify(protobuf.PlainPath, m.Root), "nil"
	}
	return s.Type.Spell(qualify)
}

// messageSource returns the expression for the guest.Source of a plain struct.
func (s site) messageSource(f *gen.File) string {
	plain, _ := s.Spell(f.Qualify)
	start := fmt.Sprintf("%s{Dir: %q, Type: reflect.TypeFor[%s]()", f.Qualify(bridgeModule, "Source"), s.RunDir(), plain)
	if s.source.Message.Calls == "" {
		return fmt.Sprintf("%s, LoadRecord: %s}", start, f.Qualify(protobuf.PlainPath, "Load"))
	}
	goType, _ := s.Type.Spell(f.Qualify)
	native := fmt.Sprintf("%s(%s.Native(%s()))", f.Qualify(protobuf.PlainPath, "Confine"), s.linked(f), f.Qualify(protobuf.PlainPath, "Descriptor"))
	return fmt.Sprintf("%s(%s, Yours: %s}, %s)", f.Qualify(bridgeModule, "WithGenerated"), start, s.yours(f, goType), native)
}

// linked returns the expression for the linked.Type of the user's type.
func (s site) linked(f *gen.File) string {
	goType, _ := s.Type.Spell(f.Qualify)
	return fmt.Sprintf("%s(reflect.TypeFor[%s]())", f.Qualify(bridgeModule+"/linked", "Of"), goType)
}

// adoptGenerated gives the source a message, if its Go type was generated from one. It returns notes for the user alone.
//
// A struct that is written by hand and has protobuf tags too serves several formats. It
// is measured as any other Go type where the command is about another: by its baseline, its codec or its JSON.
func (b Builder) adoptGenerated(ctx context.Context, s site, r Request) (notes []string, err error) {
	if m := s.source.Message; m != nil {
		return m.Notes, nil
	}
	origin := s.Origin()
	if origin == gotype.NoMessage {
		return nil, nil
	}
	request := guest.Request{Seed: r.Plan.Settings.Seed, Func: s.source.Target.Func, MemoryLimit: r.Plan.Settings.MemoryLimit}
	request.ModelOnly = request.Func == ""
	baseline := r.Plan.Settings.Baseline
	asksProtobuf := baseline == results.Yours || b.isProtobuf(baseline)
	if origin == gotype.HandwrittenMessage {
		records, _, err := s.source.JSONRecords()
		if err != nil || s.source.HasCodec() || !asksProtobuf && (baseline != "" || records != nil) {
			return nil, err
		}
		// Its JSON is not protojson, and its own methods have rules that the schema lacks. So the Go type gives the values.
		for _, record := range records {
			request.Records, request.Lenient = append(request.Records, guest.Record(record)), s.source.Data.Lenient
		}
		request.ModelOnly = s.source.Data != nil && records == nil
	}

	d, notes, err := s.describe(ctx, request, r)
	switch {
	case err != nil:
		return nil, err
	case d.Message != "":
	case baseline != "" && !asksProtobuf:
		return nil, nil
	default:
		return nil, errors.New(d.Type + " has protobuf tags but no descriptor; name its schema, as in `serbench try FILE.proto --message NAME -I DIR`, " +
			"or measure it as a plain Go struct with --baseline json")
	}
	values, err := s.valuesOf(d, request)
	if err != nil {
		return nil, err
	}
	if origin == gotype.HandwrittenMessage && !asksProtobuf && !values.Captured {
		notes = append(notes, d.Type+" is measured as a protobuf message; --baseline json measures the Go struct itself")
	}
	err = s.source.Adopt(source.Message{Values: values, Name: d.Type, Calls: d.Calls, Module: d.Module})
	return append(notes, values.Notes...), cmp.Or(err, addMessage(s.Workspace, s.source.Message))
}

// describe runs a program that links the generated type.
func (s site) describe(ctx context.Context, request guest.Request, r Request) (d guest.Description, notes []string, err error) {
	r.Progress("compiling", s.Home().ImportPath, 0.02)
	f := gen.NewFile("main")
	f.Line("func main() {\nt := %s\n%s(%s, t, t.Native(nil))\n}", s.linked(f), f.Qualify(bridgeModule, "Describe"), s.guestSource(f))
	path, err := s.program(ctx, "describer", f)
	if err != nil {
		return d, nil, gotype.DoesNotCompile(s.source.Target.Text, err.Error())
	}
	a, err := loader{s, path, r.Plan.Settings}.ask(ctx, request)
	if err != nil {
		return d, nil, err
	}
	d, err = guest.ReadDescription(s.RunDir())
	return d, a.notes, err
}

// valuesOf returns the values that the generated type gave in answer to the request, or else the source's.
func (s site) valuesOf(d guest.Description, request guest.Request) (values protobuf.Values, err error) {
	schema, err := protobuf.FromEncoded(d.Files, d.Message)
	if err != nil {
		return values, err
	}
	if request.ModelOnly {
		return s.source.ValuesOf(schema, true)
	}
	var records []capture.Record
	for i, data := range d.Values {
		records = append(records, capture.Record{Name: results.Phrasef("value %d", i+1), Data: data, Binary: true})
	}
	values, err = schema.Encoded(records)
	values.Warnings, values.MadeUp = d.Warnings, request.Func == "" && request.Records == nil
	return values, err
}
