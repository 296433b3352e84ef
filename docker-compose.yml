name: pokedex

services:
  server:
    build: .
    environment:
      DATABASE_URL: postgresql://pokedex:${POSTGRES_PASSWORD:-pokedex}@database:5432/pokedex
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

  # Publishes no port: only the server reaches it.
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
