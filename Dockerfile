# BASE is any image with Python 3.11 or newer and its venv module.
ARG BASE=python:3.13-slim

FROM ${BASE} AS build
# EXTRAS=[cluster,nvidia] adds ptxas and libdevice, which come under NVIDIA's licence.
ARG EXTRAS=[cluster]
COPY . /source
RUN python3 -m venv /opt/warpopt && /opt/warpopt/bin/pip install --no-cache-dir "/source${EXTRAS}"

FROM ${BASE}
COPY --from=build /opt/warpopt /opt/warpopt
# It listens beyond loopback, so it starts only with WARPOPT_TOKEN or --no-auth.
ENV PATH=/opt/warpopt/bin:$PATH WARPOPT_HOST=0.0.0.0 WARPOPT_PORT=8000 WARPOPT_CACHE_DIR=/tmp/cache
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=20s CMD ["python3", "-c", \
    "import os, urllib.request as web; web.urlopen('http://127.0.0.1:%s/readyz' % os.environ['WARPOPT_PORT'])"]
ENTRYPOINT ["warpopt"]
CMD ["serve"]
