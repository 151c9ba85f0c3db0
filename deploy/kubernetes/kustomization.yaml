# Seven services of two replicas each. MongoDB, Kafka and an ingress are yours to bring: see docs/hosting.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: warledger
resources:
  - gateway
  - league
  - roster
  - crusade-progression
  - battle-resolution
  - scoring
  - chronicle
images:
  - name: warledger
    newName: registry.example.org/warledger
    newTag: 0.1.0
configMapGenerator:
  - name: warledger
    literals:
      - WARLEDGER_PUBLIC_URL=https://league.example.org
      - WARLEDGER_LEAGUE_URL=http://warledger-league:3000
      - WARLEDGER_ROSTER_URL=http://warledger-roster:3000
      - WARLEDGER_CRUSADE_PROGRESSION_URL=http://warledger-crusade-progression:3000
      - WARLEDGER_BATTLE_RESOLUTION_URL=http://warledger-battle-resolution:3000
      - WARLEDGER_SCORING_URL=http://warledger-scoring:3000
      - WARLEDGER_CHRONICLE_URL=http://warledger-chronicle:3000
