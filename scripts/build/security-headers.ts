import { createHash } from 'node:crypto';
import type { InlineCode } from './prerender.ts';

const cloudFrontPolicyLimit = 1783;

const hashOf = (text: string) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

// sonner adds an empty <style> element, then fills it. After an upgrade, the browser tests print the new hash.
const sonnerStyles = [hashOf(''), "'sha256-StEaX+se6YS7pqjzrzMIA0KaX9zF/8zAhvQXZAe5epY='"];

function contentSecurityPolicy({ script, sheet, attributes }: InlineCode): string {
  const policy = [
    "default-src 'none'",
    `script-src 'self' ${hashOf(script)}`,
    `style-src 'self' ${hashOf(sheet)} ${sonnerStyles.join(' ')}`,
    // Radix prerenders a few fixed style attributes.
    ...(attributes.length > 0 ? [`style-src-attr 'unsafe-hashes' ${attributes.map(hashOf).join(' ')}`] : []),
    "img-src 'self'",
    "font-src 'self'",
    "connect-src 'self'",
    "worker-src 'self'",
    "manifest-src 'self'",
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
    'trusted-types site-worker',
  ].join('; ');

  if (policy.length > cloudFrontPolicyLimit) {
    throw new Error(
      `The policy is ${policy.length} characters long and CloudFront takes ${cloudFrontPolicyLimit}. ` +
        `Use classes in place of some of these style attributes:\n${attributes.join('\n')}`,
    );
  }
  return policy;
}

/** The one definition of the site's security headers, for the local server and for AWS. */
export function securityHeaders(inline: InlineCode, hstsSubdomains: boolean): Record<string, string> {
  return {
    'Content-Security-Policy': contentSecurityPolicy(inline),
    'Strict-Transport-Security': `max-age=63072000${hstsSubdomains ? '; includeSubDomains' : ''}`,
    'X-Content-Type-Options': 'nosniff',
    'X-Frame-Options': 'DENY',
    // Under no-referrer, a plain form post from our own page would say "Origin: null".
    'Referrer-Policy': 'strict-origin-when-cross-origin',
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Cross-Origin-Resource-Policy': 'same-origin',
    'Permissions-Policy': 'camera=(), geolocation=(), microphone=(), payment=(), usb=()',
  };
}
