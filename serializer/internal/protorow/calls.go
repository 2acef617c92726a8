package protorow

import "github.com/serbench/serbench/internal/build/gen"

// saveCalls writes calls.go in place of codecs.go, for a program that links one row and no harness.
// Each variant has a function, named as "CallsOf" and its [gen.PackageName], that sets the library up and returns its two calls.
func saveCalls(job *gen.Job, f *gen.File, code Code) error {
	f.Line("type Message = message\n")
	f.Line("func ToNative(m, v any) error {\ntoNative(m.(*message), v.(*plain))\nreturn nil\n}\n")
	f.Line("func FromNative(m, v any) error {\nfromNative(v.(*plain), m.(*message))\nreturn nil\n}\n")
	for _, adapter := range code.Adapters {
		if err := printAdapter(f, "func CallsOf"+gen.PackageName(adapter.Variant)+callsTemplate, adapter, code); err != nil {
			return err
		}
	}
	return job.Save("calls.go", f)
}

const callsTemplate = `() (func([]byte, *message) ([]byte, error), func([]byte, *message) error) {
	{{- with .Setup}}
	{{.}}
	{{- end}}
	return func(buf []byte, m *message) ([]byte, error) {
			{{.Encode}}
		}, func(data []byte, m *message) error {
			{{.Decode}}
			return err
		}
}
`
