# Deerwood for a school, with https and a daily backup. Point the domain at this machine, open ports 80 and 443, and:
#   DOMAIN=deerwood.school.example docker compose up -d --build
services:
  deerwood:
    build: .
    restart: unless-stopped
    environment:
      PUBLIC_URL: https://${DOMAIN:?the domain name that students will use}
      # Only the proxy can reach this container, through Docker's private network.
      TRUSTED_PROXIES: uniquelocal
      ROOM_PASSWORD: ${ROOM_PASSWORD:-}
      FRAME_ANCESTORS: ${FRAME_ANCESTORS:-}
    volumes:
      - data:/data

  # It gets and renews the certificate, sends port 80 to https, and keeps no log of visitors.
  proxy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${DOMAIN} --to deerwood:3000
    ports: ["80:80", "443:443"]
    volumes:
      - certificates:/data

  backup:
    build: .
    restart: unless-stopped
    entrypoint: [sh, /app/deploy/daily-backup.sh, /backups]
    healthcheck:
      test: [CMD-SHELL, "find /backups -name '*.backup' -mtime -2 | grep -q ."]
      interval: 5m
    depends_on:
      deerwood:
        condition: service_healthy
    volumes:
      - data:/data
      - backups:/backups

volumes:
  data:
  backups:
  certificates:
