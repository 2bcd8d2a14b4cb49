export { attachCluster, type Cluster, startCluster } from './cluster.ts';
