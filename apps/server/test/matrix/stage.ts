import { expect } from 'vitest';
import type { World } from '../harness/world.ts';
import type { Fixture } from './fixture.ts';

// Written all the while by the server and by connected robots, whoever calls.
const RESTLESS = ['calls', 'periodic_runs', 'replicas', 'robot_links', 'latest_values', 'samples', 'camera_frames'];

/** Remembers the database and the robots as they are now, so that every case can start from the same state. */
export async function setStage(world: World, fixtures: Fixture[] = []) {
  const tables = Object.keys(await world.rows(RESTLESS));
  const forEachTable = (statement: (table: string) => string) => tables.map(statement).join(';');
  const save = (table: string) =>
    `CREATE TABLE IF NOT EXISTS saved.${table} (LIKE ${table});
     DELETE FROM saved.${table}; INSERT INTO saved.${table} TABLE ${table}`;
  await world.sql(`CREATE SCHEMA IF NOT EXISTS saved; ${forEachTable(save)}`);
  await world.sql('CREATE SEQUENCE IF NOT EXISTS saved.access_version START 1000000 INCREMENT 1000');
  // A function keeps its plans. The access version must never repeat, since the server caches under it.
  await world.sql(`
    CREATE OR REPLACE FUNCTION saved.restore() RETURNS void LANGUAGE plpgsql AS $$ BEGIN
      ${forEachTable((table) => `DELETE FROM ${table}; INSERT INTO ${table} TABLE saved.${table}`)};
      UPDATE orgs SET access_version = nextval('saved.access_version');
      UPDATE orgs SET fleet_version = access_version;
    END $$;
    ALTER FUNCTION saved.restore SET session_replication_role = replica`);
  for (const { link } of fixtures) link.sent.length = 0;

  return {
    async reset() {
      await world.sql('SELECT saved.restore()');
      for (const { link } of fixtures) await link.reset();
    },

    /** Shows that `work` changed no row, outside the tables named, and sent no robot anything. */
    async expectNoEffect(work: () => Promise<unknown>, except: string[] = []) {
      const before = await world.rows([...RESTLESS, ...except]);
      await work();
      expect(await world.rows([...RESTLESS, ...except])).toEqual(before);
      expect(fixtures.flatMap(({ link }) => link.sent)).toEqual([]);
    },

    rowsOf: async (orgId: string) =>
      Object.values(await world.rows(RESTLESS))
        .flat()
        .filter((row) => row.includes(orgId)),
  };
}
