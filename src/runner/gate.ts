import { randomUUID } from 'node:crypto';
import { explore } from '../baseline/explore.js';
import type { Target } from '../baseline/target.js';
import { loadCases } from '../cases/read/load.js';
import { loosenedCases } from '../cases/read/loosening.js';
import type { Case } from '../cases/schema.js';
import type { Check } from '../checks/check.js';
import { STAGES } from '../checks/index.js';
import { digestOf, filtered, planFor, type Planned, shardOf } from '../checks/plan.js';
import { strayCases, strayProblems } from '../checks/unmatched-settings.js';
import { IncompleteError, internalFailure, UsageError } from '../common/errors.js';
import { collectNow } from '../common/v8.js';
import { seamgateVersion } from '../common/version.js';
import { loadConfig } from '../config/load.js';
import { compareWithBase } from '../config/loosening/compare.js';
import { NO_KEY, untestedSeam } from '../config/model-options.js';
import type { GateOptions } from '../config/options.js';
import type { Config } from '../config/types.js';
import { RULE_IDS } from '../detectors/registry.js';
import { RECORD_SCHEMA_VERSION, type RunRecord } from '../events/record.js';
import { type Pool, withPool } from '../execution/pool.js';
import { exportTraces } from '../integrations/traces/export.js';
import { Locator } from '../locate/locator.js';
import { withOutput } from '../reports/lock.js';
import { writeReports } from '../reports/write.js';
import { conclude, type Draft } from '../verdicts/conclude.js';
import { Judge } from '../verdicts/judge.js';
import { ResultStore } from '../verdicts/result-store.js';
import { describeCases, describeTools, gapsOf, notesAbout, warningsAbout } from './describe.js';

const LARGE_PLAN = 1500;

/**
 * The gate: explores the target, runs the plan, and writes the output folder. Whatever goes wrong
 * after the config has been read ends in a record that says so. Throws UsageError for a bad config
 * or case, and IncompleteError when the output cannot be written.
 */
export async function runGate(options: GateOptions): Promise<RunRecord> {
  return withOutput(options.out, async () => {
    const config = loadConfig(options.config);
    return withPool(config, options, (pool) => new Run(config, options).perform(pool));
  });
}

class Run {
  private readonly id = randomUUID();
  private readonly startedAt = new Date().toISOString();
  private readonly cases: Case[];
  private readonly loosening: RunRecord['loosening'];
  private readonly locator: Locator;
  private readonly store: ResultStore;
  private target: Target | undefined;
  private plan: Planned[] = [];

  constructor(
    private readonly config: Config,
    private readonly options: GateOptions,
  ) {
    this.cases = loadCases(config, RULE_IDS);
    this.loosening = compareWithBase(config, options, loosenedCases);
    this.locator = new Locator(config);
    this.store = new ResultStore(new Judge(this.id, config, this.locator), options.out);
  }

  async perform(pool: Pool): Promise<RunRecord> {
    try {
      await this.execute(pool).catch((error: unknown) => this.noteFailure(error));
      pool.close();
      const record = conclude(this.draft(await pool.programs.list()));
      this.dropBaseline();
      await writeReports(record, this.options.out, this.store.eventsFile());
      const warning = await exportTraces(record, this.store.eventsFile());
      return warning ? { ...record, notes: [...record.notes, warning] } : record;
    } finally {
      this.store.close();
    }
  }

  private async execute(pool: Pool): Promise<void> {
    const { store, options } = this;
    // Whatever is selected, a run that was meant to be live is not green without the model.
    if (options.model?.mode === 'live' && !options.model.key)
      store.problems.add(untestedSeam(NO_KEY));
    const target = (this.target = await explore(this.config, pool, options, this.cases));
    this.noteStrays(target);
    for (const warning of warningsAbout(target)) store.warnings.add(warning);
    this.plan = filtered(planFor(this.cases, target), target);
    const own = shardOf(this.plan, options.shard);
    store.isLarge = this.plan.length > LARGE_PLAN;
    store.onResult = () =>
      options.onProgress?.({ stage: 'Probing', done: store.results.size, total: own.length });

    for (const { entry, problem: gap } of own) {
      if (entry.skip) store.skip(entry, entry.skip);
      if (gap)
        store.enter({ entry, input: { text: '' }, status: 'not_run', gap, observations: [] });
    }
    const run = async (check: Check): Promise<void> => {
      const entries = own
        .filter((planned) => planned.check === check && !planned.entry.skip)
        .map(({ entry }) => entry);
      if (entries.length > 0) await check.run(entries, target, store);
    };
    for (const stage of STAGES) await Promise.all(stage.map(run));
  }

  /** The reports need the memory that it holds. The plan and the progress callback refer to it too. */
  private dropBaseline(): void {
    [this.target, this.plan, this.store.onResult] = [undefined, [], undefined];
    if (this.store.isLarge) collectNow();
  }

  private noteStrays({ tools }: Target): void {
    const { problems, notes } = strayCases(this.cases, tools);
    for (const problem of [...strayProblems(this.config, tools), ...problems])
      this.store.problems.add(problem);
    for (const note of notes) this.store.notes.add(note);
  }

  private noteFailure(error: unknown): void {
    if (error instanceof UsageError) throw error;
    const known = error instanceof IncompleteError;
    this.store.problems.add(known ? error.message : internalFailure(error));
    if (!known && process.env.SEAMGATE_DEBUG) console.error(error);
  }

  private draft(programs: Draft['programs']): Draft {
    const { config, options, store, target, plan } = this;
    // Whatever has no result by now was not tested, and says so.
    for (const { entry } of shardOf(plan, options.shard)) {
      if (!store.results.has(entry.id)) store.abandon(entry);
    }
    const results = [...store.results.values()];
    const { kind, command, module } = config.setup.target;
    const { trials, maxRate } = config.model;
    const location = this.locator.config();
    return {
      schemaVersion: RECORD_SCHEMA_VERSION,
      runId: this.id,
      seamgateVersion: seamgateVersion(),
      startedAt: this.startedAt,
      finishedAt: new Date().toISOString(),
      name: config.name,
      config: location,
      target: { kind, command: module ? [`${module.path}#${module.export}`] : command },
      selection: {
        only: options.only,
        ...(options.shard ? { shard: options.shard } : {}),
        planDigest: digestOf(
          plan,
          JSON.stringify([config.name, config.expect, config.accept, this.cases, trials, maxRate]),
        ),
        planSize: plan.length,
        // A live run leaves a recording, which needs no key.
        flags: options.model ? ['--model', 'replay'] : [],
      },
      problems: [...store.problems],
      notes: [...(target ? notesAbout(target) : []), ...store.notes],
      ...(store.warnings.size > 0 && { warnings: [...store.warnings].sort() }),
      gaps: target && !options.signal?.aborted ? gapsOf(target, results) : [],
      ...(this.loosening && { loosening: this.loosening }),
      expect: config.expect,
      accept: config.accept.map(({ reason, until, ...subject }) => subject),
      tools: target ? describeTools(target) : [],
      cases: describeCases(this.cases),
      ...(store.model && { model: store.model }),
      programs,
      results,
    };
  }
}
