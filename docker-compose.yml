# Two replicas on PostgreSQL, NATS and an S3 store, behind a proxy that gets its own certificates.
# It starts only once .env has the domain and the secrets: see docs/operating.md.
name: fleetless

x-replica: &replica
  build: .
  restart: unless-stopped
  stop_grace_period: 30s
  networks: [front, back]
  depends_on:
    postgres: { condition: service_healthy }
    nats: { condition: service_started }
    s3: { condition: service_started }
  environment:
    FLEETLESS_PUBLIC_URL: https://${FLEETLESS_DOMAIN:?set it in .env to the name of this machine}
    FLEETLESS_MCP_URL: ${FLEETLESS_MCP_DOMAIN:+https://${FLEETLESS_MCP_DOMAIN}}
    FLEETLESS_SECRET: ${FLEETLESS_SECRET:?set it in .env}
    # No port of a replica is published, so only the containers here can reach one.
    FLEETLESS_TRUST_PROXY: uniquelocal
    FLEETLESS_METRICS_PORT: "9464"
    DATABASE_URL: postgresql://fleetless:${POSTGRES_PASSWORD:?set it in .env}@postgres/fleetless
    NATS_URL: nats://fleetless:${NATS_PASSWORD:?set it in .env}@nats:4222
    S3_URL: http://s3:8333/assets
    AWS_ACCESS_KEY_ID: fleetless
    AWS_SECRET_ACCESS_KEY: ${S3_PASSWORD:?set it in .env}
    SMTP_URL: ${SMTP_URL:-}
    FLEETLESS_MAIL_FROM: ${FLEETLESS_MAIL_FROM:-}

services:
  replica-1: *replica
  replica-2: *replica

  proxy:
    image: caddy:2
    restart: unless-stopped
    networks: [front]
    ports: ["80:80", "443:443"]
    volumes: ["certificates:/data"]
    configs: [{ source: caddyfile, target: /etc/caddy/Caddyfile }]

  postgres:
    # The major of the pg_dump in the Dockerfile.
    image: postgres:17
    restart: unless-stopped
    networks: [back]
    shm_size: 256m
    environment:
      POSTGRES_USER: fleetless
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=fleetless]
      interval: 2s
      retries: 30

  nats:
    image: nats:2
    restart: unless-stopped
    networks: [back]
    command: [--user, fleetless, --pass, "${NATS_PASSWORD:?set it in .env}"]

  s3:
    image: chrislusf/seaweedfs:4.18
    restart: unless-stopped
    networks: [back]
    # Its other parts ask for no password, so they listen inside the container alone. The first upload makes the bucket.
    command: >-
      server -dir=/data -ip=127.0.0.1 -ip.bind=127.0.0.1 -volume.max=0 -master.volumeSizeLimitMB=1024
      -s3 -s3.ip.bind=0.0.0.0 -s3.port.iceberg=0
    environment:
      AWS_ACCESS_KEY_ID: fleetless
      AWS_SECRET_ACCESS_KEY: ${S3_PASSWORD:?set it in .env}
    volumes: ["assets:/data"]

configs:
  caddyfile:
    content: |
      ${FLEETLESS_DOMAIN} ${FLEETLESS_MCP_DOMAIN:-} {
        reverse_proxy replica-1:8080 replica-2:8080 {
          health_uri /readyz
          health_interval 1s
          lb_try_duration 5s
        }
      }

networks:
  front:
  back: { internal: true }

volumes:
  certificates:
  database:
  assets:
