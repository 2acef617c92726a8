package plain

import (
	"reflect"
	"strings"

	"google.golang.org/protobuf/reflect/protoreflect"
)

// Mend turns any value of a plain struct, which v points to, into that of a valid message.
func Mend(md protoreflect.MessageDescriptor, v any) { mend(md, reflect.ValueOf(v).Elem(), 0) }

// mostRequired ends a chain of required messages that leads back to itself, which no value satisfies.
const mostRequired = 32

func mend(md protoreflect.MessageDescriptor, v reflect.Value, required int) {
	chosen := map[protoreflect.OneofDescriptor]bool{}
	for fd, field := range fields(md, v) {
		if oneof := fd.ContainingOneof(); oneof != nil && !field.IsNil() {
			if chosen[oneof] {
				field.SetZero()
			}
			chosen[oneof] = true
		}
		if (field.Kind() == reflect.Slice || field.Kind() == reflect.Map) && field.Len() == 0 {
			field.SetZero()
			continue
		}
		if fd.Cardinality() == protoreflect.Required && field.IsNil() && required < mostRequired {
			field.Set(reflect.New(field.Type().Elem()))
			mendValue(fd, field, required+1)
			continue
		}
		mendValue(fd, field, required)
	}
	mendWellKnown(md.FullName(), v)
}

func mendValue(fd protoreflect.FieldDescriptor, v reflect.Value, required int) {
	switch kind := v.Kind(); {
	case v.Type() == reflect.TypeFor[[]byte]():
		v.SetBytes(append([]byte{}, v.Bytes()...))
	case kind == reflect.Pointer && !v.IsNil():
		mendValue(fd, v.Elem(), required)
	case kind == reflect.Slice:
		for _, elem := range v.Seq2() {
			mendValue(fd, elem, required)
		}
	case kind == reflect.Map:
		editEntries(v, func(elem reflect.Value) { mendValue(fd.MapValue(), elem, required) })
	case kind == reflect.Struct:
		mend(fd.Message(), v, required)
	case kind == reflect.Int32 && fd.Enum() != nil:
		mendEnum(fd.Enum(), v)
	}
}

// mendEnum leaves any number in an enum of proto3, but for NullValue, whose JSON has no number.
// It cannot ask IsClosed, since it is also built with the user's version of the library, which may be older than that.
func mendEnum(enum protoreflect.EnumDescriptor, v reflect.Value) {
	known := enum.Values().ByNumber(protoreflect.EnumNumber(v.Int())) != nil
	if !known && (enum.Syntax() != protoreflect.Proto3 || enum.FullName() == "google.protobuf.NullValue") {
		v.SetInt(int64(enum.Values().Get(0).Number()))
	}
}

// The ranges that timestamp.proto and duration.proto give.
const (
	firstSecond, lastSecond = -62_135_596_800, 253_402_300_799
	longestSeconds          = 315_576_000_000
	mostNanos               = 999_999_999
)

// mendWellKnown keeps to the rules that the well-known types have beyond their fields' types.
func mendWellKnown(name protoreflect.FullName, v reflect.Value) {
	clamp := func(field string, least, most int64) {
		v.FieldByName(field).SetInt(min(max(v.FieldByName(field).Int(), least), most))
	}
	switch name {
	case "google.protobuf.Timestamp":
		clamp("Seconds", firstSecond, lastSecond)
		clamp("Nanos", 0, mostNanos)
	case "google.protobuf.Duration":
		clamp("Seconds", -longestSeconds, longestSeconds)
		switch seconds := v.FieldByName("Seconds").Int(); {
		case seconds > 0:
			clamp("Nanos", 0, mostNanos)
		case seconds < 0:
			clamp("Nanos", -mostNanos, 0)
		default:
			clamp("Nanos", -mostNanos, mostNanos)
		}
	case "google.protobuf.Value":
		if v.IsZero() {
			v.FieldByName("NullValue").Set(reflect.ValueOf(new(int32)))
		}
	case "google.protobuf.FieldMask":
		for _, path := range v.FieldByName("Paths").Seq2() {
			if !protoreflect.FullName(path.String()).IsValid() || path.String() != strings.ToLower(path.String()) {
				path.SetString("name")
			}
		}
	case "google.protobuf.Any":
		if !strings.Contains(v.FieldByName("TypeUrl").String(), "googleapis.com/") {
			v.SetZero()
		}
	}
}
