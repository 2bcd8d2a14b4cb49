import { checkHistory, requireEmpty, restoreDump } from '@fleetless/db/backup';
import { openBlobs } from '@fleetless/platform/assets';
import { counted } from '@fleetless/platform/runtime';
import { openBackup } from '../backup/contents.ts';
import { createLog } from '../log.ts';
import { parseSettings } from '../settings.ts';
import { keptSecret, openPostgres } from '../storage.ts';

export async function restore(file: string): Promise<void> {
  const settings = parseSettings(process.env);
  await using contents = await openBackup(file);
  const { manifest } = contents;
  await checkHistory(manifest.migrations);

  await using postgres = await openPostgres(settings, 'command');
  await requireEmpty(postgres.url);
  if ((settings.secret ?? (await keptSecret(settings.dataDir, contents.secret))) !== contents.secret) {
    throw new Error(
      `The backup has another secret than ${settings.secret ? 'FLEETLESS_SECRET' : `the one in ${settings.dataDir}`}. ` +
        'Nothing was restored. Set FLEETLESS_SECRET to what `tar -xOf <file> secret` prints, or use a new data folder.',
    );
  }

  using closing = new DisposableStack();
  const blobs = closing.adopt(await openBlobs(settings, createLog(process.stderr, 'warn')), (open) => open.close());
  await using dump = await blobs.scratch();
  await contents.saveDump(dump.path);
  await contents.saveAssets(blobs);
  // Last and in one transaction, so that a restore that fails can simply be run again.
  await restoreDump(postgres.url, dump.path);

  console.log(`Restored the backup of ${manifest.created_at}, with ${counted(manifest.assets, 'asset file')}.`);
}
