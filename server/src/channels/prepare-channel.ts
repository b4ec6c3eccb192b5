import { newChannelSchema } from '@zorko/shared/contract/channels';
import * as v from 'valibot';
import { toJson } from '../platform/database/storable';
import { parseBody } from '../platform/http/parse-body';
import type { Scope } from '../platform/scope';
import { UserError } from '../platform/user-error';
import type { ChannelDriver } from './driver';
import { driverOf } from './drivers';
import { openSettings } from './stored-channel';
import type { ChannelRow } from './tables';

type Fields = Record<string, unknown>;

export interface Prepared {
  name: string;
  columns: { settings: string; secrets: string; secretNames: string[] };
  /** Something other than the name is new. */
  isChanged: boolean;
}

function secretMissing(field: string, wasStored: boolean): UserError {
  const again = {
    en: 'The address has changed, so enter this secret again',
    ru: 'Адрес изменился, поэтому введите этот секрет заново',
  };
  const missing = { en: 'Fill in this field', ru: 'Заполните это поле' };
  return new UserError(wasStored ? again : missing, { field });
}

const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one || '') === JSON.stringify(other || '');

/** A stored secret goes only to the address that it was entered for. */
export function withSecrets(driver: ChannelDriver, given: Fields, saved: Fields = {}): Fields {
  const needed = driver.neededSecrets?.(given) ?? driver.secretFields;
  const hasMoved = driver.addressFields.some((field) => !isSame(given[field], saved[field]));
  const secrets = driver.secretFields.map((field) => {
    if (!needed.includes(field)) return [field, undefined];
    const value = given[field] || (!hasMoved && saved[field]);
    if (!value) throw secretMissing(field, Boolean(saved[field]));
    return [field, value];
  });
  return { ...given, ...Object.fromEntries(secrets) };
}

/** Validates a new channel, or changes to a stored one, and gives what to store. */
export async function prepareChannel(
  { services }: Scope,
  id: string,
  fields: Fields,
  stored?: ChannelRow,
): Promise<Prepared> {
  const merged = stored
    ? { name: stored.name, ...stored.settings, ...fields, type: stored.type }
    : fields;
  const given = parseBody(newChannelSchema, merged);
  const driver = driverOf(given.type);
  const saved = stored && openSettings(services, stored, driver);
  const filled = v.parse(driver.schema, withSecrets(driver, given, saved));
  const settings = (await driver.prepare?.(filled, { saved, services })) ?? filled;

  const entries = Object.entries(settings).filter(([field]) => !['name', 'type'].includes(field));
  const isSecret = (field: string): boolean => driver.secretFields.includes(field);
  const secrets = Object.fromEntries(entries.filter(([field, value]) => isSecret(field) && value));
  return {
    name: given.name,
    columns: {
      settings: toJson(Object.fromEntries(entries.filter(([field]) => !isSecret(field)))),
      secrets: services.secrets.encrypt(JSON.stringify(secrets), id),
      secretNames: Object.keys(secrets),
    },
    isChanged: entries.some(([field, value]) => !isSame(value, saved?.[field])),
  };
}
