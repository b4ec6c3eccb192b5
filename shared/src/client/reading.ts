import { useLayoutEffect, useState } from 'react';
import useSWR, { mutate } from 'swr';
import { emit, on } from '../bus';
import { errorCodes } from '../contract/errors';
import { languageAtom, useLanguage } from '../language/language';
import { projectIdAtom } from '../state/project';
import { store, useStored } from '../state/store';
import { sessionNumberAtom } from '../state/ticket';
import { ApiError } from './api-error';
import { queueRefresh } from './refresh-queue';

/** Something read from the server. `data` and `error` are both undefined at first. */
export interface Reading<Data> {
  data: Data | undefined;
  error: unknown;
  /** What was asked for has not arrived; `data`, if any, answers the previous question. */
  loading: boolean;
  reload(): Promise<void>;
}

export interface ReadingOptions<Data> {
  /** Reads nothing while true. */
  pause?: boolean;
  /** The question is about the whole organisation, so a change of project keeps its answer. */
  allProjects?: boolean;
  /** Keeps the last answer on screen while the next loads, but never across projects or users. */
  keepPrevious?: boolean;
  /** Milliseconds until the next read; 0 for none. */
  pollEvery?: (data: Data | undefined) => number;
}

/** Readings that a page has asked for again, as after a click. They do not wait their turn. */
const awaited = new Set<string>();

/** How many components on screen show each reading. */
const readers = new Map<string, number>();

function addReader(name: string): () => void {
  readers.set(name, (readers.get(name) ?? 0) + 1);
  return () => {
    const left = (readers.get(name) ?? 1) - 1;
    if (left > 0) readers.set(name, left);
    else readers.delete(name);
  };
}

/** The one cache behind `useCall` and `useGraph`, keyed by session, project and language. */
export function useReading<Data>(
  question: unknown[],
  read: (projectId: string | undefined) => Promise<Data>,
  { pause, allProjects, keepPrevious, pollEvery }: ReadingOptions<Data>,
): Reading<Data> {
  const activeProjectId = useStored(projectIdAtom);
  const projectId = allProjects ? undefined : activeProjectId;
  const owner = `${useStored(sessionNumberAtom)} ${projectId}`;
  const language = useLanguage();
  const [last, setLast] = useState<{ asked: string; data: Data }>();
  // Given a function, SWR would sit out the old interval after a reload that changes the pace.
  const refreshInterval = pollEvery?.(last?.data);
  const key = [owner, language, ...question];
  const name = JSON.stringify(key);
  useLayoutEffect(() => (pause ? undefined : addReader(name)), [name, pause]);
  const swr = useSWR<Data, unknown>(
    pause ? null : key,
    (): Promise<Data> =>
      awaited.delete(name) ? read(projectId) : readOrRefresh(key, swr.data, () => read(projectId)),
    {
      refreshInterval,
      shouldRetryOnError: Boolean(pollEvery),
      dedupingInterval: 500,
      onError: reportRefusal,
    },
  );

  // A change of language keeps the old answer too, so that forms and open panels stay mounted.
  const asked = keepPrevious ? owner : JSON.stringify([owner, question]);
  if (swr.data !== undefined && (last?.data !== swr.data || last.asked !== asked)) {
    setLast({ asked, data: swr.data });
  }
  const previous = !pause && !swr.error && last?.asked === asked ? last.data : undefined;

  return {
    data: swr.data ?? previous,
    error: swr.error,
    loading: swr.isLoading,
    async reload() {
      awaited.add(name);
      await swr.mutate().finally(() => awaited.delete(name));
    },
  };
}

function readOrRefresh<Data>(
  key: unknown[],
  known: Data | undefined,
  read: () => Promise<Data>,
): Promise<Data> {
  if (known === undefined) return read();
  // By its turn, a request might go out for another user or in another language than its key's.
  const asker = (): string => `${store.get(sessionNumberAtom)} ${store.get(languageAtom)}`;
  const first = asker();
  return queueRefresh(async () => {
    if (readers.has(JSON.stringify(key))) return asker() === first ? read() : known;
    // The user has moved on. Without this, SWR would count the old answer as a new one.
    void mutate(key);
    return known;
  });
}

function reportRefusal(error: unknown): void {
  const code = error instanceof ApiError ? error.code : undefined;
  if (code === errorCodes.forbidden || code === errorCodes.notFound) emit('reading.refused');
}

/** Reads again everything that is on screen. The rest is read again when it next appears. */
export async function reloadReadings(): Promise<void> {
  await mutate(() => true);
}

export function followChanges(): void {
  const reload = (): void => void reloadReadings();
  on('connections.changed', reload);
  on('projects.changed', reload);
  on('exclusions.changed', reload);
  on('scan.started', reload);
  on('scan.finished', reload);
  on('session.ended', () => void mutate(() => true, undefined, { revalidate: false }));
}
