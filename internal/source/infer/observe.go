package infer

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/serbench/serbench/internal/source/infer/typed"
)

// An observer notes what stands at each place of the records.
type observer struct {
	root      place
	size      int // of all records
	unsettled int // members added since the last settling
	decoder   jsontext.Decoder
}

// observe takes a valid record.
func (o *observer) observe(record []byte) error {
	o.size += len(record)
	o.decoder.Reset(bytes.NewBuffer(record), jsontext.AllowDuplicateNames(true)) // they were looked for already
	if err := o.value(&o.root); err != nil {
		return err
	}
	// Ids as keys, and trees, add places without end until they are merged.
	if o.unsettled > maxUnsettled {
		o.unsettled = 0
		if settle(&o.root) > maxUnsettled {
			return fmt.Errorf("the sample needs far more than %d fields, the limit; %w", maxFields, errTooVaried)
		}
	}
	return nil
}

func (o *observer) value(p *place) error {
	p.count++
	switch kind := o.decoder.PeekKind(); {
	case p.mixed():
		return o.decoder.SkipValue()
	case kind == '[':
		if p.traits |= isList; p.elem == nil {
			p.elem = &place{}
		}
		return o.each(p, ']', func() error { return o.value(p.elem) })
	case kind == '{':
		if p.traits |= isObject; p.object == nil {
			p.object = &object{}
		}
		p.object = p.object.find()
		p.object.count++
		return o.each(p, '}', func() error { return o.member(p.object) })
	}
	text, err := o.decoder.ReadValue()
	if err == nil {
		p.traits |= scalarTraits(text, p.traits)
	}
	return err
}

// each reads the list or object at p, calling next until it ends.
func (o *observer) each(p *place, end jsontext.Kind, next func() error) error {
	_, err := o.decoder.ReadToken()
	if o.decoder.PeekKind() == end {
		p.traits |= isZero
	}
	for err == nil && o.decoder.PeekKind() != end {
		err = next()
	}
	if err == nil {
		_, err = o.decoder.ReadToken()
	}
	return err
}

func (o *observer) member(of *object) error {
	quoted, err := o.decoder.ReadValue()
	if err != nil {
		return err
	}
	if of.values != nil {
		return o.value(of.values)
	}
	key := unquote(quoted)
	m := of.member(string(key))
	if m == nil {
		m = &member{key: string(key)}
		of.add(m)
		o.unsettled++
	}
	return o.value(&m.place)
}

func unquote(quoted []byte) []byte {
	if bytes.IndexByte(quoted, '\\') < 0 {
		return quoted[1 : len(quoted)-1]
	}
	text, _ := jsontext.AppendUnquote(nil, quoted) // the decoder has checked it
	return text
}

func scalarTraits(text jsontext.Value, known traits) traits {
	switch text.Kind() {
	case 'n':
		return isNull
	case 't':
		return isBool
	case 'f':
		return isBool | isZero
	case '0':
		return numberTraits(string(text))
	}
	switch {
	case len(text) == len(`""`):
		return isString | notTime | isZero
	case known.has(notTime) || !typed.FitsTime(string(unquote(text))):
		return isString | notTime
	}
	return isString
}

func numberTraits(number string) traits {
	t := isNumber | integerTraits(number)
	if !typed.FitsFloat(number) {
		t |= notFloat
	}
	if isZeroNumber(number) {
		t |= isZero
	}
	return t
}

func integerTraits(number string) traits {
	if number == "-0" || strings.ContainsAny(number, ".eE") {
		return notInteger
	}
	if n, err := strconv.ParseInt(number, 10, 64); err == nil && n < 0 {
		return isNegative
	} else if err == nil {
		return 0
	}
	if _, err := strconv.ParseUint(number, 10, 64); err == nil {
		return isUnsigned
	}
	return notInteger
}

func isZeroNumber(number string) bool {
	rest := strings.TrimLeft(number, "-0.")
	return rest == "" || rest[0] == 'e' || rest[0] == 'E'
}
