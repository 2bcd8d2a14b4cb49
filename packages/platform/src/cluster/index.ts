import type { Cluster } from './cluster.ts';

export { type Cluster, openCluster, type Topic } from './cluster.ts';
export { NotDelivered } from './unavailable.ts';

declare module '../operation/context.ts' {
  interface Services {
    cluster: Cluster;
  }
}
