# `docker compose up` in this folder is the whole install. For more, see example.env.
name: companion

services:
  companion:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    restart: unless-stopped
    user: ${COMPANION_USER:-10001:10001}
    ports:
      - ${COMPANION_PUBLISH:-127.0.0.1:30100}:30100
    env_file:
      - path: .env
        required: false
    environment:
      # Pinned, so that nothing in .env can move the data off its volume or hide the port.
      COMPANION_DATA: /data
      COMPANION_HOST: 0.0.0.0
      COMPANION_PORT: 30100
      COMPANION_COMPOSE_SERVICE: companion
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy
        required: false
    init: true
    stop_grace_period: 30s
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]

  postgres:
    profiles: [postgres]
    image: docker.io/library/postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: companion
      POSTGRES_PASSWORD: ${PGPASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets up a new database answers only on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=companion]
      interval: 5s
      retries: 12

  caddy:
    profiles: [caddy]
    image: docker.io/library/caddy:2-alpine
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      COMPANION_PUBLIC_URL: ${COMPANION_PUBLIC_URL:-}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  postgres:
  certificates:
