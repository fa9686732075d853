import { readFileSync } from 'node:fs';
import { Duration, Fn, Stack } from 'aws-cdk-lib';
import { Certificate } from 'aws-cdk-lib/aws-certificatemanager';
import * as cloudfront from 'aws-cdk-lib/aws-cloudfront';
import { HttpOrigin, S3BucketOrigin } from 'aws-cdk-lib/aws-cloudfront-origins';
import { Construct } from 'constructs';
import { apiPrefix } from '../domain/api.ts';
import { namesOf, type StackSettings } from '../domain/hosting.ts';
import type { Api } from './api.ts';
import { headersPolicy } from './headers-policy.ts';
import type { SiteFiles } from './site-files.ts';

// API Gateway needs its own Host, so the name that the visitor used travels beside it.
const forwardHostCode = `function handler(event) {
  event.request.headers['x-forwarded-host'] = { value: event.request.headers.host.value };
  return event.request;
}`;

const apiHeaders = [
  'CloudFront-Viewer-Address',
  'Content-Type',
  'Idempotency-Key',
  'Origin',
  'Sec-Fetch-Site',
  'X-Forwarded-Host',
];

interface EdgeProps {
  files: SiteFiles;
  api: Api;
  originSecret: string;
  domain: StackSettings['domain'];
}

/**
 * Pages hold a stylesheet and a script that the policy admits by hash, so pages and headers must change together.
 * Each release therefore gets a function and a headers policy of its own, and one update swaps in both.
 */
export class Edge extends Construct {
  readonly distribution: cloudfront.Distribution;

  constructor(scope: Construct, id: string, { files, api, originSecret, domain }: EdgeProps) {
    super(scope, id);
    const { hosting, releaseId, releasePath } = files;
    const { redirects, headers, notFoundFile } = hosting;
    const { stackName, region } = Stack.of(this);
    const releaseName = `${stackName}-${region}-${releaseId}`;

    // Without a cache time, a browser would keep a permanent redirect for ever.
    const redirectHeaders = { ...headers, 'Cache-Control': hosting.cacheControl.other };
    const site = JSON.stringify({
      redirects,
      headers: redirectHeaders,
      releasePath,
      notFoundFile,
      host: domain?.name,
      otherHost: domain?.otherName,
    });
    const routingCode = `const site = ${site};\n${readFileSync(new URL('viewer-request.js', import.meta.url), 'utf8')}`;
    const responseHeadersPolicy = headersPolicy(this, `Headers${releaseId}`, releaseName, headers);

    const staticFiles = {
      // With the right to list, S3 answers a missing file with 404 rather than 403.
      origin: S3BucketOrigin.withOriginAccessControl(files.bucket, {
        originAccessLevels: [cloudfront.AccessLevel.READ, cloudfront.AccessLevel.LIST],
      }),
      viewerProtocolPolicy: cloudfront.ViewerProtocolPolicy.REDIRECT_TO_HTTPS,
      compress: true,
      responseHeadersPolicy,
      // Every key names its release or its hash, so the edge may keep what browsers must revalidate.
      cachePolicy: new cloudfront.CachePolicy(this, 'Cache', {
        minTtl: Duration.days(1),
        enableAcceptEncodingBrotli: true,
        enableAcceptEncodingGzip: true,
      }),
    };

    this.distribution = new cloudfront.Distribution(this, 'Distribution', {
      httpVersion: cloudfront.HttpVersion.HTTP2_AND_3,
      defaultBehavior: {
        ...staticFiles,
        ...this.onViewerRequest(`Routing${releaseId}`, routingCode, releaseName),
      },
      additionalBehaviors: {
        [`${hosting.assetsPrefix}*`]: staticFiles,
        [`${apiPrefix}*`]: {
          origin: new HttpOrigin(Fn.parseDomainName(api.http.apiEndpoint), {
            customHeaders: { 'X-Origin-Secret': originSecret },
          }),
          viewerProtocolPolicy: cloudfront.ViewerProtocolPolicy.HTTPS_ONLY,
          allowedMethods: cloudfront.AllowedMethods.ALLOW_ALL,
          cachePolicy: cloudfront.CachePolicy.CACHING_DISABLED,
          originRequestPolicy: new cloudfront.OriginRequestPolicy(this, 'ApiHeaders', {
            headerBehavior: cloudfront.OriginRequestHeaderBehavior.allowList(...apiHeaders),
          }),
          responseHeadersPolicy,
          ...this.onViewerRequest('ForwardHost', forwardHostCode),
        },
      },
      errorResponses: [
        { httpStatus: 404, responseHttpStatus: 404, responsePagePath: `${releasePath}/${notFoundFile}` },
      ],
      ...(domain && {
        domainNames: namesOf(domain),
        certificate: Certificate.fromCertificateArn(this, 'Certificate', domain.certificateArn),
        minimumProtocolVersion: cloudfront.SecurityPolicyProtocol.TLS_V1_2_2021,
      }),
    });
    this.distribution.node.defaultChild?.node.addDependency(...files.uploads);
  }

  private onViewerRequest(id: string, code: string, functionName?: string) {
    const edgeFunction = new cloudfront.Function(this, id, {
      functionName,
      runtime: cloudfront.FunctionRuntime.JS_2_0,
      code: cloudfront.FunctionCode.fromInline(code),
    });
    return {
      functionAssociations: [
        { function: edgeFunction, eventType: cloudfront.FunctionEventType.VIEWER_REQUEST },
      ],
    };
  }
}
