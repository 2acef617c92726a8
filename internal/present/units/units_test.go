package units

import (
	"math"
	"testing"
)

func TestNumbers(t *testing.T) {
	for _, test := range [][2]string{
		{Duration(3.456), "3.46ns"}, {Duration(99.96), "100ns"}, {Duration(999.6), "1.00µs"}, {Duration(2.5e9), "2.50s"}, {Duration(0), "0ns"},
		{Bytes(0), "0B"}, {Bytes(100), "100B"}, {Bytes(59.94), "59.9B"}, {Bytes(1421), "1421B"}, {Bytes(9999.7), "10.0kB"},
		{FewBytes(0.9351), "0.935B"}, {FewBytes(2), "2B"}, {Count(0.02), "0.02"}, {Count(10), "10"}, {Decimal(1000, 4), "1000"}, {Ratio(0.05123), "0.0512x"}, {Ratio(1234.4), "1234x"},
		{Percent(0.25), "25%"}, {Percent(4.8e-7), "0.000048%"}, {Growth(1.5), "+50%"}, {Growth(0.955), "-4.5%"}, {Significant(1234, 2), "1200"},
		{Bandwidth(1e9 / 8), "1Gbit/s"}, {Bandwidth(2.671e9 / 8), "2.67Gbit/s"}, {Bandwidth(0), "max"},
		{Spread(100, 102.1), "±3%"}, {Spread(100, 0), "±?"}, {Spread(1, 20), "±?"},
	} {
		if test[0] != test[1] {
			t.Errorf("got %s, want %s", test[0], test[1])
		}
	}
}

func TestNumbersRoundAlikeOnEveryArchitecture(t *testing.T) {
	for want, x := range map[string]float64{"1.00µs": 999.5, "10.0ns": 9.999, "1.12ms": 1.125e6, "100ns": 100} {
		for _, near := range []float64{math.Nextafter(x, 0), x, math.Nextafter(x, 2*x)} {
			if got := Duration(near); got != want {
				t.Errorf("Duration(%v) = %s, want %s", near, got, want)
			}
		}
	}
}
