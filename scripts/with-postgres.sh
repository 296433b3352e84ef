#!/usr/bin/env bash
# Runs a command with TEST_DATABASE_URL naming a throwaway PostgreSQL on a free loopback port.
# Usage: scripts/with-postgres.sh npx vitest run test/store
# With --pooled before the command, the URL is that of a PgBouncer that pools by transaction.
# With --programs, it only prints the directory of PostgreSQL's programs.
set -euo pipefail

find_programs() {
  local initdb
  initdb=$(command -v initdb || printf '%s\n' /usr/lib/postgresql/*/bin/initdb | sort -V | tail -n 1)
  [ -x "$initdb" ] && dirname "$(realpath "$initdb")"
}

find_pgbouncer() {
  PATH=$PATH:/usr/sbin command -v pgbouncer
}

install_package() {
  echo "$1 is not installed. Installing it with apt-get." >&2
  local install="apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y $1"
  if [ "$(id -u)" = 0 ]; then sh -c "$install"; else sudo sh -c "$install"; fi >&2
}

free_port() {
  node -e "const server = net.createServer().listen(0, '127.0.0.1', () => {
    process.stdout.write(String(server.address().port));
    server.close();
  })"
}

if ! programs=$(find_programs); then
  install_package postgresql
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
  if [ -f "$directory/pgbouncer.pid" ]; then kill "$(cat "$directory/pgbouncer.pid")" || true; fi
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

port=$(free_port)
as_owner "$programs/pg_ctl" start --silent --wait --pgdata="$directory/data" --log="$directory/log" \
  --options="-h 127.0.0.1 -p $port -k $directory" || { cat "$directory/log" >&2; exit 1; }

if [ "${1-}" = --pooled ]; then
  shift
  find_pgbouncer >/dev/null || install_package pgbouncer
  database_port=$port tries=0
  port=$(free_port)
  echo "\"postgres\" \"$password\"" >"$directory/users"
  cat >"$directory/pgbouncer.ini" <<INI
[databases]
* = host=127.0.0.1 port=$database_port
[pgbouncer]
pool_mode = transaction
listen_addr = 127.0.0.1
listen_port = $port
unix_socket_dir =
auth_type = scram-sha-256
auth_file = $directory/users
logfile = $directory/pgbouncer.log
pidfile = $directory/pgbouncer.pid
INI
  if [ "$(id -u)" = 0 ]; then chown nobody "$directory/users" "$directory/pgbouncer.ini"; fi
  as_owner "$(find_pgbouncer)" --daemon --quiet "$directory/pgbouncer.ini"
  until "$programs/pg_isready" --quiet --host=127.0.0.1 --port="$port"; do
    ((++tries < 50)) || { cat "$directory/pgbouncer.log" >&2; exit 1; }
    sleep 0.1
  done
  export TEST_DATABASE_IS_POOLED=true
fi

TEST_DATABASE_URL="postgresql://postgres:$password@127.0.0.1:$port/postgres" "$@"
