import { openDatabase } from '@fleetless/db';
import type { Logger } from 'pino';
import type { z } from 'zod';
import { createAccess } from './access/index.ts';
import { scheduleLinkCleanup } from './accounts/index.ts';
import { scheduleApprovalCleanup } from './approvals/index.ts';
import { openAssets } from './assets/index.ts';
import { scheduleAuditRetention } from './audit/index.ts';
import { createCameras } from './cameras/index.ts';
import { operations } from './catalog.ts';
import { openCluster } from './cluster/index.ts';
import { createDispatch } from './commands/index.ts';
import { createTexts } from './config/index.ts';
import { type ResolveTxt, resolveTxtByDns } from './federation/index.ts';
import { scheduleIdentityCleanup } from './identity/index.ts';
import { createJobs } from './jobs/index.ts';
import { createMail } from './mail/index.ts';
import { scheduleOauthCleanup } from './oauth/index.ts';
import type { Caller, Operation, Route, Services } from './operation/index.ts';
import { createOutbound, type Network } from './outbound/index.ts';
import { type CallTool, createCallTool, createPipeline, createRateLimits, type Pipeline } from './pipeline/index.ts';
import { createFleet } from './robots/index.ts';
import { type Clock, createSchedule, openVault, type PlatformSettings, type Runtime } from './runtime/index.ts';
import { createTelemetry } from './telemetry/index.ts';
import { createThrottle } from './throttle/index.ts';

export interface PlatformOptions {
  settings: PlatformSettings;
  log: Logger;
  clock?: Clock | undefined;
  /** How the guarded outbound client resolves names and connects. */
  network?: Network | undefined;
  /** How the TXT record that proves a mail domain is looked up. */
  resolveTxt?: ResolveTxt | undefined;
  /** `command` is one of the operator's commands, beside a server or without one: it holds no robots and no schedule. */
  role?: 'server' | 'command';
}

export interface Platform extends Services {
  pipeline: Pipeline;
  callTool: CallTool;
  /** Runs an operation for a caller who is not on MCP, and gives its output. */
  run<I extends z.ZodObject, O extends z.ZodType>(
    operation: Operation<Route | null, I, O>,
    caller: Caller,
    input: z.input<I>,
  ): Promise<z.output<O>>;
  /** Counts a call against the rate limits before costly work for it. Gives a `run` that does not count it again. */
  admit(operation: Operation, caller: Caller): Promise<Platform['run']>;
  close(): Promise<void>;
}

/** The one place where the platform's parts are made and given to each other. */
export async function openPlatform({
  settings,
  log,
  clock = Date,
  network,
  resolveTxt = resolveTxtByDns,
  role = 'server',
}: PlatformOptions): Promise<Platform> {
  // Closes in reverse order, at shutdown or when a later part fails to open.
  await using opening = new AsyncDisposableStack();

  const database = await openDatabase(settings.databaseUrl, (error) =>
    log.warn({ err: error }, 'A database connection broke'),
  );
  opening.defer(() => database.close());
  const vault = await openVault(settings.secret, database.crossTenant.housekeeping);
  const schedule = createSchedule(database, clock, log);
  const runtime: Runtime = { settings, clock, log, database, vault, schedule };

  const access = createAccess(runtime);
  const outbound = createOutbound(settings.privateHosts, network);
  opening.defer(() => outbound.close());

  const cluster = await openCluster(runtime, role);
  opening.defer(() => cluster.close());
  const fleet = createFleet(runtime, cluster);
  opening.defer(() => fleet.close());
  const telemetry = createTelemetry(runtime, fleet);
  opening.defer(() => telemetry.close());
  const cameras = createCameras(runtime, fleet);
  opening.defer(() => cameras.close());
  const jobs = createJobs(runtime, cluster, fleet);
  opening.defer(() => jobs.close());
  const assets = await openAssets(runtime, fleet);
  opening.defer(() => assets.blobs.close());
  const texts = createTexts();
  opening.defer(() => texts.close());

  const services: Services = {
    ...runtime,
    ...access,
    cluster,
    fleet,
    telemetry,
    cameras,
    jobs,
    assets,
    texts,
    dispatch: createDispatch({ ...runtime, ...access, fleet, jobs, readingOf: telemetry.readingOf }),
    outbound,
    resolveTxt,
    mail: createMail(runtime),
    throttle: createThrottle(runtime),
  };

  scheduleApprovalCleanup(runtime);
  scheduleOauthCleanup(runtime);
  scheduleLinkCleanup(runtime);
  scheduleAuditRetention(runtime);
  scheduleIdentityCleanup(runtime);
  if (role === 'server') schedule.start();
  opening.defer(() => schedule.stop());

  const rateLimits = createRateLimits(settings.rateLimitScale);
  const pipeline = createPipeline(services, rateLimits);
  const opened = opening.move();
  return {
    ...services,
    pipeline,
    callTool: createCallTool(services, operations, pipeline, rateLimits),
    run: runOn(pipeline),
    async admit(operation, caller) {
      await rateLimits(caller, operation);
      return runOn((admitted, by, call) => pipeline(admitted, by, { ...call, counted: true }));
    },
    close: () => opened.disposeAsync(),
  };
}

function runOn(pipeline: Pipeline): Platform['run'] {
  return async <I extends z.ZodObject, O extends z.ZodType>(
    operation: Operation<Route | null, I, O>,
    caller: Caller,
    input: z.input<I>,
  ) => {
    const outcome = await pipeline(operation, caller, { input });
    if (!('result' in outcome)) throw new Error('Only MCP callers get proposals.');
    // The pipeline has passed the result through this operation's output schema.
    return outcome.result as z.output<O>;
  };
}
