package revision

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"

	"github.com/serbench/serbench/internal/build/subprocess"
)

// A repository is a folder in which git finds one.
type repository string

func (r repository) run(ctx context.Context, input io.Reader, output io.Writer, args ...string) error {
	// Within a hook these name the outer repository, also for its submodules.
	env := slices.DeleteFunc(os.Environ(), func(variable string) bool {
		return strings.HasPrefix(variable, "GIT_DIR=") || strings.HasPrefix(variable, "GIT_WORK_TREE=")
	})
	var stderr bytes.Buffer
	cmd := subprocess.Command(ctx, string(r), env, "git", args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = input, output, &stderr
	cmd.WaitDelay = 0 // the reader of a large output may be slower than that
	switch err := cmd.Run(); {
	case errors.Is(err, exec.ErrNotFound):
		return errors.New("there is no git command on the PATH")
	case err != nil && stderr.Len() > 0:
		return errors.New(subprocess.Brief(strings.TrimPrefix(stderr.String(), "fatal: ")))
	default:
		return err
	}
}

func (r repository) text(ctx context.Context, args ...string) (string, error) {
	var output strings.Builder
	err := r.run(ctx, nil, &output, args...)
	return strings.TrimSuffix(output.String(), "\n"), err
}

func (r repository) commit(ctx context.Context, ref string) (string, error) {
	id, err := r.text(ctx, "rev-parse", "--verify", "--quiet", "--end-of-options", ref+"^{commit}")
	if err == nil || ctx.Err() != nil {
		return id, err
	}
	if shallow, _ := r.text(ctx, "rev-parse", "--is-shallow-repository"); shallow == "true" {
		return "", fmt.Errorf("there is no commit %q in this shallow clone; fetch it, or in a workflow give actions/checkout `fetch-depth: 0`", ref)
	}
	return "", fmt.Errorf("there is no commit %q in this repository; name a branch, a tag or a commit that it has, or fetch that first", ref)
}

// The modes of git's entries that are no plain files.
const (
	executableMode = "100755"
	linkMode       = "120000"
	submoduleMode  = "160000"
)

// An entry is a file, a link or a submodule of a commit.
type entry struct{ mode, id, path string }

func (r repository) entries(ctx context.Context, commit string) (entries []entry, err error) {
	list, err := r.text(ctx, "ls-tree", "-r", "-z", "--full-tree", commit)
	for line := range strings.SplitSeq(list, "\x00") {
		head, path, _ := strings.Cut(line, "\t")
		if words := strings.Fields(head); len(words) == 3 {
			entries = append(entries, entry{words[0], words[2], path})
		}
	}
	return entries, err
}
