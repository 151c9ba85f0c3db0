apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../service]
nameSuffix: -chronicle
labels:
  - pairs: { app.kubernetes.io/component: chronicle }
    includeSelectors: true
