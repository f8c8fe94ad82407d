FROM node:22-slim AS build
WORKDIR /app
COPY . .
# The server is one bundle, so all that it needs of node_modules is libsql.
RUN npm run build && npm ci --omit=dev --workspaces=false --ignore-scripts

FROM node:22-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/server/dist server/dist
COPY --from=build /app/client/dist client/dist
COPY deploy/daily-backup.sh deploy/
# The link lets `docker exec CONTAINER deerwood backup -` find the command.
RUN install -d -o node -g node -m 700 /data /backups \
  && chmod 755 server/dist/deerwood.js \
  && ln -s /app/server/dist/deerwood.js /usr/local/bin/deerwood
USER node
ENV NODE_ENV=production DATA_DIR=/data PORT=3000
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=20s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "server/dist/deerwood.js"]
