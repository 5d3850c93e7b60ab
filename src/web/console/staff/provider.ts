import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import type { Provider } from '../../../workflow/staff/sign-in-methods.js';

// The authorization code flow of OpenID Connect, with PKCE. The library is loaded only where a provider is set.

const library = () => import('openid-client');
const SECONDS_TO_ANSWER = 10;

/** The state of one sign-in, which a cookie holds while the browser is at the provider. */
export const flowState = z.object({ state: z.string(), nonce: z.string(), verifier: z.string(), next: z.string() });
type FlowState = z.output<typeof flowState>;

/** The provider's metadata is fetched for each sign-in: sign-ins are few, and a provider's new keys or addresses then need no restart. */
async function discover({ issuer, clientId, clientSecret }: Provider) {
  const oidc = await library();
  const authenticate: ReturnType<typeof oidc.ClientSecretPost> = (server, ...request) => {
    const takesBasic = server.token_endpoint_auth_methods_supported?.includes('client_secret_basic') ?? true;
    return (takesBasic ? oidc.ClientSecretBasic : oidc.ClientSecretPost)(clientSecret)(server, ...request);
  };
  const configuration = await oidc.discovery(issuer, clientId, undefined, authenticate, {
    timeout: SECONDS_TO_ANSWER,
    // The settings allow plain HTTP only on loopback.
    execute: [oidc.enableNonRepudiationChecks, ...(issuer.protocol === 'http:' ? [oidc.allowInsecureRequests] : [])],
  });
  return { oidc, configuration };
}

const random = () => randomBytes(32).toString('base64url');

export async function beginAuthorisation(provider: Provider, callback: string, next: string) {
  const { oidc, configuration } = await discover(provider);
  const flow: FlowState = { state: random(), nonce: random(), verifier: random(), next };
  const url = oidc.buildAuthorizationUrl(configuration, {
    redirect_uri: callback,
    scope: 'openid email',
    state: flow.state,
    nonce: flow.nonce,
    code_challenge: await oidc.calculatePKCECodeChallenge(flow.verifier),
    code_challenge_method: 'S256',
  });
  return { to: url.href, flow };
}

/** Whom the provider vouches for. `answer` is the address that it sent the browser back to. */
export async function completeAuthorisation(provider: Provider, answer: URL, { state, nonce, verifier }: FlowState) {
  const { oidc, configuration } = await discover(provider);
  const tokens = await oidc.authorizationCodeGrant(configuration, answer, {
    expectedState: state,
    expectedNonce: nonce,
    pkceCodeVerifier: verifier,
  });
  const claims = tokens.claims();
  if (!claims) throw new Error('The provider gave no ID token');
  const asksFurther = claims.email_verified === undefined && configuration.serverMetadata().userinfo_endpoint;
  const further = asksFurther ? await oidc.fetchUserInfo(configuration, tokens.access_token, claims.sub) : undefined;
  const { email, email_verified: verified } = further?.email ? further : claims;
  return {
    issuer: claims.iss,
    subject: claims.sub,
    email: typeof email === 'string' ? email : undefined,
    // Some providers write it as text.
    is_verified: verified === undefined ? provider.trustsEmail : String(verified) === 'true',
  };
}
