# Three nodes, for a PostgreSQL and a NATS that you already have. This file has never been run.
# Build and push deploy/Dockerfile, name that image below, and then:
#   kubectl create secret generic yvaldis --from-literal=YVALDIS_DATABASE=postgres://… --from-literal=YVALDIS_NATS=nats://…
#   kubectl apply -f deploy/kubernetes.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: yvaldis
spec:
  replicas: 3
  # A node with another pack is refused while an old one runs. To change the pack, use `type: Recreate`.
  strategy:
    type: RollingUpdate
    rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }
  selector:
    matchLabels: { app: yvaldis }
  template:
    metadata:
      labels: { app: yvaldis }
    spec:
      # Or the service below would set variables that start with YVALDIS_.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 10
      containers:
        - name: node
          image: yvaldis
          ports: [{ name: http, containerPort: 7878 }]
          envFrom: [{ secretRef: { name: yvaldis } }]
          env:
            - { name: YVALDIS_LOG, value: json }
            - name: YVALDIS_NODE_NAME
              valueFrom: { fieldRef: { fieldPath: metadata.name } }
          resources:
            requests: { cpu: "1", memory: 256Mi }
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 2
          # Patient, since a node that has lost its lease does not tick until PostgreSQL is back.
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            failureThreshold: 6
---
# It keeps each player's own address. Behind an ingress, name that with YVALDIS_TRUST_PROXY.
apiVersion: v1
kind: Service
metadata:
  name: yvaldis
spec:
  type: LoadBalancer
  externalTrafficPolicy: Local
  selector: { app: yvaldis }
  ports: [{ port: 80, targetPort: http }]
