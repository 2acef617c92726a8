package main

import (
	"cmp"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// commandsIn returns every line of the indented blocks and of the fenced ones that are marked as
// shell. Other fenced blocks hold output or source, so only a line that calls go or serbench counts there.
func commandsIn(markdown string) (commands []string) {
	call := regexp.MustCompile(`^(go|serbench)( |$)`)
	fenced, shell := false, false
	for line := range strings.Lines(markdown) {
		text := strings.TrimSpace(line)
		language, isFence := strings.CutPrefix(text, "```")
		indented := strings.HasPrefix(line, "    ") || strings.HasPrefix(line, "\t")
		switch {
		case isFence:
			fenced, shell = !fenced, slices.Contains([]string{"sh", "bash", "shell"}, language)
		case text == "" || text[0] == '#':
		case shell, fenced && call.MatchString(text), !fenced && indented:
			commands = append(commands, text)
		}
	}
	return commands
}

// shellWords splits a command as a shell would. It returns nil if the command needs more of a shell than quotes.
func shellWords(command string) (words []string) {
	quoted := regexp.MustCompile(`'([^']*)'|"([^"$]*)"`)
	for _, word := range regexp.MustCompile(`('[^']*'|"[^"]*"|\S)+`).FindAllString(command, -1) {
		if word[0] == '#' {
			break
		}
		if strings.ContainsAny(quoted.ReplaceAllString(word, ""), "|&;<>()$`\\*'\"") {
			return nil
		}
		words = append(words, quoted.ReplaceAllString(word, "$1$2"))
	}
	return words
}

// flagValue returns what is given for the first of the flags that args hold, or "".
func flagValue(args []string, flags ...string) string {
	for i, arg := range args {
		if name, value, joined := strings.Cut(arg, "="); slices.Contains(flags, name) && joined {
			return value
		} else if slices.Contains(flags, name) && i+1 < len(args) {
			return args[i+1]
		}
	}
	return ""
}

// narrowed adds to serbench's arguments the flags that make its work short.
func narrowed(args []string) []string {
	command := "run"
	if len(args) > 0 && !strings.HasPrefix(args[0], "-") {
		command = args[0]
	}
	rows := map[string]string{"run": "json,gob,msgp", "check": "json,msgp", "try": "json,gob"}[command]
	if rows != "" && flagValue(args, "-s", "--serializers", "--features") == "" {
		args = append(args, "-s", rows)
	}
	if command == "run" || command == "try" {
		args = append(args, quick...)
	}
	if command == "guard" {
		args = append(args, "--time", "6ms", "--threshold", "100000%") // no time may fail the test
	}
	return args
}

// narrowedBenchmark makes go test call each benchmark once, and of two rows unless the pattern names its own.
func narrowedBenchmark(args []string) []string {
	levels := append(strings.Split(flagValue(args, "-bench"), "/"), "")
	levels[1] = cmp.Or(levels[1], "^(json|mus)$")
	end := slices.Index(slices.Concat(args, []string{"--"}), "--")
	return slices.Insert(args, end, "-benchtime=1x", "-bench="+strings.TrimSuffix(strings.Join(levels, "/"), "/"))
}

// example runs one of the README's commands, and returns its output or the file that it was to write.
func (u *user) example(t *testing.T, command string) string {
	t.Helper()
	words := shellWords(command)
	switch line := strings.Join(words, " ") + " "; {
	case strings.HasPrefix(line, "go run . "):
		words = words[3:]
	case strings.HasPrefix(line, "serbench "):
		words = words[1:]
	case strings.HasPrefix(line, "go test ") && flagValue(words, "-run") == "^$" && flagValue(words, "-bench") != "":
		output := u.run(t, ".", "go", narrowedBenchmark(words[1:])...)
		wantAll(t, command, output, []string{"ns/op"})
		return output
	default:
		t.Fatalf("this test does not know how to run %q; teach it, or take the command out of the README", command)
	}
	if slices.Contains(words, "--against") {
		u.commit(t)
	}
	output := u.serbench(t, narrowed(words)...)
	if slices.Contains(words, "emit") {
		return u.read(t, flagValue(words, "-o")+"/serbench.go")
	}
	if file := flagValue(words, "-o", "--output"); file != "" && file != "stdout" {
		return u.read(t, file)
	}
	return output
}

func TestReadmeExamples(t *testing.T) {
	readme, err := os.ReadFile("README.md")
	if err != nil {
		t.Fatal(err)
	}
	// The one is running now, and the other comes next.
	commands := slices.DeleteFunc(commandsIn(string(readme)), func(command string) bool {
		return slices.Contains([]string{"go test ./...", "go install ."}, strings.Join(shellWords(command), " "))
	})
	if len(commands) == 0 {
		t.Fatal("found no command in the README")
	}
	u := newUser(t)
	u.run(t, ".", "go", "install", ".")
	saved := u.serbench(t, narrowed([]string{"-w", "colorgroup", "-f", "json"})...)
	for _, command := range commands {
		t.Run(strings.Join(shellWords(command), " "), func(t *testing.T) {
			// One run stands for both, since noise between two could count as a regression.
			u.write(t, "old.json", saved)
			u.write(t, "new.json", saved)
			if strings.TrimSpace(u.example(t, command)) == "" {
				t.Error("the output is empty")
			}
		})
	}
}

func TestReadmeCommandsAreFound(t *testing.T) {
	const markdown = "serbench in prose\n\n    go test -run '^$' -bench='a b' # why\n    serbench | less\n\n" +
		"```\n    1  bebop\nserbench check\n```\n```sh\n# why\nmake\n```\nmore prose\n"
	var got [][]string
	for _, command := range commandsIn(markdown) {
		got = append(got, shellWords(command))
	}
	want := [][]string{{"go", "test", "-run", "^$", "-bench=a b"}, nil, {"serbench", "check"}, {"make"}}
	if !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %q, want %q", got, want)
	}
}
