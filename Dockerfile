FROM python:3.13-slim-trixie AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/minesweeper \
    && /opt/minesweeper/bin/pip install --no-cache-dir -c constraints.txt ".[postgres]"

FROM python:3.13-slim-trixie
# For `manage backup` and `restore`. Keep its version that of the server in docker-compose.yml.
RUN apt-get update \
    && apt-get install -y --no-install-recommends postgresql-client-17 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home minesweeper \
    && install -d -o minesweeper -g minesweeper -m 700 /data
COPY --from=build /opt/minesweeper /opt/minesweeper
# A container's own address reaches no friend, so invitations must not offer it.
ENV PATH=/opt/minesweeper/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    MINESWEEPER_DATA=/data \
    MINESWEEPER_LAN_ADDRESS=""
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
CMD ["minesweeper", "serve", "--host", "0.0.0.0"]
