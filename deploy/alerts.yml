# Example Prometheus alerts. They expect every replica to be scraped under the job `warledger`.
groups:
  - name: warledger
    rules:
      - alert: WarledgerReplicaDown
        expr: up{job="warledger"} == 0
        for: 5m
        labels: { severity: ticket }
        annotations:
          summary: '{{ $labels.instance }} has not answered for five minutes.'

      - alert: WarledgerLeagueParked
        expr: max by (service) (warledger_parked_leagues) > 0
        for: 5m
        labels: { severity: page }
        annotations:
          summary: '{{ $value }} leagues have stopped for {{ $labels.service }}. The admin page says why.'

      - alert: WarledgerRelayBehind
        # A busy service has a few commits on their way at any moment, but not at every moment.
        expr: min by (service) (min_over_time(warledger_relay_lag_commits[5m])) > 0
        for: 5m
        labels: { severity: page }
        annotations:
          summary: '{{ $labels.service }} cannot publish. Nothing is lost, but other services show old news. Check Kafka.'

      - alert: WarledgerConsumerBehind
        expr: max by (service, stage) (warledger_consumer_lag_commits) > 1000
        for: 5m
        labels: { severity: ticket }
        annotations:
          summary: '{{ $labels.service }} is behind the other services.'

      - alert: WarledgerFailingRequests
        expr: |
          sum by (service) (rate(warledger_http_request_duration_seconds_count{status=~"5.."}[5m]))
            / sum by (service) (rate(warledger_http_request_duration_seconds_count[5m])) > 0.05
        for: 10m
        labels: { severity: page }
        annotations:
          summary: 'More than one request in twenty to {{ $labels.service }} fails. Check MongoDB.'

      - alert: WarledgerSlowRequests
        # A stream's duration is how long somebody listened.
        expr: |
          histogram_quantile(0.95, sum by (service, le) (
            rate(warledger_http_request_duration_seconds_bucket{route!~".*/events.*"}[10m])
          )) > 1
        for: 15m
        labels: { severity: ticket }
        annotations:
          summary: 'One request in twenty to {{ $labels.service }} takes over a second.'
