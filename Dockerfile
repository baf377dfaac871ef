FROM python:3.11-slim AS build
# For the local checker or scans: --build-arg EXTRAS=otel,postgres,local,ocr
ARG EXTRAS=otel,postgres
WORKDIR /src
COPY pyproject.toml README.md ./
COPY policies policies
COPY guard guard
RUN python -m venv /opt/guard && /opt/guard/bin/pip install --no-cache-dir ".[$EXTRAS]"

FROM python:3.11-slim
RUN useradd --uid 10001 --create-home guard
COPY --from=build /opt/guard /opt/guard
ENV PATH=/opt/guard/bin:$PATH
# A number, so that Kubernetes can tell that it is not root.
USER 10001
WORKDIR /home/guard
EXPOSE 8000
# http.client, as urllib would send the probe to HTTP_PROXY.
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["guard", "serve", "--host", "0.0.0.0"]
CMD ["--config", "/etc/guard/proxy.yaml"]
