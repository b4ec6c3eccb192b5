import { costControls } from '../../cost/controls';
import { anyProvider, type Control } from '../../engine/control';
import { workloadControls } from '../../workloads/workload-controls';
import { builtInControls } from '../controls';
import type { Provider } from '../provider';
import { findResourceType, providers } from '../registry';

export const docsFolder = new URL('../../../../docs/', import.meta.url);
export const referenceFolder = 'reference/';

/** The guides that are not named `connect-<code>.md`. */
const guides: Record<string, string> = {
  gc: 'google',
  hc: 'huawei',
  k8s: 'kubernetes',
  sc: 'huawei',
  scvmware: 'cloud-director',
  vcd: 'cloud-director',
  yc: 'yandex',
};

const guideOf = (code: string): string => `connect-${guides[code] ?? code}.md`;
const plain = (text: string): string => text.replace(/[\\|*<[`]/g, '\\$&');
const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;

/** Padded as the formatter pads it, for a page that people edit too. */
function alignedTable(rows: string[][]): string {
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const [head = [], ...body] = rows.map((row) =>
    row.map((cell, column) => cell.padEnd(widthOf(column))),
  );
  return [head, head.map((cell) => '-'.repeat(cell.length)), ...body].map(line).join('\n');
}

function controlsOf(code: string): Control[] {
  return [...builtInControls(), ...workloadControls, ...costControls()]
    .filter(({ provider }) => provider === code)
    .sort((left, right) => left.id.localeCompare(right.id, 'en'));
}

function sectionOf({ service, resource }: Control): string {
  return service ?? findResourceType(resource)?.service ?? 'Other';
}

/** Not padded, so that a new control changes one line. */
function referencePage(title: string, introduction: string, controls: Control[]): string {
  const sections = [...new Set(controls.map(sectionOf))]
    .sort((left, right) => left.localeCompare(right, 'en'))
    .map((section) => {
      const rows = controls
        .filter((control) => sectionOf(control) === section)
        .map(({ id, title, riskLevel, category }) =>
          line([`\`${id}\``, plain(title.en), riskLevel, category]),
        );
      const head = ['| Id | Finding | Risk level | Category |', '| --- | --- | --- | --- |'];
      return [`## ${plain(section)}`, '', ...head, ...rows].join('\n');
    });
  const origin = 'This page is written by `npm run docs`.';
  return `${[`# Controls: ${title}`, `${introduction} ${origin}`, ...sections].join('\n\n')}\n`;
}

/** A sample and a managed cluster hold another provider's resources, and have no controls. */
function documentedProviders(): Provider[] {
  return providers.filter(({ code }) => controlsOf(code).length > 0);
}

function providerTable(): string {
  const rows = documentedProviders().map(({ code, name, resourceTypes }) => {
    const controls = controlsOf(code);
    const cost = controls.filter(({ type }) => type === 'cost').length;
    return [
      `[${name.en}](${guideOf(code)})`,
      `\`${code}\``,
      String(Object.keys(resourceTypes).length),
      `[${controls.length - cost}](${referenceFolder}${code}.md)`,
      String(cost),
    ];
  });
  return alignedTable([['Provider', 'Code', 'Resource types', 'Controls', 'Cost checks'], ...rows]);
}

/** Each generated page by its path under docs/. Of providers.md, only the first table is written. */
export function generatedPages(providersPage: string): Map<string, string> {
  const table = /^\| Provider .*(\n\|.*)+/m;
  if (!table.test(providersPage)) {
    throw new Error('docs/providers.md has no table whose first column is "Provider"');
  }
  const inside = referencePage(
    'hosts, images and code',
    'These look inside a [workload](../workloads.md), wherever it runs.',
    controlsOf(anyProvider),
  );
  return new Map([
    ['providers.md', providersPage.replace(table, providerTable)],
    [`${referenceFolder}workloads.md`, inside],
    ...documentedProviders().map(({ code, name }): [string, string] => [
      `${referenceFolder}${code}.md`,
      referencePage(
        name.en,
        `What a scan checks once you [connect it](../${guideOf(code)}).`,
        controlsOf(code),
      ),
    ]),
  ]);
}
