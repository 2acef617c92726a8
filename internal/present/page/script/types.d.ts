// The scripts are joined into one module, so they share a scope and import nothing.

/** Go writes an empty slice as null. */
type List<T> = T[] | null;

// What data.go and report.Digest write.

interface Data {
	jobs: { name: string; meaning: string }[];
	chapters: List<Chapter>;
	probes: List<ProbeSet>;
	legend: Note[];
	title: string;
	machine: { os: string; arch: string; cpu: string; cores: number; go: string };
	serializers: List<Serializer>;
	rows: Row[];
	workloads: List<WorkloadData>;
	checks: List<Check>;
	noise: number;
	quantiles: List<number>;
}

interface Chapter { subtitle: string; sheets: List<Sheet>; notes: List<Note> }
interface Sheet { title: string; columns: string[]; lines: string[][] }
interface Note { label: string; text: string; tone: string; rows?: List<{ row: string; ops: List<string> }> }
interface ProbeSet { title: string; question: string; probes: string[]; best: string; outcomes: List<Note> }
interface Check { row: string; probe: string; outcome: string; detail?: string }
interface Serializer { name: string; module: string; version: string; format: string; licence: string; cross_language: boolean; notes: string }
interface Row { name: string; serializer: string; job: string; floor: boolean; modes?: string[]; features?: string[]; settings?: string[] }

interface WorkloadData {
	name: string;
	type: string;
	values: number;
	hash: string;
	peek?: string;
	link?: { bytes_per_second: number };
	cells: List<Cell>;
}

interface Cell {
	row: string;
	op: "encode" | "decode" | "peek";
	status: string;
	size: number;
	memory: Memory;
	batches: List<number>;
	ops: List<number>;
	nanos: List<number>;
}

interface Memory { ops: number; bytes: number; allocs: number }

// What the scripts make of it.

/** Low and high are 0 with fewer than two batches. */
interface Time { mean: number; low: number; high: number; byBatch: Map<number, number> }

/** One row on one workload, or on several. */
interface Measure {
	row: Row;
	size: number;
	lossy: boolean;
	status?: string; // of a cell that is not timed
	encode?: Time;
	decode?: Time;
	trip?: Time;
	peek?: Time;
	memory: Partial<Record<Cell["op"], Memory>>;
}

/** A measure with the time that it is ranked by. */
interface Timed extends Measure { time: Time }
interface Entry extends Timed { tier: number; toBest: Time }

interface Workload extends WorkloadData, Chapter { measures: Map<string, Measure> }

interface Run extends Data {
	workloads: Workload[];
	probes: ProbeSet[];
	outcomes: Map<string, Map<string, Check>>; // by row and probe
}

/** The view, which the URL holds. */
interface State {
	view: string;
	workload: string;
	overall: boolean;
	job: string;
	mbit: number; // 0 for no link
	names: string;
	feature: string[];
	require: string[];
	probe: string[];
	without: string[]; // options of libraries
	skip: string[]; // workloads
	heat: string;
	group: string; // of probes
	sort: string[]; // a table, a column and a direction, or nothing
	row: string;
}

type ListKey = "feature" | "require" | "probe" | "without" | "skip";

/** The rows of one job that pass the filters, on one workload or over several. */
interface Standing {
	name: string;
	workload?: Workload; // none for the overall score
	over: Workload[];
	entries: Entry[];
	json?: Timed; // whatever the filters
	rate: number; // bytes per second, or 0 if no transfer is added
}

/** All that a view is drawn from. */
interface Scene {
	run: Run;
	state: State;
	rows: Row[];
	standings: Standing[];
	chosen?: Standing;
}

type Child = Node | string | false | null | undefined | Child[];

interface Column<T> {
	title: string;
	key?: string; // in the URL, if the title is not unique
	hint?: string;
	kind?: string; // a class
	value?: (item: T) => number | string | undefined; // to sort by
	cell: (item: T) => Child;
}

interface Box { x: number; y: number; width: number; height: number }
