import type { z } from 'zod';
import { checkStanding } from '../../access/index.ts';
import { type Caller, defineWrite, parseInput, type Write } from '../../operation/index.ts';
import { findRobot, robotInput } from '../../robots/index.ts';
import { newId, quoted } from '../../runtime/index.ts';
import { assetRecord, assetTarget, toRecord } from '../records.ts';
import type { Runner } from '../runner.ts';
import { keep, type Received, receive, sameAs, type Upload } from './receive.ts';

type UploadOperation = Write<null, typeof robotInput, typeof assetRecord>;

/** Once the call is admitted, the bytes come, with no transaction open. Making them an asset is a write like any other. */
export async function uploadAsAdmin(
  platform: Runner,
  caller: Caller,
  robotId: string,
  upload: Upload,
): Promise<z.output<typeof assetRecord>> {
  const operation = keeping(() => file);
  const run = await platform.admit(operation, caller);
  checkStanding({ caller, settings: platform.settings }, operation);
  const input = parseInput(robotInput, { robot_id: robotId });
  await platform.database.inOrg(caller.orgId, (db) => findRobot(db, input.robot_id));
  const file: Received = await receive(platform, caller.orgId, input.robot_id, upload);
  return run(operation, caller, input);
}

function keeping(received: () => Received): UploadOperation {
  return defineWrite({
    tool: null,
    route: null,
    access: 'admin',
    effect: 'idempotent',
    approval: 'none',
    action: 'asset.upload',
    title: 'Upload an asset',
    description: "Store one of a robot's files.",
    input: robotInput,
    output: assetRecord,
    async plan({ db, clock }, { robot_id }) {
      const file = received();
      const robot = await findRobot(db, robot_id);
      const id = (await sameAs(db, file))?.id ?? newId();
      return {
        summary: `Upload the asset ${quoted(file.name, 200)} for the robot ${quoted(robot.name)}`,
        target: assetTarget({ id, name: file.name }),
        basis: null,
        details: { size_bytes: file.size },
        apply: async () => toRecord(await keep(db, clock, file, id)),
      };
    },
  });
}
