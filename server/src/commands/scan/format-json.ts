import type { Language } from '@zorko/shared/contract/language';
import { createFixRenderer } from '../../engine/fix';
import { describeGap, detailOf } from '../../engine/gap-text';
import { jsonArray } from './json-pieces';
import { idOf, levelOf, type Checked, type Report, type ScanResult } from './report';
import { messageOf } from './result-text';

export function* formatJson(report: Report): Generator<string> {
  yield '{"resources":';
  yield* jsonArray(report.checked.map(resourceEntry));
  yield ',\n"packages":';
  yield* jsonArray(packageEntries(report));
  yield ',\n"findings":';
  yield* jsonArray(findingEntries(report));
  yield ',\n"warnings":';
  yield* jsonArray([...report.errors, ...report.warnings]);
  yield '}\n';
}

function resourceEntry({ id, resource, source }: Checked): object {
  const { type, name, provider, nativeId, place } = resource;
  return { id, type, name, provider, nativeId, place, source };
}

function* packageEntries({ checked }: Report): Generator<object> {
  for (const { id, packages } of checked) {
    for (const item of packages) yield { resourceId: id, ...item, purl: item.purl ?? '' };
  }
}

function workloadFields(result: ScanResult, language: Language): object {
  const { cveId, reportedId, ...detail } = result.detail ?? {};
  const fields = { ...detail, message: messageOf(result, language) };
  if (!result.cve) return fields;
  const { id, aliases, title, description, ...facts } = result.cve;
  const cveID = reportedId ?? id;
  return {
    cveID,
    aliases: [...new Set([id, ...aliases])].filter((alias) => alias !== cveID),
    ...fields,
    fixedVersion: detail.fixedVersion ?? '',
    summary: title,
    ...facts,
  };
}

/** `economy` is a decimal in text, and null when there is no price. */
function costFields({ advice }: ScanResult): object | undefined {
  if (!advice) return undefined;
  const { amount = null, currency = null } = advice.economy ?? {};
  return { economy: amount, currency, costOptimization: advice };
}

function* findingEntries({ checked, language }: Report): Generator<object> {
  function details(
    result: ScanResult,
    renderFix: ReturnType<typeof createFixRenderer>,
  ): object | undefined {
    if (result.status === 'pass') return undefined;
    const { control } = result;
    const title = control.title[language];
    if (result.status === 'unknown') {
      const detail = detailOf(result.gap, language);
      return { title, gap: { ...result.gap, detail, message: describeGap(result.gap)[language] } };
    }
    const fix = { text: control.fix[language], ...renderFix(control, language) };
    return { title, evidence: result.evidence, fix };
  }

  for (const { id, resource, results } of checked) {
    const renderFix = createFixRenderer(resource);
    for (const result of results) {
      yield {
        id: idOf(id, result),
        controlId: result.control.id,
        type: result.control.type,
        status: result.status,
        riskLevel: levelOf(result),
        resourceId: id,
        resourceName: resource.name,
        ...workloadFields(result, language),
        ...costFields(result),
        ...details(result, renderFix),
      };
    }
  }
}
