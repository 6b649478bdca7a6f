# From the project's folder, with the token in .env:
#   docker compose -f deploy/compose.yaml up --build --detach
name: duelbot

services:
  duelbot:
    build: ..
    env_file: ../.env
    environment:
      # Wins over .env, so that the games always lie on the volume.
      DATABASE_URL: /data/duelbot.db
    volumes:
      - data:/data
    # The image's entry point adds the delay after a failure.
    restart: unless-stopped
    stop_grace_period: 45s
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local

volumes:
  data:
