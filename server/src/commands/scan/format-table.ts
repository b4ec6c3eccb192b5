import { styleText } from 'node:util';
import type { Language, Text } from '@zorko/shared/contract/language';
import { riskLevels, severities, type RiskLevel } from '@zorko/shared/contract/vocabulary';
import type { Control } from '../../engine/control';
import { renderFix } from '../../engine/fix';
import { describeGap } from '../../engine/gap-text';
import { riskLevelNames } from '../../export/labels';
import { findResourceType } from '../../providers/registry';
import { printable } from '../terminal';
import { findingsOf, fullName, levelOf, type Finding, type Report } from './report';
import { adviceTexts, evidenceTexts, summaryOf } from './result-text';

type Style = Parameters<typeof styleText>[0];
type Paint = (style: Style, text: string) => string;

interface Failures {
  control: Control;
  riskLevel: RiskLevel;
  findings: Finding[];
}

const findingsShown = 20;
const evidenceShown = 3;

const colours: Record<RiskLevel, Style> = {
  Critical: ['bold', 'magenta'],
  High: ['bold', 'red'],
  Medium: ['bold', 'yellow'],
  Low: ['bold', 'blue'],
  Unknown: 'bold',
};

const words = {
  fix: { en: 'Fix', ru: 'Как исправить' },
  more: { en: 'more in --format csv', ru: 'остальные есть в --format csv' },
  unknown: { en: 'Could not be checked', ru: 'Не удалось проверить' },
  resources: { en: 'Resources', ru: 'Ресурсов' },
  passed: { en: 'Passed', ru: 'Пройдено' },
  failed: { en: 'Failed', ru: 'Нарушений' },
  unread: { en: 'Unknown', ru: 'Не проверено' },
  errors: { en: 'Unreadable inputs', ru: 'Не прочитано файлов' },
} satisfies Record<string, Text>;

/** Failures by control, the most serious first; then unknowns by cause; then the totals. */
export function* formatTable(report: Report, inColour: boolean): Generator<string> {
  const { language } = report;
  const paint: Paint = (style, text) =>
    inColour ? styleText(style, text, { validateStream: false }) : text;

  const failures = new Map<string, Failures>();
  const gaps = new Map<string, number>();
  for (const finding of findingsOf(report)) {
    const { result } = finding;
    if (result.status === 'unknown') {
      const cause = describeGap(result.gap)[language];
      gaps.set(cause, (gaps.get(cause) ?? 0) + 1);
    } else {
      const [control, riskLevel] = [result.control, levelOf(result)];
      const key = `${riskLevel} ${control.id}`;
      const group = failures.get(key) ?? { control, riskLevel, findings: [] };
      group.findings.push(finding);
      failures.set(key, group);
    }
  }

  const ranked = [...failures.values()].sort(
    (left, right) =>
      severities[right.riskLevel] - severities[left.riskLevel] ||
      left.control.id.localeCompare(right.control.id, 'en'),
  );
  for (const group of ranked) yield* controlLines(group, language, paint);

  if (gaps.size > 0) {
    yield `${paint('bold', words.unknown[language])}\n`;
    for (const [cause, count] of [...gaps].sort((left, right) => right[1] - left[1])) {
      yield `${String(count).padStart(7)}  ${printable(cause)}\n`;
    }
    yield '\n';
  }
  yield `${paint('bold', totals(report))}\n`;
}

function* controlLines(
  { control, riskLevel, findings }: Failures,
  language: Language,
  paint: Paint,
): Generator<string> {
  const level = paint(colours[riskLevel], riskLevelNames[riskLevel][language].toUpperCase());
  yield `${level}  ${paint('bold', printable(control.title[language]))} (${findings.length})  ${paint('dim', printable(control.id))}\n`;

  for (const [index, finding] of findings.slice(0, findingsShown).entries()) {
    if (finding.id !== findings[index - 1]?.id) {
      yield `  ${printable(fullName(finding.resource))}  ${paint('dim', printable(whereabouts(finding, language)))}\n`;
    }
    const texts = textsOf(finding, language);
    for (const text of texts.slice(0, evidenceShown)) yield `      ${printable(text)}\n`;
    if (texts.length > evidenceShown) yield `      +${texts.length - evidenceShown}\n`;
  }
  if (findings.length > findingsShown) {
    yield `  +${findings.length - findingsShown}: ${words.more[language]}\n`;
  }
  yield `  ${paint('green', `${words.fix[language]}:`)} ${printable(control.fix[language])}\n`;

  const [first] = findings;
  const command = first && renderFix(control, first.resource, language).cli;
  if (command) {
    if (findings.length > 1) yield `      # ${printable(fullName(first.resource))}\n`;
    for (const line of command.split('\n')) yield `      ${printable(line)}\n`;
  }
  yield '\n';
}

function textsOf({ result }: Finding, language: Language): string[] {
  if (result.advice) return adviceTexts(result.advice, language);
  const summary = summaryOf(result, language);
  if (summary) return [summary];
  const evidence = result.status === 'fail' ? result.evidence : [];
  const offending = evidence.filter((line) => line.offending);
  return evidenceTexts(offending.length > 0 ? offending : evidence);
}

function whereabouts({ resource, source }: Finding, language: Language): string {
  const type = findResourceType(resource.type)?.name[language] ?? resource.type;
  const file = source && [source.path, source.line].filter(Boolean).join(':');
  return [type, file ?? resource.place.region].filter(Boolean).join(', ');
}

function totals({ checked, errors, language }: Report): string {
  const counts = { pass: 0, fail: 0, unknown: 0 };
  const failing = new Map<RiskLevel, number>();
  for (const { results } of checked) {
    for (const result of results) {
      counts[result.status]++;
      if (result.status !== 'fail') continue;
      failing.set(levelOf(result), (failing.get(levelOf(result)) ?? 0) + 1);
    }
  }
  const levels = riskLevels
    .filter((level) => failing.has(level))
    .map((level) => `${riskLevelNames[level][language].toLowerCase()}: ${failing.get(level)}`);

  const parts = [
    `${words.resources[language]}: ${checked.length}`,
    `${words.passed[language]}: ${counts.pass}`,
    `${words.failed[language]}: ${counts.fail}${levels.length > 0 ? ` (${levels.join(', ')})` : ''}`,
    `${words.unread[language]}: ${counts.unknown}`,
  ];
  if (errors.length > 0) parts.push(`${words.errors[language]}: ${errors.length}`);
  return parts.join('   ');
}
