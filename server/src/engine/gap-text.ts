import type { Language, Text } from '@zorko/shared/contract/language';
import type { Gap, GapReason } from './resource';

const reasons: Record<GapReason, Text> = {
  denied: { en: 'Access was denied', ru: 'Доступ запрещён' },
  throttled: {
    en: 'The provider limited the rate of requests',
    ru: 'Провайдер ограничил частоту запросов',
  },
  unreachable: { en: 'The provider did not answer', ru: 'Провайдер не ответил' },
  unsupported: {
    en: 'The source does not give this data',
    ru: 'Источник не предоставляет эти данные',
  },
  insufficient: { en: 'Insufficient data', ru: 'Недостаточно данных' },
  error: { en: 'The check could not be completed', ru: 'Не удалось выполнить проверку' },
  leftOut: { en: 'Left out by the scan settings', ru: 'Не сканируется по настройкам' },
};

export function detailOf({ detail }: Gap, language: Language): string | undefined {
  return typeof detail === 'object' ? detail[language] : detail;
}

/** Why a result is unknown, in a sentence with no full stop. */
export function describeGap(gap: Gap): Text {
  const { reason, permission } = gap;
  const text = reasons[reason];
  if (reason === 'denied' && permission) {
    return {
      en: `${text.en}: grant the permission ${permission}`,
      ru: `${text.ru}: выдайте разрешение ${permission}`,
    };
  }
  const sentence = (language: Language): string => {
    const detail = detailOf(gap, language);
    return text[language] + (permission ? ` (${permission})` : '') + (detail ? `: ${detail}` : '');
  };
  return { en: sentence('en'), ru: sentence('ru') };
}
