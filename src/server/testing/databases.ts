import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe } from 'vitest';
import { findPostgres, startCluster } from '../../../scripts/postgres.ts';

/** Gives paths that are not taken yet, in a folder that lasts for the calling file's tests. */
export function useFreshPaths() {
  const folder = mkdtempSync(join(tmpdir(), 'tricade-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  let count = 0;
  return () => join(folder, `file ${++count}`);
}

/** `cluster` is filled in before the suite's first test. */
export function describeOnPostgres(name, suite) {
  describe.skipIf(!findPostgres() && !process.env.TRICADE_REQUIRE_ALL_SUITES)(name, () => {
    const cluster = {};
    beforeAll(async () => void Object.assign(cluster, await startCluster()), 120_000);
    afterAll(() => cluster.remove?.(), 120_000);
    suite(cluster);
  });
}

/** Runs one suite on both kinds. It gets a function that gives an empty database's location. */
export function describeOnBoth(suite) {
  const freshPath = useFreshPaths();
  describe('on SQLite', () => suite(async () => freshPath()));
  describeOnPostgres('on PostgreSQL', (cluster) => suite(() => cluster.createDatabase()));
}
