import { owner, signInToApi } from './api';
import type { Template } from './zorko-server';

/** Settings that create the owner and let connections reach the peers on loopback. */
export const readyToUse = {
  ZORKO_OWNER_EMAIL: owner.email,
  ZORKO_OWNER_PASSWORD: owner.password,
  ZORKO_ALLOWED_NETWORKS: '127.0.0.0/8',
};

/** An owner who has connected nothing. Every such server would otherwise scan a demo of its own. */
export const demoData: Template = {
  name: 'demo',
  env: readyToUse,
  async prepare({ url }) {
    const api = await signInToApi(url);
    await api.scansFinished({ projectId: 'demo.sample' });
  },
};

export const sampleData: Template = {
  name: 'sample',
  env: readyToUse,
  async prepare({ url }) {
    const api = await signInToApi(url);
    await api.call('addAccount', { provider: 'sample', description: 'Sample' });
    await api.scansFinished();
  },
};
