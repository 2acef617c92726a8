package runner

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/serbench/serbench/internal/measure/compat"
	"github.com/serbench/serbench/internal/measure/format"
	"github.com/serbench/serbench/internal/measure/tree"
	"github.com/serbench/serbench/internal/measure/worker"
	"github.com/serbench/serbench/internal/results"
	"github.com/serbench/serbench/internal/source/fill"
	"github.com/serbench/serbench/internal/source/reservoir"
	"github.com/serbench/serbench/internal/source/schema"
)

var valuesAndEdges = []worker.Origin{worker.FromValues, worker.FromEdges}

// A comparison holds the rows of one workload to the baseline.
type comparison struct {
	*run
	table     *table
	baseline  string
	reference *compat.Reference
	edges     [][]fill.Edge // as the baseline's worker found them
	readBack  sync.Map      // a compat.Key to how the baseline read that message
	mutex     sync.Mutex
}

// checkCompat gives each row its standing to the baseline, which need not be among the rows.
func (r *run) checkCompat(ctx context.Context) error {
	start := time.Now()
	for _, t := range r.oneTableEach() {
		if t.source.Missing != "" {
			continue
		}
		c := &comparison{run: r, table: t, baseline: cmp.Or(r.Settings.Baseline, results.DefaultBaseline)}
		if err := c.findFormatOfYours(ctx); err != nil {
			return err
		}
		if err := c.compareAll(ctx); err != nil {
			return err
		}
	}
	r.dismissStandby()
	r.comparing = time.Since(start)
	return nil
}

func (c *comparison) ask(ctx context.Context, row string, x worker.Exchange) (Answer, error) {
	request := c.table.request(worker.ExchangeTask, c.Settings)
	request.Link = nil // a link changes no message
	return c.exchange(ctx, request, row, x)
}

func (c *comparison) set(row string, standing results.Compatibility) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.table.compat[row] = standing
}

func (c *comparison) formatOf(row string) string {
	name := results.SerializerOf(row)
	if i := slices.IndexFunc(c.Serializers, func(s results.Serializer) bool { return s.Name == name }); i >= 0 {
		return c.Serializers[i].Format
	}
	if name == results.DefaultBaseline {
		return format.JSON
	}
	return ""
}

// canRun reports whether a row with this status can be asked for messages. One that is wrong, or fails on some, can.
func canRun(status results.Status) bool {
	return status.Timed() || status == results.Wrong || status == results.Failed
}

// rivals returns the rows that are to be compared, and settles the standing of the others.
func (c *comparison) rivals() (rows []string) {
	own := c.formatOf(c.baseline)
	for _, row := range c.table.rows {
		switch status, theirs := c.table.verdicts[row.Name].Status, c.formatOf(row.Name); {
		case results.IsFloor(row.Name):
		case row.Serializer != results.SerializerOf(c.baseline) && (own == "" || theirs == ""):
			c.set(row.Name, compat.Unchecked(c.baseline, results.Phrasef("the format of one of the two is not known")))
		case theirs != own:
			c.set(row.Name, results.Compatibility{Baseline: c.baseline, Migration: true})
		case !canRun(status):
			c.set(row.Name, compat.Unchecked(c.baseline, results.Phrasef("the row's status is %s", status)))
		default:
			rows = append(rows, row.Name)
		}
	}
	return rows
}

func (c *comparison) compareAll(ctx context.Context) error {
	rows := c.rivals()
	if len(rows) == 0 {
		return nil
	}
	obstacle, err := c.consultBaseline(ctx)
	if err != nil {
		return err
	}
	// Reusing a buffer changes no decode, so one worker reads for a row and its +reuse.
	families := map[string][]string{}
	for _, row := range rows {
		switch reader := results.TimedAs(row, results.Decode); {
		case obstacle.Full != "":
			c.set(row, compat.Unchecked(c.baseline, results.Phrasef("the baseline did not get through the values: %s", obstacle)))
		case row == c.baseline:
			c.set(row, c.reference.Own())
		default:
			families[reader] = append(families[reader], row)
		}
	}
	group, ctx := sideBySide(ctx)
	for _, family := range families {
		group.Go(func() error { return c.compareFamily(ctx, family) })
	}
	return group.Wait()
}

// consultBaseline makes the reference, or returns why there is none.
func (c *comparison) consultBaseline(ctx context.Context) (obstacle results.Phrase, err error) {
	wrote, err := c.ask(ctx, c.baseline, worker.Exchange{Write: valuesAndEdges, Introduce: true})
	if err != nil || wrote.Introduction == nil {
		return wrote.Unfinished, err
	}
	model, err := schema.Decode(wrote.Introduction.Model)
	if err != nil {
		return obstacle, err
	}
	ref := &compat.Reference{
		Conduct: compat.Conduct{Written: wrote.Written, StandIn: wrote.StandIn},
		Row:     c.baseline, FormatName: c.formatOf(c.baseline), Names: format.NewNames(wrote.Introduction.Names), MadeUp: c.table.source.Public,
	}
	ref.Format = format.Of(ref.FormatName, model, ref.Names)
	if given, ok := c.Formats[ref.FormatName]; ok {
		ref.Format = given
	}
	// JSON records are nothing to a baseline of another format.
	if records := wrote.Introduction.Records; len(records) > 0 && (records[0].Binary || ref.FormatName == format.JSON || ref.FormatName == format.ProtoJSON) {
		ref.Records = records
	}
	ref.ChooseInputs()
	read, err := c.ask(ctx, c.baseline, worker.Exchange{Read: ref.Inputs()})
	if err != nil || len(read.Read) == 0 {
		return cmp.Or(read.Unfinished, results.Phrasef("it wrote none")), err
	}
	ref.Read, c.reference, c.edges = read.Read, ref, wrote.Introduction.Edges
	return obstacle, nil
}

// compareFamily judges rows that read alike. Each writes for itself, since +reuse may go through another call.
func (c *comparison) compareFamily(ctx context.Context, rows []string) error {
	likely := c.reference.Written
	var read []worker.Message
	for _, row := range rows {
		x := worker.Exchange{Write: valuesAndEdges, Edges: c.edges}
		if read == nil {
			x.Read = c.reference.Inputs()
		}
		for _, m := range likely {
			x.Likely = append(x.Likely, tree.Digest(m.Bytes))
		}
		answer, err := c.ask(ctx, row, x)
		if err != nil {
			return err
		}
		if len(answer.Written) != len(likely) {
			c.set(row, compat.Unchecked(c.baseline, cmp.Or(answer.Unfinished, results.Phrasef("the two builds made other values"))))
			continue
		}
		for i, m := range answer.Written {
			if m.Expected {
				answer.Written[i].Bytes = likely[i].Bytes
			}
		}
		if read == nil {
			read = answer.Read
		}
		likely = answer.Written
		conduct := compat.Conduct{Written: answer.Written, Read: read, ReadOnly: answer.ReadOnly, StandIn: answer.StandIn}
		if !conduct.ReadOnly {
			if conduct.ReadBack, err = c.readByBaseline(ctx, answer.Written); err != nil {
				return err
			}
		}
		c.set(row, c.onSample(c.reference.Judge(conduct)))
	}
	return nil
}

// onSample says where a drop-in's verdict ends: a record that was left out of the sample may be one that it misreads.
func (c *comparison) onSample(standing results.Compatibility) results.Compatibility {
	isSampled := func(warning string) bool { return strings.HasPrefix(warning, reservoir.Sampled) }
	if standing.Verdict.DropIn() && slices.ContainsFunc(c.table.workload.Warnings, isSampled) {
		words := results.Phrasef("only a sample of your records was compared, and another --seed compares others")
		standing.Remarks = append(standing.Remarks, words.Remark(results.Warning))
	}
	return standing
}

// readByBaseline has the baseline read those of a row's messages that it has not seen.
func (c *comparison) readByBaseline(ctx context.Context, written []worker.Message) (map[int]worker.Message, error) {
	readings := map[int]worker.Message{}
	var newKeys []compat.Key
	var newMessages []worker.Message
	keys, messages := c.reference.Foreign(written)
	for i, key := range keys {
		if reading, seen := c.readBack.Load(key); seen {
			readings[key.Position] = reading.(worker.Message)
		} else {
			newKeys, newMessages = append(newKeys, key), append(newMessages, messages[i])
		}
	}
	if newKeys == nil {
		return readings, nil
	}
	answer, err := c.ask(ctx, c.baseline, worker.Exchange{Read: newMessages})
	for i, key := range newKeys {
		readings[key.Position] = worker.Message{Failure: answer.Unfinished, Untried: true}
		if len(answer.Read) > 0 {
			readings[key.Position] = answer.Read[i]
			c.readBack.Store(key, answer.Read[i])
		}
	}
	return readings, err
}

// standing is how a row stands to the baseline. Verifying finds faults that comparing single messages
// cannot, such as a pool that leaks one message into the next. One that the baseline lacks is a difference.
func (t *table) standing(row string) results.Compatibility {
	c, verdict := t.compat[row], t.verdicts[row]
	faulty := verdict.Status == results.Wrong || verdict.Status == results.Failed
	if !faulty || !c.Verdict.DropIn() || !t.verdicts[c.Baseline].Status.Timed() {
		return c
	}
	why := results.Phrasef("the row's status is %s, unlike that of %s", verdict.Status, c.Baseline)
	if i := slices.IndexFunc(verdict.Remarks, func(r worker.Remark) bool { return r.Kind == results.Fault }); i >= 0 {
		fault := verdict.Remarks[i]
		why = results.Phrasef("%s: %s", why, results.Private(cmp.Or(fault.Full, fault.Text), fault.Text))
	}
	c.Verdict, c.Remarks = results.Differs, append([]results.Remark{why.Remark(results.Differing)}, c.Remarks...)
	return c
}
