import { defineFeature } from '../platform/feature';
import { applyControl } from './apply-control';
import { addControlGraph } from './graph';
import * as routes from './routes';
import * as rulesetRoutes from './ruleset-routes';

export const controls = defineFeature({
  routes: [...Object.values(routes), ...Object.values(rulesetRoutes)],
  jobs: [applyControl],
  graph: addControlGraph,
});
