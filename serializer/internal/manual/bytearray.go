package manual

import (
	"encoding/binary"
	"fmt"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/source/schema"
)

const arrayError = `
var errArray = errors.New("an array is cut short, or has another length than its type")`

// countOf returns the bytes of an array's length, which are the same in every message.
func countOf(array *schema.Type) []byte { return binary.AppendUvarint(nil, uint64(array.Len)) }

func (e *Emitter) marshalByteArray(src string, t *schema.Type) {
	count := countOf(t)
	for i, b := range count {
		e.Line("bs[%s] = %d", offset(i), b)
	}
	e.Line("*(*%s)(bs[%s:]) = %s\nn += %d", e.Type(t), offset(len(count)), gen.Plainly(src), len(count)+t.Len)
}

func (e *Emitter) unmarshalByteArray(dst string, t *schema.Type) {
	count := countOf(t)
	damaged := fmt.Sprintf("len(bs)-n < %d", len(count)+t.Len)
	for i, b := range count {
		damaged += fmt.Sprintf(" || bs[%s] != %d", offset(i), b)
	}
	e.Line("if %s {\nreturn 0, errArray\n}", damaged)
	e.Line("%s = %s(bs[%s:])\nn += %d", gen.Plainly(dst), e.Type(t), offset(len(count)), len(count)+t.Len)
}

func offset(i int) string {
	if i == 0 {
		return "n"
	}
	return fmt.Sprintf("n+%d", i)
}
