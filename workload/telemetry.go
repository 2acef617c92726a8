package workload

import (
	"fmt"
	"math/rand/v2"
)

// TraceBatch is the type of the workload "telemetry": what a tracing agent sends in one request.
type TraceBatch struct {
	Sources []TraceSource `json:"sources"`
}

// TraceSource is one process of a [TraceBatch], with its spans.
type TraceSource struct {
	Attributes []TraceAttribute `json:"attributes"`
	Spans      []TraceSpan      `json:"spans"`
}

// TraceSpan is one operation of a [TraceSource]. Its times are Unix nanoseconds.
type TraceSpan struct {
	TraceID    []byte           `json:"trace_id"`
	SpanID     []byte           `json:"span_id"`
	ParentID   []byte           `json:"parent_id,omitempty"`
	Name       string           `json:"name"`
	Kind       int32            `json:"kind"`
	Start      int64            `json:"start"`
	End        int64            `json:"end"`
	Attributes []TraceAttribute `json:"attributes"`
	Events     []TraceEvent     `json:"events,omitempty"`
	Failed     bool             `json:"failed,omitempty"`
}

// TraceEvent is a moment within a [TraceSpan].
type TraceEvent struct {
	Time       int64            `json:"time"`
	Name       string           `json:"name"`
	Attributes []TraceAttribute `json:"attributes"`
}

// TraceAttribute is a key and its value.
type TraceAttribute struct {
	Key   string     `json:"key"`
	Value TraceValue `json:"value"`
}

// TraceValue has exactly one field set, as a protobuf oneof does.
type TraceValue struct {
	Text    *string  `json:"text,omitempty"`
	Integer *int64   `json:"integer,omitempty"`
	Real    *float64 `json:"real,omitempty"`
	Flag    *bool    `json:"flag,omitempty"`
}

func traceBatches(r *rand.Rand) []TraceBatch {
	return several(r, 64, 64, func(r *rand.Rand) TraceBatch { return TraceBatch{several(r, 1, 3, newTraceSource)} })
}

// several returns from least to most values, and nil for none.
func several[T any](r *rand.Rand, least, most int, newValue func(*rand.Rand) T) (values []T) {
	for range least + r.IntN(most-least+1) {
		values = append(values, newValue(r))
	}
	return values
}

func newTraceSource(r *rand.Rand) TraceSource {
	service := pick(r, []string{"checkout", "catalogue", "payments", "search", "gateway"})
	source := TraceSource{Attributes: []TraceAttribute{
		{"service", TraceValue{Text: &service}},
		{"host", TraceValue{Text: new(fmt.Sprintf("%s-%s", service, alnum(r, 10)))}},
		{"process", TraceValue{Integer: new(1 + r.Int64N(65535))}},
	}}
	source.Spans = several(r, 2, 14, newTraceSpan)
	for i := 1; i < len(source.Spans); i++ {
		if span, parent := &source.Spans[i], source.Spans[r.IntN(i)]; r.IntN(4) > 0 {
			span.TraceID, span.ParentID = append([]byte(nil), parent.TraceID...), append([]byte(nil), parent.SpanID...)
		}
	}
	return source
}

func newTraceSpan(r *rand.Rand) TraceSpan {
	const epoch, minute, longest = 1_750_000_000e9, 60e9, 400e6
	start, length := epoch+r.Int64N(minute), 1+r.Int64N(longest)
	newEvent := func(r *rand.Rand) TraceEvent {
		return TraceEvent{start + r.Int64N(length), pick(r, []string{"retry", "cache miss", "exception"}), several(r, 1, 2, newTraceAttribute)}
	}
	span := TraceSpan{
		TraceID: randomBytes(r, 16), SpanID: randomBytes(r, 8), Kind: 1 + r.Int32N(5), Start: start, End: start + length,
		Name:       pick(r, []string{"GET /cart", "POST /orders", "SELECT items", "publish receipt", "render"}),
		Attributes: several(r, 2, 9, newTraceAttribute), Failed: r.IntN(20) == 0,
	}
	if r.IntN(4) == 0 {
		span.Events = several(r, 1, 3, newEvent)
	}
	return span
}

func newTraceAttribute(r *rand.Rand) TraceAttribute {
	switch r.IntN(10) {
	case 0:
		return TraceAttribute{"cache.hit", TraceValue{Flag: new(coin(r))}}
	case 1:
		return TraceAttribute{"sample.rate", TraceValue{Real: new(float64(1+r.IntN(1000)) / 1000)}}
	case 2, 3:
		return TraceAttribute{pick(r, []string{"response.bytes", "peer.port", "rows"}), TraceValue{Integer: new(r.Int64N(1 << r.IntN(20)))}}
	}
	key := pick(r, []string{"request.id", "user.agent", "peer.name", "query.hash", "route"})
	return TraceAttribute{key, TraceValue{Text: new(string(alnum(r, 4+r.IntN(32))))}}
}
