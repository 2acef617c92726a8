package worker

// An arena holds a cell's messages with no pointer to each. The collector would
// have to follow every one, and each row would pay for the others in its batch.
type arena []byte

// A span is where one message lies in an arena.
type span struct{ start, end int }

func pack(messages [][]byte) (arena, []span) {
	const alignment = 8 // as a buffer of its own would have
	spans := make([]span, len(messages))
	size := 0
	for i, message := range messages {
		spans[i] = span{size, size + len(message)}
		size += (len(message) + alignment - 1) / alignment * alignment
	}
	all := make(arena, size)
	for i, message := range messages {
		copy(all[spans[i].start:], message)
	}
	return all, spans
}

func (a arena) at(s span) []byte { return a[s.start:s.end:s.end] }
