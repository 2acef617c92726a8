package try

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/build/gen"
	"github.com/serbench/serbench/internal/build/subprocess"
	"github.com/serbench/serbench/internal/build/try/guest"
	"github.com/serbench/serbench/internal/source/schema"
)

// load builds and runs the first program, which gives the model and saves the values.
func (b *build) load(ctx context.Context) (err error) {
	b.step("compiling", b.subject.target.pkg, 0.05)
	f := gen.NewFile("main")
	f.Line("func main() {\n%s(%s)\n}", f.Qualify(bridgeModule, "Load"), b.sourceIn(f))
	if b.loader, err = b.buildProgram(ctx, "loader", f); err != nil {
		return b.doesNotCompile(b.Target, err.Error())
	}

	b.step("loading", "the values", 0.15)
	b.request = guest.Request{Seed: b.Seed, Func: b.Func}
	if b.Data != nil {
		if err := b.readData(ctx); err != nil {
			return err
		}
	}
	reply, err := b.ask(ctx, b.request)
	if err != nil {
		return err
	}
	if omissions := b.root.Type.Omissions(); len(omissions) > 0 {
		b.warn("left out for every row: " + strings.Join(omissions, ", "))
	}
	b.warn(reply.Warnings...)
	if err := errors.Join(checkCarried(b.root.Type), b.choosePeek()); err != nil {
		return err
	}
	return b.describe(reply.Concrete)
}

// sourceIn returns the expression for a guest.Source.
func (b *build) sourceIn(f *gen.File) string {
	function, loadRecord := "nil", "nil"
	if b.Sample != nil {
		loadRecord = f.Qualify(bridgeModule+"/typed", "Load")
	}
	if r := b.subject.function; r != nil {
		function = f.Qualify(r.pkg, r.name)
	}
	return fmt.Sprintf("%s{Dir: %q, Type: reflect.TypeFor[%s](), Func: %s, LoadRecord: %s}",
		f.Qualify(bridgeModule, "Source"), b.path(runFolder), b.subject.typeIn(f), function, loadRecord)
}

func (b *build) readData(ctx context.Context) error {
	if _, err := b.ask(ctx, guest.Request{ModelOnly: true}); err != nil {
		return err
	}
	t := b.root.Type
	isList := (t.Kind == schema.Slice || t.Kind == schema.Array) && !slices.Contains(t.Forms, schema.Text)
	return unlessCancelled(ctx, func() error { // standard input may never end
		sample, err := b.Data.Read(isList)
		if err != nil {
			return err
		}
		b.warn(sample.Warnings...)
		b.request.DataName = b.Data.Name
		for _, record := range sample.Records {
			b.request.Records = append(b.request.Records, guest.Record(record))
		}
		return nil
	})
}

// ask runs the first program, and takes the model from its reply.
func (b *build) ask(ctx context.Context, request guest.Request) (reply guest.Reply, err error) {
	if err := request.Send(b.path(runFolder)); err != nil {
		return reply, err
	}
	ctx, cancel := context.WithTimeout(ctx, b.Timeout)
	defer cancel()
	var output transcript
	cmd := subprocess.Command(ctx, b.Dir, nil, b.loader)
	cmd.Stdout, cmd.Stderr = &output, &output
	if _, err := cmd.StdinPipe(); err != nil { // it exits when this closes
		return reply, err
	}
	runErr := cmd.Run()
	if reply, err = guest.ReadReply(b.path(runFolder)); err != nil {
		return reply, b.explainDeath(ctx, runErr, output.String())
	}
	if reply.Error != "" {
		return reply, errors.New(reply.Error)
	}
	b.trial.Printed = brief(output.String())
	b.root.Type, err = schema.Decode(reply.Model)
	return reply, err
}

var (
	panicLine = regexp.MustCompile(`(?m)(panic|fatal error): .*$`)
	frameLine = regexp.MustCompile(`(?m)^\t(.+\.go:\d+)`)
)

func (b *build) explainDeath(ctx context.Context, err error, output string) error {
	const suspects = "your package's init functions, --func and the type's own methods"
	if crash := panicLine.FindStringIndex(output); crash != nil && err != nil && ctx.Err() == nil {
		cause := brief(output[crash[0]:crash[1]])
		for _, frame := range frameLine.FindAllStringSubmatch(output[crash[1]:], -1) {
			if isWithin(b.project.modules[0].dir, frame[1]) {
				cause += ", at " + b.shorten(frame[1])
				break
			}
		}
		return fmt.Errorf("your code crashed while the values were loaded: %s; look at %s", cause, suspects)
	}
	if output = brief(output); output != "" {
		output = ", after printing: " + output
	}
	if ctx.Err() != nil {
		return fmt.Errorf("the values were not loaded within %v%s; look for a hang in %s, or allow more with --timeout", b.Timeout, output, suspects)
	}
	return fmt.Errorf("your code ended the program before the values were loaded (%w)%s; look at %s",
		cmp.Or(err, errors.New("exit status 0")), output, suspects)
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
