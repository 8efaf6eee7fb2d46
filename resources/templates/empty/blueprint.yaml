tosca_definitions_version: cloudify_dsl_1_4

imports:
  - cloudify/types/types.yaml
