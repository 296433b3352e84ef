#!/usr/bin/env bash
# Runs a command with TEST_DATABASE_URL naming a throwaway PostgreSQL on a free loopback port.
# Usage: scripts/with-postgres.sh npx vitest run test/store
# With --programs, it only prints the directory of PostgreSQL's programs.
set -euo pipefail

find_programs() {
  local initdb
  initdb=$(command -v initdb || printf '%s\n' /usr/lib/postgresql/*/bin/initdb | sort -V | tail -n 1)
  [ -x "$initdb" ] && dirname "$(realpath "$initdb")"
}

if ! programs=$(find_programs); then
  echo 'PostgreSQL is not installed. Installing it with apt-get.' >&2
  install='apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y postgresql'
  if [ "$(id -u)" = 0 ]; then sh -c "$install"; else sudo sh -c "$install"; fi >&2
  programs=$(find_programs)
fi

if [ "${1-}" = --programs ]; then
  echo "$programs"
  exit
fi

directory=$(mktemp -d /tmp/pokedex-postgres.XXXXXX)

# PostgreSQL refuses to run as root.
as_owner() {
  if [ "$(id -u)" = 0 ]; then (cd "$directory" && runuser -u nobody -- "$@"); else "$@"; fi
}

clean_up() {
  if [ -f "$directory/data/postmaster.pid" ]; then
    as_owner "$programs/pg_ctl" stop --silent --pgdata="$directory/data" --mode=immediate
  fi
  rm -rf "$directory"
}
trap clean_up EXIT

password=$(node -p 'crypto.randomUUID()')
echo "$password" >"$directory/password"
if [ "$(id -u)" = 0 ]; then chown -R nobody "$directory"; fi

as_owner "$programs/initdb" --pgdata="$directory/data" --username=postgres --auth=scram-sha-256 \
  --pwfile="$directory/password" --encoding=UTF8 --locale=C --no-sync >/dev/null

port=$(node -e "const server = net.createServer().listen(0, '127.0.0.1', () => {
  process.stdout.write(String(server.address().port));
  server.close();
})")
as_owner "$programs/pg_ctl" start --silent --wait --pgdata="$directory/data" --log="$directory/log" \
  --options="-h 127.0.0.1 -p $port -k $directory" || { cat "$directory/log" >&2; exit 1; }

TEST_DATABASE_URL="postgresql://postgres:$password@127.0.0.1:$port/postgres" "$@"
