package gen

// keptSource has a limit, because a large value's copy would sit on the heap, where the row is not charged for it.
const keptSource = `// A codec that is given a buffer keeps its wire value too, unless the message is longer than this.
const maxKept = 64 << 10
`

// nativeSource spares the compiler three closures for each variant and type.
const nativeSource = `// newNative calls the converters by reflection, since a native row does not time them.
func newNative(toWire, fromWire any, encode func([]byte, any) ([]byte, error), decode func([]byte, any) error) *codec.Native {
	convert := func(converter, dst, src any) error {
		results := reflect.ValueOf(converter).Call([]reflect.Value{reflect.ValueOf(dst), reflect.ValueOf(src)})
		err, _ := results[0].Interface().(error)
		return err
	}
	message := reflect.TypeOf(toWire).In(0).Elem()
	return &codec.Native{
		New:    func() any { return reflect.New(message).Interface() },
		From:   func(m, v any) error { return convert(toWire, m, v) },
		To:     func(m, v any) error { return convert(fromWire, v, m) },
		Encode: encode,
		Decode: decode,
	}
}
`

// constructorTemplate makes a new wire value for each call, as a caller must whom several
// goroutines share. Only one who brings a buffer, or owns a stream, keeps the last.
const constructorTemplate = `
{{- define "message"}}
	{{- if .Cast}}m := (*{{.Message}})(unsafe.Pointer(v.(*{{.Type}})))
	{{- else}}m := v.(*{{.Type}})
	{{- end}}
{{- end}}
func {{.Function}}() codec.Codec {
	{{- with .Setup}}
	{{.}}
	{{- end}}
	{{- if .Converts}}
	outgoing := new({{.Message}})
	{{- end}}
	return codec.Codec{
		{{- if .EncodeFunc}}
		Encode: {{.EncodeFunc}},
		{{- else}}
		Encode: func(buf []byte, v any) ([]byte, error) {
			{{- if .Converts}}
			m := outgoing
			if buf == nil {
				m = new({{.Message}})
			}
			if err := {{.Name}}ToWire(m, v.(*{{.Type}})); err != nil {
				return nil, err
			}
			message, err := func() ([]byte, error) {
				{{.Encode}}
			}()
			if len(message) > maxKept {
				*m = {{.Zero}}
			}
			return message, err
			{{- else}}
			{{template "message" .}}
			{{.Encode}}
			{{- end}}
		},
		{{- end}}
		Decode: func(data []byte, v any) error {
			{{- if .Converts}}
			{{with .Borrow}}{{.}}{{else}}m := new({{.Message}}){{end}}
			{{.Decode}}
			if err == nil {
				err = {{.Name}}FromWire(v.(*{{.Type}}), m)
			}
			{{- else}}
			{{template "message" .}}
			{{.Decode}}
			{{- end}}
			return err
		},
		{{- if .Stream}}
		Stream: &codec.Stream{
			NewEncoder: func(w io.Writer) func(any) error {
				{{.Stream.NewEncoder}}
				{{- if .Converts}}
				m := new({{.Message}})
				{{- end}}
				return func(v any) error {
					{{- if .Converts}}
					if err := {{.Name}}ToWire(m, v.(*{{.Type}})); err != nil {
						return err
					}
					{{- else}}
					{{template "message" .}}
					{{- end}}
					{{.Stream.Encode}}
				}
			},
			NewDecoder: func(r io.Reader) func(any) error {
				{{.Stream.NewDecoder}}
				{{- if .Converts}}
				m := new({{.Message}})
				{{- end}}
				return func(v any) error {
					{{- if .Converts}}
					{{.Stream.Decode}}
					if err == nil {
						err = {{.Name}}FromWire(v.(*{{.Type}}), m)
					}
					*m = {{.Zero}}
					{{- else}}
					{{template "message" .}}
					{{.Stream.Decode}}
					{{- end}}
					return err
				}
			},
		},
		{{- end}}
		{{- if .Peek}}
		Peek: func(data []byte, v any) error {
			m := v.(*{{.Type}})
			{{.Peek}}
		},
		{{- end}}
		{{- if .Native}}
		Native: newNative({{.Name}}ToWire, {{.Name}}FromWire,
			func(buf []byte, v any) ([]byte, error) {
				m := v.(*{{.Message}})
				{{.Encode}}
			},
			func(data []byte, v any) error {
				m := v.(*{{.Message}})
				{{.Decode}}
				return err
			}),
		{{- end}}
		{{- with .WhyGoOnly}}
		GoOnly: {{printf "%q" .}},
		{{- end}}
		{{- with .Fields}}
		{{.}}
		{{- end}}
	}
}
`
