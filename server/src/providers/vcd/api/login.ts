import type {
  CloudruVmwareCredentials,
  VcdCredentials,
} from '@zorko/shared/contract/credentials/vcd';
import { errorCodes } from '@zorko/shared/contract/errors';
import { UserError } from '../../../platform/user-error';

export type Login = { site: string; tenant: string } & (
  | { token: string }
  | { username: string; password: string }
);

export function refusal(
  field: keyof CloudruVmwareCredentials | undefined,
  en: string,
  ru: string,
): UserError {
  return new UserError({ en, ru }, { code: errorCodes.connectionFailed, field });
}

/** The portal's link holds the tenant in its path, or in the query of its sign-in page. */
function tenantIn({ pathname, searchParams }: URL): string | undefined {
  const inPath = /^\/(?:tenant|cloud\/org)\/([\w.~-]+)/.exec(pathname)?.[1];
  return inPath ?? /^tenant:(.+)$/.exec(searchParams.get('service') ?? '')?.[1];
}

export function toLogin(given: VcdCredentials): Login {
  const { endpoint = '', username, password, token } = given;
  const url = URL.parse(/^https?:\/\//i.test(endpoint) ? endpoint : `https://${endpoint}`);
  if (!url) {
    throw refusal('endpoint', 'Enter the address of the portal', 'Укажите адрес портала');
  }
  const tenant = given.tenant || tenantIn(url);
  if (!tenant || /^\.+$/.test(tenant)) {
    throw refusal(
      'tenant',
      'Enter the tenant: the name after /tenant/ in the portal’s address',
      'Укажите тенант: это имя после /tenant/ в адресе портала',
    );
  }
  if (tenant.toLowerCase() === 'system') {
    throw refusal(
      'tenant',
      'System is the provider’s own organisation. Connect each tenant by itself',
      'System — организация самого провайдера. Подключите каждый тенант отдельно',
    );
  }

  const place = { site: url.origin, tenant };
  if ((given.connectionType ?? (token ? 'token' : 'user')) === 'token') {
    if (!token) throw refusal('token', 'Enter the API token', 'Укажите API-токен');
    return { ...place, token };
  }
  if (!username) {
    throw refusal(
      'username',
      'Enter a user name with its password, or an API token',
      'Укажите имя пользователя с паролем или API-токен',
    );
  }
  if (!password) throw refusal('password', 'Enter the password', 'Укажите пароль');
  return { ...place, username, password };
}
