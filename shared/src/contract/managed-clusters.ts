import * as v from 'valibot';
import { defineCall, nothing } from './call';
import { moment } from './fields';

const managedClusterSchema = v.object({
  /** The cloud's own id for it, which `addAccount` takes as `clusterId`. */
  id: v.string(),
  name: v.string(),
  /** The code that it connects under, such as `ycMS`. */
  provider: v.string(),
  /** Its page among the cloud's resources, and the connection that found it. */
  resourceId: v.string(),
  cloudAccId: v.string(),
  cloudName: v.string(),
  folderName: v.string(),
  /** Whether a connection scans what runs inside it, and which. */
  isActive: v.boolean(),
  accId: v.nullable(v.string()),
  /** What that connection last read, and when. Null until it has been scanned. */
  version: v.nullable(v.string()),
  namespaces: v.nullable(v.array(v.string())),
  updatedAt: v.nullable(moment),
});
export type ManagedCluster = v.InferOutput<typeof managedClusterSchema>;

export const listManagedClusters = defineCall({
  name: 'listManagedClusters',
  summary: 'The managed Kubernetes clusters that scans of the clouds have found',
  body: nothing,
  answer: v.array(managedClusterSchema),
});
