import { graphql } from '@zorko/shared/graph';

export const cveFields = graphql(`
  fragment CveFields on Cve @_unmask {
    id
    title
    description
    aliases
    url
    publishedAt
    epss
    cisaKev
    CISAAdded
    POCs
    networkVector
    metrics {
      code
      name
      value
    }
    cvss2 {
      score
      vector
    }
    cvss3 {
      score
      vector
    }
    cvss4 {
      score
      vector
    }
  }
`);

export const detailFields = graphql(`
  fragment DetailFields on FindingDetails @_unmask {
    cveID
    vulnerabilityType
    scannedAt
    packageName
    installedVersion
    affectedVersions
    fixedVersion
    fixes
    path
    license
    endOfLife
    endOfLifeAt
    releasedAt
    latestVersion
    latestReleasedAt
    secretType
    malware
    file
    startLine
    endLine
    message
  }
`);
