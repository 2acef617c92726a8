package catalog

import (
	"slices"
	"strings"
	"testing"
)

func TestSelectVersions(t *testing.T) {
	rows := append(Rows(serializers), Floors()...)
	for typed, want := range map[string]string{
		"json@go1.27.3,JSON":                   "json json@go1.27.3",
		"mus@v0.9.0,mus@v0.10.0,mus@v0.9.0":    "mus@v0.9.0 mus@v0.10.0",
		"MUS+reuse@v2.0.0-RC1+incompatible":    "mus+reuse@v2.0.0-RC1+incompatible",
		"mus@latest,json@latest":               "mus@latest json@latest",
		"json*@latest":                         "json@latest jsoniter@latest",
		"floor-noop@v1.0.0":                    "has no versions",
		"nope@v1.0.0":                          "nope",
		"mus@":                                 "not a row with a version",
		"@v1.0.0":                              "not a row with a version",
		"mus@0.9.0":                            "not a row with a version",
		"mus@v0.9.0+reuse":                     "not a row with a version",
		"json@go1.27":                          "not a row with a version",
		"mus@v0.9.0\nreplace a => b":           "not a row with a version",
		"mus@v0.9.0 => ../elsewhere":           "not a row with a version",
		"json@go1.27.3+path":                   "not a row with a version",
		"mus@v0.0.0-20251026152644-9f5ac6728d": "mus@v0.0.0-20251026152644-9f5ac6728d",
	} {
		picked, err := Filter{Serializers: strings.Split(typed, ","), AnyVersion: true}.Select(rows)
		if got := strings.Join(Names(picked), " "); got != want && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%q gave %q and %v, want %q", typed, got, err, want)
		}
	}
}

func TestPickingAmongMeasuredVersions(t *testing.T) {
	measured, err := Filter{Serializers: []string{"json", "mus@v0.9.0", "mus@v0.10.0"}, AnyVersion: true}.Select(Rows(serializers))
	if err != nil {
		t.Fatal(err)
	}
	for typed, want := range map[string][]string{
		"mus": {"mus@v0.9.0", "mus@v0.10.0"}, "mus@v0.10.0": {"mus@v0.10.0"}, "mus@v0.11.0": {},
	} {
		f := Filter{Serializers: []string{typed}}
		if picked, _ := f.Select(measured); !slices.Equal(Names(picked), want) || !slices.Equal(f.Named(picked), want) {
			t.Errorf("%s picked %v and named %v", typed, Names(picked), f.Named(picked))
		}
	}
	if named := (Filter{Serializers: []string{"m*", "json"}}).Named(measured); !slices.Equal(named, []string{"json"}) {
		t.Errorf("a glob names no row, but got %v", named)
	}
}
