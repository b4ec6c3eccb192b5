// Real reports, bills and recorded answers belong to their authors, so they lie beside the checkout.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const folder = fileURLToPath(new URL('../../../../shared/data/', import.meta.url));
const present = existsSync(folder);
if (!present) console.warn(`Skipping the tests that read published data: there is no ${folder}`);

export const describeWithData = present ? describe : describe.skip;

export function publishedPath(...path: string[]): string {
  return join(folder, ...path);
}

export function publishedText(...path: string[]): string {
  return readFileSync(publishedPath(...path), 'utf8');
}

/** The files under a path, with the answers that a separate script counted in them. */
export function publishedFiles(start: string) {
  // `it.each` refuses an empty table, even where it is skipped.
  if (!present) return [{ path: 'the data folder is absent' }];
  return Object.entries(JSON.parse(publishedText('expected.json')).files)
    .filter(([path]) => path.startsWith(start))
    .map(([path, { expected }]) => ({ path, expected }));
}

/** A real CPU series, with its own times. */
export function publishedCpu(file) {
  const [, ...lines] = publishedText(file).trim().split('\n');
  return lines
    .map((line) => line.split(','))
    .map(([time, value]) => ({ time: Date.parse(`${time}Z`), average: Number(value) }));
}
