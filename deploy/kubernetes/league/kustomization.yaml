apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../service]
nameSuffix: -league
labels:
  - pairs: { app.kubernetes.io/component: league }
    includeSelectors: true
