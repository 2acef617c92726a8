package workload

import (
	"math/rand/v2"
	"strings"
)

// maxNesting counts a document itself as the first level.
const maxNesting = 3

type eventKind int

const (
	eventText eventKind = iota
	eventNumber
	eventFlag
	eventList
	eventObject
)

// An eventKey holds values of one kind, or nil, as the keys of real events do.
type eventKey struct {
	name string
	kind eventKind
}

func vocabulary() []eventKey {
	var keys []eventKey
	for kind, names := range []string{
		eventText:   "id type source action user_id session host region path method level message trace_id version",
		eventNumber: "timestamp duration status count size score price retries latitude longitude",
		eventFlag:   "success cached internal sampled active",
		eventList:   "tags items errors values links",
		eventObject: "user device context request response metadata",
	} {
		for name := range strings.FieldsSeq(names) {
			keys = append(keys, eventKey{name, eventKind(kind)})
		}
	}
	return keys
}

type eventMaker struct {
	*rand.Rand
	keys []eventKey
}

func newEvents(r *rand.Rand, scale float64) ([]map[string]any, error) {
	m := eventMaker{r, vocabulary()}
	events := make([]map[string]any, scaled(2000, scale))
	for i := range events {
		events[i] = m.object(8+r.IntN(9), 1)
	}
	return events, nil
}

func (m eventMaker) object(keys, level int) map[string]any {
	object := make(map[string]any, keys)
	for len(object) < keys {
		key := pick(m.Rand, m.keys)
		if _, taken := object[key.name]; !taken && (key.kind < eventList || level < maxNesting) {
			object[key.name] = m.value(key.kind, level+1)
		}
	}
	return object
}

func (m eventMaker) list(level int) []any {
	kind := pick(m.Rand, []eventKind{eventText, eventNumber, eventObject})
	if kind == eventObject && level == maxNesting {
		kind = eventText
	}
	list := make([]any, m.IntN(6))
	for i := range list {
		list[i] = m.value(kind, level+1)
	}
	return list
}

func (m eventMaker) value(kind eventKind, level int) any {
	switch {
	case m.IntN(20) == 0:
		return nil
	case kind == eventText:
		return string(alnum(m.Rand, 3+m.IntN(22)))
	case kind == eventFlag:
		return coin(m.Rand)
	case kind == eventList:
		return m.list(level)
	case kind == eventObject:
		return m.object(1+m.IntN(5), level)
	case coin(m.Rand):
		return float64(m.IntN(100_000))
	}
	return uniform(m.Rand, 0, 1000)
}
