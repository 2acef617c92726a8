package runner

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
)

// A Journal has every finished batch on disk, so that a run can be resumed however it ends.
//
// Writing the whole results file after each batch would cost the square of the
// run's length. So each batch is appended to a log, and the results file, which
// names that log, is written only as often as keeps it to 2% of the time.
// The log holds names and times alone, and none of a user's values.
type Journal struct {
	Dir  string              // of the logs; if it is empty or cannot be written, every batch is saved
	Save func(*results.File) // replaces the results file, atomically

	name, resumed string // of this run's log, and of the one that it took over
	nextSave      time.Time
}

// An entry is one line of a log. A later one for the same cell and batch replaces it.
type entry struct {
	Workload string // its label
	Cell     worker.Cell
	Sample   results.Sample
	Values   map[string]float64 `json:",omitempty"` // that timing under load gave
}

const logExtension = ".jsonl"

// path stays within Dir, whatever name a results file gives.
func (j *Journal) path(name string) string {
	return filepath.Join(j.Dir, filepath.Base(name+logExtension))
}

// add is called between batches, when no worker is running.
func (j *Journal) add(entries []entry, file func() *results.File) {
	const timePerSave = 50
	if j == nil {
		return
	}
	if j.name == "" {
		j.name = rand.Text()
	}
	if j.Dir != "" && j.append(entries) == nil && time.Now().Before(j.nextSave) {
		return
	}
	start := time.Now()
	f := file()
	f.Interrupted, f.Journal = true, j.name
	j.Save(f)
	j.nextSave = start.Add(timePerSave * time.Since(start))
}

// append writes the entries as one line, so that a batch is read back whole or not at all.
func (j *Journal) append(entries []entry) error {
	if err := os.MkdirAll(j.Dir, 0o700); err != nil {
		return err
	}
	log, err := os.OpenFile(j.path(j.name), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	return errors.Join(json.NewEncoder(log).Encode(entries), log.Sync(), log.Close())
}

// read returns what an earlier run logged. A batch that is missing or cut short is simply timed again.
func (j *Journal) read(name string) (all []entry) {
	if j == nil || j.Dir == "" || name == "" {
		return nil
	}
	j.resumed = name
	data, _ := os.ReadFile(j.path(name))
	for line := range bytes.Lines(data) {
		var entries []entry
		if json.Unmarshal(line, &entries) == nil {
			all = append(all, entries...)
		}
	}
	return all
}

// Discard removes the run's logs, once its results are safe elsewhere, and those that nobody came back for.
func (j *Journal) Discard() {
	const forgotten = 30 * 24 * time.Hour
	if j == nil {
		return
	}
	logs, _ := os.ReadDir(j.Dir)
	for _, log := range logs {
		path := filepath.Join(j.Dir, log.Name())
		info, err := log.Info()
		if path == j.path(j.name) || path == j.path(j.resumed) || err == nil && time.Since(info.ModTime()) > forgotten {
			_ = os.Remove(path) // a later run tries again
		}
	}
}
