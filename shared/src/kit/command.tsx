import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { CodeBlock } from './copy';

/** A long line wraps between words and under an indent, never at the hyphen of a flag. */
const Lines = chakra('code', {
  base: {
    font: 'inherit',
    '& > span': { display: 'block', ps: '4ch', textIndent: '-4ch' },
    '& > [data-comment]': { color: 'muted' },
    '& span span': { display: 'inline-block', maxW: 'full', textIndent: '0', verticalAlign: 'top' },
  },
});

export function Command({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <CodeBlock label={label} text={text}>
      <Lines>
        {text
          .trimEnd()
          .split('\n')
          .map((line, index) => (
            <span key={index} data-comment={line.trimStart().startsWith('#') || undefined}>
              {line
                .split(/(\S+)/)
                .map((part, place) => (place % 2 ? <span key={place}>{part}</span> : part))}
              {'\n'}
            </span>
          ))}
      </Lines>
    </CodeBlock>
  );
}
