import { recoverUser } from '@fleetless/platform/accounts';
import { withPlatform } from './run.ts';

export async function recover(email: string): Promise<void> {
  const url = await withPlatform((platform) => recoverUser(platform, email));
  console.log(`Give this link to ${email}. It sets a new password and removes their second factor.`);
  console.log(`It works once, for an hour:\n\n  ${url}`);
}
