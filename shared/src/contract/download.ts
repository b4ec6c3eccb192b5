import * as v from 'valibot';
import type { Call } from './call';

export const exportFormats = ['csv', 'json'] as const;
export type ExportFormat = (typeof exportFormats)[number];

export const exportFormatSchema = v.picklist(exportFormats);

/** What the route of a download returns. The content is made only as fast as it is received. */
export interface FileAnswer {
  name: string;
  contentType: string;
  content: AsyncIterable<string>;
  /** How many findings the licence left out. It goes in a header, since the file may have no rows. */
  lockedFindings?: number;
}

export type Download<Body extends v.GenericSchema = v.GenericSchema> = Call<
  Body,
  v.GenericSchema<FileAnswer>
>;

/** A call that succeeds with a file in place of the JSON envelope. It fails like any other. */
export function defineDownload<Body extends v.GenericSchema>(
  call: Pick<Call<Body>, 'name' | 'summary' | 'body'>,
): Download<Body> {
  return { ...call, answer: fileAnswerSchema, answersWithFile: true, unlimitedTime: true };
}

export const fileAnswerSchema: v.GenericSchema<FileAnswer> = v.object({
  name: v.string(),
  contentType: v.string(),
  content: v.custom<FileAnswer['content']>((content) => Symbol.asyncIterator in Object(content)),
  lockedFindings: v.optional(v.number()),
});

/** `zorko-31.12.2026-23.59`, with no extension, in the given time zone or else the local one. */
export function exportName(moment: Date, timeZone?: string): string {
  const time = moment.toLocaleString('ru', { dateStyle: 'short', timeStyle: 'short', timeZone });
  return `zorko-${time.replace(/,\s*/, '-').replace(':', '.')}`;
}
