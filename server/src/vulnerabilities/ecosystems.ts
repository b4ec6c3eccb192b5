import type { OperatingSystem, Package } from '../workloads/report';

/** By a package URL's type. The names are OSV's. */
const languages = new Map(
  Object.entries({
    npm: 'npm',
    pypi: 'PyPI',
    golang: 'Go',
    maven: 'Maven',
    gem: 'RubyGems',
    nuget: 'NuGet',
    cargo: 'crates.io',
    composer: 'Packagist',
  }),
);

interface Distribution {
  /** The folder of OSV's export. */
  name: string;
  families: string[];
  type: string;
  /** Finds the release in a system's version. A rolling distribution has none. */
  release?: RegExp;
  /** Finds it in an advisory's ecosystem. Editions such as FIPS have their own builds. */
  published: RegExp;
}

const major = /^\d+/;
const minor = /^\d+\.\d+/;

// oxfmt-ignore
const distributions: Distribution[] = [
  { name: 'Debian', families: ['debian'], type: 'deb', release: major, published: /^Debian:(\d+)(?:\.0)?$/ },
  { name: 'Ubuntu', families: ['ubuntu'], type: 'deb', release: minor, published: /^Ubuntu:(?:Pro:)?([\d.]+)(?::LTS)?$/ },
  { name: 'Alpine', families: ['alpine'], type: 'apk', release: minor, published: /^Alpine:v([\d.]+)$/ },
  { name: 'Wolfi', families: ['wolfi'], type: 'apk', published: /^Wolfi$/ },
  { name: 'Chainguard', families: ['chainguard'], type: 'apk', published: /^Chainguard$/ },
  { name: 'AlmaLinux', families: ['alma', 'almalinux'], type: 'rpm', release: major, published: /^AlmaLinux:(\d+)$/ },
  { name: 'Rocky Linux', families: ['rocky'], type: 'rpm', release: major, published: /^Rocky Linux:(\d+)$/ },
  { name: 'Red Hat', families: ['redhat', 'rhel'], type: 'rpm', release: major, published: /^Red Hat:enterprise_linux:(\d+)(?:[.:]|$)/ },
  { name: 'openSUSE', families: ['opensuse-leap', 'opensuse.leap'], type: 'rpm', release: minor, published: /^openSUSE:Leap ([\d.]+)$/ },
];

const codeNames = new Map(
  Object.entries({
    ...{ jessie: '8', stretch: '9', buster: '10', bullseye: '11', bookworm: '12', trixie: '13' },
    ...{ xenial: '16.04', bionic: '18.04', focal: '20.04', jammy: '22.04', noble: '24.04' },
  }),
);

export const languageEcosystems = [...languages.values()];

export function folderOf(ecosystem: string): string {
  return ecosystem.split(':', 1)[0] ?? ecosystem;
}

/** Our name for an advisory's ecosystem: `Ubuntu:22.04` for `Ubuntu:Pro:22.04:LTS`. */
export function publishedEcosystem(published: string): string | undefined {
  if (languageEcosystems.includes(published)) return published;
  const distribution = distributions.find(({ name }) => name === folderOf(published));
  const found = distribution?.published.exec(published);
  if (!distribution || !found) return undefined;
  return found[1] ? `${distribution.name}:${found[1]}` : distribution.name;
}

export function isSystemPackage({ type }: Package): boolean {
  return type === 'deb' || type === 'apk' || type === 'rpm';
}

/** An SBOM may name the system only in its package URLs: `pkg:deb/debian/zlib?distro=debian-12`. */
export function systemOf(item: Package, os?: OperatingSystem): OperatingSystem | undefined {
  if (os?.version) return os;
  const vendor = /^pkg:\w+\/([^/@]+)\//.exec(item.purl ?? '')?.[1];
  const distro = /[?&]distro=(?:([a-z][a-z.-]*)-)?([\w.]+)/i.exec(item.purl ?? '');
  const family = distro?.[1] ?? vendor;
  return family && distro?.[2] ? { family: family.toLowerCase(), version: distro[2] } : os;
}

/** Unset when OSV has no advisories for such a package, or its release is not known. */
export function ecosystemOf(item: Package, os?: OperatingSystem): string | undefined {
  if (!isSystemPackage(item)) return languages.get(item.type);
  const { family = '', version = '' } = systemOf(item, os) ?? {};
  const distribution = distributions.find(
    ({ families, type }) => type === item.type && families.includes(family),
  );
  if (!distribution?.release) return distribution?.name;
  const release = distribution.release.exec(codeNames.get(version) ?? version)?.[0];
  return release && `${distribution.name}:${release}`;
}

export function packageKey(ecosystem: string, name: string): string {
  // https://peps.python.org/pep-0503/#normalized-names
  if (ecosystem === 'PyPI') return `PyPI/${name.toLowerCase().replace(/[-_.]+/g, '-')}`;
  const ignoresCase = ecosystem === 'NuGet' || ecosystem === 'Packagist';
  return `${ecosystem}/${ignoresCase ? name.toLowerCase() : name}`;
}

export function ecosystemOfKey(key: string): string {
  return key.slice(0, key.indexOf('/'));
}

/** The keys and versions under which advisories may list a package. */
export function lookupsOf(item: Package, ecosystem: string): { key: string; version: string }[] {
  const own = { key: packageKey(ecosystem, item.name), version: item.version };
  if (!isSystemPackage(item)) return [own];
  const key = packageKey(ecosystem, item.sourceName || item.name);
  if (item.type !== 'rpm') return [{ key, version: item.sourceVersion || item.version }];
  // RPM publishers differ in which name they give. A source RPM's file name drops the epoch.
  const epoch = item.sourceVersion?.includes(':') ? '' : (/^\d+:/.exec(item.version)?.[0] ?? '');
  if (key === own.key) return [own];
  return [own, { key, version: item.sourceVersion ? epoch + item.sourceVersion : item.version }];
}
