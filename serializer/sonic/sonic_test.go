package sonic

import (
	"strings"
	"testing"
)

func TestEngineWarning(t *testing.T) {
	for _, test := range []struct {
		supported                   bool
		arch, variable, value, want string
	}{
		{true, "amd64", "", "", ""},
		{true, "amd64", "SONIC_MODE", "auto", ""},
		{true, "amd64", "SONIC_MODE", "noavx2", "unset SONIC_MODE"},
		{true, "amd64", "SONIC_USE_OPTDEC", "1", "unset SONIC_USE_OPTDEC"},
		{true, "amd64", "SONIC_ENCODER_USE_VM", "yes", "unset SONIC_ENCODER_USE_VM"},
		{true, "arm64", "", "", "interpreter"},
		{false, "riscv64", "", "", "encoding/json"},
	} {
		env := map[string]string{test.variable: test.value}
		got := engineWarning(test.supported, test.arch, func(name string) string { return env[name] })
		if !strings.Contains(got, test.want) || (got == "") != (test.want == "") {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}
