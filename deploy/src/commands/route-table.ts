import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { routeTable, routeTableFile } from '../docs/route-table';
import { runCommand } from './run-command';

await runCommand(async (root) => writeFileSync(join(root, routeTableFile), await routeTable(root)));
