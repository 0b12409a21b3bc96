# A team server. docs/team.md says how to start it.
name: outlay

services:
  outlay:
    build: .
    command: [serve, --host, 0.0.0.0, --port, "4747", --url, "${OUTLAY_URL:-http://localhost:4747}"]
    environment:
      OUTLAY_DATABASE_URL: postgres://outlay@database/outlay
      # Apart from the URL, so that it needs no escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    ports:
      # For the proxy that gives it TLS.
      - 127.0.0.1:4747:4747
    depends_on:
      database:
        condition: service_healthy
    init: true
    stop_grace_period: 30s
    restart: unless-stopped

  database:
    image: postgres:18
    command: [postgres, -c, shared_buffers=1GB, -c, max_wal_size=4GB]
    shm_size: 256m
    environment:
      POSTGRES_USER: outlay
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, outlay]
      interval: 5s
      retries: 12
    restart: unless-stopped

volumes:
  database:
