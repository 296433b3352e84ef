/** Follows gettext: LANGUAGE lists preferences, unless the locale is plain C. */
export function prefersSpanish(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): boolean {
  const locale =
    [env.LC_ALL, env.LC_MESSAGES, env.LANG].find(Boolean) ??
    (platform === 'win32' ? Intl.DateTimeFormat().resolvedOptions().locale : '');
  if (locale === 'C' || locale === 'POSIX') return false;
  const languages = [...(env.LANGUAGE?.split(':') ?? []), locale].map((name) =>
    name.toLowerCase().replace(/[-_.@].*/, ''),
  );
  return languages.find((language) => language === 'es' || language === 'en') === 'es';
}
