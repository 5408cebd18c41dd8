FROM python:3.13-slim

WORKDIR /app
COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt \
    && useradd --system --uid 10001 wordhive \
    && install -d -o wordhive /var/lib/wordhive
COPY bot bot
COPY solver solver
COPY data data

USER wordhive
# No VOLUME line: Railway refuses an image that has one. The bot warns if nothing is mounted here.
ENV DATABASE_PATH=/var/lib/wordhive/wordhive.db PYTHONUNBUFFERED=1 _WORDHIVE_CONTAINER=1
# The arguments are the wordhive command's, unless they are the Procfile's whole line, which Dokku passes here.
ENTRYPOINT ["sh", "-c", "[ \"$1\" = python ] || set -- python -m bot.cli \"$@\"; exec \"$@\"", "wordhive"]
CMD ["run"]
