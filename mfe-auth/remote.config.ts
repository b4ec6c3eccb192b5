import type { RemoteConfig } from '@zorko/shared/contract/release';

export default {
  name: 'mfe-auth',
  routes: [
    { name: 'SignIn', path: '/signin', aliases: ['/login'], access: 'guest' },
    { name: 'SignInFederation', path: '/signin/sso', access: 'guest' },
    {
      name: 'ResetPassword',
      path: '/password/reset',
      aliases: ['/password/forgot'],
      access: 'anyone',
    },
    { name: 'Registration', path: '/register', access: 'guest' },
    { name: 'Product', path: '/product', access: 'anyone' },
    { name: 'Terms', path: '/terms', access: 'anyone' },
    { name: 'Contact', path: '/contact', access: 'anyone' },
    { name: 'RequestDemo', path: '/request-demo', access: 'anyone' },
    { name: 'AcceptInvitation', path: '/invite', access: 'anyone' },
    { name: 'FirstRun', path: '/setup', access: 'guest' },
  ],
} satisfies RemoteConfig;
