import { Box } from '@chakra-ui/react';
import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { Input } from '../controls';

export interface SearchFilterProps {
  /** Says what is searched. */
  label: string;
  value: string;
  /** Gets the trimmed text once typing pauses. */
  onChange(value: string): void;
}

export const searchMaximumLength = 200;
const pauseMs = 300;

export function SearchFilter({ label, value, onChange }: SearchFilterProps): ReactNode {
  const [typed, setTyped] = useState(value);
  const [known, setKnown] = useState(value);
  // Back or a reset replaces the text. Our own change coming back must not.
  if (value !== known) {
    setKnown(value);
    if (value !== typed.trim()) setTyped(value);
  }

  const send = (): void => {
    if (typed.trim() !== value) onChange(typed.trim());
  };
  const sendLater = useEffectEvent(send);
  useEffect(() => {
    const timer = setTimeout(() => sendLater(), pauseMs);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <Box position="relative" flex={{ base: '0 0 12rem', md: '1 1 12rem' }} maxW="13rem">
      <Box position="absolute" top="2" left="2.5" color="muted" pointerEvents="none">
        <Search size={16} />
      </Box>
      <Input
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={searchMaximumLength}
        ps="8"
        pe="1.5"
        textOverflow="ellipsis"
        css={{ '&:placeholder-shown::-webkit-search-cancel-button': { display: 'none' } }}
        borderColor="border"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        onBlur={send}
        onKeyDown={(event) => event.key === 'Enter' && send()}
      />
    </Box>
  );
}
