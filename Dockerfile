FROM node:26-slim AS build
WORKDIR /source
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm pack --pack-destination /tmp

FROM node:26-slim
RUN --mount=from=build,source=/tmp,target=/package \
  npm install --global --ignore-scripts --no-audit --no-fund /package/outlay-*.tgz
# Only a SQLite store is kept here. With OUTLAY_DATABASE_URL, the container holds no state.
RUN install --directory --owner node --mode 700 /data
ENV OUTLAY_HOME=/data
USER node
WORKDIR /data
EXPOSE 4747
HEALTHCHECK --interval=10s --start-period=30s \
  CMD ["node", "--eval", "fetch('http://127.0.0.1:4747/api/health').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["outlay"]
CMD ["serve", "--host", "0.0.0.0", "--port", "4747"]
