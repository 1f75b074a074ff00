FROM python:3.11-slim AS build

RUN python -m venv /opt/feltbook
ENV PATH=/opt/feltbook/bin:$PATH PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /source
COPY requirements.txt .
RUN pip install -r requirements.txt
COPY . .
RUN pip install --no-deps .

FROM python:3.11-slim

RUN useradd --uid 10001 --create-home feltbook && install -d -o feltbook -m 700 /data
COPY --from=build /opt/feltbook /opt/feltbook
ENV PATH=/opt/feltbook/bin:$PATH FELTBOOK_DATA_DIR=/data PYTHONUNBUFFERED=1
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["feltbook"]
CMD ["serve", "--host", "0.0.0.0"]
