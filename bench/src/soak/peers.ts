import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineService, lastingPort, type Service } from './service.ts';

const LOOPBACK = '127.0.0.1';

/** What replicas need between them, and the settings that point them at it. */
interface Peers {
  nats: Service;
  store: Service;
  env: NodeJS.ProcessEnv;
}

export function arePeersInstalled(): boolean {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return ['nats-server', 'weed'].every((name) => folders.some((folder) => existsSync(join(folder, name))));
}

/** A real NATS server and a real SeaweedFS on loopback, not yet started. */
export async function definePeers(folder: string, onCrash: (evidence: string) => void): Promise<Peers> {
  const [natsPort, monitorPort] = [await lastingPort(), await lastingPort()];
  const nats = defineService({
    name: 'NATS',
    command: ['nats-server', '-a', LOOPBACK, '-p', String(natsPort), '-m', String(monitorPort)],
    isReady: async () => (await fetch(`http://${LOOPBACK}:${monitorPort}/healthz`)).ok,
    onCrash,
  });

  const ports: Record<string, number> = { 's3.port.iceberg': 0 };
  for (const part of ['master', 'volume', 'filer', 's3']) {
    for (const flag of [`${part}.port`, `${part}.port.grpc`]) ports[flag] = await lastingPort();
  }
  const bucket = `http://${LOOPBACK}:${ports['s3.port']}/assets`;
  // SeaweedFS makes these its one identity.
  const credentials = { AWS_ACCESS_KEY_ID: 'soak', AWS_SECRET_ACCESS_KEY: 'a secret for this run only' };
  const store = defineService({
    name: 'SeaweedFS',
    command: [
      'weed',
      ...`server -s3 -ip=${LOOPBACK} -ip.bind=${LOOPBACK} -master.electionTimeout=100ms`.split(' '),
      ...'-master.volumeSizeLimitMB=64 -volume.max=16 -volume.minFreeSpace=100MiB'.split(' '),
      `-dir=${folder}`,
      ...['filer', 's3'].map((part) => `-${part}.localSocket=${join(folder, `${part}.sock`)}`),
      ...Object.entries(ports).map(([flag, port]) => `-${flag}=${port}`),
    ],
    env: credentials,
    async isReady() {
      await fetch(bucket, { method: 'HEAD' });
      // The first file makes the bucket, which is a folder of the filer.
      const first = `http://${LOOPBACK}:${ports['filer.port']}/buckets/assets/ready`;
      return (await fetch(first, { method: 'PUT', body: 'ready' })).ok;
    },
    onCrash,
  });

  return { nats, store, env: { NATS_URL: `nats://${LOOPBACK}:${natsPort}`, S3_URL: bucket, ...credentials } };
}
