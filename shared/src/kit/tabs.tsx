import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useFormat } from '../language/format';
import { useAddress, useQueryState } from '../navigation/use-address';
import { Link } from './link';

export interface Tab {
  id: string;
  title: string;
  /** How many things the tab lists. */
  count?: number;
  content: ReactNode;
}

export interface TabsProps {
  label: string;
  /** The query parameter that holds the open tab. The first tab needs none. */
  parameter?: string;
  /** Query parameters that belong to one tab, such as its page, and are dropped on leaving it. */
  resets?: string[];
  look?: keyof typeof looks;
  tabs: Tab[];
}

const fadeWidth = 32;
/** Says that there are more tabs. The padding keeps the last one clear of it. */
const fadesOut = {
  pe: `${fadeWidth}px`,
  maskImage: `linear-gradient(to left, transparent, black ${fadeWidth}px)`,
};

const looks = {
  line: {
    list: { gap: '5', boxShadow: 'inset 0 -1px {colors.border}', mdDown: fadesOut },
    tab: { py: '2', borderBottomWidth: '2px', borderColor: 'transparent', borderRadius: '0' },
    current: { color: 'text', borderColor: 'accent', fontWeight: 'medium' },
  },
  chips: {
    list: { gap: '1.5', flexWrap: 'wrap' },
    tab: { px: '2', py: '1', borderWidth: '1px', borderRadius: 'control', textStyle: 'small' },
    current: { color: 'accent', bg: 'accentTint', borderColor: 'transparent' },
  },
};

/** Sideways only: `scrollIntoView` would move the page as well. */
function reveal(tab: HTMLElement | null): void {
  const list = tab?.parentElement;
  if (!tab || !list) return;
  const hidden = tab.getBoundingClientRect().right - list.getBoundingClientRect().right + fadeWidth;
  if (hidden > 0) list.scrollLeft += hidden;
}

/** Tabs are links, so the open one is part of the address. */
export function Tabs(props: TabsProps): ReactNode {
  const { label, parameter = 'tab', resets = [], look = 'line', tabs } = props;
  const format = useFormat();
  const dropped = Object.fromEntries(resets.map((name) => [name, undefined]));
  const { query, hrefWith } = useQueryState();
  const { over } = useAddress();
  const current = tabs.find((tab) => tab.id === query.get(parameter)) ?? tabs[0];
  const styles = looks[look];
  return (
    <>
      <chakra.nav
        aria-label={label}
        display="flex"
        flexShrink={0}
        overflowX="auto"
        {...styles.list}
      >
        {tabs.map((tab, index) => (
          <Link
            key={tab.id}
            to={hrefWith({ ...dropped, [parameter]: index === 0 ? undefined : tab.id })}
            over={over}
            replace
            ref={tab === current ? reveal : undefined}
            aria-current={tab === current ? 'page' : undefined}
            look="quiet"
            color="muted"
            whiteSpace="nowrap"
            _focusVisible={{ outlineOffset: '-2px' }}
            {...styles.tab}
            _currentPage={styles.current}
          >
            {tab.title}
            {tab.count !== undefined && (
              <chakra.span ms="0.5" color="muted" textStyle="small" fontWeight="normal">
                {' '}
                {format.number(tab.count)}
              </chakra.span>
            )}
          </Link>
        ))}
      </chakra.nav>
      {current?.content}
    </>
  );
}
