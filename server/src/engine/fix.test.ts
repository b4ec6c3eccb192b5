import { execFileSync } from 'node:child_process';
import fc from '../testing/fast-check';
import { builtInControls } from '../providers/controls';
import { commentLine, renderFix } from './fix';
import { russianComments } from './fix-comments';
import { sampleControl, sampleResource } from './testing/samples';

function render(templates, resource, language) {
  const control = sampleControl({ fix: { en: 'Fix', ru: 'Исправьте', ...templates } });
  return renderFix(control, sampleResource(resource), language);
}

describe('a comment', () => {
  it('follows the language, and leaves the command as it is', () => {
    const cli = '# The VM must be stopped.\nupdate {{ r.name }}';
    expect(render({ cli }, { name: 'a b' }, 'en').cli).toBe(
      "# The VM must be stopped.\nupdate 'a b'",
    );
    expect(render({ cli }, { name: 'a b' }, 'ru').cli).toBe(
      "# ВМ должна быть остановлена.\nupdate 'a b'",
    );
  });

  it('is in fix-comments.ts exactly when a built-in control has it', () => {
    const used = builtInControls().flatMap(
      ({ fix }) => [fix.cli, fix.terraform].join('\n').match(commentLine) ?? [],
    );
    expect(Object.keys(russianComments).sort()).toEqual([...new Set(used)].sort());
  });
});

describe('a command', () => {
  it.each([
    ['show {{ r.name }}', 'orders-1', 'show orders-1'],
    ['show {{ r.name }}', "Anna's $HOME", "show 'Anna'\\''s $HOME'"],
    ['show {{ r.name }}', '', "show ''"],
    ['show {{ [r.name, 22] }}', 'a b', "show 'a b' 22"],
    [`patch '{"name":{{ toJson(r.name) }}}'`, 'a"b', `patch '{"name":"a\\"b"}'`],
    ["# Don't wait\nshow {{ r.name }}", 'a b', "# Don't wait\nshow 'a b'"],
    ['port {{ -1 }}', 'a', 'port -1'],
  ])('fills in %j with %j', (cli, name, expected) => {
    expect(render({ cli }, { name })).toEqual({ cli: expected });
  });

  (process.platform === 'win32' ? it.skip : it)('gives a real shell the name unchanged', () => {
    const cli = `printf '%s\\n' a{{ r.name }} 'b{{ r.name }}' "c{{ r.name }}"`;
    const unit = fc.constantFrom(...`'"\\$ #*?~=!{}[]я1`);
    fc.assert(
      fc.property(fc.string({ unit }), (name) => {
        const printed = execFileSync('sh', ['-c', render({ cli }, { name }).cli]).toString();
        expect(printed).toBe(`a${name}\nb${name}\nc${name}\n`);
      }),
    );
  });

  it.each([
    ['is missing', 'show {{ r.config.Absent }}', 'a'],
    ['is unread', 'show {{ r.config.Policy }}', 'a'],
    ['is null', 'show {{ null }}', 'a'],
    ['holds a line break', '# {{ r.name }}', 'a\nb'],
    ['would be an option', 'show {{ r.name }}', '--all'],
    ['needs quoting in a here-document', 'cat <<END\n{{ r.name }}\nEND', '$HOME'],
  ])('is left out when a value %s', (_name, cli, name) => {
    const unread = [{ path: 'config.Policy', reason: 'denied' }];
    const resource = { name, config: { Policy: 'stale' }, unread };
    expect(render({ cli, terraform: 'acl = "private"' }, resource)).toEqual({
      terraform: 'acl = "private"',
    });
  });
});

it.each([
  ['name = {{ r.name }}', 'orders', 'name = "orders"'],
  ['name = "{{ r.name }}-logs"', 'a"\\\n', 'name = "a\\"\\\\\\u000a-logs"'],
  ['name = "{{ r.name }}"', '${var.a}%{if b}', 'name = "$${var.a}%%{if b}"'],
  [`name = "{{ '$' }}{{ r.name }}"`, '{var.a}', 'name = "$\\u007bvar.a}"'],
  ['list = {{ [r.name, 1, true] }}', 'a', 'list = ["a", 1, true]'],
])('fills in the Terraform %j with %j', (terraform, name, expected) => {
  expect(render({ terraform }, { name })).toEqual({ terraform: expected });
});
