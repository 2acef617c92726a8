package worker

import (
	"math/rand/v2"
	"strings"
)

// A session is what a service might keep for each client: five small objects, and pointers to other sessions.
type session struct {
	name         string
	profile      *profile
	recent       []*session
	parent, peer *session
	hits         int64
}

type profile struct {
	email string
	owner *session
	since int64
}

// sessionBytes is what one takes, with its parts and its place in the list.
const sessionBytes = 80 + 16 + 32 + 24 + 32 + 8

// NewLiveHeap returns about so many bytes of pointer-rich values, the same in every process.
func NewLiveHeap(bytes int64) any {
	random := rand.New(rand.NewPCG(1, 1))
	all := make([]*session, bytes/sessionBytes)
	for i := range all {
		s := &session{name: strings.Repeat("n", 16), hits: int64(i)}
		all[i] = s
		earlier := func() *session { return all[max(0, i-random.IntN(1024))] }
		s.profile = &profile{strings.Repeat("e", 24), s, int64(i)}
		s.parent, s.peer = earlier(), earlier()
		s.recent = []*session{earlier(), earlier(), earlier(), earlier()}
	}
	return all
}
