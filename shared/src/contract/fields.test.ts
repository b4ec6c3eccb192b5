import * as v from 'valibot';
import { email, label, newPassword, personName, phone } from './fields';

test.each(['Прод №1', 'ёлка', 'José', 'a.b_c #2-3'])('accepts the label %s', (text) => {
  expect(v.parse(label, ` ${text.normalize('NFD')} `)).toBe(text);
});

test.each(['', '   ', '<b>', '名前', 'a'.repeat(401)])('refuses the label "%s"', (text) => {
  expect(v.safeParse(label, text).success).toBe(false);
});

test.each(['Anna Maria', "O'Brien"])('accepts the name %s', (text) => {
  expect(v.parse(personName, text)).toBe(text);
});

test('ignores the case of an e-mail address', () => {
  expect(v.parse(email, ' Anna@Example.COM ')).toBe('anna@example.com');
});

test.each(['Short1a', 'nouppercase1', 'NOLOWERCASE1', 'NoDigitsHere', 'With space1'])(
  'refuses the password %s',
  (text) => {
    expect(v.safeParse(newPassword, text).success).toBe(false);
  },
);

test('explains a refusal in the language asked for', () => {
  expect(v.safeParse(label, '', { lang: 'ru' }).issues?.[0].message).toBe('Заполните это поле');
  expect(v.safeParse(label, '', { lang: 'en' }).issues?.[0].message).toBe('Fill in this field');
});

test.each([
  ['label', label, 'я'.repeat(400), 'я'.repeat(401)],
  ['name', personName, 'я'.repeat(50), 'я'.repeat(51)],
  ['shortest password', newPassword, 'Abcdefg1', 'Abcdef1'],
  ['longest password', newPassword, 'A1'.padEnd(64, 'a'), 'A1'.padEnd(65, 'a')],
  ['domain', email, 'anna@example.com', 'anna@example'],
  ['local domain', email, 'admin@localhost', 'admin@localhost2'],
  ['phone', phone, '+7 (495) 123-45-67', '+7 495 123.45.67'],
])('draws the line for a %s', (_, schema, last, first) => {
  expect([v.is(schema, last), v.is(schema, first)]).toEqual([true, false]);
});
