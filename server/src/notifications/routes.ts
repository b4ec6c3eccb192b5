import * as calls from '@zorko/shared/contract/notifications';
import { recordEvent } from '../audit/record-event';
import { compose } from '../deliveries/compose';
import { parseBody } from '../platform/http/parse-body';
import { route } from '../platform/http/route';
import { requireType } from './author-scope';
import { readChoices } from './choices';
import { previews } from './preview';
import { findNotification, presentNotification, visibleNotifications } from './read-notifications';
import { saveNotification } from './save-notification';

export const listNotifications = route(calls.listNotifications, {
  needs: 'notifications.manage',
  async handle({ scope }) {
    const rows = await visibleNotifications(scope);
    return Promise.all(rows.map((row) => presentNotification(scope, row)));
  },
});

export const addNotification = route(calls.addNotification, {
  needs: 'notifications.manage',
  async handle({ body, scope }) {
    const id = await saveNotification(scope, body);
    await recordEvent(scope, 'notification.added', body.name);
    return { id };
  },
});

export const updateNotification = route(calls.updateNotification, {
  needs: 'notifications.manage',
  async handle({ body, scope }) {
    const saved = await findNotification(scope, body.id);
    const merged = { ...saved.rule, ...saved, ...body };
    const changed = parseBody(calls.newNotificationSchema, merged);
    await saveNotification({ ...scope, projectId: saved.projectId ?? undefined }, changed, saved);
    await recordEvent(scope, 'notification.changed', changed.name);
  },
});

export const removeNotifications = route(calls.removeNotifications, {
  needs: 'notifications.manage',
  async handle({ body, scope }) {
    for (const id of body.ids) {
      const { name } = await findNotification(scope, id);
      await scope.db.deleteFrom('notifications').where('id', '=', id).execute();
      await recordEvent(scope, 'notification.removed', name);
    }
  },
});

export const getNotificationChoices = route(calls.getNotificationChoices, {
  needs: 'notifications.manage',
  handle: ({ scope }) => readChoices(scope),
});

export const getNotificationPreview = route(calls.getNotificationPreview, {
  needs: 'notifications.manage',
  async handle({ body: rule, scope, services }) {
    await requireType(scope, rule.type);
    const { total, draft } = await previews[rule.type](scope, rule);
    const language = rule.language ?? scope.language;
    return { total, example: draft ? compose(draft, { language, services }) : null };
  },
});
