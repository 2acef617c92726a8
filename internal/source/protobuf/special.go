package protobuf

import (
	"math"
	"math/rand/v2"
	"reflect"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/known/anypb"
	"google.golang.org/protobuf/types/known/durationpb"
	"google.golang.org/protobuf/types/known/fieldmaskpb"
	"google.golang.org/protobuf/types/known/timestamppb"
)

// wellKnownMakers make up the well-known types that not every value of their fields is valid for.
var wellKnownMakers = map[protoreflect.FullName]func(*rand.Rand) proto.Message{
	"google.protobuf.Timestamp": func(r *rand.Rand) proto.Message {
		const year = 365 * 24 * time.Hour
		return timestamppb.New(time.Date(2025, 1, 1, 0, 0, 0, 0, time.UTC).Add(time.Duration(r.Int64N(int64(year)))))
	},
	"google.protobuf.Duration": duration,
	"google.protobuf.FieldMask": func(r *rand.Rand) proto.Message {
		return &fieldmaskpb.FieldMask{Paths: []string{"name", "status.updated_at", "labels"}[:1+r.IntN(3)]}
	},
	"google.protobuf.Any": func(r *rand.Rand) proto.Message {
		packed, _ := anypb.New(duration(r)) // a Duration always marshals
		return packed
	},
}

func duration(r *rand.Rand) proto.Message {
	return durationpb.New(time.Duration(r.Int64N(int64(time.Minute))))
}

// An edge returns a scalar of like's type that is ordinary, but rare in a sample.
type edge func(like any) any

var edges = []edge{
	among(int32(math.MaxInt32), int64(math.MaxInt64), uint32(math.MaxUint32), uint64(math.MaxUint64), true, "é世界🙂"),
	among(int32(math.MinInt32), int64(math.MinInt64), float32(-0.5), -0.5),
	among(), // zeros, which a field with presence must keep
}

// among returns the edge that picks the value of the wanted type, or else that type's zero.
func among(values ...any) edge {
	return func(like any) any {
		for _, v := range values {
			if reflect.TypeOf(v) == reflect.TypeOf(like) {
				return v
			}
		}
		return reflect.Zero(reflect.TypeOf(like)).Interface()
	}
}

// copyField sets a scalar or a list of them, from a message that has another descriptor.
func copyField(m protoreflect.Message, fd protoreflect.FieldDescriptor, value protoreflect.Value) {
	if !fd.IsList() {
		m.Set(fd, value)
		return
	}
	for i := range value.List().Len() {
		m.Mutable(fd).List().Append(value.List().Get(i))
	}
}
