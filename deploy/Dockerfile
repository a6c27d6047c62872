# From the repository's root:
#   docker build -f deploy/Dockerfile -t yvaldis .
#   docker run -d --restart unless-stopped --name yvaldis -p 7878:7878 -v yvaldis:/data yvaldis
#   docker exec yvaldis yvaldis admin who
FROM node:22-bookworm-slim AS client
WORKDIR /client
COPY client/package.json client/package-lock.json ./
RUN npm ci --no-audit --no-fund
COPY client/ ./
RUN npm run build -- --base=./

FROM rust:1-bookworm AS server
WORKDIR /source
COPY . .
COPY --from=client /client/dist /client
RUN YVALDIS_CLIENT_DIST=/client cargo build --locked --release --bin yvaldis

FROM debian:bookworm-slim
# The certificates are for calls to Stripe.
RUN apt-get update && apt-get install --yes --no-install-recommends ca-certificates \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system yvaldis && install -d -o yvaldis /data
COPY --from=server /source/target/release/yvaldis /usr/local/bin/
USER yvaldis
ENV YVALDIS_LISTEN=0.0.0.0:7878 YVALDIS_DATA=/data
VOLUME /data
EXPOSE 7878
ENTRYPOINT ["yvaldis"]
