package cli

import "testing"

func TestParseRate(t *testing.T) {
	for text, want := range map[string]float64{
		"250": 250 << 20, "0.5": 1 << 19, "100MB/s": 100e6, "100 MiB/s": 100 << 20, "2gib": 2 << 30, "100MBps": 100e6,
		"1Gbit": 125e6, "1gbit/s": 125e6, "10Mbps": 1.25e6, "10mbps": 1.25e6, "1Gb": 125e6, "2.5GBIT": 312.5e6,
	} {
		if got, err := parseRate(text); err != nil || got != want {
			t.Errorf("%s: %v, %v; want %v", text, got, err, want)
		}
	}
	for _, text := range []string{"", "0", "-5", "fast", "1G", "100mb", "1.2.3", "NaN", "1e3"} {
		if got, err := parseRate(text); err == nil {
			t.Errorf("%q was taken for %v", text, got)
		}
	}
	if name := linkAt(125e6).Name; name != "119.209" {
		t.Errorf("1Gbit is named %s", name)
	}
}
