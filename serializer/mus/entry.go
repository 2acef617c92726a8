package mus

import (
	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/serializer/internal/manual"
)

const failureSource = `
// A failure is the value of a panic, since a serializer's Marshal returns no error.
type failure struct{ err error }

func undeclared(held any) failure {
	return failure{fmt.Errorf("an interface holds a %T; declare that among its concrete types", held)}
}

// catch turns a failure into an error.
func catch(err *error) {
	switch cause := recover().(type) {
	case nil:
	case failure:
		*err = cause.err
	default:
		panic(cause)
	}
}`

// entryPoints prints the functions by which the codecs and other packages call the serializers.
func entryPoints(job *gen.Job) *gen.File {
	f := job.NewFile()
	catching := func(r *gen.Record) {
		if manual.CanFail(r.Source) {
			f.Line("defer catch(&err)")
		}
	}
	for _, r := range job.Records {
		f.Line("// Size%s returns the length of v's encoding.", r.Name)
		f.Line("func Size%s(v *%s) int { return mus%[1]s.Size(*v) }\n", r.Name, f.Type(r.Source))

		f.Line("// Marshal%s writes v at bs[n:], which must have room, and returns where it ends.", r.Name)
		f.Line("func Marshal%s(v *%s, bs []byte, n int) (_ int, err error) {", r.Name, f.Type(r.Source))
		catching(r)
		f.Line("return n + mus%s.Marshal(*v, bs[n:]), nil\n}\n", r.Name)

		f.Line("// Unmarshal%s fills the zero value at v from bs[n:], and returns where it ends.", r.Name)
		f.Line("func Unmarshal%s(v *%s, bs []byte, n int) (_ int, err error) {", r.Name, f.Type(r.Source))
		f.Line("var used int\n*v, used, err = mus%s.Unmarshal(bs[n:])\nreturn n + used, err\n}\n", r.Name)
	}
	for _, root := range job.Roots {
		f.Line("// encode%s writes into bs if that has room.", root.Name)
		f.Line("func encode%s(bs []byte, root any) (_ []byte, err error) {", root.Name)
		catching(root.Record)
		f.Line("v := root.(*%s)\nsize := mus%s.Size(*v)", f.Type(root.Type), root.Name)
		f.Line("if cap(bs) < size {\nbs = make([]byte, size)\n}\nreturn bs[:mus%s.Marshal(*v, bs[:size])], nil\n}\n", root.Name)
	}
	f.Line("%s", failureSource)
	return f
}
