package gen

import "github.com/serbench/serbench/internal/source/schema"

// EachCase prints a switch on the type in the interface src. It calls visit
// for each field of the union, with the expression for the value that the
// field carries; for the case of nil, that is "".
//
// Fail starts the statement that returns an error, as "return 0, " does. With
// "", a value that the union cannot hold is passed over, as suits a sizing pass.
func (f *File) EachCase(union *Record, src, fail string, visit func(field *Field, held string)) {
	refuse := func(message string) {
		if fail == "" {
			f.Line("_ = held\nbreak")
		} else {
			f.Line("%sfmt.Errorf(%q, held)", fail, message)
		}
	}
	f.Line("switch held := %s.(type) {\ncase nil:", src)
	for _, field := range union.Fields {
		if field.Case == nil {
			visit(field, "")
			continue
		}
		f.Line("case %s:", f.Type(field.Case))
		if field.Case.Kind != schema.Pointer {
			visit(field, "held")
			continue
		}
		f.Line("if held == nil {")
		refuse("an interface holds a nil %T; store a plain nil")
		f.Line("}")
		visit(field, Deref("held"))
	}
	f.Line("default:")
	refuse("an interface holds a %T; declare that among its concrete types")
	f.Line("}")
}

// SetCase prints statements that store one case of a union in the interface
// dst. Fill prints those that set the variable which it is given, from zero.
func (f *File) SetCase(union *Record, field *Field, dst string, fill func(held string)) {
	held, stored := field.Wire.Source, "held"
	if field.Case.Kind == schema.Pointer {
		stored = "&held"
	}
	f.Line("var held %s", f.Type(held))
	fill("held")
	if IsJSONLike(union.Source) && held.Elem != nil { // JSON's lists and objects are never nil
		f.Line("if held == nil {\nheld = %s{}\n}", f.Type(held))
	}
	f.Line("%s = %s", Plainly(dst), stored)
}

func (c *converter) unionTo(union *Record) {
	set := c.layout.dialect.Unions.Set
	c.Line("*dst = %s", c.layout.zero(c.File, union))
	_, done := c.Nest() // so that no loop's variable hides value
	defer done()
	c.EachCase(union, Deref("src"), "return ", func(field *Field, held string) {
		value := "arm"
		switch {
		case field.Case != nil:
			c.Line("var arm %s", c.Wire(field.Wire))
			c.to(value, held, field.Wire)
		case field.Wire.Required:
			value = "new(" + c.Wire(field.Wire.Elem) + ")"
		case field.Wire.Record != nil:
			value = c.layout.zero(c.File, field.Wire.Record)
		default:
			value = "0"
		}
		c.Line("%s", set(Case{c.File, union, field}, value))
	})
}

func (c *converter) unionFrom(union *Record) {
	shape := c.layout.dialect.Unions
	if shape.Read != nil {
		c.Line("%s", shape.Read(union))
		return
	}
	c.Line("%s", shape.Switch(c.File, union))
	for _, field := range union.Fields {
		if field.Case == nil {
			continue
		}
		clause, value := shape.Get(Case{c.File, union, field})
		c.Line("case %s:", clause)
		if c.hidesFields(union) { // to call the getter once
			c.Line("arm := %s", value)
			value = "arm"
		}
		c.SetCase(union, field, Deref("dst"), func(held string) { c.from(held, value, field.Wire) })
	}
	c.Line("}")
}
