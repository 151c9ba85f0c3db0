apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../service]
nameSuffix: -roster
labels:
  - pairs: { app.kubernetes.io/component: roster }
    includeSelectors: true
