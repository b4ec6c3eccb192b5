import type { CostSettings } from '@zorko/shared/contract/cost-settings';
import type { Language, Text } from '@zorko/shared/contract/language';

type Describe = (settings: CostSettings, language: Language) => string;

const bases = {
  avg: { en: 'standard', ru: 'стандартно' },
  max: { en: 'conservative', ru: 'консервативно' },
};
const yes = { en: 'yes', ru: 'да' };
const no = { en: 'no', ru: 'нет' };
const all = { en: 'all', ru: 'все' };

const hundredths = (fraction: number, language: Language): string =>
  (fraction * 100).toLocaleString(language, { maximumFractionDigits: 2 });

/** The words of the console's form. */
const parts: Record<keyof CostSettings, [Text, Describe]> = {
  costOptBasis: [
    { en: 'How load is judged', ru: 'Как оценивать загрузку' },
    ({ costOptBasis }, language) => bases[costOptBasis][language],
  ],
  costOptDiscount: [
    { en: 'Discount', ru: 'Скидка' },
    ({ costOptDiscount }, language) => `${hundredths(costOptDiscount, language)}%`,
  ],
  costOptCpuPercentile: [
    { en: 'CPU percentile', ru: 'Перцентиль процессора' },
    ({ costOptCpuPercentile }, language) => `P${hundredths(costOptCpuPercentile, language)}`,
  ],
  costOptCpuHeadroom: [
    { en: 'CPU headroom', ru: 'Запас процессора' },
    ({ costOptCpuHeadroom }) => `${costOptCpuHeadroom}%`,
  ],
  costOptMemPercentile: [
    { en: 'Memory percentile', ru: 'Перцентиль памяти' },
    ({ costOptMemPercentile }, language) => `P${hundredths(costOptMemPercentile, language)}`,
  ],
  costOptMemHeadroom: [
    { en: 'Memory headroom', ru: 'Запас памяти' },
    ({ costOptMemHeadroom }) => `${costOptMemHeadroom}%`,
  ],
  costOptMemConstantSize: [
    { en: 'Keep the memory as it is', ru: 'Не уменьшать память' },
    ({ costOptMemConstantSize }, language) => (costOptMemConstantSize ? yes : no)[language],
  ],
  costOptCloudruVmFlavors: [
    { en: 'Allowed flavours', ru: 'Разрешённые флейворы' },
    ({ costOptCloudruVmFlavors }, language) => costOptCloudruVmFlavors.join(', ') || all[language],
  ],
};

/** What differs, as "before → after", for the audit log. */
export function describeChange(before: CostSettings, after: CostSettings): Text {
  const sentence = (language: Language): string =>
    Object.values(parts)
      .filter(([, of]) => of(before, language) !== of(after, language))
      .map(([name, of]) => `${name[language]}: ${of(before, language)} → ${of(after, language)}`)
      .join('; ');
  return { en: sentence('en'), ru: sentence('ru') };
}
