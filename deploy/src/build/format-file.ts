import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'oxfmt';

const styleFile = join(import.meta.dirname, '../../../.oxfmtrc.json');

/** The text as the repository's formatter would leave it in a file of this name. */
export async function formatFile(path: string, text: string): Promise<string> {
  const { code, errors } = await format(path, text, JSON.parse(readFileSync(styleFile, 'utf8')));
  if (errors[0]) throw new Error(`Cannot format ${path}: ${errors[0].message}`);
  return code;
}
