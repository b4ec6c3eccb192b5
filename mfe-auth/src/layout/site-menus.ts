import { useLingui } from '@lingui/react/macro';
import { pageConfig, useDocsUrl } from '@zorko/shared';
import { paths } from '@zorko/shared/paths';
import { useSite } from '../public/use-site';

export interface SiteLink {
  title: string;
  to: string;
  external?: boolean;
}

export interface SiteMenu {
  title: string;
  links: SiteLink[];
}

/** The operator's own terms, or else the built-in page. */
export function useTermsLink(): SiteLink {
  const { t } = useLingui();
  const own = useSite().data?.termsLink;
  return { title: t`Terms of use`, to: own ?? paths.terms(), external: Boolean(own) };
}

export function useSiteMenus(): SiteMenu[] {
  const { t } = useLingui();
  const terms = useTermsLink();
  const offersTrial = useSite().data?.registrationOpen;
  const { docsUrl } = pageConfig();
  const guideUrl = useDocsUrl();
  const manual = (title: string, page: string): SiteLink => ({
    title,
    to: `${docsUrl.replace(/\/$/, '')}/${page}`,
    external: true,
  });
  return [
    {
      title: t`Product`,
      links: [
        { title: t`Overview`, to: paths.product() },
        { title: offersTrial ? t`Free trial` : t`Ask for access`, to: paths.register() },
        { title: t`Request a demo`, to: paths.requestDemo() },
      ],
    },
    {
      title: t`Resources`,
      links: [
        { title: t`Documentation`, to: guideUrl, external: true },
        manual(t`How controls work`, 'controls.html'),
        manual(t`Command line`, 'command-line.html'),
        manual('API', 'api.html'),
      ],
    },
    { title: t`Company`, links: [{ title: t`Contact us`, to: paths.contact() }, terms] },
  ];
}
