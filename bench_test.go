package main

import (
	"flag"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"github.com/serbench/serbench/internal/measure/catalog"
	"github.com/serbench/serbench/internal/measure/gobench"
)

// BenchmarkSerializers takes filters after "--", as in go test -bench=. -- -f binary,manual.
func BenchmarkSerializers(b *testing.B) {
	filter, patterns := catalog.Filter{Modes: []string{catalog.All}}, catalog.DefaultWorkloads()
	if levels := strings.Split(flag.Lookup("test.bench").Value.String(), "/"); len(levels) > 2 && levels[2] != "" {
		patterns = []string{catalog.All} // -bench picks among them
	}
	flags := pflag.NewFlagSet("go test -bench=. --", pflag.ContinueOnError)
	flags.StringSliceVarP(&filter.Features, "features", "f", nil, "keep the rows that have all of these features")
	flags.StringSliceVarP(&patterns, "workloads", "w", patterns, "names, globs or groups")
	if err := flags.Parse(flag.Args()); err != nil || flags.NArg() > 0 {
		b.Fatalf("cannot use %q; after -- come:\n%s", flag.Args(), flags.FlagUsages())
	}

	suite := suite()
	rows, err := filter.Select(append(catalog.Rows(suite.Serializers), catalog.Floors()...))
	if err != nil {
		b.Fatal(err)
	}
	workloads, err := catalog.SelectWorkloads(suite.Workloads, patterns)
	if err != nil {
		b.Fatal(err)
	}
	gobench.Run(b, suite, rows, workloads)
}

func goTestBench(args string) (string, error) {
	output, err := exec.Command(os.Args[0], strings.Fields("-test.run=^$ -test.benchtime=1x -test.cpu=1 "+args)...).CombinedOutput()
	return string(output), err
}

func TestBenchmarksSelect(t *testing.T) {
	line := regexp.MustCompile(`(?m)^BenchmarkSerializers/(\S+)\s+1\s+\S+ ns/op\s+(\S+) B/size\s+\d+ B/op\s+\d+ allocs/op$`)
	for args, want := range map[string]string{
		"-test.bench=BenchmarkSerializers/^json$/colorgroup":           "json/colorgroup/encode=65.00 json/colorgroup/decode=65.00",
		"-test.bench=/^cbor.+reuse/^colorgroup/encode":                 "cbor+reuse/colorgroup/encode=47.00 cbor+array+reuse/colorgroup/encode=32.00",
		"-test.bench=/^gjson$ -- -w colorgroup":                        "gjson/colorgroup/decode=65.00 gjson/colorgroup/peek=65.00",
		"-test.bench=/^(json|mus)$/colorgroup/enc -- -f binary,manual": "mus/colorgroup/encode=31.00",
		"-test.bench=/^floor-noop$//enc":                               "floor-noop/colorgroup/encode=0 floor-noop/data/encode=0 floor-noop/signedblock/encode=0",
		"-test.bench=/^floor-noop$/^meminfo/enc":                       "floor-noop/meminfo/encode=0",
	} {
		output, err := goTestBench(args)
		var got []string
		for _, match := range line.FindAllStringSubmatch(output, -1) {
			got = append(got, match[1]+"="+match[2])
		}
		if err != nil || !slices.Equal(got, strings.Fields(want)) {
			t.Errorf("%s: got %v (%v), want %s\n%s", args, got, err, want, output)
		}
	}
}

func TestBenchmarksSayWhyNot(t *testing.T) {
	if output, err := goTestBench("-test.bench=/^xml$/dynamic"); err != nil || !strings.Contains(output, "xml/dynamic: unsupported: ") || strings.Contains(output, "ns/op") {
		t.Errorf("an unsupported cell: %v\n%s", err, output)
	}
	if output, err := goTestBench("-test.bench=. -- -f binnary"); err == nil || !strings.Contains(output, `"binnary"`) {
		t.Errorf("an unknown feature: %v\n%s", err, output)
	}
}
