# Build from the project's root: docker build --file docker/Dockerfile .
ARG NODE_IMAGE=docker.io/library/node:24-slim
ARG PYTHON_IMAGE=docker.io/library/python:3.13-slim

FROM ${NODE_IMAGE} AS bundles
WORKDIR /source
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund
COPY bundling bundling
COPY foundry-module foundry-module
COPY companion/web companion/web
RUN npm run build

FROM ${PYTHON_IMAGE} AS build
WORKDIR /source
COPY requirements requirements
RUN python3 -m venv --without-pip /opt/companion \
    && pip install --no-cache-dir --require-hashes -r requirements/build.txt \
    && pip --python /opt/companion install --no-cache-dir --require-hashes -r requirements/service.txt
COPY . .
COPY --from=bundles /source/foundry-module/dist foundry-module/dist
COPY --from=bundles /source/companion/web/dist companion/web/dist
RUN hatchling build --target wheel \
    && pip --python /opt/companion install --no-cache-dir --no-deps dist/*.whl

FROM ${PYTHON_IMAGE}
COPY --from=build /opt/companion /opt/companion
# A new volume takes this folder's mode, so the service can run under any user id.
RUN install --directory --mode=1777 /data
ENV PATH=/opt/companion/bin:$PATH \
    COMPANION_DATA=/data \
    COMPANION_HOST=0.0.0.0 \
    COMPANION_PORT=30100
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 30100
HEALTHCHECK --interval=30s --timeout=5s --start-period=30s CMD ["python3", "-I", "-c", \
    "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', os.environ['COMPANION_PORT']); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["companion"]
CMD ["serve"]
