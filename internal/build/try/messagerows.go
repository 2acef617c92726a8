package try

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/build/try/guest"
	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/format"
	"github.com/serbench/serbench/internal/measure/protoformat"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source"
	"github.com/serbench/serbench/internal/source/gotype"
	"github.com/serbench/serbench/internal/source/schema"
)

const protobufBaseline = "protobuf" // of a .proto file

// rivalModes returns those that a team weighs against the base rows, so they run unless -s says otherwise.
func rivalModes(m *source.Message) []string {
	modes := []string{"opaque", "lazy", "pool", results.ModeUnsafe}
	if m.HasMap() { // without one, the base rows' bytes are deterministic already
		modes = append(modes, results.ModeSorted)
	}
	return modes
}

// isProtobuf reports whether a row's library needs a protobuf schema.
func (b Builder) isProtobuf(row string) bool {
	return b.hasFormat(row, format.Protobuf) || b.hasFormat(row, format.ProtoJSON)
}

func (b Builder) hasFormat(row, name string) bool {
	return slices.ContainsFunc(b.Serializers, func(s codec.Serializer) bool { return s.Name == results.SerializerOf(row) && s.Format == name })
}

// planFor returns the request's plan with the rows and the baseline that its source calls for.
func (b Builder) planFor(r Request) (plan runner.Plan, err error) {
	if r.Plan, err = withYours(r.Plan, r.Source); err != nil || r.Source.Message == nil {
		return r.Plan, err
	}
	if r.Emit != "" {
		return plan, errors.New("--emit writes code for a Go struct; for a protobuf schema, run the library's own generator on it")
	}
	plan, m := r.Plan, r.Source.Message
	plan.Settings.Baseline = cmp.Or(plan.Settings.Baseline, protobufBaseline)
	if why := b.whyNotOnSchema(plan.Settings.Baseline); why != "" {
		return plan, fmt.Errorf("%s cannot be the baseline, since it %s; name another row", plan.Settings.Baseline, why)
	}
	plan.Rows, plan.Warnings = b.messageRows(r, plan.Settings.Baseline)

	yours := slices.DeleteFunc(slices.Clone(plan.Serializers), func(s results.Serializer) bool { return s.Name != results.Yours })
	if len(yours) > 0 && r.Source.Target.Codec[0] == "" {
		yours[0].Format, yours[0].CrossLanguage, yours[0].Module = format.Protobuf, true, m.Module
		yours[0].Notes = "Your generated type, with " + m.Calls + "."
	}
	plan.Serializers = append(catalog.Serializers(b.Serializers, plan.Rows), yours...)
	// Captured bytes say nothing about a baseline of another format.
	m.Captured = m.Captured && (plan.Settings.Baseline == results.Yours || b.hasFormat(plan.Settings.Baseline, format.Protobuf))
	if !b.hasFormat(plan.Settings.Baseline, format.ProtoJSON) { // other JSON rows have other names for the plain struct's fields
		m.JSON = nil
	}
	plan.Formats = map[string]format.Format{format.Protobuf: protoformat.Of(m.Descriptor())}
	return plan, nil
}

// messageRows warns of the rows that were named and do not run, and of those that run on a stand-in.
func (b Builder) messageRows(r Request, baseline string) (rows []results.Row, warnings []string) {
	planned := func(name string) bool { return slices.Contains(catalog.Names(r.Plan.Rows), name) }
	candidates, rivals := slices.Clone(r.Plan.Rows), rivalModes(r.Source.Message)
	for _, row := range catalog.Rows(b.Serializers) {
		isRival := len(row.Modes) == 1 && slices.Contains(rivals, row.Modes[0]) && planned(row.Serializer)
		if !planned(row.Name) && (row.Name == baseline || isRival && r.DefaultRows) {
			candidates = append(candidates, row)
		}
	}
	for _, row := range candidates {
		switch why := b.whyNotOnSchema(row.Name); {
		case why != "" && !r.DefaultRows:
			warnings = append(warnings, row.Name+" does not run, since it "+why)
		case why != "":
		case !r.DefaultRows, b.isProtobuf(row.Name), results.IsFloor(row.Name), row.Name == baseline, row.Serializer == results.Yours:
			rows = append(rows, row)
		}
	}
	others := slices.DeleteFunc(catalog.Names(rows), func(row string) bool {
		return b.isProtobuf(row) || results.IsFloor(row) || results.SerializerOf(row) == results.Yours
	})
	if len(others) > 0 {
		warnings = append(warnings, "a row of another format is a migration, and was measured on a plain struct made from the message: "+worker.Listed(others))
	}
	return rows, warnings
}

// whyNotOnSchema says why a row has no place on a user's own schema, or is empty.
func (b Builder) whyNotOnSchema(row string) string {
	backends := b.backendsFor([]string{results.Variant(row)})
	switch {
	case !b.isProtobuf(row):
	case results.HasMode(row, "raw") || results.HasMode(row, "varint"):
		return "would change the wire format of your schema"
	case results.HasMode(row, results.ModeNative):
		return "would repeat " + results.Without(row, results.ModeNative) + ", which works on its own generated type here"
	case len(backends) == 0 || backends[0].FromProto == nil:
		return "starts from a Go struct, and not from a schema"
	}
	return ""
}

// describeMessage tells the back ends and the workers of the source's message, if it has one.
func (b Builder) describeMessage(s site, root *gen.Root, request *guest.Request) {
	m := s.source.Message
	if m == nil {
		return
	}
	root.Proto = &gen.Proto{Set: m.Set, Message: m.Message}
	request.Proto = &guest.Proto{Set: m.Set, Message: m.Message, MadeUp: m.MadeUp, Captured: m.Captured}
	for _, record := range m.JSON {
		request.Proto.JSON = append(request.Proto.JSON, guest.Record(record))
	}
	request.Name, request.Description = m.Name, m.Description
	request.Declared[results.Yours] = worker.Declaration{}
	for variant, d := range request.Declared {
		if variant == results.Yours || b.isProtobuf(variant) {
			d.Native, d.Causes = true, messageCauses
			request.Declared[variant] = d
		}
	}
}

// messageCauses replace a protobuf row's own, which explain how serbench maps a Go type to a schema.
var messageCauses = []codec.Cause{
	{Of: codec.NilBecameZero, Owner: codec.ByLibrary, Why: "with gogo, a field that has (gogoproto.nullable) = false cannot be absent"},
}

// inventedSchema warns if a Go type has a protobuf schema of its own, which the protobuf rows do not use.
func (b Builder) inventedSchema(s *subject, rows []results.Row) []string {
	if s.source.Message != nil || !slices.ContainsFunc(rows, func(r results.Row) bool { return b.isProtobuf(r.Name) }) {
		return nil
	}
	tagged := func(f *schema.Field) bool { return gotype.IsMessageTag(f.Tag) }
	for _, t := range s.root.Type.All() {
		if slices.ContainsFunc(t.Fields, tagged) || slices.ContainsFunc(t.Omitted, tagged) {
			return []string{t.Display + " has protobuf tags, but the protobuf rows use a schema that serbench made up, with other field numbers: " +
				"their bytes are incompatible with yours; to measure your own schema, name the message's Go type or its .proto file"}
		}
	}
	return nil
}
