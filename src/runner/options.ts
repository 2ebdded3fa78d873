export interface Shard {
  index: number;
  total: number;
}

export interface Progress {
  /** Such as "Listing tools" or "Probing". */
  stage: string;
  done: number;
  total: number;
}

/** What the CLI and the Action may choose. Nothing here comes from the repository's files. */
export interface GateOptions {
  /** Absent: `seamgate.yml`, or its `.yaml` or `.json` twin, in the current folder. */
  config?: string;
  out: string;
  only: string[];
  /** Defaults to the number of cores. */
  jobs?: number;
  shard?: Shard;
  /** A git ref to compare the config and the cases with. */
  base?: string;
  loosening?: 'warn' | 'fail';
  /** Ends the run early, with a valid partial report. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}
