apiVersion: apps/v1
kind: Deployment
metadata:
  name: warledger
spec:
  replicas: 2
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  selector:
    matchLabels: { app.kubernetes.io/name: warledger }
  template:
    metadata:
      labels: { app.kubernetes.io/name: warledger }
      annotations:
        prometheus.io/scrape: 'true'
        prometheus.io/port: '3000'
    spec:
      automountServiceAccountToken: false
      # Or the Service warledger-league would set WARLEDGER_LEAGUE_PORT, among our own settings.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 40
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: service
          image: warledger
          command: [node, dist/apps/$(SERVICE)/src/main.js]
          env:
            - name: SERVICE
              valueFrom:
                fieldRef: { fieldPath: "metadata.labels['app.kubernetes.io/component']" }
          envFrom:
            - configMapRef: { name: warledger }
            - secretRef: { name: warledger }
          ports:
            - { name: http, containerPort: 3000 }
          # A new read model is built before the service listens, which takes a while on a large host.
          startupProbe:
            httpGet: { path: /health/live, port: http }
            periodSeconds: 2
            failureThreshold: 300
          livenessProbe:
            httpGet: { path: /health/live, port: http }
            timeoutSeconds: 5
          readinessProbe:
            httpGet: { path: /health/ready, port: http }
            periodSeconds: 5
            timeoutSeconds: 3
          lifecycle:
            # Connections keep arriving until every node has heard that the pod is going.
            preStop:
              exec: { command: [sleep, '5'] }
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            # Reading a whole catalogue takes far more than serving does.
            limits: { cpu: '2', memory: 1Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
            - { name: certificates, mountPath: /certificates, readOnly: true }
      volumes:
        - name: tmp
          emptyDir: { sizeLimit: 1Gi }
        - name: certificates
          secret: { secretName: warledger-certificates, optional: true }
---
apiVersion: v1
kind: Service
metadata:
  name: warledger
spec:
  selector: { app.kubernetes.io/name: warledger }
  ports:
    - { name: http, port: 3000, targetPort: http }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: warledger
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: warledger }
