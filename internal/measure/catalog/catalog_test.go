package catalog

import (
	"slices"
	"strings"
	"testing"

	"github.com/serbench/serbench/codec"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/workload"
)

var serializers = []codec.Serializer{
	{Name: "json", Features: []string{"text", "reflect"}, Variants: []codec.Variant{
		{Reuse: true},
		{Modes: []string{"codegen"}},
	}},
	{Name: "jsoniter", Features: []string{"text", "reflect"}, Variants: []codec.Variant{{}}},
	{Name: "mus", Features: []string{"binary", "varint"}, Settings: []string{"nanoseconds"}, Variants: []codec.Variant{
		{Reuse: true, Features: []string{"fixbuf"}},
		{Modes: []string{"unsafe"}, Reuse: true},
		{Modes: []string{"raw"}, Settings: []string{"fixed width"}},
	}},
	{Name: "proto", Features: []string{"binary", "raw"}, Variants: []codec.Variant{
		{Reuse: true, Native: true},
		{Modes: []string{"varint", "packed"}},
	}},
}

func TestRows(t *testing.T) {
	var got []string
	for _, r := range Rows(serializers) {
		got = append(got, r.Name+": "+strings.Join(slices.Concat(r.Features, r.Settings), ","))
	}
	want := []string{
		"json: reflect,text",
		"json+reuse: reflect,text,reuse",
		"json+codegen: codegen,text",
		"jsoniter: reflect,text",
		"mus: binary,varint,nanoseconds",
		"mus+reuse: binary,varint,reuse,fixbuf,nanoseconds",
		"mus+unsafe: binary,varint,unsafe,nanoseconds",
		"mus+reuse+unsafe: binary,varint,reuse,unsafe,nanoseconds",
		"mus+raw: binary,raw,nanoseconds,fixed width",
		"proto: binary,raw",
		"proto+reuse: binary,raw,reuse",
		"proto+native: binary,raw,native",
		"proto+native+reuse: binary,raw,native,reuse",
		"proto+packed+varint: binary,varint",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestSerializersKeepsThoseWithRows(t *testing.T) {
	got := Serializers(serializers, append(Floors(), results.Row{Name: "mus+raw", Serializer: "mus"}))
	if len(got) != 1 || got[0].Name != "mus" {
		t.Errorf("got %v, want mus alone", got)
	}
}

func TestSelect(t *testing.T) {
	tests := []struct{ serializers, modes, features, want string }{
		{want: "json jsoniter mus proto floor-noop floor-copy"},
		{serializers: "MUS json mus", want: "json mus"},
		{serializers: "Mus+Unsafe+REUSE", want: "mus+reuse+unsafe"},
		{serializers: "json floor-copy", want: "json floor-copy"},
		{serializers: "json*", want: "json jsoniter"},
		{serializers: "mus+*", want: "mus+reuse mus+unsafe mus+reuse+unsafe mus+raw"},
		{serializers: "*+reuse", want: "json+reuse mus+reuse proto+reuse proto+native+reuse"},
		{serializers: "*unsafe*", want: "mus+unsafe mus+reuse+unsafe"},
		{serializers: "mus", modes: "reuse", want: "mus mus+reuse"},
		{serializers: "mus", modes: "reuse Unsafe", want: "mus mus+reuse mus+unsafe mus+reuse+unsafe"},
		{serializers: "mus+unsafe", modes: "reuse", want: "mus+unsafe mus+reuse+unsafe"},
		{serializers: "json", modes: "all", want: "json json+reuse json+codegen"},
		{modes: "native", want: "json jsoniter mus proto proto+native floor-noop floor-copy"},
		{features: "Binary", want: "mus proto"},
		{features: "binary unsafe", want: "mus+unsafe mus+reuse+unsafe"},
		{modes: "reuse", features: "text reuse", want: "json+reuse"},

		{serializers: "json jsno", want: `unknown serializer "jsno"; did you mean json?`},
		{serializers: "iter", want: `unknown serializer "iter"; did you mean jsoniter?`},
		{serializers: "json+unsafe", want: `there is no row "json+unsafe"; the rows of json are json, json+reuse, json+codegen`},
		{serializers: "muss+raw", want: `unknown row "muss+raw"; did you mean mus+raw?`},
		{serializers: "yaml*", want: `no serializer matches "yaml*"; use json, jsoniter, mus, proto, floor-noop or floor-copy`},
		{serializers: "[a", want: `"[a" is not a valid glob; close every [ with a ]`},
		{modes: "resue", want: `unknown mode "resue"; did you mean reuse?`},
		{features: "binry", want: `unknown feature "binry"; did you mean binary?`},
		{features: "text binary", want: "none of the selected rows has the features text and binary; ask for fewer, or see `serbench list features`"},
		{modes: "reuse", features: "unsafe", want: "none of the selected rows has the features unsafe; ask for fewer, or see `serbench list features`"},
	}
	for _, test := range tests {
		filter := Filter{Serializers: strings.Fields(test.serializers), Modes: strings.Fields(test.modes), Features: strings.Fields(test.features)}
		rows, err := filter.Select(append(Rows(serializers), Floors()...))
		if got := outcome(Names(rows), err); got != test.want {
			t.Errorf("%+v:\n got %s\nwant %s", filter, got, test.want)
		}
	}
}

func TestSelectWorkloads(t *testing.T) {
	workloads := []workload.Workload{
		{Name: "data", Group: "records"},
		{Name: "message-16", Group: "records"},
		{Name: "message-256", Group: "large"},
		{Name: "shop.Page[int]"},
	}
	for patterns, want := range map[string]string{
		"all":            "data message-16 message-256 shop.Page[int]",
		"Large DATA":     "message-256 data",
		"mess* records":  "message-16 message-256 data",
		"shop.Page[int]": "shop.Page[int]",
		"date":           `unknown workload "date"; did you mean data?`,
		"message":        `unknown workload "message"; did you mean message-16 or message-256?`,
	} {
		if got := outcome(SelectWorkloads(workloads, strings.Fields(patterns))); got != want {
			t.Errorf("%s:\n got %s\nwant %s", patterns, got, want)
		}
	}
}

func TestDefaultWorkloadsExist(t *testing.T) {
	if _, err := SelectWorkloads(workload.All(), DefaultWorkloads()); err != nil {
		t.Error(err)
	}
}

func outcome(names []string, err error) string {
	if err != nil {
		return err.Error()
	}
	return strings.Join(names, " ")
}

func TestAModeThatAddsNothingIsNamed(t *testing.T) {
	for _, test := range []struct{ serializers, modes, want string }{
		{"jsoniter mus", "reuse", "there is no +reuse row for jsoniter;"},
		{"Json jsoniter mus", "Unsafe", "there is no +unsafe row for json, jsoniter;"},
		{"mus", "reuse", ""},
		{"jsoniter", "all", ""},
		{"", "reuse", ""},
	} {
		f := Filter{Serializers: strings.Fields(test.serializers), Modes: strings.Fields(test.modes)}
		picked, err := f.Select(Rows(serializers))
		got := strings.Join(f.Warnings(picked), "\n")
		if err != nil || !strings.HasPrefix(got, test.want) || (got == "") != (test.want == "") {
			t.Errorf("%+v: got %q, %v", f, got, err)
		}
	}
}
