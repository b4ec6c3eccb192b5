import { fixScript } from './fix-script';

const finding = (cloudName, name, cli) => ({
  control: { name },
  resource: { cloudName },
  guide: { cli },
});

it('gives each command once, under its account and control', () => {
  const findings = [
    finding('prod', 'Open', 'close a\n'),
    finding('prod', 'Open', 'close a'),
    finding('prod', 'Open', 'close b'),
    finding('prod', 'Manual', null),
    finding('test', 'Open', 'close a'),
  ];
  expect(fixScript(findings)).toBe('# prod: Open\nclose a\nclose b\n\n# test: Open\nclose a');
});

it('keeps a name with line breaks inside its comment', () => {
  expect(fixScript([finding('prod\r\necho hi', 'Open', 'close')])).toBe(
    '# prod echo hi: Open\nclose',
  );
});
