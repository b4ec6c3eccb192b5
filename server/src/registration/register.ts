import type { BodyOf } from '@zorko/shared/contract/call';
import { errorCodes } from '@zorko/shared/contract/errors';
import type { Language } from '@zorko/shared/contract/language';
import * as calls from '@zorko/shared/contract/registration';
import { sql } from 'kysely';
import { mailOperator } from '../admin/mail-operator';
import { recordVisitorEvent } from '../audit/record-event';
import { insertOrganisation, insertUser } from '../identity/accounts';
import { checkCaptcha } from '../identity/captcha/check-captcha';
import { hashPassword } from '../identity/passwords';
import { issueTicket, ticketSeconds } from '../identity/tickets';
import { trialLicences } from '../licences/licences';
import { limitRequests } from '../platform/attempt-limit';
import type { Db } from '../platform/database/database';
import { route } from '../platform/http/route';
import type { Services } from '../platform/services';
import { UserError } from '../platform/user-error';
import { readSite } from './site';

export const register = route(calls.register, {
  needs: 'anyone',
  transaction: false,
  fault: {
    en: 'Registration error. Try again later',
    ru: 'Ошибка регистрации. Повторите попытку позже',
  },
  async handle({ body, services, visitor, language }) {
    await requireOpenRegistration(services.db);
    await limitRequests(services, {
      action: 'register',
      address: visitor.address,
      subject: body.email,
    });
    await checkCaptcha(services, visitor, body.captcha);
    const passwordHash = await hashPassword(body.password);
    return services.transaction(async () => {
      await requireFreeAddress(services.db, body.email);
      const userId = await createTrial(services, body, { passwordHash, language });
      const details = { resourceName: body.organization };
      await recordVisitorEvent(
        { services, visitor },
        'organisation.registered',
        { userId },
        details,
      );
      await tellOperator(services, body);
      return issueTicket(services, userId, ticketSeconds.usual);
    });
  },
});

type Applicant = BodyOf<typeof calls.register>;

async function requireOpenRegistration(db: Db): Promise<void> {
  if ((await readSite(db)).registrationOpen) return;
  throw new UserError(
    {
      en: 'Registration is closed on this Zorko. Write to its operator through the contact form',
      ru: 'Регистрация в этом Zorko закрыта. Напишите оператору через форму обратной связи',
    },
    { status: 403, code: errorCodes.forbidden },
  );
}

async function requireFreeAddress(db: Db, email: string): Promise<void> {
  // A form that is sent twice must get this message, and not a broken constraint.
  await sql`select pg_advisory_xact_lock(hashtext(${`zorko.register ${email}`}))`.execute(db);
  const user = await db
    .selectFrom('users')
    .select('id')
    .where('email', '=', email)
    .executeTakeFirst();
  if (!user) return;
  throw new UserError(
    {
      en: 'This address is already registered. Sign in, or reset the password',
      ru: 'Этот адрес уже зарегистрирован. Войдите или восстановите пароль',
    },
    { status: 409, code: errorCodes.conflict, field: 'email' },
  );
}

/** Gives the id of the new organisation's owner. */
async function createTrial(
  services: Services,
  { organization, firstName, lastName, email, phone }: Applicant,
  account: { passwordHash: string; language: Language },
): Promise<string> {
  const now = services.clock.now();
  const organisationId = await insertOrganisation(services, organization, trialLicences(now));
  await services.db
    .updateTable('organisations')
    .set({ termsAcceptedAt: now })
    .where('id', '=', organisationId)
    .execute();
  const person = { firstName, lastName, email, phone };
  return insertUser(services, { ...person, ...account, organisationId, role: 'owner' });
}

function tellOperator(services: Services, applicant: Applicant): Promise<void> {
  const { organization, firstName, lastName, email } = applicant;
  const owner = `${firstName} ${lastName} <${email}>`;
  return mailOperator(services, {
    subject: { en: `New trial: ${organization}`, ru: `Новый пробный период: ${organization}` },
    paragraphs: [
      {
        en: `${owner} has registered the organisation "${organization}".`,
        ru: `Зарегистрирована организация «${organization}». Владелец: ${owner}.`,
      },
    ],
  });
}
