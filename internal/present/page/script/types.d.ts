// The scripts are joined into one module, so they share a scope and import nothing.

/** Go writes an empty slice as null. */
type List<T> = T[] | null;

// What data.go writes.

interface Data {
	title: string;
	machine: { os: string; arch: string; cpu: string; cores: number; go: string };
	serializers: List<Serializer>;
	jobs: { name: string; meaning: string; baseline: string }[];
	rows: Row[];
	workloads: List<WorkloadData>;
	checks: List<Section>;
	requirements: { name: string; meaning: string }[];
	legend: Note[];
	noise: number;
	quantiles: List<number>;
}

interface Serializer { name: string; module: string; version: string; format: string; licence: string; cross_language: boolean; notes: string }
interface Row { name: string; serializer: string; job: string; floor: boolean; ours: boolean; meets: List<string>; modes?: string[]; features?: string[]; settings?: string[]; version?: string; setup?: string }

interface WorkloadData {
	name: string;
	subtitle: string;
	type: string;
	hash: string;
	peek?: string;
	conditions?: { link?: { bytes_per_second: number } };
	sheets: List<Section>;
	notes: List<Note>;
	measures: List<MeasureData>;
}

interface MeasureData {
	row: string;
	size: number;
	lossy: boolean;
	status?: string; // if it is not timed
	compat?: string; // how it stands to the baseline
	batches: Partial<Record<"encode" | "decode" | "peek", [number, number][]>>;
	memory: Partial<Record<"trip" | "peek", [bytes: number, allocs: number]>>;
	meets: List<string>;
	values?: Partial<Record<Metric, number>>; // of a round trip
	modules?: string[]; // that it adds to a program
	cautions?: string[]; // on that program, each to follow "it"
}

type Metric = "gc_share" | "p99_ns" | "binary_bytes";

// As in package document. The first cell of each line names a row.

interface Section { title: string; subtitle: string; folded: boolean; notes: List<Note>; table: { columns: { title: string; hint?: string }[]; lines: Cell[][] } }
interface Cell { text?: string; value?: number; unit?: string; sampled?: boolean; low?: number; high?: number; absent?: boolean; tone?: string; mark?: string; detail?: string }
interface Note { label: string; text: string; tone: string; mark?: string; rows?: List<{ row: string; ops: List<string> }> }

// What the scripts make of it.

/** Low and high are 0 with fewer than two batches. */
interface Time { mean: number; low: number; high: number; byBatch: Map<number, number> }

/** One row on one workload, or on several. */
interface Measure extends Omit<MeasureData, "row" | "batches"> { row: Row; encode?: Time; decode?: Time; trip?: Time; peek?: Time }

/** A measure with the time that it is ranked by. */
interface Timed extends Measure { time: Time }
interface Entry extends Timed { tier: number; toBest: Time }

interface Workload extends Omit<WorkloadData, "measures"> { measures: Map<string, Measure> }

interface Run extends Omit<Data, "workloads"> { workloads: Workload[]; checks: Section[] }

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
	compat: string[]; // any of these will do
	probe: string[];
	without: string[]; // options of libraries
	skip: string[]; // workloads
	heat: string;
	group: string; // of probes
	sort: string[]; // a table, a column and a direction, or nothing
	row: string;
}

type ListKey = "feature" | "require" | "compat" | "probe" | "without" | "skip";

/** The rows of one job that pass the filters, on one workload or over several. */
interface Standing {
	name: string;
	workload?: Workload; // none for the overall score
	over: Workload[];
	entries: Entry[];
	baseline?: Timed; // whatever the filters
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
