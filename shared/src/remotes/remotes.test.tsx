import { jest } from '@jest/globals';
import { act, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useEffect } from 'react';
import { useTableState } from '../kit/table/table-state';
import { keepLanguage } from '../language/language';
import { loadTranslations } from '../language/translations';
import { useAddress } from '../navigation/use-address';
import { setActiveProject } from '../state/project';
import { store } from '../state/store';
import { endSession } from '../state/ticket';
import { configurePage } from '../testing/page';
import { createRemote } from './create-remote';
import { setModuleLoader } from './loader';
import { Providers } from './providers';
import { RemotePages } from './remote-pages';
import { Slot } from './slot';
import { viewsAtom } from './view';

const slots = [{ slot: 'finding.actions', id: 'exclude', order: 1 }];
const blocks = [{ slot: 'dashboard.blocks', id: 'draft', order: 1 }];
configurePage({
  remotes: [
    { name: 'mfe-actions', slots },
    { name: 'mfe-blocks', slots: blocks },
  ],
});
keepLanguage('en');
const afterRetries = { timeout: 20_000 };
const catalogue = async () => ({ messages: {} });
const i18n = await loadTranslations(catalogue);
const wrapper = ({ children }) => <Providers i18n={i18n}>{children}</Providers>;
const pageOf = (component, keepAlive = false) => ({
  load: async () => ({ default: component }),
  keepAlive,
});

function visit(path, search = '', name = undefined) {
  const address = { pathname: path, search, hash: '' };
  const views = [{ remote: 'mfe-test', route: { name, path, perProject: true }, address }];
  return act(async () => store.set(viewsAtom, views));
}

describe('a page that is kept alive', () => {
  const Notes = () => <input aria-label={`notes${useAddress().search}`} />;
  const pages = {
    '/kept': pageOf(Notes, true),
    '/plain': pageOf(() => <input aria-label="plain" />),
  };

  beforeEach(async () => {
    await visit('/kept', '?a');
    render(<RemotePages remote="mfe-test" pages={pages} />, { wrapper });
    await userEvent.type(await screen.findByRole('textbox', { name: 'notes?a' }), 'draft');
    await visit('/plain', '?b');
  });

  it('is hidden with its own address, and comes back as it was', async () => {
    expect(screen.getByLabelText('notes?a')).not.toBeVisible();
    await visit('/kept', '?a');
    expect(screen.getByRole('textbox')).toHaveValue('draft');
    expect(screen.queryByLabelText('plain')).toBeNull();
  });

  it.each([
    ['a project switch', () => setActiveProject('default.k8s')],
    ['sign-out', endSession],
  ])('is dropped on %s', async (_, change) => {
    await act(async () => change());
    expect(screen.queryByLabelText('notes?a')).toBeNull();
    await visit('/kept', '?a');
    expect(screen.getByRole('textbox')).toHaveValue('');
  });
});

it('remembers a page size under the name of the route, apart from that of a nested table', async () => {
  const Sizes = () => {
    const [main, nested] = [useTableState(), useTableState({ nested: 'parts' })];
    const sizes = `${main.pageSize} and ${nested.pageSize}`;
    return <button onClick={() => main.setPageSize(50)}>{sizes}</button>;
  };
  const pages = { '/stock': pageOf(Sizes), '/orders': pageOf(Sizes), '/moved': pageOf(Sizes) };
  await visit('/stock', '', 'Stock');
  render(<RemotePages remote="mfe-test" pages={pages} />, { wrapper });
  await userEvent.click(await screen.findByText('25 and 10'));
  await visit('/orders', '', 'Orders');
  expect(await screen.findByText('25 and 10')).toBeVisible();
  await visit('/moved', '', 'Stock');
  expect(await screen.findByText('50 and 10')).toBeVisible();
});

it('offers a retry when a page throws', async () => {
  const log = jest.spyOn(console, 'error').mockImplementation(() => {});
  let broken = true;
  const Fragile = () => {
    if (broken) throw new Error('Broken');
    return <p>Mended</p>;
  };
  await visit('/fragile');
  render(<RemotePages remote="mfe-test" pages={{ '/fragile': pageOf(Fragile) }} />, { wrapper });
  const retry = await screen.findByRole('button', { name: 'Try again' });
  broken = false;
  await userEvent.click(retry);
  expect(screen.getByText('Mended')).toBeVisible();
  log.mockRestore();
});

it('shows a retry in a slot whose remote is down, then the parcel with its latest props', async () => {
  setModuleLoader(() => Promise.reject(new Error('Down')));
  const { rerender, unmount } = render(
    <Slot name="finding.actions" props={{ findingId: 'one' }} />,
    { wrapper },
  );
  const retry = await screen.findByRole('button', { name: 'Try again' }, afterRetries);

  const Exclude = ({ findingId }) => <button>Exclude {findingId}</button>;
  const parcels = { 'finding.actions': { exclude: pageOf(Exclude).load } };
  setModuleLoader(async () => ({ default: createRemote({ catalogue, pages: {}, parcels }) }));
  await userEvent.click(retry);
  await screen.findByRole('button', { name: 'Exclude one' });

  rerender(<Slot name="finding.actions" props={{ findingId: 'two' }} />);
  expect(await screen.findByRole('button', { name: 'Exclude two' })).toBeVisible();
  unmount();
  await act(() => new Promise((resolve) => setTimeout(resolve)));
  expect(screen.queryByRole('button')).toBeNull();
});

it('keeps the parcels of a hidden page, until the page itself is dropped', async () => {
  const ended = jest.fn();
  const Draft = () => {
    useEffect(() => ended, []);
    return <input aria-label="reason" />;
  };
  const parcels = { 'dashboard.blocks': { draft: pageOf(Draft).load } };
  setModuleLoader(async () => ({ default: createRemote({ catalogue, pages: {}, parcels }) }));
  const pages = {
    '/kept': pageOf(() => <Slot name="dashboard.blocks" props={{}} />, true),
    '/plain': pageOf(() => null),
  };
  await visit('/kept');
  render(<RemotePages remote="mfe-test" pages={pages} />, { wrapper });
  await userEvent.type(await screen.findByRole('textbox'), 'draft');

  await visit('/plain');
  await visit('/kept');
  expect(screen.getByRole('textbox')).toHaveValue('draft');

  await visit('/plain');
  await act(async () => setActiveProject('default.other'));
  await waitFor(() => expect(ended).toHaveBeenCalledTimes(1));
});
