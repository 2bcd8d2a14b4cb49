import { bridgeDocumentSchema } from '@fleetless/contracts/config/runtime';
import type { PlatformFrame } from '@fleetless/contracts/frames';
import { createAssetSync } from '../assets/sync.ts';
import type { Driver } from '../driver.ts';
import { explain } from '../problem.ts';
import type { Backoff } from './backoff.ts';
import { createCameras } from './cameras.ts';
import { createDatapoints } from './datapoints.ts';
import { bridgeUrl, hello } from './dial.ts';
import { applyErrors, unreadableDocument } from './findings.ts';
import { sendGraph, sendTypes } from './introspection.ts';
import { createJobBook } from './job-book.ts';
import { createJobs } from './jobs.ts';
import { createLink, type Dismissal } from './link.ts';
import { type Log, SILENT } from './log.ts';
import { createPublishers } from './publishers.ts';

const NOTHING_EXPOSED = bridgeDocumentSchema.parse({ fleetless: 1 });

export interface BridgeOptions {
  /** The platform's address, or that of its `/bridge`. */
  url: string;
  token: string;
  driver: Driver;
  log?: Log;
  /** The wait before dialling again; from 1 to 30 seconds unless given. */
  backoffMs?: Backoff;
}

export interface Bridge {
  /** Settles once the first configuration is acknowledged, and rejects if the bridge ends before that. */
  ready: Promise<void>;
  /** Settles once the bridge has stopped: with null after `stop`, or with the platform's reason for dismissing it. */
  ended: Promise<Dismissal | null>;
  /** Drops the link as a broken network would. It stays down until `restoreLink`. */
  cutLink(): void;
  restoreLink(): void;
  /** Sends the failsafe of whatever is being published, then lets go of the platform and the robot. */
  stop(): Promise<void>;
}

export function startBridge({ url, token, driver, log = SILENT, backoffMs }: BridgeOptions): Bridge {
  const link = createLink({
    url: bridgeUrl(url),
    backoff: backoffMs ?? { min: 1000, max: 30_000 },
    log,
    hello: () => ({ ...hello(token), active_jobs: book.forHello() }),
    onFrame: (frame) => attempt(frame.type, handle(frame)),
    onDown,
    onDismissed: (dismissal) => void stop(dismissal),
  });
  const context = { driver, link, log };
  const book = createJobBook(link);
  const jobs = createJobs(context, book);
  const datapoints = createDatapoints(context);
  const publishers = createPublishers(context);
  const cameras = createCameras(context);
  const assets = createAssetSync(context);

  const ready = Promise.withResolvers<void>();
  const ended = Promise.withResolvers<Dismissal | null>();
  // Nobody has to wait for it.
  ready.promise.catch(() => {});

  let document = NOTHING_EXPOSED;
  // The configuration that this link brought, and what the platform was last told about it.
  let applied: { version: number; told?: string } | undefined;
  let toldTrouble: string | null | undefined;
  let stopping = false;

  async function handle(frame: PlatformFrame): Promise<unknown> {
    switch (frame.type) {
      case 'hello_ok':
        log.info(`Connected as robot ${frame.robot_id}.`);
        toldTrouble = undefined;
        return book.retell();
      case 'ping':
        return link.send({ type: 'pong', ts_ms: frame.ts_ms });
      case 'config':
        return configure(frame);
      case 'invoke':
        return jobs.invoke(document, frame);
      case 'cancel':
        return jobs.cancel(document, frame);
      case 'job_query':
        return book.answer(frame);
      case 'publish':
        return publishers.publish(frame);
      case 'snapshot_request':
        return cameras.snap(frame.slug);
      case 'introspect_request':
        return sendGraph(context, frame);
      case 'type_request':
        return sendTypes(context, frame);
      case 'asset_request':
        return assets.sync(frame);
      default:
        return undefined;
    }
  }

  function attempt(what: string, work: Promise<unknown>): void {
    work.catch((error: unknown) => log.warn(`Could not handle ${what}. ${explain(error).message}`));
  }

  function bind(next: typeof document): void {
    document = next;
    // No sample may reach the platform before it knows which definition the sample belongs to.
    datapoints.pause();
    for (const part of [publishers, datapoints, cameras]) part.apply(document);
  }

  async function configure({ version, doc }: PlatformFrame<'config'>): Promise<void> {
    const { data, error } = bridgeDocumentSchema.safeParse(doc);
    bind(data ?? NOTHING_EXPOSED);
    applied = data && { version };
    if (error) link.send({ type: 'config_applied', version, ok: false, errors: unreadableDocument(error) });
    await acknowledge();
  }

  /** Runs again whenever the robot changes, since an exposure that was wrong may now be right, or the reverse. */
  async function acknowledge(): Promise<void> {
    const mine = applied;
    if (!mine) return;
    const errors = await applyErrors(driver, document);
    if (applied !== mine) return;

    reportTrouble();
    if (mine.told !== JSON.stringify(errors)) {
      mine.told = JSON.stringify(errors);
      link.send({ type: 'config_applied', version: mine.version, ok: errors.length === 0, errors });
      log.info(`Applied version ${mine.version} of the configuration.`);
      for (const { slug, message } of errors) log.warn(`${slug}: ${message}`);
    }
    datapoints.resume();
    cameras.resume();
    ready.resolve();
    if (!driver.trouble()) attempt("the robot's URDF", assets.announce());
  }

  /** While the robot is out of reach no failsafe can be promised, and the platform refuses to publish. */
  function reportTrouble(): void {
    const reason = driver.trouble();
    if (reason === toldTrouble) return;
    toldTrouble = reason;
    link.send({ type: 'failsafe_watchdog', state: reason ? 'failed' : 'ok', reason });
  }

  function onRobotChange(): void {
    if (driver.trouble()) {
      publishers.doubt();
      reportTrouble();
    } else attempt('a change of the robot', acknowledge());
  }

  function onDown(): void {
    applied = undefined;
    publishers.halt();
    datapoints.pause();
    cameras.pause();
    book.doubtRecent();
    assets.forget();
  }

  async function stop(dismissal: Dismissal | null): Promise<void> {
    if (!stopping) {
      stopping = true;
      bind(NOTHING_EXPOSED);
      assets.abort();
      await Promise.all([link.close(), driver.close()]);
      ready.reject(new Error(dismissal?.message ?? 'The bridge was stopped.'));
      ended.resolve(dismissal);
    }
    await ended.promise;
  }

  driver.open(onRobotChange);
  link.open();

  return {
    ready: ready.promise,
    ended: ended.promise,
    cutLink: () => link.cut(),
    restoreLink() {
      if (!stopping) link.open();
    },
    stop: () => stop(null),
  };
}
