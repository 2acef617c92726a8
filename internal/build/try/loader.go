package try

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/serbench/serbench/internal/build/subprocess"
	"github.com/serbench/serbench/internal/build/try/guest"
	"github.com/serbench/serbench/internal/measure/runner"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/schema"
)

// startUp is what the loader has beyond the timeout, as a worker does.
const startUp = 10 * time.Second

// A loader is the program that links only the user's code, to get the values and the model of their type.
type loader struct {
	site
	path     string
	settings results.Settings
}

// An answer is what one run of the loader gave.
type answer struct {
	guest.Reply
	model *schema.Type
	notes []string
}

func (l loader) ask(ctx context.Context, request guest.Request) (a answer, err error) {
	request.Codec = l.source.Target.Codec
	if err := request.Send(l.RunDir()); err != nil {
		return a, err
	}
	ctx, cancel := runner.WithTimeout(ctx, l.settings.Timeout+startUp, context.DeadlineExceeded)
	defer cancel()
	var output transcript
	cmd := subprocess.Command(ctx, l.source.Dir, nil, l.path)
	cmd.Stdout, cmd.Stderr = &output, &output
	if _, err := cmd.StdinPipe(); err != nil { // it exits when this closes
		return a, err
	}
	runErr := cmd.Run()
	if a.Reply, err = guest.ReadReply(l.RunDir()); err != nil {
		return a, l.explainDeath(ctx, runErr, output.String(), request.Reader)
	}
	if a.Error != "" {
		return a, errors.New(a.Error)
	}
	if printed := subprocess.Brief(output.String()); printed != "" {
		a.notes = []string{"your code printed: " + printed}
	}
	a.model, err = schema.Decode(a.Model)
	return a, err
}

var (
	panicLine = regexp.MustCompile(`(?m)(panic|fatal error): .*$`)
	frameLine = regexp.MustCompile(`(?m)^\t(.+\.go:\d+)`)
)

func (l loader) explainDeath(ctx context.Context, err error, output, reader string) error {
	suspects := "your package's init functions, --func and the type's own methods"
	if record := guest.InHand(l.RunDir()); reader != "" && record != "" {
		suspects = fmt.Sprintf("%s, which %s was reading", record, reader)
	}
	if strings.Contains(output, worker.OverLimit) {
		return fmt.Errorf("out of memory: loading the values needed more than %d MiB; look at %s, or allow more with --memory-limit", l.settings.MemoryLimit>>20, suspects)
	}
	if crash := panicLine.FindStringIndex(output); crash != nil && err != nil && ctx.Err() == nil {
		return fmt.Errorf("your code crashed while the values were loaded: %s%s; look at %s",
			subprocess.Brief(output[crash[0]:crash[1]]), l.ownFrame(output[crash[1]:]), suspects)
	}
	output = subprocess.Brief(output)
	if output != "" {
		output = ", after printing: " + output
	}
	if ctx.Err() != nil {
		return fmt.Errorf("the values were not loaded within %v%s; look for a hang in %s, or allow more with --timeout", l.settings.Timeout+startUp, output, suspects)
	}
	return fmt.Errorf("your code ended the program before the values were loaded (%w)%s; look at %s",
		cmp.Or(err, errors.New("exit status 0")), output, suspects)
}

// ownFrame names the first line of a traceback that is in the user's module, or is empty.
func (l loader) ownFrame(traceback string) string {
	for _, frame := range frameLine.FindAllStringSubmatch(traceback, -1) {
		if file := l.Project.OwnFile(frame[1]); file != "" {
			return ", at " + l.Shorten(file)
		}
	}
	return ""
}

// A transcript keeps the start and the end of what a program prints, however much that is.
type transcript struct{ text []byte }

func (t *transcript) Write(data []byte) (int, error) {
	const kept = 64 << 10
	if t.text = append(t.text, data...); len(t.text) > 4*kept {
		t.text = append(t.text[:kept], t.text[len(t.text)-kept:]...)
	}
	return len(data), nil
}

func (t *transcript) String() string { return string(t.text) }
