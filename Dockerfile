FROM node:26-trixie-slim AS build
WORKDIR /source
COPY . .
RUN npm pack && mv fleetless-*.tgz /fleetless.tgz

FROM node:26-trixie-slim
# PostgreSQL 17 is the database of a container without DATABASE_URL, and its pg_dump makes the backups.
# tini collects the processes that PostgreSQL leaves to the container's first.
RUN apt-get update \
  && apt-get install --yes --no-install-recommends postgresql-common tini ca-certificates \
  && echo 'create_main_cluster = false' >> /etc/postgresql-common/createcluster.conf \
  && apt-get install --yes --no-install-recommends postgresql-17 \
  && rm -rf /var/lib/apt/lists/*
RUN --mount=from=build,source=/fleetless.tgz,target=/fleetless.tgz \
  npm install --global --ignore-scripts /fleetless.tgz \
  && npm cache clean --force \
  && install --directory --owner=node --group=node --mode=700 /data

USER node
WORKDIR /data
VOLUME /data
ENV NODE_ENV=production FLEETLESS_HOST=0.0.0.0 FLEETLESS_DATA_DIR=/data
EXPOSE 8080
HEALTHCHECK --interval=10s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.FLEETLESS_PORT || 8080}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["tini", "--", "fleetless"]
CMD ["serve"]
