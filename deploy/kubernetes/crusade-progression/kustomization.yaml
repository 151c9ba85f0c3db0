apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../service]
nameSuffix: -crusade-progression
labels:
  - pairs: { app.kubernetes.io/component: crusade-progression }
    includeSelectors: true
