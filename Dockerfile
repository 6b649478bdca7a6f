FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo install --locked --path . --root /installed

# Certificates, time zones, fonts and SQLite are all inside the binary.
FROM debian:bookworm-slim
RUN useradd --uid 10001 --user-group --no-create-home duelbot \
    && install --directory --owner duelbot --group duelbot --mode 700 /data
COPY --from=build /installed/bin/duelbot /usr/local/bin/
COPY deploy/entrypoint.sh /usr/local/lib/duelbot/
COPY LICENSE-* NOTICE assets/fonts/*.txt /usr/local/share/doc/duelbot/

USER 10001:10001
# The default database, duelbot.db, lies in the working folder.
WORKDIR /data
VOLUME /data
ENTRYPOINT ["/bin/sh", "/usr/local/lib/duelbot/entrypoint.sh"]
CMD ["run"]
