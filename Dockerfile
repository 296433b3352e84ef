FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build
# --build-arg CATALOG_UPDATE=true puts PokéAPI's tables into the image, and an address takes them
# from there. They go beside the built-in ones, since a volume would hide them in /data.
ARG CATALOG_UPDATE=false
RUN case "$CATALOG_UPDATE" in \
  false | '') ;; \
  true) node dist/cli/main.js catalog update --data-dir dist/assets/catalog ;; \
  *) node dist/cli/main.js catalog update --data-dir dist/assets/catalog --from "$CATALOG_UPDATE" ;; \
  esac

FROM node:22-bookworm-slim AS dependencies
WORKDIR /app
COPY package.json package-lock.json ./
# prisma and typescript are optional peers of @prisma/client, so --omit=dev alone keeps them.
RUN npm ci --omit=dev --omit=optional --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /app
# Within the container it listens everywhere. Publishing the port decides who can reach it.
ENV NODE_ENV=production HOST=0.0.0.0 PORT=4000 POKEDEX_ALLOW_REMOTE=true POKEDEX_DATA_DIR=/data
COPY --from=dependencies /app/node_modules node_modules
COPY --from=build /app/package.json /app/schema.graphql ./
COPY --from=build /app/prisma prisma
COPY --from=build /app/dist dist
RUN install -d -o node -g node /data
USER node
VOLUME /data
EXPOSE 4000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/cli/main.js"]
CMD ["serve"]
