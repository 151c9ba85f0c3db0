apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../service]
nameSuffix: -battle-resolution
labels:
  - pairs: { app.kubernetes.io/component: battle-resolution }
    includeSelectors: true
