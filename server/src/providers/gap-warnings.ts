import type { Language, Text } from '@zorko/shared/contract/language';
import { detailOf } from '../engine/gap-text';
import type { Gap, GapReason, Resource } from '../engine/resource';

/** A denial is cured by a permission, and the rest by looking at a region or a call. */
const wordings: Record<GapReason, (list: string, name: string) => Text> = {
  denied: (list, name) => ({
    en: `${name} denied some calls. Grant these permissions: ${list}`,
    ru: `${name} отклонил часть запросов. Выдайте разрешения: ${list}`,
  }),
  unreachable: (list, name) => ({
    en: `${name} did not answer, so the scan is incomplete: ${list}`,
    ru: `${name} не ответил, поэтому проверка неполная: ${list}`,
  }),
  throttled: (list, name) => ({
    en: `${name} kept limiting the rate of requests, so the scan is incomplete: ${list}`,
    ru: `${name} ограничивал частоту запросов, поэтому проверка неполная: ${list}`,
  }),
  unsupported: (list) => ({
    en: `Not offered to this account or region: ${list}`,
    ru: `Недоступно для этого аккаунта или региона: ${list}`,
  }),
  insufficient: (list) => ({
    en: `Insufficient data: ${list}`,
    ru: `Недостаточно данных: ${list}`,
  }),
  leftOut: (list) => ({ en: `Left out: ${list}`, ru: `Не сканируется: ${list}` }),
  error: (list) => ({
    en: `Some settings could not be read: ${list}`,
    ru: `Часть настроек не удалось прочитать: ${list}`,
  }),
};

const longestList = 60;

function subjectOf(gap: Gap, region: string, language: Language): string {
  const { reason, permission = '' } = gap;
  if (reason === 'unreachable' || reason === 'throttled') {
    return [permission.split(':')[0], region].filter(Boolean).join(' ');
  }
  const detail = detailOf(gap, language) ?? '';
  return permission && detail ? `${permission} (${detail})` : permission || detail;
}

/** One warning for each kind of gap in the resources. */
export function warningsAbout(resources: Resource[], providerName: string): Text[] {
  const gaps = resources.flatMap(({ unread, unlisted, place }) =>
    [...unread, ...unlisted].map((gap) => ({ gap, region: place.region })),
  );

  function warning(reason: GapReason, language: Language): string {
    const subjects = gaps
      .filter(({ gap }) => gap.reason === reason)
      .map(({ gap, region }) => subjectOf(gap, region, language));
    const names = [...new Set(subjects)].sort();
    const shown = names.length > longestList ? [...names.slice(0, longestList), '…'] : names;
    return wordings[reason](shown.join(', '), providerName)[language];
  }

  const reasons = new Set(gaps.map(({ gap }) => gap.reason));
  return [...reasons].map((reason) => ({ en: warning(reason, 'en'), ru: warning(reason, 'ru') }));
}
