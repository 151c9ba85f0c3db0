apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../service]
nameSuffix: -scoring
labels:
  - pairs: { app.kubernetes.io/component: scoring }
    includeSelectors: true
