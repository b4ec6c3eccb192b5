import * as v from 'valibot';
import { typedText } from '../fields';
import { message } from '../language';
import { endpointField, scopeFields } from './shapes';

const guid = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
/** Only the rough shape: the sign-in tells whether it names anything. */
const directoryId = /^[\da-z-]{36}$/i;
const domain = /^(?=.{4,253}$)[a-z\d][a-z\d-]*(\.[a-z\d][a-z\d-]*)+$/i;

export const azureCredentials = v.object({
  tenantId: v.pipe(
    typedText,
    v.check(
      (text) => directoryId.test(text) || domain.test(text),
      message({
        en: 'Enter the Directory (tenant) ID from the application’s Overview page, or the tenant’s domain',
        ru: 'Введите Directory (tenant) ID со страницы Overview приложения или домен тенанта',
      }),
    ),
  ),
  applicationId: v.pipe(
    typedText,
    v.regex(
      directoryId,
      message({
        en: 'Enter the Application (client) ID from the application’s Overview page. It is a GUID',
        ru: 'Введите Application (client) ID со страницы Overview приложения. Это GUID',
      }),
    ),
  ),
  clientSecret: v.pipe(
    typedText,
    v.regex(
      /^[!-~]{16,256}$/,
      message({
        en: 'Enter the secret’s Value: 16 to 256 characters without spaces',
        ru: 'Введите значение секрета (Value): от 16 до 256 символов без пробелов',
      }),
    ),
  ),
  /** A subscription is a cloud, and a resource group is a folder. */
  ...scopeFields,
  endpoint: endpointField('https://azure.example.com'),
});
export type AzureCredentials = v.InferOutput<typeof azureCredentials>;

/** Reader sees every setting, and no stored data, key or secret. */
export function azureSetupCommand(subscriptionIds: string[]): string {
  const ids = subscriptionIds.filter((id) => guid.test(id));
  const scopes = ids.map((id) => `/subscriptions/${id}`).join(' ');
  const everyOne = `$(az account list --query "[?tenantId=='$(az account show --query tenantId -o tsv)'].id" -o tsv | sed 's|^|/subscriptions/|')`;
  return `az ad sp create-for-rbac --name zorko --role Reader \\\n  --scopes ${scopes || everyOne}`;
}
