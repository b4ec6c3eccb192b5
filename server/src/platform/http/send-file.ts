import { Readable } from 'node:stream';
import { fileAnswerSchema } from '@zorko/shared/contract/download';
import type { FastifyReply } from 'fastify';
import * as v from 'valibot';

/** A failure on the way breaks the connection, so that half a file never looks like a whole one. */
export function sendFile(reply: FastifyReply, answer: unknown): FastifyReply {
  const { name, contentType, content, lockedFindings } = v.parse(fileAnswerSchema, answer);
  return reply
    .headers({
      'content-type': contentType,
      'content-disposition': `attachment; filename="${name}"`,
      ...(lockedFindings ? { 'x-locked-findings': lockedFindings } : {}),
      // nginx would otherwise spool the whole answer to its disk.
      'x-accel-buffering': 'no',
    })
    .send(Readable.from(content, { objectMode: false }));
}
