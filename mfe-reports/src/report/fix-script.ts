export interface Fixable {
  control: { name: string };
  resource: { cloudName: string };
  guide: { cli: string | null };
}

/** A line break would end the comment, and the shell would run the rest. */
function comment(text: string): string {
  return `# ${text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ')}`;
}

/** The findings' commands, each once, under the account and the control that they are for. */
export function fixScript(findings: Fixable[]): string {
  const groups = new Map<string, Set<string>>();
  for (const { control, resource, guide } of findings) {
    if (!guide.cli) continue;
    const heading = comment(`${resource.cloudName}: ${control.name}`);
    groups.set(heading, (groups.get(heading) ?? new Set<string>()).add(guide.cli.trim()));
  }
  return [...groups].map(([heading, commands]) => [heading, ...commands].join('\n')).join('\n\n');
}
