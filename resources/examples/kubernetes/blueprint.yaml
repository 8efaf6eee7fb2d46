tosca_definitions_version: cloudify_dsl_1_4

description: >
  A web server and its page in a cluster, made by Cloudify's Kubernetes plugin.
  It needs that plugin, and the secret kubeconfig, which holds the text of a kubeconfig file.

imports:
  - cloudify/types/types.yaml
  - plugin:cloudify-kubernetes-plugin

inputs:
  namespace:
    description: A namespace that exists.
    type: string
    default: default
  greeting:
    type: string
    default: Hello from Kubernetes
  replicas:
    type: integer
    default: 2

dsl_definitions:
  cluster: &cluster
    configuration:
      file_content: { get_secret: kubeconfig }
  options: &options
    namespace: { get_input: namespace }

node_templates:

  page:
    type: cloudify.nodes.kubernetes.resources.ConfigMap
    properties:
      client_config: *cluster
      options: *options
      # Otherwise the plugin takes over a resource of the same name, and deletes it when you uninstall.
      use_if_exists: false
      definition:
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: cyanotype-page
        data:
          index.html: { get_input: greeting }

  web:
    type: cloudify.nodes.kubernetes.resources.Deployment
    properties:
      client_config: *cluster
      options: *options
      use_if_exists: false
      definition:
        apiVersion: apps/v1
        kind: Deployment
        metadata:
          name: cyanotype-web
        spec:
          replicas: { get_input: replicas }
          selector:
            matchLabels: { app: cyanotype-web }
          template:
            metadata:
              labels: { app: cyanotype-web }
            spec:
              containers:
                - name: nginx
                  image: nginx:stable
                  ports:
                    - containerPort: 80
                  volumeMounts:
                    - name: page
                      mountPath: /usr/share/nginx/html
              volumes:
                - name: page
                  configMap:
                    name: { get_property: [page, definition, metadata, name] }
    relationships:
      - type: cloudify.relationships.depends_on
        target: page

outputs:
  command:
    description: Run this, and open http://localhost:8080.
    value:
      concat:
        - 'kubectl port-forward --namespace '
        - { get_input: namespace }
        - ' deployment/'
        - { get_attribute: [web, kubernetes, metadata, name] }
        - ' 8080:80'
