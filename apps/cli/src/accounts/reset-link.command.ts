import { Command } from 'commander';

export function resetLinkCommand(): Command {
  return new Command('reset-link')
    .description('print a link with which somebody can set a new password')
    .argument('<email>', "the account's e-mail address")
    .option('--data <folder>', 'where everything is kept, unless MONGODB_URI is set', '.warledger')
    .action(async (email: string, { data }: { data: string }) => {
      const link = await (await import('./reset-link')).resetLink(email, data, process.env);
      console.log(link);
      console.error(
        `It works once, for a day.${link.startsWith('/') ? " Put this Warledger's address in front of it." : ''}`,
      );
    });
}
