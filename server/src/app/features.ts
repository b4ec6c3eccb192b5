import { fixActions } from '../actions/feature';
import { agents } from '../agents/feature';
import { audit } from '../audit/feature';
import { bills } from '../bills/feature';
import { channels } from '../channels/feature';
import { compliance } from '../compliance/feature';
import { connections } from '../connections/feature';
import { contact } from '../contact/feature';
import { controls } from '../controls/feature';
import { deliveries } from '../deliveries/feature';
import { cost } from '../cost/feature';
import { demo } from '../demo/feature';
import { dictionary } from '../dictionary/feature';
import { exclusions } from '../exclusions/feature';
import { exporting } from '../export/feature';
import { federations } from '../federations/feature';
import { feeds } from '../feeds/feature';
import { findings } from '../findings/feature';
import { identity } from '../identity/feature';
import { insights } from '../insights/feature';
import { invitees } from '../invitees/feature';
import { licences } from '../licences/feature';
import { notifications } from '../notifications/feature';
import { attackPaths } from '../paths/feature';
import { maintainDatabase } from '../platform/database/maintenance-job';
import { defineFeature, type Feature } from '../platform/feature';
import { sendMail } from '../platform/mail/send-mail';
import { projects } from '../projects/feature';
import { registration } from '../registration/feature';
import { resources } from '../resources/feature';
import { retention } from '../retention/feature';
import { savings } from '../savings/feature';
import { scanSettings } from '../scan-settings/feature';
import { scans } from '../scans/feature';
import { statistics } from '../statistics/feature';
import { tickets } from '../tickets/feature';
import { tokens } from '../tokens/feature';
import { workloads } from '../workloads/feature';

const platform = defineFeature({ jobs: [maintainDatabase, sendMail] });

export const features: Feature[] = [
  platform,
  identity,
  federations,
  connections,
  projects,
  invitees,
  scans,
  resources,
  findings,
  controls,
  workloads,
  statistics,
  attackPaths,
  fixActions,
  compliance,
  feeds,
  agents,
  cost,
  bills,
  savings,
  exporting,
  dictionary,
  licences,
  registration,
  contact,
  demo,
  audit,
  tokens,
  scanSettings,
  channels,
  deliveries,
  notifications,
  tickets,
  exclusions,
  insights,
  retention,
];
