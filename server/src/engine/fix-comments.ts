/** The comments in fixes' commands and snippets, by their English text. Many controls share one. */
export const russianComments: Record<string, string> = {
  '2 stands for disabled.': '2 означает «выключено».',
  'A role that comes through a group is taken from the whole group.':
    'Роль, полученная через группу, отзывается у всей группы.',
  'A rule is removed whole, with any other ports that it covers.':
    'Правило удаляется целиком, вместе с остальными его портами.',
  'A rule is removed whole, with every port and source that it names.':
    'Правило удаляется целиком, со всеми его портами и источниками.',
  'A rule is removed whole: for every port that it covers and every member of its group.':
    'Правило удаляется целиком: для всех его портов и всех участников группы.',
  'Add the condition in policy.json, then:': 'Добавьте условие в policy.json, затем:',
  'Add the deny to policy.json, then:': 'Добавьте запрет в policy.json, затем:',
  'Add the narrow rules first.': 'Сначала добавьте узкие правила.',
  'Add this statement to policy.json:': 'Добавьте это правило в policy.json:',
  "Add to the bucket's aws_iam_policy_document.": 'Добавьте в aws_iam_policy_document бакета.',
  'Add to the offending statements of the policy.': 'Добавьте в опасные правила политики.',
  'Add to the statement of the trust policy.': 'Добавьте в правило политики доверия.',
  'Allow your own addresses under a lower number first.':
    'Сначала разрешите свои адреса правилом с меньшим номером.',
  'Allow your own addresses under a lower number first. Repeat for port 3389.':
    'Сначала разрешите свои адреса правилом с меньшим номером. Повторите для порта 3389.',
  "Also remove the public statements from the bucket's policy.":
    'Уберите также публичные правила из политики бакета.',
  'An inline policy is deleted for good, so keep a copy of what you still need.':
    'Встроенная политика удаляется безвозвратно: сохраните то, что ещё нужно.',
  "Attach the user's policies to this group instead.":
    'Перенесите политики пользователя на эту группу.',
  'Beside the present host. MongoDB calls the zone zone_id.':
    'В дополнение к текущему хосту. У MongoDB зона называется zone_id.',
  'Beside the present location.': 'В дополнение к текущему размещению.',
  'Beside the present targets.': 'В дополнение к текущим целевым ресурсам.',
  'Changing the key replaces the disk, so start it from an image of the old one.':
    'При смене ключа диск пересоздаётся, поэтому создайте его из образа прежнего.',
  'Changing the key replaces the disk. Copy its data first.':
    'При смене ключа диск пересоздаётся. Сначала скопируйте данные.',
  'Changing the type replaces the disk, so start it from a snapshot of the old one.':
    'При смене типа диск пересоздаётся, поэтому создайте его из снимка прежнего.',
  'Changing this replaces the cluster: restore its data from a snapshot.':
    'Кластер будет пересоздан: восстановите данные из снимка.',
  'Changing this replaces the database: restore its data from an encrypted snapshot.':
    'База данных будет пересоздана: восстановите данные из зашифрованного снимка.',
  'Changing this replaces the volume: restore its data from a snapshot.':
    'Том будет пересоздан: восстановите данные из снимка.',
  'Choose the backup to restore with --disk-encryption-key-id.':
    'Выберите резервную копию и восстановите её с --disk-encryption-key-id.',
  'Choose the backup to restore with --environment production.':
    'Выберите резервную копию и восстановите её с --environment production.',
  'ClickHouse has it only in yandex_mdb_clickhouse_cluster_v2.':
    'У ClickHouse это есть только в yandex_mdb_clickhouse_cluster_v2.',
  'Detach its policies and instance profiles first.':
    'Сначала отвяжите от роли политики и профили инстансов.',
  'Disables the key that has been idle longest.':
    'Отключает ключ, который не использовался дольше всех.',
  'Disables the oldest active key.': 'Отключает самый старый из активных ключей.',
  'Edit trust.json, then:': 'Исправьте trust.json, затем:',
  'First add rules for the ports that the application needs.':
    'Сначала добавьте правила для портов, нужных приложению.',
  'Flags that the command leaves out are reset, so it repeats the others.':
    'Неуказанные флаги сбрасываются, поэтому команда повторяет остальные.',
  'For MongoDB begin each name with "mongod-", and for ClickHouse with "clickhouse-".':
    'Для MongoDB начните каждое имя с "mongod-", для ClickHouse — с "clickhouse-".',
  "For a VPC rule. A firewall policy's rule is edited in that policy.":
    'Для правила VPC. Правило политики брандмауэра меняют в самой политике.',
  "For a role on a folder or the organisation, use that level's command.":
    'Если роль выдана на папку или организацию, нужна команда для этого уровня.',
  'For one kind of event, in the region of the trail:':
    'Для одного вида событий, в регионе журнала:',
  'For the new cluster. Setting this on the present one would replace it.':
    'Для нового кластера. Текущий от этой настройки будет пересоздан.',
  'Give the role on one unprivileged account, and not on a folder.':
    'Выдайте роль на один непривилегированный аккаунт, а не на каталог.',
  'Give the roles first.': 'Сначала выдайте роли.',
  'Give the roles on folders first.': 'Сначала выдайте роли на каталоги.',
  'Give the service roles first.': 'Сначала выдайте сервисные роли.',
  'In place of "editor".': 'Вместо "editor".',
  'In place of each open rule.': 'Вместо каждого открытого правила.',
  "In place of the administrator's policy.": 'Вместо политики администратора.',
  "In place of the administrator's role.": 'Вместо роли администратора.',
  'In place of the key.': 'Вместо ключа.',
  'In place of the member "system:allUsers" or "system:allAuthenticatedUsers".':
    'Вместо участника "system:allUsers" или "system:allAuthenticatedUsers".',
  'In place of the member "system:group:…:users".': 'Вместо участника "system:group:…:users".',
  'In place of the open rule.': 'Вместо открытого правила.',
  'Keep the statements that the policy already has.':
    'Сохраните правила, которые уже есть в политике.',
  'Keys from the metadata stop working.': 'Ключи из метаданных перестанут работать.',
  'Name the principals in policy.json, then:': 'Перечислите субъектов в policy.json, затем:',
  "Name this in the key's lifecycle block, under replace_triggered_by.":
    'Укажите этот ресурс в replace_triggered_by блока lifecycle у ключа.',
  'Narrow the actions in policy.json, then:': 'Сократите список действий в policy.json, затем:',
  'Once nothing uses the oldest key:': 'Когда самый старый ключ перестанет использоваться:',
  'Once the new subscriptions work:': 'Когда новые подписки заработают:',
  'Once the program uses the new key:': 'Когда программа перейдёт на новый ключ:',
  'Once the snapshot is available:': 'Когда снимок будет готов:',
  'One block for each of three zones.': 'По блоку на каждую из трёх зон.',
  'One of the bindings. Repeat it for the others.':
    'Это одна из привязок. Повторите для остальных.',
  'Putting a policy replaces the old one, so start from the current text.':
    'Новая политика заменяет прежнюю, поэтому возьмите за основу текущую.',
  'Remove the principals from policy.json, then:': 'Уберите субъектов из policy.json, затем:',
  'Repeat the flag for each of three zones.': 'Повторите флаг для каждой из трёх зон.',
  'Run this in CloudShell as the root user. For anyone else it does nothing.':
    'Выполните в CloudShell от имени root. У других пользователей команда ничего не изменит.',
  'Run this once the program uses a new key.': 'Выполните, когда программа перейдёт на новый ключ.',
  'Scan mfa.png with an authenticator app, delete the file, and enter two codes in a row:':
    'Отсканируйте mfa.png в аутентификаторе, удалите файл и введите два кода подряд:',
  'Shows when each was last used.':
    'Показывает, когда каждый из них использовался в последний раз.',
  'The VM must be stopped.': 'ВМ должна быть остановлена.',
  'The instance restarts.': 'Инстанс перезапустится.',
  'Then restore a new instance from the encrypted copy.':
    'Затем восстановите новый инстанс из зашифрованной копии.',
  'These remove IPv4 addresses. For IPv6 use unassign-ipv6-addresses.':
    'Эти команды убирают адреса IPv4. Для IPv6 нужна unassign-ipv6-addresses.',
  'This also clears the ACL. Public roles are revoked where they were given.':
    'Заодно очищает ACL. Публичные роли отзывают там, где они выданы.',
  'This clears the ACL. Public roles are revoked where they were given.':
    'Очищает ACL. Публичные роли отзывают там, где они выданы.',
  'This covers every snapshot in the region.': 'Действует на все снимки в регионе.',
  'This is the key that has been idle longer.': 'Из двух ключей этот не использовался дольше.',
  'This is the key that has been idle longest.': 'Этот ключ не использовался дольше всех.',
  'This replaces all CORS rules.': 'Заменяет все правила CORS.',
  'This replaces the cache.': 'Кеш будет пересоздан.',
  'This replaces the cluster.': 'Кластер будет пересоздан.',
  'This replaces the file system. Copy the files first.':
    'Файловая система будет пересоздана. Сначала скопируйте файлы.',
  "This replaces the interface's groups.": 'Заменяет все группы интерфейса.',
  'This replaces the policy. If there is one, add the condition to its rules instead.':
    'Заменяет политику. Если она уже есть, добавьте условие в её правила.',
  'This replaces the whole policy: add any other options that you already use.':
    'Политика заменяется целиком: добавьте параметры, которые уже используете.',
  'Whatever still uses these keys will stop working.':
    'Всё, что ещё использует эти ключи, перестанет работать.',
  'Within config for PostgreSQL and clickhouse for ClickHouse. MongoDB has resources_mongod.':
    'Для PostgreSQL — внутри config, для ClickHouse — внутри clickhouse. У MongoDB это resources_mongod.',
  'Within config for PostgreSQL, and cluster_config for MongoDB.':
    'Для PostgreSQL — внутри config, для MongoDB — внутри cluster_config.',
  'Within config for PostgreSQL.': 'Для PostgreSQL — внутри config.',
  'Within config for PostgreSQL. MongoDB calls it disk_size_autoscaling_mongod.':
    'Для PostgreSQL — внутри config. У MongoDB это disk_size_autoscaling_mongod.',
  'Write the narrower policy to policy.json, then:':
    'Запишите более узкую политику в policy.json, затем:',
  'Write the policy in policy.json, then:': 'Запишите политику в policy.json, затем:',
};
