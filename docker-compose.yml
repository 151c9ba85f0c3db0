# Every service in a container of its own, with MongoDB and Kafka. See docs/hosting.md.
name: warledger

x-healthy: &healthy
  condition: service_healthy

x-environment: &environment
  MONGODB_URI: mongodb://mongodb:27017/?replicaSet=warledger
  KAFKA_BROKERS: kafka:9092
  WARLEDGER_SECRET: ${WARLEDGER_SECRET:?set it to 32 or more random characters, such as the output of openssl rand -hex 32}
  WARLEDGER_LOG_LEVEL: ${WARLEDGER_LOG_LEVEL:-}

x-service: &service
  image: warledger
  pull_policy: never
  environment: *environment
  depends_on:
    mongodb: *healthy
    kafka: *healthy
  networks: [backend]
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']

services:
  gateway:
    <<: *service
    # Builds the image that every service runs.
    build:
      context: .
      dockerfile: deploy/Dockerfile
    command: node dist/apps/gateway/src/main.js
    environment:
      <<: *environment
      WARLEDGER_PUBLIC_URL: ${WARLEDGER_PUBLIC_URL:-http://localhost:3000}
      WARLEDGER_TRUST_PROXY: ${WARLEDGER_TRUST_PROXY:-}
      WARLEDGER_MAX_REQUESTS: ${WARLEDGER_MAX_REQUESTS:-}
      WARLEDGER_MAX_LEAGUE_REQUESTS: ${WARLEDGER_MAX_LEAGUE_REQUESTS:-}
      WARLEDGER_MAX_CALLER_REQUESTS: ${WARLEDGER_MAX_CALLER_REQUESTS:-}
      WARLEDGER_MAX_LEAGUE_STREAMS: ${WARLEDGER_MAX_LEAGUE_STREAMS:-}
      WARLEDGER_SMTP_URL: ${WARLEDGER_SMTP_URL:-}
      WARLEDGER_MAIL_FROM: ${WARLEDGER_MAIL_FROM:-}
      WARLEDGER_DISCORD_CLIENT_ID: ${WARLEDGER_DISCORD_CLIENT_ID:-}
      WARLEDGER_DISCORD_CLIENT_SECRET: ${WARLEDGER_DISCORD_CLIENT_SECRET:-}
      WARLEDGER_OIDC_ISSUER: ${WARLEDGER_OIDC_ISSUER:-}
      WARLEDGER_OIDC_CLIENT_ID: ${WARLEDGER_OIDC_CLIENT_ID:-}
      WARLEDGER_OIDC_CLIENT_SECRET: ${WARLEDGER_OIDC_CLIENT_SECRET:-}
      WARLEDGER_OIDC_NAME: ${WARLEDGER_OIDC_NAME:-}
      WARLEDGER_LEAGUE_URL: http://league:3000
      WARLEDGER_ROSTER_URL: http://roster:3000
      WARLEDGER_CRUSADE_PROGRESSION_URL: http://crusade-progression:3000
      WARLEDGER_BATTLE_RESOLUTION_URL: http://battle-resolution:3000
      WARLEDGER_SCORING_URL: http://scoring:3000
      WARLEDGER_CHRONICLE_URL: http://chronicle:3000
    depends_on:
      league: *healthy
      roster: *healthy
      crusade-progression: *healthy
      battle-resolution: *healthy
      scoring: *healthy
      chronicle: *healthy
    networks: [backend, public]
    ports:
      - ${WARLEDGER_PUBLISH:-127.0.0.1:3000}:3000

  league:
    <<: *service
    command: node dist/apps/league/src/main.js

  roster:
    <<: *service
    command: node dist/apps/roster/src/main.js

  crusade-progression:
    <<: *service
    command: node dist/apps/crusade-progression/src/main.js

  battle-resolution:
    <<: *service
    command: node dist/apps/battle-resolution/src/main.js

  scoring:
    <<: *service
    command: node dist/apps/scoring/src/main.js

  chronicle:
    <<: *service
    command: node dist/apps/chronicle/src/main.js
    environment:
      <<: *environment
      WARLEDGER_PUBLIC_URL: ${WARLEDGER_PUBLIC_URL:-http://localhost:3000}
      WARLEDGER_WEBHOOK_NETWORKS: ${WARLEDGER_WEBHOOK_NETWORKS:-}
    # It publishes no port, but its webhooks need a way out.
    networks: [backend, public]

  mongodb:
    image: mongo:8.0
    hostname: mongodb
    command: mongod --replSet warledger --bind_ip_all --quiet --wiredTigerCacheSizeGB 1
    healthcheck:
      # The first check also forms the replica set.
      test:
        - CMD
        - mongosh
        - --quiet
        - --eval
        - |
          const hello = db.hello();
          if (!hello.setName) rs.initiate({ _id: 'warledger', members: [{ _id: 0, host: 'mongodb:27017' }] });
          quit(hello.isWritablePrimary ? 0 : 1);
      interval: 10s
      timeout: 10s
      start_period: 60s
    volumes:
      - mongodb:/data/db
    networks: [backend]
    restart: unless-stopped
    stop_grace_period: 60s

  kafka:
    image: apache/kafka:4.1.1
    hostname: kafka
    environment:
      CLUSTER_ID: d2FybGVkZ2VyLWthZmthMQ
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: 'false'
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_OFFSETS_RETENTION_MINUTES: 5256000
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
      KAFKA_GROUP_COORDINATOR_APPEND_LINGER_MS: 0
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
    healthcheck:
      # The broker opens its port only once it may serve.
      test: [CMD, bash, -c, ': < /dev/tcp/127.0.0.1/9092']
      interval: 10s
      timeout: 5s
      start_period: 60s
    volumes:
      - kafka:/var/lib/kafka/data
    networks: [backend]
    restart: unless-stopped
    stop_grace_period: 60s

networks:
  # MongoDB and Kafka ask for no password, so nothing outside may reach them.
  backend:
    internal: true
  public:

volumes:
  mongodb:
  kafka:
