import { Trans } from '@lingui/react/macro';
import { FileUp } from 'lucide-react';
import { useRef, useState, type DragEvent, type ReactNode } from 'react';
import { Blank } from '../blank';
import { Button } from '../button';
import { Surface } from '../card';

export interface FileDropProps {
  title: string;
  /** Says which files are taken. */
  children: ReactNode;
  onFiles(files: File[]): void;
}

/** A place to drop files on, with a button for those who would rather choose them. */
export function FileDrop({ title, children, onFiles }: FileDropProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [isOver, setIsOver] = useState(false);
  function follow(event: DragEvent): void {
    event.preventDefault();
    setIsOver(event.type === 'dragover');
    if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
  }
  const choose = (
    <Button look="primary" onClick={() => input.current?.click()}>
      <Trans>Choose files</Trans>
    </Button>
  );
  return (
    <Surface
      borderStyle="dashed"
      borderColor={isOver ? 'accent' : 'fieldBorder'}
      bg={isOver ? 'accentTint' : 'surface'}
      onDragOver={follow}
      onDragLeave={follow}
      onDrop={follow}
    >
      <Blank icon={FileUp} tone="accent" title={title} action={choose}>
        {children}
      </Blank>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Or choosing the same file again would go unnoticed.
          target.value = '';
        }}
      />
    </Surface>
  );
}
