package try

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/source"
	"github.com/serbench/serbench/internal/source/protobuf"
	"github.com/serbench/serbench/serializer"
)

func TestTheRowsOfAMessage(t *testing.T) {
	const every = "easyproto easyproto+unsafe gogo protobuf protobuf+lazy protobuf+opaque protobuf-mus protobuf-mus+unsafe " +
		"protojson vtprotobuf vtprotobuf+pool vtprotobuf+unsafe"
	b := Builder{Serializers: serializer.All(), Backends: serializer.Backends()}
	for _, c := range []struct{ message, named, calls, rows, baseline, warning string }{
		{rows: every, baseline: "protobuf"},
		{message: "shop.Order", rows: strings.NewReplacer("gogo", "gogo gogo+sorted", "+opaque", "+opaque protobuf+sorted").Replace(every), baseline: "protobuf"},
		{calls: "Marshal", rows: every + " yours", baseline: "yours"},
		{named: "cbor", rows: "cbor protobuf", baseline: "protobuf"},
		{named: "gogo", calls: "Marshal", rows: "gogo yours", baseline: "yours"},
		{named: "vtprotobuf+raw", rows: "protobuf", baseline: "protobuf", warning: "vtprotobuf+raw does not run, since it would change the wire format"},
		{named: "gogo+direct", rows: "protobuf", baseline: "protobuf", warning: "starts from a Go struct"},
		{named: "gogo+native", rows: "protobuf", baseline: "protobuf", warning: "would repeat gogo,"},
	} {
		rows, err := catalog.Filter{Serializers: strings.Fields(c.named)}.Select(catalog.Rows(b.Serializers))
		must(t, err)
		schema, err := protobuf.Compile("testdata/proto", "shop/order.proto", nil, cmp.Or(c.message, "shop.Scalars"))
		must(t, err)
		plan, err := b.planFor(Request{
			Source: &source.Source{Message: &source.Message{Values: protobuf.Values{Schema: schema}, Calls: c.calls}},
			Plan:   runner.Plan{Rows: rows}, DefaultRows: c.named == "",
		})
		must(t, err)
		if got := strings.Join(slices.Sorted(slices.Values(catalog.Names(plan.Rows))), " "); got != c.rows || plan.Settings.Baseline != c.baseline {
			t.Errorf("%+v: got %s against %s", c, got, plan.Settings.Baseline)
		}
		contains(t, strings.Join(plan.Warnings, "\n"), c.warning)
	}
}
