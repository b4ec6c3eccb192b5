import { memo, useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { Route, Routes } from 'react-router-dom';
import { PageFailure, PageSkeleton } from '../kit/page';
import { AddressRouter } from '../navigation/address-router';
import type { Address } from '../navigation/history';
import { RouteName } from '../navigation/route-name';
import { projectIdAtom } from '../state/project';
import { useStored } from '../state/store';
import { sessionNumberAtom } from '../state/ticket';
import { ErrorBoundary } from './error-boundary';
import { KeptPage } from './kept-page';
import type { PageDefinition, RemoteDefinition } from './remote';
import { useLoaded } from './use-loaded';
import { useViews, type PageView } from './view';

interface Props {
  remote: string;
  pages: RemoteDefinition['pages'];
}

/** Draws a remote's current pages, and keeps the hidden ones that asked to stay alive. */
export function RemotePages({ remote, pages }: Props): ReactNode {
  const views = useViews();
  const session = useStored(sessionNumberAtom);
  const owner = `${session} ${useStored(projectIdAtom)}`;
  const shown = views.filter((view) => view.remote === remote);

  const [drawn, setDrawn] = useState({ owner, views, all: shown });
  if (drawn.owner !== owner || drawn.views !== views) {
    const isShown = (view: PageView): boolean =>
      shown.some(({ route }) => route.path === view.route.path);
    const hidden = drawn.all.filter((view) => pages[view.route.path]?.keepAlive && !isShown(view));
    setDrawn({ owner, views, all: [...shown, ...(drawn.owner === owner ? hidden : [])] });
  }

  return drawn.all.map((view) => {
    const { route, address } = view;
    const key = `${route.perProject ? owner : session} ${route.path}`;
    const page = pages[route.path];
    const framed = <FramedPage key={key} {...{ route, page, remote }} {...address} />;
    if (!page?.keepAlive) return framed;
    return (
      <KeptPage key={key} isShown={shown.includes(view)}>
        {framed}
      </KeptPage>
    );
  });
}

type FramedPageProps = Address & Omit<PageView, 'address'> & { page?: PageDefinition };

/** It takes the address by parts, so that a page is drawn again only when its own has changed. */
const FramedPage = memo(function FramedPage(props: FramedPageProps): ReactNode {
  const { remote, route, page, ...address } = props;
  return (
    <AddressRouter address={address}>
      <ErrorBoundary
        resetKey={address.pathname + address.search}
        fallback={(retry) => <PageFailure onRetry={retry} />}
      >
        <RemotePage view={{ remote, route, address }} page={page} />
      </ErrorBoundary>
    </AddressRouter>
  );
});

function RemotePage({ view, page }: { view: PageView; page?: PageDefinition }): ReactNode {
  if (!page) throw new Error(`${view.remote} declares ${view.route.path} but has no page for it`);
  const { value, failed, retry } = useLoaded(page.load);
  useOwnScroll(view);
  if (failed) return <PageFailure onRetry={retry} />;
  if (!value) return view.address.over ? null : <PageSkeleton />;
  return (
    <RouteName value={view.route.name ?? view.route.path}>
      <Routes>
        <Route path={view.route.path} Component={value.default} />
      </Routes>
    </RouteName>
  );
}

/** A new page starts at the top, and one that was kept alive returns to where it was left. */
function useOwnScroll({ address }: PageView): void {
  const left = useRef({ pathname: address.pathname, top: 0 });
  const { pathname } = address;
  const isPanel = Boolean(address.over);

  useLayoutEffect(() => {
    if (left.current.pathname !== pathname) left.current = { pathname, top: 0 };
    if (!isPanel) scrollTo(0, left.current.top);
  }, [pathname, isPanel]);

  useEffect(() => {
    const remember = (): void => {
      // Hiding the page shortens the document, and that scroll is not the user's.
      if (location.pathname === left.current.pathname) left.current.top = scrollY;
    };
    addEventListener('scroll', remember, { passive: true });
    return () => removeEventListener('scroll', remember);
  }, []);
}
