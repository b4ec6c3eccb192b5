import { AsyncLocalStorage } from 'node:async_hooks';
import type { Pool, PoolClient, QueryResult } from 'pg';
import type { Log } from '../log';
import type { DatabaseAccess } from './database';
import { cleanParameter } from './storable';

interface Transaction {
  client: PoolClient;
  state: 'open' | 'committed' | 'abandoned';
  lastQuery: Promise<unknown>;
  afterCommit: (() => void | Promise<void>)[];
}

export interface Session extends Pick<
  DatabaseAccess,
  'transaction' | 'isInTransaction' | 'afterCommit'
> {
  query(text: string, parameters?: readonly unknown[]): Promise<QueryResult>;
  /** Closes the connections, once the running queries and transactions have ended. */
  end(): Promise<void>;
}

/**
 * Sends each query to the transaction of its caller. A query that went to the pool instead would
 * wait for ever on the embedded database, and escape the rollback on PostgreSQL.
 */
export function createSession(pool: Pool, log: Log): Session {
  const current = new AsyncLocalStorage<Transaction>();

  function openTransaction(): Transaction | undefined {
    const transaction = current.getStore();
    // A branch of Promise.all outlives the rollback that its sibling caused, and must not write.
    if (transaction?.state === 'abandoned') throw new Error('The transaction was rolled back');
    return transaction?.state === 'open' ? transaction : undefined;
  }

  function send(transaction: Transaction, text: string, values?: unknown[]): Promise<QueryResult> {
    const result = transaction.lastQuery.then(() => transaction.client.query(text, values));
    transaction.lastQuery = result.catch(() => undefined);
    return result;
  }

  async function commit<Result>(
    transaction: Transaction,
    work: () => Promise<Result>,
  ): Promise<Result> {
    // A dropped connection rejects the next query; unheard, its event would end the process.
    const ignore = (): void => undefined;
    transaction.client.on('error', ignore);
    let isBroken = false;
    try {
      await send(transaction, 'begin');
      const result = await current.run(transaction, work);
      transaction.state = 'committed';
      const { command } = await send(transaction, 'commit');
      if (command !== 'COMMIT') throw new Error('A failed query rolled the transaction back');
      return result;
    } catch (error) {
      transaction.state = 'abandoned';
      await send(transaction, 'rollback').catch(() => (isBroken = true));
      throw error;
    } finally {
      transaction.client.release(isBroken);
      if (!isBroken) transaction.client.off('error', ignore);
    }
  }

  return {
    async query(text, parameters) {
      const values = parameters?.map(cleanParameter);
      const transaction = openTransaction();
      return transaction ? send(transaction, text, values) : pool.query(text, values);
    },

    async transaction(work) {
      if (openTransaction()) return work();
      const transaction: Transaction = {
        client: await pool.connect(),
        state: 'open',
        lastQuery: Promise.resolve(),
        afterCommit: [],
      };
      const result = await commit(transaction, work);
      for (const action of transaction.afterCommit) {
        try {
          await action();
        } catch (error) {
          log.error({ error }, 'An action after a commit failed');
        }
      }
      return result;
    },

    isInTransaction: () => openTransaction() !== undefined,

    async afterCommit(action) {
      const transaction = openTransaction();
      if (transaction) transaction.afterCommit.push(action);
      else await action();
    },

    async end() {
      await pool.end();
      // Until then it slows every promise of the process.
      current.disable();
    },
  };
}
