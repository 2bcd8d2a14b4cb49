import { verifyDomainAsOperator } from '@fleetless/platform/federation';
import { findOrgId } from './org.ts';
import { withPlatform } from './run.ts';

export async function verify(org: string, name: string, options: { move?: boolean }): Promise<void> {
  const domain = await withPlatform(async (platform) =>
    verifyDomainAsOperator(platform, await findOrgId(platform, org), name, options),
  );
  console.log(`${domain} is verified for ${org}, which can now make an account for any address there.`);
}
