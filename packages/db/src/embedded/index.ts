export { attachCluster, type Cluster, startCluster } from './cluster.ts';
export { hasCluster } from './data-directory.ts';
