# Three nodes behind nginx, on one machine. This file has never been run. From the repository's root:
#   PASSWORD=$(openssl rand -hex 16) docker compose -f deploy/compose.yaml up -d
# Keep that password: PostgreSQL takes it only when it first starts.
name: yvaldis

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: yvaldis
      POSTGRES_PASSWORD: ${PASSWORD:?choose a password}
    volumes: [world:/var/lib/postgresql/data]
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username yvaldis
      interval: 2s
      retries: 30

  nats:
    image: nats:2
    restart: unless-stopped
    command: [--user, yvaldis, --pass, "${PASSWORD}"]

  node:
    build: { context: .., dockerfile: deploy/Dockerfile }
    restart: unless-stopped
    deploy: { replicas: 3 }
    depends_on:
      postgres: { condition: service_healthy }
      nats: { condition: service_started }
    environment:
      YVALDIS_DATABASE: postgres://yvaldis:${PASSWORD}@postgres/yvaldis
      YVALDIS_NATS: nats://yvaldis:${PASSWORD}@nats:4222
      YVALDIS_TRUST_PROXY: 172.28.78.2

  balancer:
    image: nginx:stable
    restart: unless-stopped
    depends_on: [node]
    ports: ["7878:80"]
    networks:
      default: { ipv4_address: 172.28.78.2 }
    configs: [{ source: balancer, target: /etc/nginx/conf.d/default.conf }]

configs:
  balancer:
    # A variable makes nginx look the nodes up again as they come and go.
    content: |
      server {
        listen 80;
        resolver 127.0.0.11 valid=2s;
        set $$nodes node:7878;
        location / {
          proxy_pass http://$$nodes;
          proxy_http_version 1.1;
          proxy_connect_timeout 1s;
          proxy_set_header Upgrade $$http_upgrade;
          proxy_set_header Connection $$http_connection;
          proxy_set_header Host $$http_host;
          proxy_set_header X-Forwarded-For $$remote_addr;
        }
      }

networks:
  default:
    ipam:
      config: [{ subnet: 172.28.78.0/24, ip_range: 172.28.78.128/25 }]

volumes:
  world:
