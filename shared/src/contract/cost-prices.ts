import * as v from 'valibot';
import { defineCall, nothing, openEnum } from './call';
import { requiredText, tooLong, typedText } from './fields';
import { message } from './language';

export const priceItems = [
  'vm',
  'core',
  'memory',
  'disk',
  'snapshot',
  'image',
  'address',
  'balancer',
  'bucket',
  'database',
  'databaseCore',
  'databaseMemory',
  'databaseDisk',
  'host',
] as const;

export const pricePeriods = ['hour', 'month'] as const;

/** The provider's API, the organisation's own table, or the invented prices of a sample. */
export const priceSources = ['api', 'table', 'sample'] as const;
export type PriceSource = (typeof priceSources)[number];

export const maxPriceRows = 20_000;
export const maxPriceFileBytes = 2 * 1024 * 1024;

const provider = requiredText(50);
const shortText = v.optional(v.pipe(typedText, v.maxLength(200, tooLong(200))), '');

const wrongDate = message({
  en: 'Give a date such as 2026-01-31',
  ru: 'Укажите дату вида 2026-01-31',
});
const date = v.pipe(
  v.string(wrongDate),
  v.isoDate(wrongDate),
  v.check((text) => new Date(text).toJSON()?.startsWith(text) === true, wrongDate),
);

const wrongPrice = message({
  en: 'Give the price as a number that is not negative, such as 1.05',
  ru: 'Укажите цену неотрицательным числом, например 1.05',
});

export const currencies = new Set(Intl.supportedValuesOf('currency'));

export const priceRowSchema = v.object({
  item: v.picklist(
    priceItems,
    message({
      en: `Choose one of: ${priceItems.join(', ')}`,
      ru: `Выберите одно из значений: ${priceItems.join(', ')}`,
    }),
  ),
  /** The flavour, platform, disk type or storage class. */
  key: shortText,
  /** Empty for every region. */
  region: shortText,
  /** Text, so that no digit is lost. */
  price: v.pipe(v.string(wrongPrice), v.trim(), v.regex(/^\d{1,12}(\.\d{1,18})?$/, wrongPrice)),
  per: v.picklist(
    pricePeriods,
    message({ en: 'Choose hour or month', ru: 'Выберите hour или month' }),
  ),
  currency: v.pipe(
    typedText,
    v.toUpperCase(),
    v.check(
      (code) => currencies.has(code),
      message({
        en: 'Give a currency code such as RUB or USD',
        ru: 'Укажите код валюты, например RUB или USD',
      }),
    ),
  ),
});
export type PriceRow = v.InferOutput<typeof priceRowSchema>;

const keyEntries = { item: openEnum(priceItems), key: v.string(), region: v.string() };
const shownRow = v.object({
  ...keyEntries,
  price: v.string(),
  per: openEnum(pricePeriods),
  currency: v.string(),
});

export const getPricelist = defineCall({
  name: 'getPricelist',
  summary: "A provider's prices, as the project's advice uses them",
  body: v.object({
    /** The first of `providers` unless given. */
    provider: v.optional(provider),
    /** True gives list prices. Otherwise `discountedPrice` has the saved discount taken off. */
    defaultSettings: v.optional(v.boolean()),
  }),
  answer: v.object({
    provider: v.nullable(v.string()),
    /** Those of the project whose cost is shown. */
    providers: v.array(v.object({ code: v.string(), name: v.string() })),
    /** The API's prices come before the table's. */
    priceList: v.array(
      v.object({
        ...shownRow.entries,
        discountedPrice: v.string(),
        source: openEnum(priceSources),
        date: v.string(),
      }),
    ),
    /** The organisation's own table, to edit. */
    table: v.nullable(v.object({ date: v.string(), rows: v.array(shownRow) })),
    /** What the project's open advice needs and no source has. */
    missing: v.array(v.object(keyEntries)),
    /** Why the provider's API gave no prices, or only some. */
    warnings: v.array(v.string()),
  }),
});

export const updatePricelist = defineCall({
  name: 'updatePricelist',
  summary: "Replace the organisation's price table for a provider. No rows remove it",
  body: v.object({
    provider,
    /** The day on which these prices held. */
    date,
    rows: v.pipe(v.array(priceRowSchema), v.maxLength(maxPriceRows)),
  }),
  answer: nothing,
});

export const parsePricelist = defineCall({
  name: 'parsePricelist',
  summary: 'Read the rows of a CSV price table, as any spreadsheet saves it. Nothing is stored',
  body: v.object({
    /** The file's bytes in base64, since its encoding is not known. */
    file: v.pipe(
      v.string(),
      v.maxLength(
        Math.ceil(maxPriceFileBytes / 3) * 4,
        message({ en: 'The file is larger than 2 MB', ru: 'Файл больше 2 МБ' }),
      ),
    ),
  }),
  answer: v.object({ rows: v.array(shownRow) }),
});

export const getHostTypes = defineCall({
  name: 'getHostTypes',
  summary: "The types of dedicated host that the project's connections offer",
  body: v.object({ provider: v.optional(provider, 'yc') }),
  answer: v.array(
    v.object({
      id: v.string(),
      cores: v.number(),
      memoryGb: v.number(),
      /** For a month, at list price. */
      cost: v.nullable(v.object({ amount: v.string(), currency: v.string() })),
    }),
  ),
});
