name: pokedex

services:
  server: &server
    build: .
    environment:
      DATABASE_URL: postgresql://pokedex:${POSTGRES_PASSWORD:-pokedex}@database:5432/pokedex
      POKEDEX_ADMIN_TOKEN: ${POKEDEX_ADMIN_TOKEN:-}
      POKEDEX_RATE_LIMIT: ${POKEDEX_RATE_LIMIT:-}
      POKEDEX_TRUSTED_PROXIES: ${POKEDEX_TRUSTED_PROXIES:-}
      POKEDEX_CORS_ORIGINS: ${POKEDEX_CORS_ORIGINS:-}
      POKEDEX_ALLOWED_HOSTS: ${POKEDEX_ALLOWED_HOSTS:-}
      POKEDEX_CACHE_MB: ${POKEDEX_CACHE_MB:-}
      POKEDEX_LOG_LEVEL: ${POKEDEX_LOG_LEVEL:-}
      # For the links that `docker compose exec` makes.
      POKEDEX_PUBLIC_URL: ${POKEDEX_DOMAIN:+https://$POKEDEX_DOMAIN}
    ports:
      - '127.0.0.1:${PORT:-4000}:4000'
    volumes:
      - data:/data
    depends_on:
      database:
        condition: service_healthy
    restart: unless-stopped
    # Longer than the 10 s that the server gives requests under way.
    stop_grace_period: 30s

  # `docker compose --profile community up` adds it. The two share the volume `data`, so that a
  # pokedex.txt written by one is read by the other.
  second-server:
    <<: *server
    profiles: [community]
    ports:
      - '127.0.0.1:${SECOND_PORT:-4001}:4000'
    depends_on:
      database:
        condition: service_healthy
      tokens-required:
        condition: service_completed_successfully

  # `docker compose --profile https up` puts the server on the internet, as https://$POKEDEX_DOMAIN.
  proxy:
    image: caddy:2
    profiles: [https]
    environment:
      POKEDEX_DOMAIN: ${POKEDEX_DOMAIN:-}
    ports:
      - '80:80'
      - '443:443'
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      server:
        condition: service_healthy
      tokens-required:
        condition: service_completed_successfully
      proxy-settings-required:
        condition: service_completed_successfully
    restart: unless-stopped

  # Without the second, all who come through the proxy would share one rate limit.
  proxy-settings-required:
    image: caddy:2
    profiles: [https]
    network_mode: none
    environment:
      DOMAIN: ${POKEDEX_DOMAIN:-}
      PROXIES: ${POKEDEX_TRUSTED_PROXIES:-}
    entrypoint:
      - sh
      - -c
      - ': "$${DOMAIN:?set POKEDEX_DOMAIN in .env}" "$${PROXIES:?set POKEDEX_TRUSTED_PROXIES=1 in .env}"'

  # Fails the profile if tokens are off. A required variable would fail a plain `up` too.
  tokens-required:
    image: postgres:18
    profiles: [community, https]
    network_mode: none
    environment:
      POKEDEX_ADMIN_TOKEN: ${POKEDEX_ADMIN_TOKEN:-}
    entrypoint: ['sh', '-c', ': "$${POKEDEX_ADMIN_TOKEN:?this profile needs it}"']

  # Publishes no port: only the servers reach it.
  database:
    image: postgres:18
    environment:
      POSTGRES_USER: pokedex
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-pokedex}
      POSTGRES_DB: pokedex
    volumes:
      - database:/var/lib/postgresql
    healthcheck:
      # Over TCP, since the temporary server of the first start already answers on the socket.
      test: ['CMD', 'pg_isready', '--host=127.0.0.1', '--username=pokedex', '--dbname=pokedex']
      interval: 2s
      timeout: 3s
      retries: 30
    restart: unless-stopped

volumes:
  data:
  database:
  certificates:
