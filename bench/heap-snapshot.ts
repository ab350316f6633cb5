/** What a page's own code keeps alive, as apart from the records that V8 and the browser keep of it. */
import type { CDPSession } from '@playwright/test';
import { at } from '../src/engine/lists.ts';

/** Nodes and edges are flat lists of numbers, a few to each. A node's edges follow the last node's. */
interface Snapshot {
  readonly snapshot: {
    readonly meta: {
      readonly node_fields: string[];
      readonly node_types: [string[]];
      readonly edge_fields: string[];
      readonly edge_types: [string[]];
    };
  };
  readonly nodes: number[];
  readonly edges: number[];
}

/** Compiled code holds samples of the objects that it makes, and gathers more as it runs. */
const PASSED_OVER = ['code', 'object shape'];
const COUNTED = ['object', 'closure'];

async function takeSnapshot(devTools: CDPSession): Promise<Snapshot> {
  const chunks: string[] = [];
  const gather = ({ chunk }: { chunk: string }): number => chunks.push(chunk);
  devTools.on('HeapProfiler.addHeapSnapshotChunk', gather);
  await devTools.send('HeapProfiler.takeHeapSnapshot');
  devTools.off('HeapProfiler.addHeapSnapshotChunk', gather);
  return JSON.parse(chunks.join(''));
}

/** The objects, arrays and functions that can be reached from the heap's root. */
export async function countLiveObjects(devTools: CDPSession): Promise<number> {
  const { snapshot, nodes, edges } = await takeSnapshot(devTools);
  const { node_fields, node_types, edge_fields, edge_types } = snapshot.meta;
  const nodeField = (node: number, name: string): number =>
    at(nodes, node + node_fields.indexOf(name));
  const edgeField = (edge: number, name: string): number =>
    at(edges, edge + edge_fields.indexOf(name));
  const typeOf = (node: number): string => at(node_types[0], nodeField(node, 'type'));

  const heldBy = new Map<number, number[]>();
  let edge = 0;
  for (let node = 0; node < nodes.length; node += node_fields.length) {
    const held: number[] = [];
    for (let left = nodeField(node, 'edge_count'); left > 0; left--) {
      if (edge_types[0][edgeField(edge, 'type')] !== 'weak') held.push(edgeField(edge, 'to_node'));
      edge += edge_fields.length;
    }
    heldBy.set(node, held);
  }

  // A loop over a set also visits what is added to it meanwhile.
  const reached = new Set([0]);
  for (const node of reached) {
    if (PASSED_OVER.includes(typeOf(node))) continue;
    for (const held of heldBy.get(node) ?? []) reached.add(held);
  }
  return [...reached].filter((node) => COUNTED.includes(typeOf(node))).length;
}
