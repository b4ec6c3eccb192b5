import { useContext, useEffect, useState, type ReactNode } from 'react';
import { useFormat } from '../language/format';
import { OnPaper } from './on-paper';

/** "12 minutes ago", kept up to date, with the exact time as its hint. Paper gets the date. */
export function TimeAgo({ moment }: { moment: number }): ReactNode {
  const format = useFormat();
  const isOnPaper = useContext(OnPaper);
  const [, setTicks] = useState(0);
  useEffect(() => {
    if (isOnPaper) return undefined;
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 30_000);
    return () => clearInterval(timer);
  }, [isOnPaper]);
  return (
    <time dateTime={new Date(moment).toISOString()} title={format.dateTime(moment)}>
      {isOnPaper ? format.date(moment) : format.ago(moment)}
    </time>
  );
}
