import * as v from 'valibot';
import { message } from './language';

export const required = message({ en: 'Fill in this field', ru: 'Заполните это поле' });

export function tooLong(limit: number): ReturnType<typeof message> {
  return message({
    en: `Length must not exceed ${limit} characters`,
    ru: `Длина не должна превышать ${limit} символов`,
  });
}

/** Typed text: trimmed and normalised before any rule applies. */
export const typedText = v.pipe(v.string(required), v.trim(), v.normalize('NFC'));

export function requiredText(limit: number): v.GenericSchema<string> {
  return v.pipe(typedText, v.nonEmpty(required), v.maxLength(limit, tooLong(limit)));
}

export function optionalText(limit: number): v.OptionalSchema<v.GenericSchema<string>, undefined> {
  return v.optional(v.pipe(typedText, v.maxLength(limit, tooLong(limit))));
}

/** A label that a user gives to something. Names that come from a provider never pass through it. */
export const label = v.pipe(
  requiredText(400),
  v.check(
    (text) => /^[\p{Script=Latin}\p{Script=Cyrillic}0-9 ._#№-]*$/u.test(text),
    message({
      en: 'Use Latin or Cyrillic letters, digits, spaces and . _ # № -',
      ru: 'Допустимы латиница, кириллица, цифры, пробел и знаки . _ # № -',
    }),
  ),
);

export const personName = requiredText(50);

const wrongEmail = message({
  en: 'Enter an address such as name@example.com',
  ru: 'Введите адрес вида name@example.com',
});

export const email = v.pipe(
  requiredText(254),
  v.toLowerCase(),
  v.rfcEmail(wrongEmail),
  // The RFC allows `name@gmail`, but that is a slip which no mail would reach.
  v.regex(/@(localhost$|.+\.)/, wrongEmail),
);

/** May be empty. */
export const phone = v.pipe(
  typedText,
  v.maxLength(50, tooLong(50)),
  v.regex(
    /^([\d ()+-]*\d[\d ()+-]*)?$/,
    message({
      en: 'Use digits, spaces, parentheses, - and +',
      ru: 'Допустимы цифры, пробел, скобки и знаки - и +',
    }),
  ),
);

/** A password that is being set. Sign-in accepts any text, so the rule can change later. */
export const newPassword = v.pipe(
  v.string(required),
  v.regex(
    /^(?=.*[a-z])(?=.*[A-Z])(?=.*\d)\S{8,64}$/,
    message({
      en: 'Use 8 to 64 characters without spaces, with upper and lower case Latin letters and a digit',
      ru: 'Нужно от 8 до 64 символов без пробелов, с заглавной и строчной латинской буквой и цифрой',
    }),
  ),
);

export const id = requiredText(200);

/** Repeats are dropped. */
export const idList = v.pipe(
  v.array(
    requiredText(500),
    message({ en: 'Send a list of ids', ru: 'Передайте список идентификаторов' }),
  ),
  v.maxLength(10_000, message({ en: 'The list is too long', ru: 'Список слишком длинный' })),
  v.transform((ids) => [...new Set(ids)]),
);

/** A moment, in milliseconds since the epoch. */
export const moment = v.number();
