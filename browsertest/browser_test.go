// Package browsertest drives the report page in Chromium. It is a module of its own,
// so that a program that imports serbench does not inherit the driver.
package browsertest

import (
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/serbench/serbench/internal/results"
)

const patience = 2 * time.Minute // for a machine that is busy with other packages' tests

var stopBrowser = func() {}

func TestMain(m *testing.M) {
	defer func() { stopBrowser() }()
	m.Run()
}

func chromium() string {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

// browser starts the one Chromium that all tests share.
var browser = sync.OnceValues(func() (context.Context, error) {
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(chromium()), chromedp.DisableGPU, chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // it will not start as root otherwise
	})
	allocator, free := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, cancel := chromedp.NewContext(allocator)
	stopBrowser = func() { cancel(); free() }
	return ctx, chromedp.Do(ctx)
})

// A tab shows one page. Any error in its console fails the test.
type tab struct {
	*testing.T
	ctx context.Context
	url string
}

func newTab(t *testing.T, f *results.File) tab {
	t.Helper()
	if chromium() == "" {
		if os.Getenv("SERBENCH_NO_SKIP") != "" {
			t.Fatal("chromium is not on PATH; install it")
		}
		t.Skip("chromium is not on PATH")
	}
	shared, err := browser()
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "page.html")
	if err := os.WriteFile(path, render(t, f), 0o600); err != nil {
		t.Fatal(err)
	}
	ctx, closeTab := chromedp.NewContext(shared)
	ctx, cancel := context.WithTimeout(ctx, patience)
	b := tab{t, ctx, (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()}
	b.do(chromedp.EmulateViewport(1400, 900))

	var listening sync.WaitGroup
	messages := chromedp.Console(ctx)
	listening.Go(func() {
		for message, err := range messages {
			if err == nil && !strings.Contains(message.Text, expectedRefusal) {
				t.Errorf("console: %s", message.Text)
			}
		}
	})
	t.Cleanup(func() { closeTab(); cancel(); listening.Wait() })
	return b
}

func open(t *testing.T, f *results.File) tab {
	t.Helper()
	b := newTab(t, f)
	b.load("")
	return b
}

func (b tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	if err := chromedp.Do(b.ctx, actions...); err != nil {
		b.Fatal(err)
	}
}

// load opens the page anew, as a link from elsewhere would.
func (b tab) load(fragment string) {
	b.Helper()
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(b.url+"#"+fragment))
	b.await(`document.querySelector("#app").ariaBusy === "false"`)
}

// follow changes the fragment, as an edit of the address would.
func (b tab) follow(fragment string) {
	b.Helper()
	eval[bool](b, `new Promise(done => {
		const old = location.href;
		addEventListener("hashchange", () => done(true), {once: true});
		location.hash = %s;
		if (location.href === old) done(true);
	})`, fragment)
}

func (b tab) await(condition string) {
	b.Helper()
	for !eval[bool](b, "Boolean("+condition+")") {
		time.Sleep(10 * time.Millisecond)
	}
}

// press moves the focus to an element, and types.
func (b tab) press(selector, keys string) {
	b.Helper()
	eval[bool](b, `(document.querySelector(%s).focus(), true)`, selector)
	b.do(chromedp.KeyEvent(keys))
}

// texts returns the text of each element that fits.
func (b tab) texts(selector string) []string {
	b.Helper()
	return eval[[]string](b, `[...document.querySelectorAll(%s)].map(e => e.textContent)`, selector)
}

func (b tab) text(selector string) string { return strings.Join(b.texts(selector), "\n") }

// eval puts the arguments into an expression as JSON, and awaits its value.
func eval[T any](b tab, expression string, args ...any) T {
	b.Helper()
	for i, arg := range args {
		literal, err := json.Marshal(arg)
		if err != nil {
			b.Fatal(err)
		}
		args[i] = literal
	}
	expression = fmt.Sprintf(expression, args...)
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	if err != nil {
		b.Fatalf("%s: %v", expression, err)
	}
	return value
}
