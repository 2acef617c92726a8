package cli

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/serbench/serbench/internal/measure/runner"
)

// A progress shows a bar on a terminal, and elsewhere a line for each quarter and each minute.
type progress struct {
	w        io.Writer
	terminal bool
	width    int
	drawn    int // columns of the bar's line that are on the screen
	quarters int
	said     time.Time
}

func newProgress(w io.Writer) *progress {
	width, ok := terminal(w)
	return &progress{w: w, terminal: ok, width: cmp.Or(width, 80), said: time.Now()}
}

func (p *progress) show(now runner.Progress) {
	status := fmt.Sprintf("%3.0f%%", 100*now.Done)
	if now.Left > 0 {
		status += fmt.Sprintf(", %v left", max(now.Left.Round(time.Second), time.Second))
	}
	if p.terminal {
		p.draw(now, status)
	} else if quarters := int(4 * now.Done); quarters > p.quarters && quarters < 4 || time.Since(p.said) > time.Minute {
		p.quarters, p.said = quarters, time.Now()
		fmt.Fprintf(p.w, "serbench: %s, %s\n", now.Phase, strings.TrimSpace(status))
	}
}

func (p *progress) draw(now runner.Progress, status string) {
	const longestBar, text = 40, 34
	length := max(0, min(longestBar, p.width-text))
	filled := int(min(max(now.Done, 0), 1) * float64(length))
	line := fmt.Sprintf("%-10s %s%s %s", now.Phase, strings.Repeat("█", filled), strings.Repeat("░", length-filled), status)
	p.drawn = min(max(p.drawn, utf8.RuneCountInString(line)), p.width-1)
	fmt.Fprintf(p.w, "\r%-*.*s", p.drawn, p.drawn, line)
}

// clear takes the bar off the screen, with the ^C that may follow it.
func (p *progress) clear() {
	if p.drawn > 0 {
		fmt.Fprintf(p.w, "\r%*s\r", min(p.drawn+len("^C"), p.width-1), "")
		p.drawn = 0
	}
}
